"""The Firefox and the WebKit that are installed. Playwright drives only its own builds of those."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.command import Command

from tests.support.server import eventually, free_port
from tests.web.browsing import DOUBLE_TAP_SECONDS, LaysTiles, square_selector, tile_selector
from tests.web.conftest import lacking

WATCH_FOR_FAULTS = """
window.faults = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
"""
FIND = """
const [selector, name] = arguments;
return [...document.querySelectorAll(selector)].find(
  (each) => each.checkVisibility() && (!name || [each.textContent.trim(), each.ariaLabel].includes(name)),
);
"""
MIDDLE = """
arguments[0].scrollIntoView({block: "nearest"});
const {x, y, width, height} = arguments[0].getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""


class Firefox:
    finger = "touch"

    def __init__(self, driver):
        self.navigate, self.set_window_rect = driver.navigate, driver.set_window_rect
        self.script = lambda source, *arguments: driver.execute_script(source, arguments, sandbox=None)
        self.perform = driver.actions.perform

    @classmethod
    @contextmanager
    def start(cls, folder):
        if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
            lacking("These tests need firefox on PATH.")
        files = {"gecko_log": str(folder / "log"), "workspace": str(folder)}
        driver = Marionette(bin=program, port=free_port(), app="fxdesktop", headless=True, **files)
        try:
            driver.start_session()
            yield cls(driver)
        finally:
            driver.cleanup()


class WebKit:
    finger = "mouse"  # its driver has no touch screen

    def __init__(self, driver):
        self.navigate, self.set_window_rect = driver.get, driver.set_window_rect
        self.script = driver.execute_script
        self.perform = lambda actions: driver.execute(Command.W3C_ACTIONS, {"actions": actions})

    @classmethod
    @contextmanager
    def start(cls, folder):
        if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
            lacking("These tests need WebKitWebDriver and xvfb-run on PATH.")
        port, screen = free_port(), "--server-args=-screen 0 1400x1000x24"
        command = ["xvfb-run", "--auto-servernum", screen, "WebKitWebDriver", f"--port={port}"]
        private = {"HOME": str(folder), "TMPDIR": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen(
                command, env=os.environ | private, stdout=log, stderr=log, start_new_session=True
            ) as process,
        ):
            try:
                eventually(lambda: is_connectable(port, "127.0.0.1"))
                with webdriver.Remote(
                    f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()
                ) as driver:
                    yield cls(driver)
            finally:
                os.killpg(process.pid, signal.SIGTERM)


class Person(LaysTiles):
    """Uses either browser, through the actions of WebDriver."""

    def __init__(self, browser, url):
        self.browser, self.script, self.url, self.pointer = browser, browser.script, url, "mouse"
        self._last_tap = None

    def open(self, path):
        self.check()
        self.browser.navigate(self.url + path)
        self.script(WATCH_FOR_FAULTS)

    def check(self):
        assert self.script("return window.faults ?? []") == []
        assert self.script("return document.documentElement.scrollWidth <= innerWidth")

    def sign_in(self, account):
        self.open("/me")
        self.script("localStorage['tripleword.v1.identity'] = arguments[0]", json.dumps(account.player))

    def texts(self, selector):
        source = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.script(source, selector)

    def sees(self, selector, text):
        eventually(lambda: text in " ".join(self.texts(selector)))

    def find(self, selector, name=None):
        return eventually(lambda: self.script(FIND, selector, name))

    def square(self, name):
        return self.find(square_selector(name))

    def tile(self, letter):
        return self.find(tile_selector(letter))

    def hit(self, element, drop_on=None, times=1):
        def move(target):
            x, y = self.script(MIDDLE, target)
            return {"type": "pointerMove", "x": x, "y": y}

        down, up = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        start = move(element)
        steps = [start, *([down, move(drop_on) | {"duration": 50}, up] if drop_on else [down, up] * times)]
        if (
            self._last_tap
            and abs(start["x"] - self._last_tap["x"]) + abs(start["y"] - self._last_tap["y"]) < 30
        ):
            steps.insert(0, {"type": "pause", "duration": int(DOUBLE_TAP_SECONDS * 1000)})
        self._last_tap = start
        kind = {"type": "pointer", "id": self.pointer, "parameters": {"pointerType": self.pointer}}
        self.browser.perform([kind | {"actions": steps}])

    def press(self, name, within="main", times=1):
        self.hit(self.find(f"{within}:not([inert]) :is(button, a):not([aria-disabled])", name), times=times)

    def answer(self, name):
        self.press(name, "dialog")

    def type(self, text):
        """Upper case stands for Shift."""
        steps = []
        for key in text:
            held = [Keys.SHIFT, key] if key.isupper() else [key]
            steps += [{"type": "keyDown", "value": each} for each in held]
            steps += [{"type": "keyUp", "value": each} for each in reversed(held)]
        self.browser.perform([{"type": "key", "id": "keyboard", "actions": steps}])
