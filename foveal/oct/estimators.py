"""The recipes for B-scans as scikit-learn pipelines."""

from sklearn.pipeline import Pipeline

from foveal.models.pipeline import pipeline_steps
from foveal.models.recipe import TrainableRecipe
from foveal.oct.retina.recipe import OCT


def make_classifier(recipe: TrainableRecipe = OCT, random_state: int = 0) -> Pipeline:
    """Return the whole recipe as a pipeline from a list of B-scans to their classes."""
    return Pipeline(pipeline_steps(recipe, random_state))
