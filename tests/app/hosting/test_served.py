"""Hosted bots on a real server, by the commands of the manual."""

import csv
import zipfile

import pytest

from tests.clients.test_docs import follow
from tests.support import programs
from tests.support.manual import blocks
from tests.support.server import eventually, failure, output
from tripleword_client import Client


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wasm").write_bytes(programs.greedy_bot("other"))
    return tmp_path


@pytest.mark.timeout(900)  # it packs and compiles a Python bot
def test_the_organisers_page_leads_from_an_empty_server_to_published_results(host, folder):
    assert blocks("docs/organisers/competition.md", "console") == ["$ tripleword serve --hosted-bots\n"]
    (folder / "mybot.py").write_text(blocks("docs/bots/first-bot.md", "python")[0])
    printed = follow(host, "docs/organisers/competition.md")
    with (folder / "standings.csv").open(encoding="utf-8-sig") as standings:
        rows = {row["name"]: row for row in csv.DictReader(standings)}
    assert {name: (row["games"], row["crashes"]) for name, row in rows.items()} == dict.fromkeys(
        ("tortoise", "hare", "greedy"), ("8", "0")
    ), printed
    with zipfile.ZipFile(folder / "games.zip") as games:
        assert len(games.namelist()) == 12
    assert "All 12 finished games verify" in printed and "every move was the same" in printed


def test_submit_says_why_a_bot_is_not_hosted(host, server, folder):
    (folder / "trap.wasm").write_bytes(programs.TRAP)
    (folder / "cut.wasm").write_bytes(programs.MALFORMED)
    assert "--hosted-bots" in failure("submit", "other.wasm", "--url", server.url)
    assert "no such tournament" in failure("submit", "other.wasm", "--tournament=none", "--url", host.url)
    assert "failed in the opening" in failure("submit", "trap.wasm", "--url", host.url)
    assert "Version 1 failed" in failure("submit", "cut.wasm", "--no-trial", "--url", host.url)
    output("submit", "other.wasm", "--url", host.url)
    assert "the server plays for it" in failure("bot", "--name=other", "--url", host.url)


def test_a_worker_that_is_killed_in_mid_turn_costs_the_game_nothing(host):
    bot = Client(host.url)
    bot.create_player("ponderer", bot=True)
    counting = """(loop $on
      (local.set $n (i32.add (local.get $n) (i32.const 1)))
      (br_if $on (i32.lt_u (local.get $n) (i32.const 40000000))))"""
    bot.call("upload_program", programs.text_bot(f"{counting} (call $best)"), player_id="me")
    eventually(lambda: bot.call("get_version", player_id="me", number=1, wait=5)["status"] == "ready")

    def play(killing):
        game_id = bot.call("create_game", seats=[{"players": ["me"]}] * 2, seed="same")["id"]
        if killing:
            [worker], redis = host.children("--queue=slow"), host.service().redis
            eventually(lambda: redis.zscore("queue:bulk:leases", f"bulk:hosted-game:{game_id}"))
            worker.kill()
        eventually(lambda: bot.call("get_game", game_id=game_id)["status"] == "over", 180)
        turns = bot.call("list_logged_turns", player_id="me", game_id=game_id, limit=100)["items"]
        return [(each["version"], each["move"], each["fault"]) for each in turns]

    assert play(killing=False) == play(killing=True) != []
