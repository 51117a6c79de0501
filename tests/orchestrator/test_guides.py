"""Every `sh` block of the guides, as typed, on phantoms."""

import re
import shlex

import numpy as np
import pytest

from foveal.oct.phantoms import phantom
from foveal.slitlamp.phantoms import CLASSES, eye_phantom
from tests import exports, eyes
from tests.support import ROOT, SMALL

LABELS = {"cysts": "DME", "drusen": "AMD", "healthy": "NORMAL"}
SAYS = {
    "sort-exports": "Run 2: 1 volume: done",
    "validate-and-adapt": "Adapting ",
    "compare-methods": "Run 4 is the same as run 1.",
    "grade-photographs": "The healthy class is 'normal'",
}


def write_data(folder):
    ends, kinds = eyes.raster(5), list(LABELS) * 3
    scans = np.array([eyes.Eye().b_scan(pair) for pair in ends])
    exports.write(folder / "exports", eyes.as_vol(scans, ends, "OD"))
    exports.write(folder, {f"{n}.png": exports.saved(phantom(k, n)) for n, k in enumerate(kinds)})
    lines = (f"{n}.png,{LABELS[kind]},{n},{'ab'[n % 2]}" for n, kind in enumerate(kinds))
    (folder / "local.csv").write_text("\n".join(["path,label,patient,site", *lines]))
    for number, label in enumerate(CLASSES * 3):
        name = f"graded/{label}/{number}.png" if number < 4 else f"photographs/{number}.png"
        exports.write(folder, {name: exports.saved(eye_phantom(label, number)[0])})


@pytest.mark.parametrize(
    "guide", sorted((ROOT / "docs" / "guides").glob("*.md")), ids=lambda g: g.stem
)
def test_a_guides_commands_run(site, guide):
    """Only the dictionaries are made smaller, to save time."""
    write_data(site.folder)
    printed = ""
    for line in "".join(re.findall(r"```sh\n(.*?)```", guide.read_text(), re.DOTALL)).splitlines():
        _, command, *words = shlex.split(line)
        learns = command in ("evaluate", "train") and "--from" not in words
        printed += site.run(command, *words, *SMALL * learns).stdout
    assert SAYS[guide.stem] in printed
    for picture in re.findall(r"!\[.*?\]\((.*?)\)", guide.read_text()):
        assert (guide.parent / picture).is_file()
