"""What two runs have stored, side by side."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from db.tables import Fold, Prediction, Scan, StoredModel, Volume


def model_keys(connection: Connection, run: int) -> list[str]:
    query = select(StoredModel.artifact).join(Fold).where(Fold.run_id == run)
    return list(connection.scalars(query.order_by(Fold.number)))


def prediction_changes(connection: Connection, first: int, second: int) -> tuple[int, int, float]:
    """Return how many predictions there are, how many differ, and the largest change of a score.

    One that only one run has counts as differing.
    """
    before, total, differing, largest = dict(_predictions(connection, first)), 0, 0, 0.0
    for key, (predicted, scores) in _predictions(connection, second):
        was, old = before.pop(key, (None, {}))
        total, differing = total + 1, differing + (was != predicted)
        largest = max(largest, *(abs(old.get(name, v) - v) for name, v in scores.items()))
    return total + len(before), differing + len(before), largest


def _predictions(
    connection: Connection, run: int
) -> Iterator[tuple[tuple[object, ...], tuple[str, dict[str, float]]]]:
    place = Fold.number, Volume.name, Volume.eye, Volume.visit, Volume.content, Scan.slice
    query = select(Prediction.predicted, Prediction.scores, *place).join_from(Prediction, Fold)
    query = query.join(Volume, Volume.id == Prediction.volume_id)
    query = query.outerjoin(Scan, Scan.id == Prediction.scan_id).where(Prediction.run_id == run)
    return ((tuple(row[2:]), (row[0], row[1])) for row in connection.execute(query))
