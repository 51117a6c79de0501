"""Driving the reading room from tests: as a script does, and in a browser."""

import httpx2
import numpy as np
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains

from tests import exports, eyes
from tests.support import wait_until

PASSWORD = "a long enough password"
NASTY = "<img src=x onerror=alert(1)>"


def room_link(process):
    """Return the address that a command prints, and the link with any invitation."""
    line = next(line for line in process.stdout if line.startswith("Reading room: "))
    link = line.split()[-1]
    return link.partition("/join")[0], link


def script(url, token=None, **options):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=120, **options)


def write_visits(folder):
    """Two visits of one right eye, the later one wet, in a folder with an awkward name."""
    ends, lines = eyes.raster(13), ["path,patient,date"]
    for day, eye in (("2024-01-01", eyes.Eye()), ("2024-03-11", eyes.Eye(wet=True))):
        scans = np.array([eye.b_scan(pair) for pair in ends])
        exports.write(folder / f"Secretname {NASTY} {day}", eyes.as_vol(scans, ends, "OD"))
        lines.append(f"Secretname {NASTY} {day}/eye.vol,Secretname,{day}")
    (folder / "Secretname.png").write_text("no image")
    (folder / "visits.csv").write_text("\n".join([*lines, "Secretname.png,other,"]))
    return folder / "visits.csv"


class Reader:
    """A person at a browser."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def open(self, path):
        self.browser.get(path if path.startswith("http") else self.url + path)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def find(self, selector):
        return wait_until(lambda: self.all(selector))[0]

    def text(self, selector="body"):
        return self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def sees(self, words, selector="body"):
        return wait_until(lambda: words in self.text(selector))

    def click(self, selector):
        def clicked():
            try:
                return self.find(selector).click() is None
            except StaleElementReferenceException:  # a live part was drawn again
                return False

        wait_until(clicked)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def script(self, source, *arguments):
        return self.browser.execute_script(source, *arguments)

    def is_at(self, path):
        wait_until(lambda: self.browser.current_url.partition("?")[0] == self.url + path)

    def in_viewer(self, volume):
        self.is_at(f"/volumes/{volume}")
        self.find("body[data-loaded]")

    def drawing(self, selector="#present canvas"):
        """Return what a canvas shows once pending changes have been drawn."""
        return self.browser.execute_async_script(
            "const [selector, done] = arguments;"
            "requestAnimationFrame(() => done(document.querySelector(selector).toDataURL()))",
            selector,
        )

    def errors(self):
        return [entry["message"] for entry in self.browser.get_log("browser")]
