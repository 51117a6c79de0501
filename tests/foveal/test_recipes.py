import pytest

from foveal.errors import InputError
from foveal.recipes import RECIPES, load_recipe
from foveal.recipes.variants import variants

OCT = RECIPES["sun2017-blur"]


def test_sun2017_has_the_papers_parameters():
    paper = {
        "align.sigma": 45,
        "align.median_size": 35,
        "align.closing_radius": 40,
        "align.opening_radius": 5,
        "align.crop_margin": 0,
        "sift.patch_size": 16,
        "sift.step": 8,
        "dictionary.atoms": 1024,
        "dictionary.penalty": 0.3,
        "dictionary.samples": 60_000,
        "dictionary.passes": 1,
        "pooling.levels": (4, 2, 1),
    }
    recipe = RECIPES["sun2017"]
    assert {key: recipe.parameters()[key][0] for key in paper} == paper
    assert recipe.align.denoiser == "bm3d"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("atom=5", "no parameter 'atom': did you mean dictionary.atoms"),
        ("name=x", "no parameter 'name'"),
        ("atoms", "KEY=VALUE"),
        ("atoms=many", "dictionary.atoms=many"),
        ("svm.C=-1", "svm.C=-1"),
        ("sigma=loud", "align.sigma=loud"),
        ("C=nan", "svm.C=nan"),
        ("levels=4,0", "pooling.levels=0"),
        ("median_size=34", "median_size must be odd"),
        ("step=7", "step must be a multiple"),
        ("samples=100", r"samples \(100\) must be at least atoms"),
    ],
)
def test_a_wrong_parameter_is_refused_by_name(setting, message):
    with pytest.raises(InputError, match=message):
        OCT.changed([setting])


def test_a_recipe_survives_json_with_its_cache_keys():
    recipe = OCT.changed(["levels=3,1", "c=0.5"])
    again = load_recipe(recipe.model_dump(mode="json"))
    assert again == recipe
    assert again.pooling.levels == (3, 1)
    assert again.step_digest("describe") == OCT.step_digest("describe")


@pytest.mark.parametrize(
    ("setting", "steps"),
    [
        ("C=1", set()),
        ("levels=2", {"encode"}),
        ("penalty=0.2", {"dictionary", "encode"}),
        ("blur=3", {"describe"}),
        ("step=4", {"describe"}),
    ],
)
def test_a_setting_changes_the_keys_of_the_steps_that_it_bears_on(setting, steps):
    changed = OCT.changed([setting])
    every = ("describe", "dictionary", "encode")
    assert {step for step in every if changed.step_digest(step) != OCT.step_digest(step)} == steps


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_every_recipe_is_stored_whole_and_can_be_set_to_what_it_shows(recipe):
    assert load_recipe(recipe.model_dump(mode="json")) == recipe
    shown = [
        f"{key}={','.join(map(str, value)) if isinstance(value, tuple) else value}"
        for key, (value, _) in recipe.parameters().items()
    ]
    assert [variant.recipe for variant in variants([recipe.name], shown)] == [recipe]
    assert recipe.in_words().endswith(".")


def test_lists_sweep_every_combination_within_a_limit():
    swept = variants(["sun2017"], ["passes=1,5", "samples=60000, 80000"])
    found = [(recipe.dictionary.passes, recipe.dictionary.samples) for _, recipe in swept]
    assert found == [(1, 60_000), (1, 80_000), (5, 60_000), (5, 80_000)]
    with pytest.raises(InputError, match="125 runs"):
        variants(["sun2017"], [f"{key}=1,2,3,4,5" for key in ("C", "passes", "sigma")])
    with pytest.raises(InputError, match=r"classifier\.k=0"):
        variants(["wang2017"], ["k=0"])
    with pytest.raises(InputError, match="no parameter 'k'"):
        variants(["wang2017-1", "lens"], ["k=5"])
    with pytest.raises(InputError, match="some for photographs"):
        variants(["oct", "lens"])


def test_a_methods_version_names_its_cache_and_a_later_one_is_refused():
    stored = OCT.model_dump(mode="json")
    later = OCT.model_copy(update={"version": 3})
    assert all(later.step_digest(step) != OCT.step_digest(step) for step in OCT.STEP_SECTIONS)
    assert load_recipe({key: stored[key] for key in stored if key != "version"}).version == 1
    with pytest.raises(InputError, match="version 3 of the method 'sparse-coding' needs a newer"):
        load_recipe(stored | {"version": 3})
