import numpy as np
import pytest

from db.store import Store, cache_key
from foveal.errors import FovealError, InputError
from foveal.models.model import Model
from foveal.models.protocols import FittedState
from foveal.recipes import RECIPES


def test_an_artifact_is_made_once_and_again_if_damaged(tmp_path):
    store, key, made = Store(str(tmp_path)), cache_key("step", ["input"]), []

    def compute():
        made.append(1)
        return {"odd": np.ones(3, np.uint8), "values": np.arange(1000)}

    store.cached(key, compute)
    assert store.cached(key, compute)["values"].sum() == 499_500
    assert len(made) == 1
    (tmp_path / key).write_bytes((tmp_path / key).read_bytes()[:500])
    assert store.cached(key, compute)["values"].sum() == 499_500
    assert len(made) == 2


def test_a_model_comes_back_whole_or_not_at_all(tmp_path):
    store, recipe = Store(str(tmp_path)), RECIPES["oct"].changed(["C=3"])
    key = store.save_model(
        Model(recipe, FittedState(("a", "ß"), {"x": np.eye(2)}, {"x": np.ones(4)}), 0.5)
    )
    model = store.load_model(key)
    assert (model.recipe, model.classes) == (recipe, ("a", "ß"))
    assert (model.state.dictionary["x"].trace(), model.state.classifier["x"].sum()) == (2, 4)
    assert model.temperature == 0.5
    (tmp_path / key).write_bytes(b"")
    with pytest.raises(FovealError, match="damaged"):
        store.load_model(key)


def test_a_run_too_large_for_the_disk_is_refused(tmp_path):
    with pytest.raises(InputError, match="MB free"):
        Store(str(tmp_path)).require_space(10**18)


def test_a_cut_flipped_or_zeroed_file_is_never_returned(tmp_path):
    store = Store(str(tmp_path))
    store.put("a/b", b"some content")
    whole = (tmp_path / "a/b").read_bytes()
    assert store.get("a/b") == b"some content"
    for at in range(len(whole)):
        for damaged in (
            whole[:at],
            bytes(at),
            whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :],
        ):
            (tmp_path / "a/b").write_bytes(damaged)
            assert store.get("a/b") is None
