"""A service with finished games of every kind, and all that can be read from it."""

from itertools import product

from tests.api.test_access import operations
from tests.released.record import RECORD, take_turn
from tests.support.backend import Caller
from tests.tournaments.events import everything, organise

ME = {"players": ["me"]}

# What says where the games are, or is not about what is stored.
_UNREAD = ("/health", "/metrics", "/lexicons", "/levels", "/rules")
_QUERIES = {
    "get_game": ["", "?version=2"],
    "list_events": ["", "?after=2&limit=1"],
    "list_games": ["?limit=2", "?status=over&limit=3", "?player=me&limit=2", "?rated=true&limit=1"],
    "list_my_games": ["?limit=2", "?changed=true&limit=2", "?changed=true&after=4", "?outcome=loss&limit=1"],
    "export_games": ["?gcg=true"],
    "list_rating_history": ["?limit=1"],
}


def duel(winner, loser, **settings):
    """A game that the loser resigns at once."""
    winner.backend.wait(1)
    game = winner.create(ME, {"players": [loser.id]}, **settings)
    loser.post(f"{game}/seats")
    loser.post(f"{game}/resignations")
    return game


def populate(backend):
    """Returns the players: two people, an app, and a player whom the app manages."""
    ada, bo, app = backend.player("Zoë"), backend.player("bo"), backend.player("app")
    made = app.post("/me/players", name="user")
    user = Caller(backend, made["id"], made["token"])
    played, first, second = backend.table("ACTQVVZ", "DGOEEUU", rules={"preset": "tournament"})
    first.post(f"{played}/moves", play="8H VAZ", note="A try")
    second.post(f"{played}/challenges")
    second.post(f"{played}/exchanges", tiles=["U", "U"])
    first.post(f"{played}/moves", play="8H CAT")
    first.post(f"{played}/messages", text="Good luck")
    second.post(f"{played}/resignations")
    second.post(f"{played}/messages", text="Well played")
    first.post(f"{played}/review")
    private = ada.create(ME, {"computer": "greedy"}, private=True, metadata={"room": 7})
    backend.work()
    take_turn(ada, private)
    ada.post(f"{private}/resignations")
    duel(ada, bo, rated=True), duel(bo, ada, rated=True), duel(user, ada, private=True)
    ada.create(ME, {})
    ada.call("DELETE", ada.create(ME, {})).expect(200)
    ada.call("POST", "/imports", RECORD).expect(201)
    organise(backend, organiser=bo, computers=["greedy", "scrabbler"], games_per_pairing=2)
    backend.work()
    return ada, first, app, user


def paths_of(backend, players):
    """Every GET of the spec that names only games, players, tournaments and seats."""
    games = [each for player in players for each in everything(player, "/me/games", 100)]
    games += backend.visitor.get("/games?player=computer:scrabbler&limit=1")["items"]
    values = {
        "game_id": sorted({each["id"] for each in games}),
        "player_id": [players[0].id, players[-1].id, "computer:greedy"],
        "tournament_id": [each["id"] for each in everything(backend.visitor, "/tournaments")],
        "seat": [0],
    }
    for method, path, operation in operations():
        names = [part[1:-1] for part in path.split("/") if part.startswith("{")]
        if path.endswith(("/stream-ticket", "/passkey-options")):  # each reply is new
            continue
        if method == "GET" and set(names) <= set(values) and not path.startswith(_UNREAD):
            for chosen in product(*(values[name] for name in names)):
                filled = path.format(**dict(zip(names, chosen, strict=True)))
                if not filled.endswith(".png") or chosen[0] == games[0]["id"]:  # they are slow to draw
                    yield from (filled + query for query in _QUERIES.get(operation["operationId"], [""]))


def read_all(callers, paths):
    """The status, ETag and body of each reply, with the later pages of each list."""
    replies = {}
    for caller, first in product(callers, paths):
        path = first
        while path:
            reply = caller.call("GET", path)
            body = reply.body["code"] if reply.status >= 400 else reply.body or reply.data
            replies[caller.id, path] = reply.status, reply.headers.get("ETag"), body
            cursor = "limit=" in first and (reply.body or {}).get("next")
            path = cursor and f"{first}&cursor={cursor}"
    return replies


def assert_the_same(before, after):
    assert list(before) == list(after)
    assert [name for name, reply in before.items() if after[name] != reply] == []


def finished_in_redis(backend):
    return backend.redis.keys("game:*:archive")
