"""A day in the reading room, in Chromium, against `foveal up`. The tests build on each other."""

import shutil

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from foveal.oct.phantoms import write_phantoms
from foveal.slitlamp.phantoms import CLASSES, eye_phantom
from tests import exports
from tests.servers import chromium
from tests.support import SLOW, SMALL, Site, wait_until
from tests.web.room import NASTY, PASSWORD, Reader, room_link, write_visits


def test_a_day_in_the_reading_room(tmp_path):
    with Site(tmp_path) as site, chromium() as browser:
        write_visits(tmp_path / "allowed")
        up = site.start("up", "--port", 0, "--web-port", 0, "--allow", "allowed")
        url, link = room_link(up)
        browser.set_window_size(1280, 900)
        reader = Reader(browser, url)
        reader.open(link)
        for part in (
            *(join_and_try_the_demo, submit_from_the_server, use_the_viewer, grade_by_keys),
            *(upload, read_masked, train_on_verdicts, cancel_and_resume, see_a_photograph),
        ):
            part(reader, site)
            assert reader.errors() == [], part.__name__


def join_and_try_the_demo(reader, site):
    reader.find("[name=name]").send_keys("Ana", Keys.TAB, PASSWORD, Keys.ENTER)
    reader.sees("Nothing has been submitted yet")
    assert reader.find("nav a[rel=noreferrer]").text == "Flower"
    reader.click("#demo")
    reader.is_at("/runs/1")
    reader.sees("balanced accuracy")
    reader.click("#report")
    reader.sees("For research, not for diagnosis.")


def submit_from_the_server(reader, site):
    reader.open("/submit")
    reader.click("#folders li button")
    reader.sees("visits.csv", "#folders")
    reader.all("#folders li button")[-1].click()
    reader.sees("Understood as 2 patients, 3 volumes, 27 scans, with no labels")
    assert NASTY in reader.text("#understood")
    reader.press(Keys.ENTER)
    reader.is_at("/runs/2")
    reader.sees("done", "#state")
    assert "S147" in reader.text("#failures")
    assert "Secretname" not in reader.browser.page_source
    reader.click("#read")
    wet, dry = (row.text for row in reader.all("#worklist tbody tr"))
    assert ("V32" in wet, "2024-03-11" in wet, " nl" in wet, "V31" in dry) == (True,) * 4
    assert "Secretname" not in reader.browser.page_source
    reader.click("header a[href*=names]")
    reader.sees(NASTY, "#worklist")
    reader.open("/worklist?run=2")
    reader.press(Keys.DOWN, Keys.ENTER)
    reader.in_viewer(32)


def use_the_viewer(reader, site):
    def shows(number):
        reader.sees(f"{number} of 13 · S{133 + number}", "#present figcaption")
        assert reader.find("#present canvas").get_attribute("data-scan") == str(133 + number)

    requests = "return performance.getEntriesByType('resource').length"
    before, canvas = reader.script(requests), reader.find("#present canvas")
    reader.press(Keys.HOME, Keys.DOWN, Keys.DOWN)
    shows(3)
    ActionChains(reader.browser).scroll_from_origin(ScrollOrigin(canvas, 0, 0), 0, 100).perform()
    shows(4)
    assert reader.script(requests) == before

    seen = [reader.drawing()]
    for key in "lf+].":
        reader.press(key)
        seen.append(reader.drawing())
    ActionChains(reader.browser).drag_and_drop_by_offset(canvas, 30, 20).perform()
    seen.append(reader.drawing())
    assert len(set(seen)) == len(seen)
    reader.press("rlf")
    assert reader.drawing() == seen[0]
    reader.press("e")
    wait_until(lambda: reader.drawing() != seen[0])
    reader.sees("for disease", "#legend")
    reader.press("e")

    for name, side, number in (("#map", -1, 11), ("#en-face", 1, 3)):
        front = reader.find(name)
        was, offset = reader.drawing(name), side * front.size["height"] // 3
        ActionChains(reader.browser).move_to_element_with_offset(front, 0, offset).click().perform()
        shows(number)
        assert reader.drawing(name) != was
    reader.click("#strip")
    shows(7)
    reader.press("v")
    reader.sees("2024-01-01 · 7 of 13 · S127", "#earlier figcaption")
    reader.sees("2024-01-01", "#answer")


def grade_by_keys(reader, site):
    reader.press("s0")
    reader.sees("This slice: ungradable", "#given")
    reader.press("sc", NASTY, Keys.ENTER, "1")
    reader.in_viewer(31)
    reader.sees("Saved: V32 is AMD")
    reader.press("4")
    reader.is_at("/worklist")
    reader.sees("NORMAL ana")
    reader.open("/verdicts")
    assert NASTY in reader.text("#verdicts")
    assert site.sql("SELECT pseudonym, label, comment FROM volume_verdicts ORDER BY verdict") == [
        ("V32", "AMD", NASTY),
        ("V31", "NORMAL", None),
    ]


def upload(reader, site):
    """The same images come again as a dropped file, a zip and a folder, and keep their verdicts."""
    [folder] = (site.folder / "allowed").glob("*2024-03-11")
    archive = shutil.make_archive(site.folder / "packed", "zip", folder)
    reader.open("/submit")
    reader.script(
        "const data = new DataTransfer(); data.items.add(new File(['x'], 'broken.png'));"
        "document.dispatchEvent(new DragEvent('drop', {dataTransfer: data}))"
    )
    reader.sees("broken.png", "#problem")
    assert "400" in "".join(reader.errors())
    for field, path in (("#files", archive), ("#folder", folder)):
        reader.find(field).send_keys(str(path))
        reader.sees(path.name if field == "#folder" else "packed.zip", "[name=path]")
        reader.sees("1 volume, 13 scans", "#understood")
    reader.click("#start")
    reader.is_at("/runs/3")
    assert not [file for file in (site.home / "uploads").rglob("*") if file.is_file()]
    reader.click("#read")
    reader.sees("AMD ana", "#worklist")


def read_masked(reader, site):
    reader.open("/account")
    reader.find("#invite [name=name]").send_keys("ben", Keys.TAB, "masked", Keys.TAB, Keys.ENTER)
    reader.sees("/join?code=", "#invite output")
    reader.open(reader.text("#invite output"))
    reader.find("[name=password]").send_keys(PASSWORD, Keys.ENTER)
    reader.sees("Masked: on")
    reader.open("/worklist?run=2")
    assert reader.text("#worklist").count("hidden until your verdict") == 2
    reader.click("a.open")
    reader.in_viewer(31)
    assert not reader.all("#map, [data-layer], #given li")
    reader.press("4")
    reader.in_viewer(32)
    reader.open("/volumes/31")
    reader.sees("NORMAL ana", "#given")
    reader.sees("Central thickness", "#answer")
    reader.click("[action='/logout'] button")
    reader.is_at("/login")
    reader.open("/verdicts")
    reader.find("[name=name]").send_keys("ANA", Keys.TAB, PASSWORD, Keys.ENTER)
    reader.sees("ana\tben\t1\t1.00", "#agreement")


def train_on_verdicts(reader, site):
    reader.find("[name=model]").send_keys("ours")
    reader.click("#train")
    reader.sees("The model is stored as ours")
    assert "2 volumes, 25 scans" in reader.text()


def cancel_and_resume(reader, site):
    data = write_phantoms(site.folder / "slow", patients=2, slices=1)
    run = site.json("evaluate", data, "--folds", 2, *SLOW, "--detach")["run"]
    reader.open(f"/runs/{run}")
    reader.click("#cancel")
    reader.sees("cancelled", "#state")
    reader.click("#resume")
    reader.find("#state progress")
    reader.click("#cancel")
    reader.sees("cancelled", "#state")


def see_a_photograph(reader, site):
    photographs = {
        f"{label}/{n}.png": eye_phantom(label, n)[0] for n, label in enumerate(CLASSES * 2)
    }
    exports.write(
        data := site.folder / "lenses", {k: exports.saved(v) for k, v in photographs.items()}
    )
    run = site.json("evaluate", data, "--folds", 2, *SMALL)["run"]
    reader.open(f"/worklist?run={run}")
    reader.click("a.open")
    wait_until(lambda: reader.script("return document.querySelector('#crop')?.naturalWidth"))
    assert not reader.all("[data-layer=lines], #en-face")
