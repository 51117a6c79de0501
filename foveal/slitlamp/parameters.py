"""The parameters of finding the lens, which all recipes for photographs share."""

from pydantic import Field

from foveal.models.recipe import Parameters


class Finder(Parameters):
    find: bool = Field(True, description="crop a whole eye to its lens, unless a box is given")

    def in_words(self) -> str:
        if not self.find:
            return "Each photograph was used as given."
        return (
            "Where no box was given and the photograph showed a whole eye, it was cropped to the "
            "pupil, found by a search for the limbus and the pupil's edge."
        )
