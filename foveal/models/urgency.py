"""How soon a volume should be read."""

from foveal.models.results import VolumeResult

_BELOW_ONE = 0.99


def urgency(result: VolumeResult, healthy: int | None, has_fluid: bool) -> float:
    """Disease with fluid comes first, then other disease, then health that is in doubt.

    Within each, the likelier disease goes first. With no healthy class, the less sure answer does.
    """
    chances, doubted = result.probabilities, bool(result.review) or has_fluid
    risk = 0 if chances is None else 1 - chances[result.predicted if healthy is None else healthy]
    is_diseased = healthy is not None and result.predicted != healthy
    return (2 + has_fluid if is_diseased else doubted) + _BELOW_ONE * float(risk)
