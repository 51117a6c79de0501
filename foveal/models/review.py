"""When to mark a scan or a volume for review, whatever the method."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from foveal.io.arrays import Arrays
from foveal.models.results import ScanResult
from foveal.models.voting import Vote

UNFAMILIAR = "unlike the training scans"
POOR_QUALITY = "poor image quality"
NOT_CLEARLY_HEALTHY = "not clearly healthy"
MIN_QUALITY = 0.5
CLOSE_CALL = 0.5
"""A second class's probability, as a share of the first's, from which a call is close."""
UNFAMILIAR_SHRINKAGE = 0.05
"""Of an unfamiliar image's scores: confidence goes, but the best class stays."""
CONDITION = "flaw", "quality", "appearance"
"""The parts of a description that `condition` gives. They stay with the features."""

_VOLUME_FRACTION = 1 / 3
_RIVAL_FRACTION = 1 / 3


def condition(flaw: str | None, quality: float, appearance: np.ndarray | None = None) -> Arrays:
    """Return what a description tells of the image itself.

    `flaw` is a reason for review that needs no training. `appearance` is a short vector by which
    training learns what is familiar; a method that judges that for itself gives none.
    """
    known = {"flaw": np.array((flaw or "").encode(), "S64"), "quality": np.array(quality)}
    return known if appearance is None else known | {"appearance": appearance.astype(np.float32)}


def close_call(result: ScanResult, classes: Sequence[str], ratio: float) -> str | None:
    """Name both classes, if another is at least `ratio` times as probable as the predicted one."""
    if (chances := result.probabilities) is None:
        return None
    rival = int(np.where(np.arange(len(chances)) == result.predicted, -1, chances).argmax())
    if chances[rival] < ratio * chances[result.predicted]:
        return None
    return f"close call: {classes[result.predicted]} or {classes[rival]}"


def marked_scans(scans: Sequence[ScanResult], called_healthy: bool) -> str | None:
    """Return the commonest reason to review a volume's scans, if a third of them have one."""
    reasons = Counter(scan.review for scan in scans if scan.review)
    if not called_healthy:
        del reasons[NOT_CLEARLY_HEALTHY]
    if reasons.total() < _VOLUME_FRACTION * len(scans):
        return None
    reason, count = reasons.most_common(1)[0]
    return reason if len(scans) == 1 else f"{count} of {len(scans)} scans: {reason}"


def doubtful_vote(
    scans: Sequence[ScanResult], vote: Vote, classes: Sequence[str], healthy: int | None
) -> str | None:
    """Say if a volume's scans show two diseases, or its probabilities favour another class."""
    if len(scans) == 1:
        return None
    counts, called = Counter(scan.predicted for scan in scans), classes[vote.winner]
    rivals = [k for k, _ in counts.most_common() if k not in (healthy, vote.winner)]
    enough = max(_RIVAL_FRACTION * counts[vote.winner], min(2, len(scans) / 4))
    if vote.winner != healthy and rivals and counts[rivals[0]] >= enough:
        return f"its scans are split between {called} and {classes[rivals[0]]}"
    chances = vote.probabilities
    if chances is not None and chances.max() > chances[vote.winner]:
        return f"called {called}, although {classes[int(chances.argmax())]} is more probable"
    return None
