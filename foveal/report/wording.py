"""How results are put into words, alike in the terminal and in reports."""

from foveal.evaluation.by_fold import Spread
from foveal.evaluation.protocols import ProtocolRecord

TITLES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "macro_f1": "macro-F1",
    "auc": "AUC",
    "ece": "calibration error",
    "brier": "Brier score",
    "sensitivity": "sensitivity",
    "specificity": "specificity",
    "fnr": "FNR",
    "fpr": "FPR",
    "screening_auc": "AUC",
    "screening_sensitivity": "sensitivity",
    "screening_specificity": "specificity",
    "screening_ppv": "PPV",
    "screening_npv": "NPV",
}
# Colour-blind readers can tell them apart. None is orange, which stands for evidence of disease.
COLOURS = (
    *("#0072b2", "#cc79a7", "#009e73", "#5d3a9b", "#56b4e9"),
    *("#999900", "#222222", "#882255", "#44aa99", "#888888"),
)
OVERALL = ("accuracy", "balanced_accuracy", "macro_f1", "auc", "ece", "brier")
SCREENING = tuple(name for name in TITLES if name.startswith("screening_"))
BY_CLASS = ("sensitivity", "specificity", "auc")


def with_interval(
    value: float, low: float | None = None, high: float | None = None, signed: bool = False
) -> str:
    """
    >>> with_interval(0.5, 0.25, 0.75), with_interval(0.02, -0.01, 0.05, signed=True)
    ('0.500 (0.250 to 0.750)', '+0.020 (-0.010 to +0.050)')
    """
    form = "+.3f" if signed else ".3f"
    return f"{value:{form}}" + ("" if low is None else f" ({low:{form}} to {high:{form}})")


def whether_adapting_helped(title: str, change: dict[str, float]) -> str:
    """
    >>> whether_adapting_helped("macula, adapted", {"value": 0.06, "low": 0.02, "high": 0.11})
    'Adapting helped (macula, adapted): balanced accuracy +0.060 (+0.020 to +0.110).'
    """
    value, low, high = change["value"], change["low"], change["high"]
    verdict = "made no clear difference"
    if low is not None and (low > 0 or high < 0):
        verdict = "helped" if low > 0 else "did harm"
    figure = with_interval(value, low, high, signed=True)
    return f"Adapting {verdict} ({title}): balanced accuracy {figure}."


def with_deviation(spread: Spread | None) -> str:
    if not spread:
        return ""
    deviation = spread["deviation"]
    return f"{spread['mean']:.3f}" + ("" if deviation is None else f" ± {deviation:.3f}")


def split_warning(
    protocol: ProtocolRecord | None, split_by: str | None, patients_known: bool
) -> str | None:
    """Say so if a patient may be on both sides of a fold, or count as several."""
    if protocol and protocol["by_image"]:
        return "Split by image: a patient's scans are on both sides, so the figures are too high."
    if patients_known:
        return None
    missing = "Patient ids are missing: a volume, or a lone image, stands for its patient."
    if split_by is None:
        return missing
    return (
        f"{missing} So this is split by {split_by}, and the figures are too high if a patient has "
        "several."
    )
