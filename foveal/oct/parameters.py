"""The parameters of the alignment of Sun 2017. A field's default is the paper's value."""

from importlib.util import find_spec
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from foveal.errors import InputError
from foveal.models.recipe import Parameters


class Alignment(Parameters):
    denoiser: Literal["bm3d", "bm3d-package", "gaussian"] = Field(
        "bm3d", description="filter for the mask: bm3d, bm3d-package or gaussian"
    )
    sigma: Annotated[float, Field(gt=0, le=255)] | Literal["auto"] = Field(
        45.0, description="BM3D's noise level, of 255; auto estimates it from each scan"
    )
    blur: float = Field(2, gt=0, le=20, description="the Gaussian's deviation, in pixels")
    median_size: int = Field(35, ge=1, le=255, description="side of the median, odd")
    closing_radius: int = Field(40, ge=0, le=200, description="disk that fills holes")
    opening_radius: int = Field(5, ge=0, le=200, description="disk that removes specks")
    rule: Literal["sun", "liu"] = Field(
        "sun", description="sun picks points and curve; liu always fits a parabola to the middle"
    )
    line_margin: float = Field(
        0.01, ge=0, le=1, description="correlation by which a parabola must beat the line"
    )
    crop_margin: int = Field(0, ge=0, le=200, description="rows kept above and below the mask")

    @model_validator(mode="after")
    def _median_has_a_centre(self) -> Self:
        if self.median_size % 2 == 0:
            raise ValueError(f"median_size must be odd, not {self.median_size}")
        return self

    def in_words(self) -> str:
        denoised = f"BM3D (sigma {self.sigma})"
        if self.denoiser == "gaussian":
            denoised = f"a Gaussian blur of {self.blur:g} pixels"
        curve = "the line or parabola that best fitted its middle or its lower edge"
        if self.rule == "liu":
            curve = "a parabola through its middle (Liu et al. 2011)"
        return (
            f"the retina was found in each B-scan by Otsu's threshold after {denoised}, levelled "
            f"along {curve}, and cropped."
        )

    def require_installed(self) -> None:
        if self.denoiser == "bm3d-package" and find_spec("bm3d") is None:
            raise InputError(
                "align.denoiser=bm3d-package needs the bm3d package, which is free for "
                "non-commercial use only: install Foveal's bm3d extra"
            )
