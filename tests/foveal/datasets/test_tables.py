import pytest

from foveal.datasets import sheets
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError
from tests.exports import noise, saved, workbook, write


def table(folder, text, *images, name="m.csv"):
    write(folder, {name: text} | {image: saved(noise(image)) for image in images})
    return folder / name


def kinds(catalogue):
    return {finding["kind"] for finding in catalogue.findings}


def test_usual_names_are_taken_and_other_columns_kept_without_names_or_births(tmp_path):
    text = (
        "file_name,disease,laterality,Subject ID,site,Age,Last name,DOB\na,DME,R,4,Oslo,NA,Roe,1950"
    )
    catalogue = read_catalogue(table(tmp_path, text, "set/DME/a.jpg"))
    [volume] = catalogue.volumes
    assert (volume.label, volume.eye, volume.patient) == ("DME", "R", "4")
    assert volume.scans[0].path == tmp_path / "set/DME/a.jpg"
    assert volume.scans[0].attributes == {"site": "Oslo"}
    assert kinds(catalogue) == {"columns", "paths_completed"}


def test_chosen_columns_go_before_usual_ones(tmp_path):
    path = table(tmp_path, "Bild,label,Grade 2,patient_age\na.png,x,y,70", "a.png")
    chosen = ["path=Bild", "label=grade_2", "patient="]
    [volume] = read_catalogue(path, columns=chosen).volumes
    assert (volume.label, volume.scans[0].attributes) == ("y", {"label": "x", "patient_age": "70"})
    for columns, message in (
        (["path=Foto"], "no column 'Foto'.*'patient_age' but none.*are 'Bild', 'label'"),
        (["age=x"], "expected ROLE=NAME"),
        (["path=a", "path=b"], "two names"),
    ):
        with pytest.raises(InputError, match=message):
            read_catalogue(path, columns=columns)
    with pytest.raises(InputError, match="no table"):
        read_catalogue(tmp_path, columns=chosen)


def test_labels_under_an_unknown_name_are_not_dropped_in_silence(tmp_path):
    [found] = read_catalogue(table(tmp_path, "path,Befund\na.png,DME", "a.png")).findings
    assert (found["kind"], found["examples"]) == ("no_label_column", ["Befund"])


@pytest.mark.parametrize("word", ["NA", "#N/A", "nan", "NULL", "<NA>", "n/a"])
def test_a_word_for_a_missing_value_is_no_class(tmp_path, word):
    text = f"path,label\na.png,{word}\nb.png,None"
    assert read_catalogue(table(tmp_path, text, "a.png", "b.png")).classes == ["None"]


def test_slices_keep_their_labels_and_the_volume_takes_the_disease(tmp_path):
    text = "path,label,volume\na.png,Normal,v\nb.png,CNV,v\nc.png,Normal,v"
    catalogue = read_catalogue(table(tmp_path, text, "a.png", "b.png", "c.png"))
    [volume] = catalogue.volumes
    assert [scan.label or volume.label for scan in volume.scans] == ["Normal", "CNV", "Normal"]
    assert (volume.label, catalogue.classes) == ("CNV", ["CNV", "Normal"])


def test_a_deleted_file_is_not_replaced_by_its_namesake(tmp_path):
    catalogue = read_catalogue(table(tmp_path, "path\na.png\nb.png", "a.png", "old/b.png"))
    assert [bool(scan.problem) for scan in catalogue.scans] == [False, True]


@pytest.mark.parametrize("images", [("x/a.png", "y/a.png"), ("a.png", "a.jpg")])
def test_a_name_that_fits_two_files_is_refused(tmp_path, images):
    with pytest.raises(InputError, match="'a' fits both"):
        read_catalogue(table(tmp_path, "path\na", *images))


def test_a_table_in_a_folder_of_its_own_and_label_studios_paths(tmp_path):
    own = table(tmp_path, "path\na.png", "images/a.png", name="tables/m.csv")
    studio = table(tmp_path, "image,choice\n/data/upload/3/0a1b2c3d-a.png,DME")
    for path in (own, studio):
        assert read_catalogue(path).scans[0].path == tmp_path / "images/a.png"


def test_a_workbooks_refusal_lists_the_columns_of_its_fullest_sheet(tmp_path):
    with pytest.raises(InputError, match="columns are 'Foto', 'Befund'"):
        read_catalogue(table(tmp_path, workbook([["Foto", "Befund"], ["a", "b"]]), name="m.xlsx"))


@pytest.mark.parametrize(("filler", "what"), [("\n", "lines"), ("a\r", "lines"), (",", "cells")])
def test_a_huge_table_is_refused_before_it_is_parsed(tmp_path, monkeypatch, filler, what):
    monkeypatch.delattr(sheets, "decoded")
    with pytest.raises(InputError, match=f"over the limit of .* {what}"):
        read_catalogue(table(tmp_path, "path\n" + filler * 21_000_000))
