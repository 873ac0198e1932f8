"""A person at a browser, and the API calls that set a scene for them."""

import copy
import json
import math
import time
from pathlib import Path

import requests
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"
EMPTY_BOARD = "/".join(["15"] * 15)
ME = {"players": ["me"]}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LATENCY_MILLISECONDS = 700
DOUBLE_TAP_SECONDS = 0.5
MIDDLE = """element => {
  element.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def opening(*racks):
    """An empty board with these racks."""
    return f"{EMPTY_BOARD} {'/'.join(racks)} {'/'.join('0' * len(racks))} 0"


class Account:
    def __init__(self, url, name):
        self.url, self.token = url, None
        self.player = self.post("/players", name=name)
        self.id, self.token = self.player["id"], self.player["token"]

    def call(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        reply = requests.request(method, f"{self.url}/v1{path}", headers=headers, timeout=70, **options)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def get(self, path, **query):
        return self.call("GET", path, params=query)

    def post(self, path, **body):
        return self.call("POST", path, json=body)

    def new_game(self, *seats, **terms):
        """The path of a game that has this player in the first seat. Other accounts take theirs."""
        wanted = [{"players": [seat.id]} if isinstance(seat, Account) else seat for seat in seats]
        path = f"/games/{self.post('/games', seats=[ME, *wanted], **terms)['id']}"
        for seat in seats:
            if isinstance(seat, Account):
                seat.post(f"{path}/seats")
        return path

    def await_turn(self, path):
        """The game, once this player is on turn or it is over."""
        game = self.get(path)
        while game["status"] != "over" and "pass" not in game["actions"]:
            game = self.get(path, after=game["version"], wait=30)
        return game

    def best_play(self, path, game):
        if "move" not in game["actions"]:
            return None
        return next(iter(self.get(f"{path}/legal-moves", limit=1)["items"]), None)

    def play_out(self, path, turns=100):
        for _ in range(turns):
            if (game := self.await_turn(path))["status"] == "over":
                break
            if play := self.best_play(path, game):
                self.post(f"{path}/moves", play=play["play"])
            else:
                self.post(f"{path}/passes")
        return self.await_turn(path)


class LaysTiles:
    """For any browser that has `square`, `tile`, `hit`, `answer` and `type`."""

    def type_word(self, square, keys, down=False):
        """Upper case stands for Shift, and so for a blank."""
        self.hit(self.square(square))
        if ("typing down" in self.square(square).get_attribute("aria-label")) != down:
            self.hit(self.square(square))
        self.type(keys)

    def tap_play(self, tiles):
        for tile in tiles:
            self.hit(self.tile("?" if tile["blank"] else tile["letter"]))
            self.hit(self.square(square_name(tile)))
            if tile["blank"]:
                self.answer(tile["letter"])

    def type_play(self, tiles):
        keys = [tile["letter"] if tile["blank"] else tile["letter"].lower() for tile in tiles]
        self.type_word(square_name(tiles[0]), keys, down=tiles[0]["row"] != tiles[-1]["row"])


class Visitor(LaysTiles):
    """One browser, with storage of its own."""

    def __init__(self, browser, url, account=None, device=DESKTOP, noting_requests=False):
        self.context = browser.new_context(base_url=url, reduced_motion="reduce", **device)
        self.touch = device.get("has_touch", False)
        self.faults = []
        self._open_tab(noting_requests)
        if account:
            stored = json.dumps(json.dumps(account.player))
            self.page.add_init_script(f"localStorage['tripleword.v1.identity'] ??= {stored}")

    def another_tab(self, path):
        """A second tab of the same browser."""
        other = copy.copy(self)
        other._open_tab(False)
        return other.open(path)

    def _open_tab(self, noting_requests):
        self.page = page = self.context.new_page()
        self.requests, self._last_tap = [], (0, 0, 0)
        if noting_requests:
            page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._note_fault)
        self.note, self.headline = page.locator(".note"), page.locator(".headline")
        self.rack, self.laid = page.locator(".rack .tile"), page.locator(".board .draft")
        self.dialog, self.problem = page.get_by_role("dialog"), page.locator(".problem:not(:empty)")
        self.notification = page.get_by_role("complementary", name="Notifications").locator("p")

    def _note_fault(self, message):
        # Chromium logs every refusal from the API, and those are no fault of the page.
        refusal = "Failed to load resource" in message.text and "/static/" not in message.location["url"]
        if message.type == "error" and not refusal:
            self.faults.append(message.text)

    def open(self, path):
        self.page.goto(path)
        expect(self.page.locator("main h1")).to_be_attached()
        return self

    def look(self, scheme, device):
        """Changes the screen under the page that is open."""
        self.page.emulate_media(color_scheme=scheme)
        self.page.set_viewport_size(device["viewport"])

    def slow_down(self):
        """From now on, every reply takes as long as on a poor mobile connection."""
        network = self.context.new_cdp_session(self.page)
        network.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", unlimited | {"latency": LATENCY_MILLISECONDS})
        return self

    def hit(self, locator):
        """One tap, which never comes so soon after another in the same place as to make a double tap."""
        if not self.touch:
            locator.click()
            return
        place, (*last, at) = self._middle(locator), self._last_tap
        if math.dist(place, last) < 40:
            time.sleep(max(at + DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        locator.tap()
        self._last_tap = (*place, time.monotonic())

    def hit_twice(self, locator):
        """A double tap or click. The second lands on whatever is there by then."""
        if not self.touch:
            locator.dblclick(delay=40)
            return
        x, y = self._middle(locator)
        # With times of their own, as a busy machine could not send them close enough together.
        screen, start = self.context.new_cdp_session(self.page), time.time()
        for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
            kind = "touchStart" if points else "touchEnd"
            touch = {"type": kind, "touchPoints": points, "timestamp": start + step * 0.06}
            screen.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(60)
        time.sleep(DOUBLE_TAP_SECONDS)

    @staticmethod
    def _middle(locator):
        return locator.evaluate(MIDDLE)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.hit(self.button(name))

    def answer(self, name):
        self.hit(self.dialog.get_by_role("button", name=name, exact=True))

    def square(self, name):
        return self.page.locator(square_selector(name))

    def tile(self, letter):
        return self.page.locator(tile_selector(letter)).first

    def type(self, keys):
        for key in keys:
            self.page.keyboard.press(f"Shift+{key}" if key.isupper() else key)

    def barriers(self):
        """What axe-core finds wrong with the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(each["id"], each["impact"], [node["html"] for node in each["nodes"][:3]]) for each in found]

    def overflow(self):
        """How many pixels of the page lie beyond the screen's width."""
        return self.page.evaluate("document.documentElement.scrollWidth") - self.page.viewport_size["width"]


def square_selector(name):
    return f'[data-row="{int(name[1:]) - 1}"][data-col="{ord(name[0]) - 65}"]'


def tile_selector(letter):
    label = '="blank"' if letter == "?" else f'^="{letter},"'
    return f".rack .tile[aria-label{label}]"


def square_name(tile):
    return f"{chr(65 + tile['col'])}{tile['row'] + 1}"
