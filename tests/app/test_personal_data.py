"""Whatever is stored about a player is in their download, and goes when they are deleted."""

import ast
import json
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

import pytest

import tripleword
from tests.app.names.traces import NAME, WORDS, import_own_record, leave_traces, places_of, replace_name
from tests.store.archive.world import ME
from tests.support.authenticator import add_passkey
from tests.support.backend import Backend, Caller
from tests.support.moderation import impose, report
from tests.support.push_service import Device
from tests.support.puzzles import BINGO, stock
from tests.support.server import CLOSED_PORT, eventually
from tests.tournaments.events import everything, organise, put
from tripleword import app
from tripleword.app import personal_data
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store.archive.database import sqlite_url

# The parts of `players.key` that outlast a player, or go in another way. They hold only ids and counts.
NOT_DECLARED = {
    "games:*": "lists of games, which the games themselves keep",
    "version": "of those lists",
    "manager": "who pays for the player's games",
    "tournaments": "needed to erase the name, and deleted after that",
    "renaming": "how far that has got",
    "tournaments:*": "counts that the tournaments keep",
    "charge": "deleted as it is refunded",
    "*:charge": "the same",
}
# The keys that may still name a deleted player's id, once all that expires has gone.
REMAINS = ["player:{ID}:games:*", "player:{ID}:version", "player:{ID}:tournaments:*", "tournament:*:ID*"]
# And those that may hold it: games, tournaments and ratings that others had a part in, and what they cost.
HOLD_THE_ID = [
    "moderation:report:*",  # an open one about them
    "game:*",
    "tournament:*",
    "rating:*",
    "table *",
    "archive:*",
    "storage",
    "queue:*",
    "player:*:manager",
    "moderation:act:*",  # the log keeps what was done, without the words
]
ONLY_FOR_BOTS = ("availability", "bot_versions", "bot_logs")


def parts_in(source):
    """The parts that a module gives to `players.key`, with `*` for whatever varies."""
    module = ast.parse(source)
    constants = {
        ast.unparse(each.targets[0]): each.value for each in module.body if isinstance(each, ast.Assign)
    }
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "players.key":
            part = constants.get(ast.unparse(node.args[1]), node.args[1])
            pieces = part.values if isinstance(part, ast.JoinedStr) else [part]
            yield "".join(each.value if isinstance(each, ast.Constant) else "*" for each in pieces)


def undeclared(parts):
    app.import_all()
    known = [*NOT_DECLARED, *(part for kind in personal_data.KINDS.values() for part in kind.keys)]
    return {
        part
        for part in parts
        if not any(fnmatch(part, each) or (part != "*" and fnmatch(each, part)) for each in known)
    }


def test_every_kind_of_players_key_is_declared():
    paths = set(Path(tripleword.__file__).parent.rglob("*.py")) - {Path(personal_data.__file__)}
    sources = (text for path in paths if "players.key(" in (text := path.read_text()))
    parts = {part for source in sources for part in parts_in(source)}
    assert {"blocks", "pause", "games:*"} <= parts
    assert undeclared(parts) == set(), "Declare it with `personal_data.declare`."


def test_that_check_notices_a_new_kind():
    source = 'players.key(player_id, "diary"), players.key(each, f"pets:{name}")'
    assert undeclared(parts_in(source)) == {"diary", "pets:*"}


@pytest.fixture
def backend(make_backend, tmp_path):
    return make_backend(archive_url=sqlite_url(tmp_path / "archive.sqlite"), rate_limit="on")


def use_everything(backend):
    """Returns a player who has something of every kind, their opponent, and the secrets involved."""
    xyzzy, bo = leave_traces(backend)
    import_own_record(xyzzy)
    backend.archive()
    secrets = [
        xyzzy.token,
        xyzzy.post("/me/tokens", recovery=True)["token"],
        xyzzy.post("/me/players", name="user", metadata={"room": 7})["token"],
        xyzzy.post("/me/webhooks", url=f"http://127.0.0.1:{CLOSED_PORT}/hook", events=["webhook.test"])[
            "secret"
        ],
        xyzzy.get(xyzzy.create(ME, {"invite": True}))["seats"][1]["invite"],
        xyzzy.get(organise(backend, organiser=xyzzy, start=False, entry="code")[0])["code"],
    ]
    playing = bo.create(ME, {"players": [xyzzy.id]}, seed="the-seed")
    xyzzy.post(f"{playing}/seats")
    invited, organiser = organise(backend, start=False, entry="invitation")
    put(organiser, f"{invited}/invitations/{xyzzy.id}")
    for path in (f"{playing}/mute", f"/me/blocks/{backend.player('cy').id}"):
        xyzzy.call("PUT", path).expect(204)
    xyzzy.call("PUT", f"/me/follows/{bo.id}").expect(204)
    add_passkey(xyzzy)
    xyzzy.post(f"/puzzles/{stock(backend.service, BINGO)[0]}/attempts", move="-")
    put(xyzzy, "/me/pause", days=1)
    subscription = Device().subscription(f"http://127.0.0.1:{CLOSED_PORT}/the-device")
    xyzzy.post("/me/push-subscriptions", **subscription)
    secrets += ["the-device", *subscription["keys"].values()]
    report(xyzzy, player=bo.id)
    report(bo, player=xyzzy.id, reason="the-complaint")
    secrets.append("the-complaint")
    impose(backend.operator, xyzzy, "mute")
    backend.work()
    return xyzzy, bo, [*secrets, "the-seed"]


def test_the_download_has_every_kind_and_no_secret(backend):
    xyzzy, _, secrets = use_everything(backend)
    reply = xyzzy.call("GET", "/me/data")
    data, text = reply.expect(200), reply.data.decode()
    assert "attachment" in reply.headers["Content-Disposition"] and text.endswith("\n}\n")
    assert {name for name, items in data.items() if not items} == {"replaced_names", *ONLY_FOR_BOTS}
    assert data["profile"][0]["name"] == NAME
    assert [each["id"] for each in data["games"]] == [each["id"] for each in everything(xyzzy, "/me/games")]
    said = [message["text"] for game in data["games"] + data["games_left"] for message in game["messages"]]
    assert said == [WORDS, WORDS]
    assert [each for each in secrets if each in text] == []


def test_a_bot_that_is_online_is_listed_under_the_new_name_and_downloads_the_replaced_one(backend):
    bot = backend.player(NAME, bot=True)
    put(bot, "/me/availability", rated=False)
    replace_name(backend, bot, "Quuxy")
    data = bot.get("/me/data")
    assert data["replaced_names"] == [NAME] and len(data["availability"]) == 1
    assert [each["player"]["name"] for each in bot.get("/bots")["items"]] == ["Quuxy"]


def test_the_download_hides_an_opponents_rack_and_exchange(backend):
    game, first, second = backend.table("ACTQVVZ", "DGOEEUU")
    first.post(f"{game}/exchanges", tiles=["Q", "Z"], note=WORDS)
    [held] = second.get("/me/data")["games"]
    assert {name: held[name] for name in second.get(game)} == second.get(game)
    assert held["events"] == second.get(f"{game}/events")["items"] and held["events"][-1]["tiles"] is None
    assert held["seats"][0]["rack"] is None and WORDS not in json.dumps(held)


def test_the_download_takes_a_full_token_and_tells_a_managed_player_nothing_of_its_apps_metadata(backend):
    ada = backend.player()
    Caller(backend, token=ada.post("/me/tokens", scope="play")["token"]).call("GET", "/me/data").expect(403)
    user = Caller(backend, token=ada.post("/me/players", name="user", metadata={"room": WORDS})["token"])
    assert WORDS not in json.dumps(user.get("/me/data")) and WORDS in json.dumps(ada.get("/me/data"))


def test_a_deleted_player_leaves_only_lists_of_ids_and_counts(backend):
    xyzzy, *_ = use_everything(backend)

    def lasting_keys():
        keys = (key for key in backend.redis.scan_iter(f"*{xyzzy.id}*") if backend.redis.ttl(key) < 0)
        return {key.decode().replace(xyzzy.id, "ID") for key in keys}

    assert len(lasting_keys()) > 15
    xyzzy.call("DELETE", "/me").expect(204)
    for _ in range(2):
        backend.archive()
        backend.wait(60)
    assert {key for key in lasting_keys() if not any(fnmatch(key, each) for each in REMAINS)} == set()
    assert places_of(backend, NAME) == set()
    holders = {
        key for key in places_of(backend, xyzzy.id) if xyzzy.id not in key and backend.redis.ttl(key) < 0
    }
    assert {key for key in holders if not any(fnmatch(key, each) for each in HOLD_THE_ID)} == set()


def test_the_private_redis_rewrites_its_log_after_a_deletion(tmp_path):
    def is_on_disk():
        with suppress(FileNotFoundError):  # Redis has just replaced it
            return any(NAME.encode() in path.read_bytes() for path in tmp_path.glob("appendonlydir/*"))
        return True

    with private_redis(tmp_path):
        backend = Backend(Settings(redis_url=private_url(tmp_path), private_redis=True))
        backend.player(NAME).call("DELETE", "/me").expect(204)
        assert is_on_disk()
        for _ in range(2):
            backend.work()
            backend.wait(3600)
        eventually(lambda: not is_on_disk())
