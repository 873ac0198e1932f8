"""A `Caller` that speaks to a real server."""

import requests

from tests.support.backend import Caller, Reply


class Remote(Caller):
    def __init__(self, url, id=None, token=None):
        self.url, self.id, self.token = url, id, token

    @classmethod
    def sign_up(cls, url, name="ada"):
        made = cls(url).post("/players", name=name)
        return cls(url, made["id"], made["token"])

    def send(self, method, path, headers, content):
        response = requests.request(method, self.url + path, headers=headers, timeout=90, **content)
        return Reply(response.status_code, response.headers, response.content)

    def play_greedily(self, game):
        """Plays the top score, or passes, on each of its turns. Returns the finished game."""
        view = self.get(game)
        while view["status"] != "over":
            if "pass" not in view["actions"]:
                view = self.get(f"{game}?after={view['version']}&wait=30")
            elif best := "move" in view["actions"] and self.get(f"{game}/legal-moves?limit=1")["items"]:
                view = self.post(f"{game}/moves", play=best[0]["play"])
            else:
                view = self.post(f"{game}/passes")
        return view
