from datetime import datetime

import numpy as np
import pytest

from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from tests.exports import b_scans, noise, pages, pictures, saved, vol, workbook, write, zipped


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(saved(noise(name), "PNG") if "." in name[-5:] else b"")
    return root


def outline(catalogue):
    return [(v.label, v.patient, v.name, [s.path.name for s in v.scans]) for v in catalogue.volumes]


LAYOUTS = {
    "class/image": (
        ["AMD/a.png", "ok/b.JPG"],
        [("AMD", "AMD/a.png", "AMD/a.png", ["a.png"]), ("ok", "ok/b.JPG", "ok/b.JPG", ["b.JPG"])],
    ),
    "class/volume/image": (
        ["AMD/1/10.png", "AMD/1/2.png", "DME/1/1.png"],
        [("AMD", "AMD/1", "AMD/1", ["2.png", "10.png"]), ("DME", "DME/1", "DME/1", ["1.png"])],
    ),
    "class/patient/volume/image": (
        ["AMD/007/OD/1.png", "DME/007/OS/1.png"],
        [("AMD", "007", "AMD/007/OD", ["1.png"]), ("DME", "007", "DME/007/OS", ["1.png"])],
    ),
    "Duke": (
        ["AMD7/TIFFs/8bitTIFFs/01.tif", "NORMAL10/TIFFs/8bitTIFFs/01.tif"],
        [("AMD", "AMD7", "AMD7", ["01.tif"]), ("NORMAL", "NORMAL10", "NORMAL10", ["01.tif"])],
    ),
    "Kermany, split": (
        ["train/CNV/CNV-81630-2.jpeg"],
        [("CNV", "81630", "train/CNV/CNV-81630-2.jpeg", ["CNV-81630-2.jpeg"])],
    ),
    "OCTDL": (["NO/no_1234_5.jpg"], [("NO", "1234", "NO/no_1234_5.jpg", ["no_1234_5.jpg"])]),
    "no folders, and clutter": (
        ["a.png", "._a.png", "__MACOSX/x/a.png", "notes.txt"],
        [(None, "a.png", "a.png", ["a.png"])],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_folder_layouts(tmp_path, layout):
    names, expected = LAYOUTS[layout]
    catalogue = read_catalogue(make(tmp_path, *names))
    assert outline(catalogue) == expected
    assert catalogue.patients_known == (layout not in list(LAYOUTS)[:2] + list(LAYOUTS)[-1:])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("top", "slash"), [("", "/"), ("my d\xe4ta/", "/"), ("data/", "\\")])
def test_an_archive_is_read_as_its_folder(tmp_path, layout, top, slash):
    names, expected = LAYOUTS[layout]
    if not top and len({name.partition("/")[0] for name in names}) == 1:
        top = "data/"  # one top folder is the dataset itself
    files = {(top + name).replace("/", slash): saved(noise(name)) for name in names}
    write(tmp_path, {"a.zip": zipped(files | {"__MACOSX/._x": b"", top + "Thumbs.db": b""})})
    assert outline(read_catalogue(tmp_path / "a.zip")) == expected


@pytest.mark.parametrize("pattern", ["{split}/{label}/a.png", "{label}/{split}/a.png"])
def test_splits_are_kept_and_classes_are_one_in_any_case(tmp_path, pattern):
    places = [("Train", "NORMAL"), ("validation", "NORMAL"), ("test", "Normal")]
    make(tmp_path, *(pattern.format(split=split, label=label) for split, label in places))
    volumes = read_catalogue(tmp_path).volumes
    assert {(v.split, v.label) for v in volumes} == {
        (s, "NORMAL") for s in ("train", "val", "test")
    }


def test_a_volume_file_stands_for_a_volumes_folder(tmp_path):
    volume = b_scans()
    files = {
        "AMD/a.tif": pages(volume),
        "AMD/b/1.png": saved(volume[0]),
        "AMD/007/OD.npy": pages(volume),
        "DME/007/OS.vol": vol(volume, "x"),
        "DME/c.vol": vol(volume, "y"),
        "DME/d.vol": vol(volume, "y"),
        "DME/e.vol": vol(volume, "z")[:-9],
    }
    assert [v[:3] for v in outline(read_catalogue(write(tmp_path, files)))] == [
        ("AMD", "007", "AMD/007/OD.npy"),
        ("AMD", "AMD/a.tif", "AMD/a.tif"),
        ("AMD", "AMD/b", "AMD/b"),
        ("DME", "007", "DME/007/OS.vol"),
        ("DME", "DME/c.vol", "DME/c.vol"),
        ("DME", "DME/c.vol", "DME/d.vol"),
        ("DME", "DME/e.vol", "DME/e.vol"),
    ]


def test_each_skipped_file_has_a_reason(tmp_path):
    make(tmp_path, "a.png", "b.bak", "Thumbs.db", ".git/c.png", "d")
    write(tmp_path, {"e.zip": b"", "f.fds": b"", "g.xml": b"<annotation/>"})
    reasons = dict(read_catalogue(tmp_path).skipped)
    assert set(reasons) == {"b.bak", "Thumbs.db", ".git", "d", "e.zip", "f.fds", "g.xml"}
    assert reasons["b.bak"].startswith("PNG under another suffix")


def test_one_duke_volume_on_its_own(tmp_path):
    make(tmp_path, "DME3/TIFFs/8bitTIFFs/01.tif")
    assert outline(read_catalogue(tmp_path / "DME3")) == [("DME", "DME3", "DME3", ["01.tif"])]


def test_unlabelled_folders_are_volumes(tmp_path):
    catalogue = read_catalogue(make(tmp_path, "a/1.png", "a/2.png"), labelled=False)
    assert outline(catalogue) == [(None, "a", "a", ["1.png", "2.png"])]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["AMD/a.png", "b.png"], "different depths"),
        (["AMD/b/c/d/e.png"], "nested too deep"),
        (["train/A/a.png", "test/A/a.png", "new/A/a.png"], "beside others"),
        (["siteA/AMD/a.png", "siteB/DME/a.png"], "such as AMD, lie below several folders"),
        (["AMD/1/a.png", "AMD/1/thumbnails/a.png"], "different depths"),
        (["notes.txt"], "holds no images"),
    ],
)
def test_ambiguous_folders_are_refused(tmp_path, names, message):
    with pytest.raises(InputError, match=message):
        read_catalogue(make(tmp_path, *names))


def test_a_folder_that_links_to_itself_is_refused(tmp_path):
    (make(tmp_path, "AMD/a.png") / "AMD" / "loop").symlink_to(tmp_path)
    with pytest.raises(InputError, match="links to a folder that contains it"):
        read_catalogue(tmp_path)


CLEAN = "path,label,patient,volume\nd/1.png,AMD,007,v\nd/2.png,AMD,007,v\nd/3.png,Ödem,8,v\n"


def manifest(folder, text):
    make(folder, "d/1.png", "d/2.png", "d/3.png")
    (folder / "m.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / "m.csv"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("path", "Path"),
        "Scans of May,,,\n\n" + CLEAN + ",,,\n\n",
        CLEAN.replace("/", "\\"),
        CLEAN.replace("007", "\uff10\uff10\uff17", 1),
        CLEAN.replace("2.png,AMD", "2.png,amd"),
        CLEAN.replace("2.png,AMD,007,v", "2.png,AMD,007,V"),
        CLEAN.replace("\n", ",note\n"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("2.png,AMD,007,v", "2.png,AMD.,007,v."),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",8,", ",8.0,"),
        "Image\n"
        + CLEAN.replace("path,label,patient,volume", "File Name,Diagnosis,Patient ID,volume_id"),
        CLEAN.replace(".png", ""),
        CLEAN.replace(".png", ".PNG"),
        CLEAN.replace("d/", ""),
        CLEAN.replace("d/", "/d/"),
        CLEAN.replace("d/", "C:\\Users\\me\\study\\d\\"),
    ],
)
def test_manifests_as_people_save_them(tmp_path, text):
    assert outline(read_catalogue(manifest(tmp_path, text))) == [
        ("AMD", "007", "v", ["1.png", "2.png"]),
        ("Ödem", "8", "v", ["3.png"]),
    ]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    day = datetime(2024, 5, 1)
    rows = [
        ["Scans of May"],
        [],
        [" Path", "LABEL", "Patient", "volume", "visit", "split"],
        ["d\\1.png", "AMD", 7, 1, day, "Training"],
        [],
        ["d/2.png", "AMD", "007", 1.0, day, "train"],
        ["d/3.png", 2, 8, "v", None, "TEST"],
    ]
    write(manifest(tmp_path, "").parent, {"m.xlsx": workbook(rows, [("C4", "000")])})
    catalogue = read_catalogue(tmp_path / "m.xlsx")
    assert outline(catalogue) == [
        ("AMD", "007", "1", ["1.png", "2.png"]),
        ("2", "8", "v", ["3.png"]),
    ]
    assert [(v.visit, v.split) for v in catalogue.volumes] == [
        ("2024-05-01", "train"),
        (None, "test"),
    ]


def test_columns_that_only_share_a_name_with_ours_do_not_matter(tmp_path):
    text = "path,width,height,split\nd/1.png,50,40,3\n"
    [volume] = read_catalogue(manifest(tmp_path, text)).volumes
    assert (volume.split, volume.scans[0].geometry.box) == (None, None)


def test_a_line_may_name_a_volume_file_or_one_of_its_frames(tmp_path):
    volume = b_scans()
    lines = "path,volume\nv.tif,\nv.tif#3,b\nv.tif#1,b\n"
    write(tmp_path, {"v.tif": pages(volume), "m.csv": lines, "n.csv": "path\nv.tif#4"})
    whole, chosen = pictures(tmp_path / "m.csv")
    assert np.array_equal(whole, volume)
    assert np.array_equal(chosen, volume[[2, 0]])
    with pytest.raises(InputError, match="it has no frame 4"):
        read_catalogue(tmp_path / "n.csv")


def test_eyes_and_visits_are_separate_volumes(tmp_path):
    rows = ["d/1.png,p,v,OD,1", "d/2.png,p,v,OS,1", f"{tmp_path}/d/3.png,p,v,OS,2"]
    catalogue = read_catalogue(
        manifest(tmp_path, "\n".join(["path,patient,volume,eye,visit", *rows]))
    )
    assert [(v.eye, v.visit) for v in catalogue.volumes] == [("OD", "1"), ("OS", "1"), ("OS", "2")]
    assert all(volume.scans[0].digest for volume in catalogue.volumes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("path", "where"), "no 'path' column.*are 'where', 'label', 'patient'"),
        (CLEAN.replace("volume", "label"), "two 'label' columns"),
        (CLEAN.replace("patient", "patient_hash"), "'patient_hash' but none called 'patient'"),
        (CLEAN.replace(",8,", ",,"), "line 4: the patient is empty"),
        (CLEAN.replace("d/2.png", ""), "line 3: the path is empty"),
        (CLEAN.replace("Ödem", "wet, late"), "line 4: there are more cells"),
        (CLEAN.replace("d/2.png,AMD", "e/2.png,DME"), "e/2.png is labelled 'DME'"),
        (CLEAN.replace("2.png,AMD", "2.png,"), "d/2.png is labelled ''"),
        (CLEAN.replace(",8,", ",#N/A,"), "line 4: the patient is empty or a word"),
        (CLEAN.replace(",8,", ",1.23457E+11,"), "line 4: a spreadsheet has rounded"),
        ("file,diagnosis,class\nd/1.png,a,b", "'diagnosis' and 'class': choose with --column"),
        (CLEAN.replace("d/2", '"d/2'), "not valid CSV"),
        (CLEAN.replace("d/", "elsewhere/"), "no image can be read.*No such file"),
        ("path,split\nd/1.png,train\nd/2.png,tset", "line 3: the split is 'tset'"),
        ("path,split\nd/1.png,train\nd/2.png,", "line 3: the split is empty"),
        ("path,left,top,width\nd/1.png,1,1,40", "no 'height' column"),
        ("path,left,top,width,height\nd/1.png,1,,40,40", "line 2: the box's top is ''"),
        ("path,label\n", "holds no images"),
    ],
)
def test_bad_manifests_are_refused_by_name(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"m\.csv.*{message}"):
        read_catalogue(manifest(tmp_path, text))


@pytest.mark.parametrize(("name", "patients"), [("kermany", 421), ("octdl", 552)])
def test_folder_and_manifest_agree_on_real_sets(real_data, name, patients):
    from_folder = outline(read_catalogue(real_data / name))
    from_manifest = outline(read_catalogue(real_data / f"{name}.csv"))
    assert sorted((v[0], v[1], v[3]) for v in from_folder) == sorted(
        (v[0], v[1], v[3]) for v in from_manifest
    )
    assert len({volume[1] for volume in from_folder}) == patients
