import zipfile

import pytest

from foveal.datasets.audit.duplicates import linked_patients
from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from tests.exports import noise, saved, write, zipped

MODEL = ("AMD", "NORMAL")


def tree(root, *names):
    return write(root, {name: saved(noise(name)) for name in names})


def outline(catalogue):
    return [(v.label, v.patient, len(v.scans)) for v in catalogue.volumes]


def kinds(catalogue):
    return {finding["kind"] for finding in audit(catalogue)["findings"]} - {"no_patient_ids"}


@pytest.mark.parametrize("wrapper", ["download/", "set /set/"])
@pytest.mark.parametrize("split", ["", "train/"])
def test_the_root_is_found_below_wrappers(tmp_path, wrapper, split):
    tree(tmp_path, *(f"{wrapper}{split}{label}/p{label}/v/1.png" for label in ("x", "y")))
    assert outline(read_catalogue(tmp_path)) == [("x", "px", 1), ("y", "py", 1)]


def test_a_lone_folder_is_a_class_only_if_it_is_called_like_one(tmp_path):
    assert read_catalogue(tree(tmp_path / "1", "images/a.png")).classes == []
    assert read_catalogue(tree(tmp_path / "2", "set/DME/a.png")).classes == ["DME"]
    assert read_catalogue(tree(tmp_path / "3", "wet/a.png"), classes=["Wet"]).classes == ["wet"]


def test_a_set_that_an_archive_holds_twice_is_read_once(tmp_path):
    names = [f"{split}/{label}/a.png" for split in ("train", "test") for label in MODEL]
    files = {top + name: saved(noise(name)) for top in ("S /", "s/S /") for name in names}
    catalogue = read_catalogue(write(tmp_path, {"a.zip": zipped(files)}) / "a.zip")
    assert (len(catalogue.scans), catalogue.classes, len(catalogue.skipped)) == (4, [*MODEL], 4)


def test_spaces_around_a_folders_name_do_not_count(tmp_path):
    catalogue = read_catalogue(tree(tmp_path, "DME/p/a/1.png", "DME / p /b/1.png"))
    assert outline(catalogue) == [("DME", "p", 1)] * 2


def test_the_noor_tree(tmp_path):
    names = [
        f"{label}/{patient}/{'OD/' * (patient == 1)}{at:03}_{own}.jpg"
        for label in ("CNV", "NORMAL")
        for patient in (1, 2)
        for at, own in enumerate(("Normal", label.title()))
    ]
    catalogue = read_catalogue(tree(tmp_path, *names))
    assert [v.patient for v in catalogue.volumes] == ["CNV/1", "CNV/2", "NORMAL/1", "NORMAL/2"]
    assert audit(catalogue)["classes"] == {"CNV": 2, "NORMAL": 6}
    assert linked_patients(catalogue.volumes)["NORMAL/2"] == "CNV/2"
    assert kinds(catalogue) == {"patient_numbers_restart", "labels_by_slice"}


@pytest.mark.parametrize("folders", [("mon/a", "tue/room/x/b", "c"), ("mon/a", "mon/b", "tue/c")])
def test_a_model_takes_any_tree_as_unlabelled_volumes(tmp_path, folders):
    tree(tmp_path, *(f"{folder}/{at}.png" for folder in folders for at in (1, 2)))
    catalogue = read_catalogue(tmp_path, classes=MODEL)
    assert outline(catalogue) == [(None, folder, 2) for folder in sorted(folders)]
    assert kinds(catalogue) == {"folders_are_no_classes"}


def test_a_model_takes_its_classes_from_a_tree_of_any_depth(tmp_path):
    catalogue = read_catalogue(tree(tmp_path, "amd/a/b/c/1.png", "normal/2.png"), classes=MODEL)
    assert outline(catalogue) == [("amd", "amd/a/b/c", 1), ("normal", "normal/2.png", 1)]


def test_whatever_may_hold_scans_is_reported_and_documents_are_not(tmp_path):
    names = ("a.avi", "b.xml", "c.raw", "d.weird", "e.pdf", "README", "f.txt", "labels.csv")
    write(tree(tmp_path, "1.png"), dict.fromkeys(names, "<other content/>"))
    found = {f["kind"]: f.get("examples") for f in audit(read_catalogue(tmp_path))["findings"]}
    assert [example.partition(":")[0] for example in found["skipped"]] == [*names[:5]]
    assert found["table_not_read"] == ["labels.csv"]


def test_a_vendors_file_on_its_own_is_named(tmp_path):
    with pytest.raises(InputError, match=r"a\.img: a vendor's format.*export images or DICOM"):
        read_catalogue(write(tmp_path, {"a.img": noise(0).tobytes()}) / "a.img")


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_zip_names_that_do_not_say_their_encoding(tmp_path, encoding):
    name = "S\xf8ren".encode(encoding)
    stand_in = "@" * len(name)
    content = zipped({f"s/DME/{stand_in}/OD/1.png": saved(noise(0))})
    write(tmp_path, {"a.zip": content.replace(stand_in.encode(), name)})
    assert outline(read_catalogue(tmp_path / "a.zip")) == [("DME", "S\xf8ren", 1)]


def test_deflate64_is_named_and_not_called_damaged(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("1.png", saved(noise(0)))
        archive.infolist()[0].compress_type = 9
    with pytest.raises(InputError, match=r"a\.zip is packed by Deflate64, .*: unpack it"):
        read_catalogue(tmp_path / "a.zip")
