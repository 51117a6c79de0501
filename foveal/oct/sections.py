"""Sections of parameters that the methods on the flattened retina share."""

from typing import Literal

from pydantic import Field

from foveal.models.recipe import Parameters


class Flattening(Parameters):
    columns: int = Field(384, ge=128, le=1024, description="width of the flattened window")
    above: int = Field(160, ge=96, le=400, description="its rows above Bruch's membrane")
    below: int = Field(44, ge=8, le=200, description="its rows below it")
    degree: int = Field(
        4, ge=0, le=6, description="of the polynomial for Bruch's membrane; 0 flattens nothing"
    )
    rescaling: float = Field(
        0.75, ge=0, le=1, description="how far depth is scaled to a common retinal thickness"
    )
    gamma: bool = Field(True, description="bring the tissue's median to a common gray level")


class Voting(Parameters):
    rule: Literal["run", "majority"] = Field(
        "run", description="run: a few neighbouring scans show disease; majority: as in Sun 2017"
    )
    run_share: float = Field(0.06, ge=0, le=1, description="fraction of a volume's scans in a run")
    min_run: int = Field(3, ge=1, le=100, description="fewest scans in a run")

    def run_length(self, scans: int) -> int:
        return max(round(self.run_share * scans), self.min_run)

    def in_words(self) -> str:
        if self.rule == "majority":
            return "A volume took the class of most of its B-scans."
        return (
            "A volume was called diseased when disease led over a "
            f"run of neighbouring B-scans ({self.run_share:.0%} of them, and at least "
            f"{self.min_run}); otherwise it took the class of most of its B-scans."
        )
