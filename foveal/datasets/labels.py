"""The names of classes: which are the same, which mean health, and which a volume gets."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

HEALTHY_NAMES = (
    *("normal", "no", "nor", "healthy", "control"),
    *("gesund", "sain", "sano", "normale", "saudável", "gezond", "норма", "正常", "정상"),
)
_DISEASE = re.compile(
    r"amd|armd|cnv|csc|cscr|csr|dme|dmo|dr|drusen|erm|ga|mh|namd|pcv|rao|rvo|brvo|crvo"
    r"|vid|vmt|cataracts?|glaucoma|o?edema|abnormal|diseased|normals|controls"
)
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0+")


def label_key(label: str) -> str:
    """Return what two spellings of one class or one id have in common."""
    return without_point(unicodedata.normalize("NFKC", label).strip().rstrip(".").casefold())


def without_point(text: str) -> str:
    """Undo what pandas does to a column of whole numbers with a gap.

    >>> without_point("412.0"), without_point("4.10")
    ('412', '4.10')
    """
    return match[1] if (match := _WHOLE_NUMBER.fullmatch(text)) else text


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """Map each name to the commonest of those that have its `label_key`."""
    counts, usual = Counter(names), dict[str, str]()
    return {name: usual.setdefault(label_key(name), name) for name, _ in counts.most_common()}


def healthy_position(classes: Sequence[str], names: Iterable[str]) -> int | None:
    """Return the position of the class that has the first of these names, in any case."""
    labels, wanted = (
        [label.casefold() for label in classes],
        map(str.casefold, map(str.strip, names)),
    )
    return next((labels.index(name) for name in wanted if name in labels), None)


def is_usual_class(name: str) -> bool:
    """Say whether a folder's name is one that the field gives to classes."""
    key = label_key(name)
    return key in HEALTHY_NAMES or bool(_DISEASE.fullmatch(key))


def volume_label(of_slices: Iterable[str]) -> str:
    """Return the commonest disease, as a lesion may show on few slices.

    >>> volume_label(["Normal", "Normal", "CNV"])
    'CNV'
    """
    counts = Counter(of_slices)
    return min(counts, key=lambda name: (label_key(name) in HEALTHY_NAMES, -counts[name], name))
