"""Draw the README's picture, from phantoms: `python -m benchmarks.draw_example`."""

import io
from pathlib import Path

from PIL import Image

from foveal.io.picture import Picture
from foveal.oct.estimators import make_classifier
from foveal.oct.phantoms import CLASSES, phantom
from foveal.report.pictures import captioned_sheet, with_evidence

labels = list(CLASSES) * 20
pipeline = make_classifier().fit([phantom(label, n) for n, label in enumerate(labels)], labels)
model, picture = pipeline["classify"].model_, Picture(phantom("drusen", 105))
title, traced = next(iter(model.method.alignment_steps(picture).items()))
evidence = with_evidence(picture, model.evidence(picture), CLASSES.index("drusen"))
panels = {f"A phantom's {title}": traced[60:], "Evidence for drusen": evidence[60:]}
sheet = Image.open(io.BytesIO(captioned_sheet(panels)))
sheet.save(Path(__file__).parents[1] / "docs" / "example.jpg", quality=80)
