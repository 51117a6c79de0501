"""Any recipe as a scikit-learn pipeline."""

from sklearn.pipeline import Pipeline

from foveal.models.pipeline import pipeline_steps
from foveal.models.recipe import TrainableRecipe


def recipe_pipeline(recipe: TrainableRecipe, random_state: int = 0) -> Pipeline:
    """Return the whole recipe as a pipeline from a list of images to their classes."""
    return Pipeline(pipeline_steps(recipe, random_state))
