"""The figures of docs/measuring.md, on patients that the segmenter never saw."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np

from benchmarks.labelled import volumes_of
from benchmarks.macula import other_site
from foveal.bundled import bundled_segmenter
from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.io.scans import read_picture
from foveal.oct.measuring.drawing import with_segmentation
from foveal.oct.measuring.quantities import ZONES
from foveal.oct.measuring.scans import Spacing, measure_scan
from foveal.oct.measuring.segmentation import BRUCHS, ILM, LESIONS, Segmentation
from foveal.oct.measuring.volumes import Slice, measure_volume
from orchestrator.cli.output import print_table
from training.sources import LESIONS as DRAWN
from training.sources import Example, read_gray
from training.tracings import graded_lines, segmenter_examples

_NOTICEABLE, _TALLEST_DRUSE = 20, 25  # pixels
_SHEET, _TILE = (5, 5), (384, 216)


def segmented(examples: Sequence[Example]) -> Iterator[tuple[Example, Segmentation]]:
    for example in examples:
        with suppress(ScanError):
            yield example, bundled_segmenter().segment(Picture(read_gray(example.path)))


def lines(data: Path, unseen: Sequence[Example]) -> None:
    import eyepy

    errors = defaultdict(list)
    for example, found in segmented([e for e in unseen if e.source == "miami"]):
        ours = found.lines_by_column(doubtful=True)[[ILM, BRUCHS]]
        errors[f"subject {example.patient}"].append(ours - graded_lines(example))
    errors["all subjects"] = [error for each in errors.values() for error in each]
    file = data / "exports/line.vol"
    device = np.array([eyepy.import_heyex_vol(file).layers[n].data[0] for n in ("ILM", "BM")])
    found = bundled_segmenter().segment(read_picture(volumes_of(file)[0].scans[0]))
    errors["line.vol"] = [found.lines_by_column(doubtful=True)[[ILM, BRUCHS]] - device]
    rows = [
        (name, *np.nanmean(np.abs(np.hstack(each)), axis=1), *np.nanmean(np.hstack(each), axis=1))
        for name, each in errors.items()
    ]
    print_table(("error, pixels", "ILM", "Bruch's", "bias, ILM", "bias, Bruch's"), rows)


def zones(data: Path) -> None:
    rows = []
    for volume in volumes_of(data / "volumes"):
        [export] = Path(volume.scans[0].path).parent.glob("*.xml")
        device = {
            zone.findtext("Name"): 1000 * float(zone.findtext("AvgThickness"))
            for zone in ElementTree.fromstring(export.read_text("latin-1")).iter("Zone")
        }
        pictures = map(read_picture, volume.scans)
        slices = [Slice(bundled_segmenter().segment(p), p.geometry) for p in pictures]
        ours = measure_volume(slices, volume.eye)
        errors = [ours.values[f"thickness_{zone}_um"] - device[zone] for zone in ZONES]
        rows.append((volume.label, np.abs(errors).mean(), *map(round, errors), ours.review))
    print_table(("ours less the device's, um", "mean size", *ZONES, "review"), rows)


def dice(unseen: Sequence[Example]) -> None:
    """Some scans with no class have plain oedema and empty masks. Graders left out detachments."""
    counts = defaultdict(lambda: np.zeros(3))
    for example, found in segmented([e for e in unseen if e.masks]):
        labels = found.labels()
        for name, label in zip(DRAWN, LESIONS, strict=True):
            if name in example.masks:
                drawn, ours = read_gray(example.masks[name]) > 0, labels == label
                sums = 1, 2 * (drawn & ours).sum(), drawn.sum() + ours.sum()
                detached = found.lesion_heights[-1].max() > _TALLEST_DRUSE
                counts[name, "all"] += sums
                counts[name, "with a class"] += np.multiply(sums, bool(example.label))
                if name == "drusen" and example.label and not detached:
                    counts[name, "and no detachment found"] += sums
    rows = [(*part, int(n), shared / total) for part, (n, shared, total) in sorted(counts.items())]
    print_table(("Bogota", "of scans", "scans", "pooled Dice"), rows)


def findings(data: Path, unseen: Sequence[Example]) -> None:
    octid = other_site(data, "octid")
    groups = defaultdict(list)
    for example in [*unseen, *octid]:
        if example.label in ("NORMAL", "DME") and example.source != "bogota":
            groups[example.label, example.manifest].append(example)
    rows = []
    for (label, source), examples in sorted(groups.items()):
        found = [segmentation for _, segmentation in segmented(examples)]
        areas = np.array([each.lesion_heights.sum(axis=1) for each in found])
        shares = (np.mean(part.sum(axis=1) > _NOTICEABLE) for part in (areas, areas[:, :2]))
        rows.append((label, source, len(found), *shares, np.mean([f.sure for f in found])))
    print_table(("class", "source", "scans", "any lesion", "fluid", "columns traced"), rows)


def sheets(data: Path, unseen: Sequence[Example], out: Path) -> None:
    """Draw up to 50 scans of each kind, to be looked at."""
    kinds = {
        "cnv": [e for e in unseen if e.path.name.startswith("CNV")],
        **{source: [e for e in unseen if e.source == source] for source in ("octdl", "bogota")},
        "holes": other_site(data, "holes"),
    }
    out.mkdir(exist_ok=True)
    for kind, examples in kinds.items():
        chosen = [examples[at] for at in np.random.default_rng(0).permutation(len(examples))[:50]]
        tiles = [_tile(*pair) for pair in segmented(chosen)]
        tiles += [0 * tiles[0]] * (50 - len(tiles))
        for number, page in enumerate(np.reshape(tiles, (-1, *_SHEET, *tiles[0].shape)), start=1):
            sheet = np.vstack([np.hstack(row) for row in page])
            cv2.imwrite(str(out / f"{kind}-{number}.png"), sheet[..., ::-1])


def _tile(example: Example, found: Segmentation) -> np.ndarray:
    image = with_segmentation(Picture(read_gray(example.path)), found)
    margin = len(image) // 10
    kept = image[max(int(found.lines.min()) - margin, 0) : int(found.lines.max()) + margin]
    tile = cv2.resize(kept, _TILE, interpolation=cv2.INTER_AREA)
    marked = ", marked" * bool(measure_scan(found, Spacing()).review)
    return cv2.putText(
        tile, f"{found.sure.mean():.0%} traced{marked}", (4, 210), 0, 0.5, (255, 255, 255)
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.measuring", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests and volumes/")
    parser.add_argument("--sheets", type=Path, help="a folder for pictures of lines and masks")
    arguments = parser.parse_args()
    unseen = [example for example in segmenter_examples(arguments.data) if example.held_out]
    lines(arguments.data, unseen)
    zones(arguments.data)
    dice(unseen)
    findings(arguments.data, unseen)
    if arguments.sheets:
        sheets(arguments.data, unseen, arguments.sheets)


if __name__ == "__main__":
    main()
