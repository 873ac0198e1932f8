"""`tripleword verify` plays a served game again from its programs."""

import json
import re

import pytest
from msgspec.structs import asdict, replace

from tests.support.programs import ILLEGAL, greedy_bot, text_bot
from tests.support.server import eventually, failure, output
from tripleword.local.replay import replay
from tripleword.local.tables import table_of
from tripleword.sandbox.programs import Program
from tripleword_client import Client, Turn
from tripleword_client.fairness import Unfair

# It passes or plays by a hash of its JSON, and so shows any difference in what it is told.
FICKLE = text_bot(
    """(loop $sum
         (local.set $n (i32.add (i32.mul (local.get $n) (i32.const 31)) (i32.load8_u (local.get $game))))
         (local.set $game (i32.add (local.get $game) (i32.const 1)))
         (br_if $sum (local.tee $game_length (i32.sub (local.get $game_length) (i32.const 1)))))
       (if (result i32) (i32.rem_u (local.get $n) (i32.const 3)) (then (call $best)) (else (call $pass)))"""
)


def submitted(host, name, program, **details):
    client = Client(host.url)
    player = client.create_player(name, bot=True)
    client.call("upload_program", program, player_id="me", **details)
    eventually(lambda: client.call("get_version", player_id="me", number=1, wait=5)["status"] == "ready")
    return {"players": [player.id]}


def finished(client, game):
    return eventually(lambda: (found := client.get_game(game.id)).status == "over" and found)


@pytest.fixture(scope="module")
def ada(host):
    client = Client(host.url)
    client.create_player("ada")
    return client


@pytest.fixture(scope="module")
def fickle(host):
    return submitted(host, "fickle", FICKLE, published=True)


@pytest.fixture(scope="module")
def played(host, ada, fickle):
    seats = [fickle, submitted(host, "secret", greedy_bot("secret")), {"computer": "beginner"}]
    return finished(
        ada, ada.create_game(seats, seed="replay", challenge_window=0, clock={"bank_seconds": 600})
    )


def test_published_programs_are_fetched_and_the_others_can_be_given(host, played, tmp_path):
    def turns(printed):
        return int(re.search(r"played (\d+) turns again, and every move was the same", printed)[1])

    some = output("verify", played.id, "--url", host.url)
    assert "verifies" in some and "Version 1 of secret was NOT played again" in some
    (path := tmp_path / "secret.wasm").write_bytes(greedy_bot("secret"))
    every = output("verify", played.id, "--url", host.url, "--program", path)
    assert "NOT" not in every and turns(every) > turns(some) > 5
    path.write_bytes(greedy_bot("another"))
    assert "secret.wasm played no seat" in failure("verify", played.id, "--url", host.url, "--program", path)


def again(client, game, sandbox, program, events=None):
    table = table_of(Turn(**asdict(game), client=client))
    return replay(game, events or client.list_events(game.id), table, {0: Program.of(program)}, sandbox)


def test_a_move_that_the_program_would_not_have_made_is_named(ada, played, sandbox):
    with pytest.raises(
        Unfair, match=r"Event \d+: the record has a pass, but the program of fickle gives \w+ "
    ):
        again(ada, played, sandbox, greedy_bot())
    with pytest.raises(Unfair, match=r"gives a pass for a fault \(illegal_move\)"):
        again(ada, played, sandbox, ILLEGAL)
    events = [replace(event, play="1A ZZZ") for event in ada.list_events(played.id)]
    with pytest.raises(Unfair, match="breaks the rules"):
        again(ada, played, sandbox, FICKLE, events)


def test_a_game_with_a_persons_exchange_phony_and_failed_challenge_is_played_again(ada, fickle, sandbox):
    position = "15/" * 14 + "15 AEINRST/QVVWWXZ 0/0 0"
    rules = {"preset": "classic", "challenge": "double", "scoreless_rounds": 10}
    game = ada.create_game([fickle, {"players": ["me"]}], position=position, seed="1", rules=rules)

    def my_turn():
        return eventually(lambda: (found := ada.get_game(game.id)).my_turn and found)

    while not my_turn().last_move:
        ada.pass_turn(my_turn())
    tile = my_turn().last_move.placed[0]
    ada.make_move(my_turn(), [replace(tile, row=tile.row - 1, letter="V")])
    ada.exchange_tiles(my_turn(), "QV")
    while "challenge" not in my_turn().actions:
        ada.pass_turn(my_turn())
    ada.challenge_play(my_turn())
    ada.resign(my_turn())
    events = ada.list_events(game.id)
    assert [event.upheld for event in events if event.type == "challenge"] == [True, False]
    chosen = [event for event in events if event.seat == 0 and event.type in ("move", "pass")]
    assert again(ada, ada.get_game(game.id), sandbox, FICKLE) == len(chosen)


def test_a_match_on_a_server_hosts_its_wasm_sides(host, tmp_path):
    (path := tmp_path / "bot.wasm").write_bytes(greedy_bot("matched"))
    match = json.loads(output("tournament", "match", path, "--games=2", "--url", host.url, "--json"))
    assert match["games_played"] == 2 and not any(row["crashes"] for row in match["standings"])
    printed = output("verify", "--tournament", match["id"], "--url", host.url, "--program", path)
    assert "All 2 finished games verify" in printed and "every move was the same" in printed
