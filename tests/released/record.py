"""Records what this version promises and stores, for every later one to be tested against.

    python -m tests.released.record

It writes a folder named for the commit: the spec, the public names, a data folder with some of everything,
its backup, and the replies that the data gave. A released folder is never recorded again.
"""

import gzip
import json
import subprocess
import tarfile
import tempfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import msgspec

from tests.released.public_names import PUBLIC, describe
from tests.support.backend import EMPTY, Backend, Caller
from tests.support.receiver import Receiver
from tests.support.server import OPERATOR_TOKEN
from tests.tournaments.events import everything
from tripleword.api.app import openapi_spec
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_archive import archive_url
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store.backups import back_up
from tripleword.store.core.connection import connect

ME, SMALL = {"players": ["me"]}, {"lexicon": "short"}
RECORD = b"#player1 a Ada\n#player2 b Bo\n>a: ACEHRST 8G CHAT +18 18\n>b: DGIOOUV -OUV +0 0\n"


def open_backend(data_dir, cache_dir):
    urls = {"redis_url": private_url(data_dir), "archive_url": archive_url("", None, data_dir)}
    settings = {"rate_limit": "off", "operator_token": OPERATOR_TOKEN, "allow_private_webhooks": True}
    return Backend(Settings(**urls, **settings, cache_dir=cache_dir))


def take_turn(player, game):
    """Plays the top score, or passes."""
    best = "move" in player.get(game)["actions"] and player.get(f"{game}/legal-moves?limit=1")["items"]
    return player.post(f"{game}/moves", play=best[0]["play"]) if best else player.post(f"{game}/passes")


def add_dictionaries(backend):
    """Only short words, to keep the folder small."""
    common = (files("tripleword_dictionaries") / "words/common.txt").read_text(encoding="utf-8").split()
    words = "\n".join(["QI\tlife force", *(word for word in common if len(word) <= 4)])
    for path, content in {
        "/tile-sets/few": "? 2 0\nA 14 1\nCH 4 5\nE 14 1\nÑ 4 8\nT 10 2\n",
        "/layouts/tiny": "T...T\n.d.d.\n..D..\n.d.d.\nT...T\n",
        "/lexicons/short": words,
        "/lexicons/few?tile_set=few&layout=tiny": "at\nte\nta\nche\nña\neta\n",
    }.items():
        assert backend.operator.call("PUT", path, content.encode()).status < 300
    backend.work()


def add_games(backend, ada, bo):
    rated = bo.create(ME, {"computer": "greedy"}, rated=True, assistance=True, **SMALL)
    backend.work()
    while bo.get(rated)["status"] != "over":
        take_turn(bo, rated)
        backend.work()
    ada.post(f"{ada.create(ME, {'computer': 'greedy'}, rated=True, **SMALL)}/resignations")
    disputed, first, second = backend.table("ACTQVVW", "DGOEEUU", rules={"preset": "tournament"}, **SMALL)
    first.post(f"{disputed}/moves", play="8H VAW")
    second.post(f"{disputed}/challenges")
    second.post(f"{disputed}/exchanges", tiles=["U", "U"])
    first.post(f"{disputed}/moves", play="8H CAT")
    team, bank = {"players": ["me", bo.id]}, {"bank_seconds": 900, "overtime_minutes": 2}
    ada.create(team, {"computer": "strong"}, {"computer": "casual"}, clock=bank, private=True, **SMALL)
    ada.create(ME, {"invite": True}, {}, **SMALL)
    ada.post(f"{ada.create(ME, **SMALL)}/resignations")
    take_turn(bo, bo.create(ME, lexicon="few"))
    ada.call("POST", "/imports?lexicon=short", RECORD).expect(201)
    return first, second


def add_app(backend, ada):
    """An app with a webhook that never fires, and its user, who chats in an archived game and a live one."""
    app, idle = backend.player("app"), backend.player("idle")
    with closing(Receiver()) as receiver:
        idle.post("/me/webhooks", url=receiver.url, events=["game.turn"])
    made = app.post("/me/players", name="user", metadata={"account": 7})
    user = Caller(backend, made["id"], made["token"])
    game = user.create(ME, {"players": [ada.id]}, private=True, assistance=True, **SMALL)
    ada.post(f"{game}/seats")
    ada.post(f"{game}/messages", text="Good luck")
    (user if "pass" in user.get(game)["actions"] else ada).post(f"{game}/passes", note="Nothing fits")
    user.post(f"{game}/resignations")
    rematch = "/games/" + user.post(f"{game}/rematch")["id"]
    ada.post(f"{game}/rematch")
    user.post(f"{rematch}/messages", text="Again")
    assert ada.call("PUT", f"/me/blocks/{idle.id}").status < 300
    return app, user, idle


def add_tournaments(backend, ada, bo):
    levels = {"computers": ["greedy", "scrabbler", "strong"], "assistance": True, **SMALL}
    for settings, entrants in (({"format": "round_robin"}, []), ({"format": "swiss"}, [bo])):
        path = "/tournaments/" + ada.post("/tournaments", **settings, **levels)["id"]
        for entrant in entrants:
            entrant.post(f"{path}/entrants")
        ada.post(f"{path}/start")
    ada.post("/tournaments", format="knockout", **levels)
    ladder = "/tournaments/" + ada.post("/tournaments", format="ladder", **SMALL)["id"]
    bo.post(f"{ladder}/entrants")
    backend.work()


def add_jobs(backend, ada, bo):
    """An analysis, a review and an upload that are done, and one of each that is still queued."""

    def ask(player, name):
        game = everything(player, "/me/games?status=over")[0]["id"]
        analysis = player.post("/analyses", position=f"{EMPTY} AEINRST/ 0/0 0", **SMALL)["id"]
        player.post(f"/games/{game}/review")
        upload = backend.operator.call("PUT", f"/lexicons/{name}", b"at\nta\n").expect(202)["id"]
        paths = [f"/analyses/{analysis}", f"/games/{game}/review"]
        return [*((player.token, path) for path in paths), (OPERATOR_TOKEN, f"/uploads/{upload}")]

    bo.post(f"{bo.create(ME, **SMALL)}/resignations")
    done = ask(ada, "done")
    backend.work()
    return done + ask(bo, "queued")


def add_receipts(player):
    """Requests with an idempotency key, of which one acts and one is refused, and their replies."""
    requests = [("/games", {"seats": [ME, {}], **SMALL}), ("/games", {"seats": [ME], "lexicon": "none"})]
    kept = []
    for number, (path, body) in enumerate(requests):
        headers = {"Idempotency-Key": f"key-{number}"}
        reply = player.call("POST", path, msgspec.json.encode(body), headers)  # a repeat has the same bytes
        kept.append([player.token, path, body, headers, reply.status, reply.body])
    return kept


def paths_for(player):
    yield from ("/me", "/me/tokens", "/me/games", "/games", "/leaderboard", "/tournaments")
    yield from ("/me/players", "/me/players/games", "/me/webhooks", "/me/blocks", "/me/usage")
    yield from ("/players/me/record", "/me/games?changed=true", "/me/games?outcome=loss")
    yield from (f"/ratings/{player.id}", f"/ratings/{player.id}/history")
    yield from ("/lexicons/few", "/lexicons/short/judgement?words=QI")
    for game in everything(player, "/me/games"):
        yield from (f"/games/{game['id']}{part}" for part in ("", "/events", "?version=1"))
        if game["my_seats"]:
            yield f"/games/{game['id']}/messages"
    for event in everything(player, "/tournaments"):
        yield from (
            f"/tournaments/{event['id']}{part}" for part in ("", "/games", "/pairings", "/crosstable")
        )


def replies_to(player):
    replies = ((path, player.call("GET", path)) for path in paths_for(player))
    return {path: reply.body for path, reply in replies if reply.status == 200}


def main():
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    folder = Path(__file__).with_name(commit)
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        data_dir = Path(scratch) / "data"
        with private_redis(data_dir):
            backend = open_backend(data_dir, scratch)
            ada, bo = backend.player("Zoë"), backend.player("bo", bot=True)
            ada.post("/me/tokens")
            add_dictionaries(backend)
            players = [ada, bo, *add_games(backend, ada, bo)]
            players += add_app(backend, ada)
            add_tournaments(backend, ada, bo)
            backend.archive()  # what ends from here on is still in Redis
            jobs, receipts = add_jobs(backend, ada, bo), add_receipts(ada)
            ada.post(f"{ada.create(ME, {'computer': 'greedy'}, seed=10, **SMALL)}/passes")  # a turn is owed
            replies = {each.token: replies_to(each) for each in players}
            jobs = [[token, path, Caller(backend, token=token).get(path)] for token, path in jobs]
            recorded = {"at": backend.service.now(), "replies": replies, "jobs": jobs, "receipts": receipts}
            for key in backend.redis.scan_iter():  # the folder is opened long after these would expire
                if not key.startswith((b"running:", b"uptime:", b"LIMITS")):
                    backend.redis.persist(key)
            with (folder / "games.backup").open("wb") as file:
                back_up(connect(private_url(data_dir), protocol=3), backend.service.archive, file)
            backend.service.archive.close()  # which leaves it as one file
        with tarfile.open(folder / "data.tar.xz", "w:xz") as archive:
            for name in ("appendonlydir", "archive.sqlite"):
                archive.add(data_dir / name, name)
    contents = {"openapi": openapi_spec(), "public_names": describe(PUBLIC), "replies": recorded}
    for name, content in contents.items():
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(content).encode(), mtime=0))


if __name__ == "__main__":
    main()
