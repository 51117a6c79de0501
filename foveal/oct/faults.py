"""What can be wrong with a B-scan as an image."""

from enum import StrEnum


class Fault(StrEnum):
    """Each is a reason for review."""

    NO_RETINA = "does not look like a retina"
    UPSIDE_DOWN = "looks upside down"
    INVERTED = "gray levels look inverted"
    SQUASHED = "looks squashed"
    NOT_MACULAR = "not a macular scan"


UNMEASURABLE = Fault.NO_RETINA, Fault.UPSIDE_DOWN, Fault.INVERTED
