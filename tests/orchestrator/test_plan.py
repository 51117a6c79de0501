from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from db.states import Stage
from orchestrator.driver.plan import Split, spans

VOLUMES = st.lists(st.integers(1, 300).map(range), max_size=12)


@given(VOLUMES, VOLUMES)
def test_items_cover_a_fold_once_and_keep_its_sides_and_volumes_apart(train, test):
    items = list(spans(Split(train, test)))
    training = sum(map(len, train))
    ends = list(accumulate(map(len, test), initial=training))

    def covered(stage):
        return [
            position for s, start, stop in items if s == stage for position in range(start, stop)
        ]

    assert covered(Stage.DICTIONARY) == covered(Stage.TRAIN) == list(range(training))
    assert covered(Stage.VOTE) == list(range(training, ends[-1]))
    assert covered(Stage.ENCODE) == list(range(ends[-1]))
    encode_stops = {stop for stage, _, stop in items if stage == Stage.ENCODE}
    assert {stop for *_, stop in items} <= encode_stops
    assert {stop for stage, _, stop in items if stage == Stage.VOTE} <= set(ends)
