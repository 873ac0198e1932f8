"""Games to test the clients on, and a network that fails when told to."""

import io
import time

import requests
from requests.adapters import HTTPAdapter

ME = {"players": ["me"]}


def position(racks, centre_row="15", scores=None):
    rows = ["15"] * 7 + [centre_row] + ["15"] * 7
    return f"{'/'.join(rows)} {racks} {scores or '/'.join('0' for _ in racks.split('/'))} 0"


def seat_for(client):
    return {"players": [client.get_me().id]}


def start(first, *others, racks=None, centre_row="15", **settings):
    """A game between these players, as the first sees it. With `racks`, the first is to move."""
    if racks:
        settings["position"] = position(racks, centre_row)
    game = first.create_game([ME, *map(seat_for, others)], **settings)
    for other in others:
        other.take_seat(game.id)
    return first.get_game(game.id)


def until(client, game, condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition(game):
        assert time.monotonic() < deadline, game
        game = client.wait_for_game(game, wait=5)
    return game


class Network(HTTPAdapter):
    """`fault(request, deliver)` stands between the client and the server."""

    def __init__(self):
        super().__init__()
        self.fault = lambda request, deliver: deliver()
        self.sent = []
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.mount("http://", self)

    def send(self, request, **options):
        self.sent.append(request)
        return self.fault(request, lambda: HTTPAdapter.send(self, request, **options))


def reply(status, content=b"", **headers):
    response = requests.Response()
    response.status_code, response.reason, response.raw = status, "Refused", io.BytesIO(content)
    response.headers.update({name.replace("_", "-"): value for name, value in headers.items()})
    return response
