"""Whatever a release stored opens whole, and can be played on."""

import gzip
import json
import re
import tarfile
from pathlib import Path

import msgspec
import pytest
import requests

from tests.released.record import open_backend, take_turn
from tests.support.backend import Caller
from tests.support.remote import Remote
from tests.support.server import Server, eventually
from tests.tournaments.events import everything, put
from tripleword.app import archiving
from tripleword.cli.runtime.private_redis import private_redis
from tripleword.rules.history import replay
from tripleword.store import migrations
from tripleword.store.backups import restore
from tripleword.store.games import games

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/data.tar.xz"))


def without_names(cgp):
    """Release 0.2 gave the board and the word list names that other programs refuse."""
    return re.sub(r" (bdn|lex|twlex) [^;]*;", "", cgp)


def as_far_as(old, new):
    """`new` without the fields, and the opcodes of a position, that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "cgp" in old and f"{without_names(new['cgp'])} ".startswith(f"{without_names(old['cgp'])} "):
            new = new | {"cgp": old["cgp"]}
        return {name: as_far_as(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def test_there_is_a_release_to_open():
    assert RELEASES


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def recorded(request, tmp_path):
    """What the release replied. Its data folder is unpacked as `data`."""
    with tarfile.open(request.param / "data.tar.xz") as archive:
        archive.extractall(tmp_path / "data", filter="data")
    return json.loads(gzip.decompress((request.param / "replies.json.gz").read_bytes()))


def test_a_released_data_folder_gives_the_same_replies_and_plays_on(recorded, tmp_path):
    with private_redis(tmp_path / "data"):
        backend = open_backend(tmp_path / "data", tmp_path / "cache")
        migrations.migrate(backend.redis)
        backend.service.skew = recorded["at"] - backend.service.now()
        players = [Caller(backend, token=token) for token in recorded["replies"]]
        assert_the_same_replies(recorded, players)
        backend.service.skew += archiving.GRACE
        for _ in range(2):  # with no other task, as that would change the replies
            archiving.archive(backend.service)
        assert not backend.redis.keys("rating:*:history") and not backend.redis.zcard(games.FINISHED)
        assert_the_same_replies(recorded, players)
        for token, path, reply in recorded["jobs"]:
            assert as_far_as(reply, Caller(backend, token=token).get(path)) == reply, path
        for token, path, body, headers, status, reply in recorded["receipts"]:
            repeat = Caller(backend, token=token).call("POST", path, msgspec.json.encode(body), headers)
            assert as_far_as(reply, repeat.expect(status)) == reply

        backend.work()
        while turns := [
            (each, game) for each in players for game in everything(each, "/me/games?my_turn=true")
        ]:
            player, game = turns[0]
            take_turn(player, f"/games/{game['id']}")
            backend.wait(5)  # past any challenge window
            backend.work()
        backend.archive()
        events = everything(backend.visitor, "/tournaments")
        assert {event["status"] for event in events if event["format"] != "ladder"} == {"open", "over"}
        reader = backend.service.games
        for player in players:
            for game in everything(player, "/me/games"):
                assert game["status"] != "playing"
                assert replay(reader.events(game["id"])) == reader.load(game["id"])
        assert_an_old_result_can_be_corrected(backend, players, recorded)


def assert_the_same_replies(recorded, players):
    for player in players:
        for path, reply in recorded["replies"][player.token].items():
            if path == "/me/usage" and reply["account"] != player.get("/me")["id"]:
                continue  # the release showed a managed player its app's, which was a leak
            assert as_far_as(reply, player.get(path)) == reply, path


def assert_an_old_result_can_be_corrected(backend, players, recorded):
    event = everything(backend.visitor, "/tournaments?status=over")[-1]
    path = f"/tournaments/{event['id']}"
    [organiser] = [each for each in players if each.get("/me")["id"] == event["organiser"]["id"]]
    line, before = organiser.get(f"{path}/games")["items"][0], organiser.get(path)["standings"]
    listed = recorded["replies"][organiser.token][f"{path}/games"]["items"][0]
    assert line["id"] == listed.get("id", listed["game"])  # format 1 knew a result only by its game
    after = put(organiser, f"{path}/results/{line['id']}", winner=None, reason="Agreed")["standings"]
    assert sum(row["ties"] for row in after) == sum(row["ties"] for row in before) + 2
    assert organiser.get(f"{path}/games?entrant={line['entrants'][0]}")["items"][0]["winner"] is None


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_backup_is_restored(release, tmp_path):
    with private_redis(tmp_path), (release / "games.backup").open("rb") as file:
        backend = open_backend(tmp_path, tmp_path / "cache")
        restore(backend.redis, backend.service.archive, file)
        finished, reader = everything(backend.visitor, "/games?status=over"), backend.service.games
        backend.service.skew += archiving.GRACE
        archiving.archive(backend.service)
        assert finished == everything(backend.visitor, "/games?status=over") != []
        assert not backend.redis.zcard(games.FINISHED)
        for game in finished:
            assert replay(reader.events(game["id"])) == reader.load(game["id"])


def test_real_workers_finish_the_jobs_that_a_release_left_queued_and_archive_its_games(recorded, tmp_path):
    assert [reply["status"] for _, _, reply in recorded["jobs"]].count("queued") == 3
    with Server(tmp_path) as server:

        def status(token, path):
            headers = {"Authorization": f"Bearer {token}"}
            return requests.get(f"{server.url}/v1{path}", headers=headers, timeout=30).json()["status"]

        eventually(lambda: all(status(token, path) == "done" for token, path, _ in recorded["jobs"]))
        eventually(
            lambda: Remote(server.url).get("/health")["archive"] == {"status": "ok", "backlog": 0, "stuck": 0}
        )
    assert "failed" not in server.log.read_text()
