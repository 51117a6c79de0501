"""A drawn eye of known geometry, its B-scans along any line, and their files in three formats.

Places are in mm on the fundus, with y towards inferior. Heights are in micrometres.
"""

import struct
from dataclasses import dataclass

import numpy as np
from PIL import Image

from foveal.io.geometry import Geometry
from foveal.oct.measuring.segmentation import KNOTS, Segmentation
from foveal.oct.measuring.volumes import Slice
from tests import exports

ROW_UM, ROWS, COLUMNS, WIDTH_MM = 3.872, 256, 384, 6.0
_BRUCHS_ROW, _RPE_UM = 190.3, 30
_LAYERS = (0, 170), (0.12, 105), (0.42, 125), (0.58, 85), (0.88, 160)


def dome(x, y, centre, radius, height):
    """A paraboloid, whose volume is half that of its cylinder."""
    return height * np.maximum(1 - ((x - centre[0]) ** 2 + (y - centre[1]) ** 2) / radius**2, 0)


@dataclass(frozen=True)
class Eye:
    swelling: float = 0
    wet: bool = False
    fovea: tuple = (0, 0)
    mirrored: bool = False

    @property
    def lesion_volumes(self):
        whole = {"irf": 120 * 0.7**2 * 2 / 3, "srf": 110 * 1.0**2 / 2, "drusen": 130 * 0.9**2 / 2}
        return {f"{name}_nl": np.pi * value * self.wet for name, value in whole.items()}

    def heights(self, x, y):
        """Return the thickness, and the height of a cyst, subretinal fluid and a detachment."""
        x = -x if self.mirrored else x
        cyst = 120 * np.sqrt(dome(x, y, (1.6, -1.5), 0.7, self.wet))
        fluid = dome(x, y, (-1.5, 1.3), 1.0, 110 * self.wet)
        lift = dome(x, y, (1.4, 1.6), 0.9, 130 * self.wet)
        pit = 70 * np.exp(-((x - self.fovea[0]) ** 2 + (y - self.fovea[1]) ** 2) / 0.45**2)
        oedema = dome(x, y, (1.6, -1.5), 1.3, 110 * self.wet)
        retina = 290 + 8 * x - 5 * y - pit + self.swelling * np.exp(-(x**2 + y**2))
        return retina + oedema + fluid + lift, cyst, fluid, lift

    def zones(self):
        """Return each zone's mean thickness by quadrature, as in a right eye unless mirrored."""
        found = {}
        for name, inner, outer in (("0", 0, 0.5), ("1", 0.5, 1.5), ("2", 1.5, 3)):
            radii = inner + (outer - inner) * (np.arange(200)[:, None] + 0.5) / 200
            sides = {"N": 0, "I": 90, "T": 180, "S": 270} if inner else {"C": 0}
            for side, middle in sides.items():
                turns = np.radians(middle + (np.arange(200) - 99.5) * 1.8 / len(sides))
                x, y = radii * np.cos(turns) * (-1 if self.mirrored else 1), radii * np.sin(turns)
                mean = (self.heights(x, y)[0] * radii).mean() / radii.mean()
                found[f"thickness_{side}{name}_um"] = mean
        return found

    def along(self, ends, count):
        """Return `heights` in rows, at `count` even places from one end to the other."""
        places = ends[0] + (np.arange(count)[:, None] + 0.5) / count * (ends[1] - ends[0])
        return np.array(self.heights(*places.T)) / ROW_UM

    def labels(self, ends):
        thickness, cyst, fluid, lift = self.along(ends, COLUMNS)
        above, rpe = _BRUCHS_ROW - np.arange(ROWS)[:, None], lift + _RPE_UM / ROW_UM
        middle = np.abs(above - 0.55 * thickness) < cyst / 2
        parts = middle, (above > rpe) & (above < rpe + fluid), (above > 0) & (above < lift)
        return np.select(parts, (2, 3, 4), (above > 0) & (above < thickness)).astype(np.uint8)

    def b_scan(self, ends):
        thickness, _, fluid, lift = self.along(ends, COLUMNS)
        above, rpe = _BRUCHS_ROW - np.arange(ROWS)[:, None], lift + _RPE_UM / ROW_UM
        depth = (thickness - above) / (thickness - rpe - fluid)
        starts, grays = zip(*_LAYERS, strict=True)
        image = np.array([18.0, *grays])[np.searchsorted(starts, depth)]
        image[above < rpe] = 215
        choroid = 18 + 77 * np.exp(np.minimum(above, 0) / 25)
        image = np.where(above <= 0, choroid, np.where(self.labels(ends) > 1, 25, image))
        speckle = np.random.default_rng(int(self.wet)).gamma(60, 1 / 60, image.shape)
        return (image * speckle).clip(0, 255).astype(np.uint8)

    def exact_slice(self, ends, **geometry):
        """Return what a faultless segmenter would find."""
        thickness, *_, lift = self.along(ends, KNOTS)
        lines = _BRUCHS_ROW - np.array([thickness, lift + 4, 0 * lift])
        labels = self.labels(ends)
        found = Segmentation((ROWS, COLUMNS), lines, np.ones_like(lines), labels * (labels > 1))
        placed = {"start_mm": tuple(ends[0] + 4), "end_mm": tuple(ends[1] + 4)} | geometry
        return Slice(found, Geometry(ROW_UM, 1000 * WIDTH_MM / COLUMNS, **placed))


def raster(count=25):
    """Return (scans, start and end, x and y), from inferior to superior."""
    return np.array([[(-3, y), (3, y)] for y in np.linspace(3, -3, count)])


def star(count):
    turns = np.arange(count) * np.pi / count
    return np.array([[(-x, -y), (x, y)] for x, y in 3 * np.c_[np.cos(turns), np.sin(turns)]])


def as_vol(scans, ends, side):
    content, step = bytearray(exports.vol(scans, eye=side)), 256 + 4 * ROWS * COLUMNS
    spacing = WIDTH_MM / COLUMNS, WIDTH_MM / (len(scans) - 1), ROW_UM / 1000
    struct.pack_into("<3d", content, 24, *spacing)
    for at, pair in enumerate(ends + 4):
        struct.pack_into("<4d", content, 2048 + 64 + at * step + 16, *pair.ravel())
    return {"eye.vol": bytes(content)}


def as_dicom(scans, ends, side, in_patient=False):
    def place(pair):
        if in_patient:
            corner = [pair[0, 0], 0, round(-pair[0, 1], 6)]
            return exports.group("PlanePositionSequence", ImagePositionPatient=corner)
        on_fundus = ((pair[:, ::-1] + 4) * 80).ravel().tolist()
        return exports.group("OphthalmicFrameLocationSequence", ReferenceCoordinates=on_fundus)

    content = exports.dicom(
        scans,
        ImageLaterality={"OD": "R", "OS": "L"}[side],
        PixelSpacing=[ROW_UM / 1000, WIDTH_MM / COLUMNS],
        PerFrameFunctionalGroupsSequence=list(map(place, ends)),
        **({"ImageOrientationPatient": [1, 0, 0, 0, 1, 0]} if in_patient else {}),
    )
    return {"eye.dcm": content}


def as_xml(scans, ends, side):
    def point(name, x, y):
        return f"<{name}><Coord><X>{x:.3f}</X><Y>{y:.3f}</Y></Coord></{name}>"

    images = "".join(
        f"<Image><Laterality>{side}</Laterality><ImageType><Type>OCT</Type></ImageType>"
        "<OphthalmicAcquisitionContext><ScaleX>0.0156</ScaleX><ScaleY>0.0039</ScaleY>"
        f"{point('Start', *start)}{point('End', *end)}</OphthalmicAcquisitionContext>"
        f"<ImageData><ExamURL>{at}.png</ExamURL></ImageData></Image>"
        for at, (start, end) in enumerate(ends + 4)
    )
    series = f"<Series><Type>Volume</Type>{images}</Series>"
    files = {f"{at}.png": exports.saved(Image.fromarray(scan)) for at, scan in enumerate(scans)}
    return files | {"eye.xml": series.encode()}
