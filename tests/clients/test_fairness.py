import hashlib

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.clients.games import ME, position
from tripleword_client import Client, TriplewordError, seed_hashes
from tripleword_client.cli.verify import command
from tripleword_client.fairness import Unfair, verify
from tripleword_client.notation import write_tiles


def best(client, game):
    return client.make_move(game, client.list_legal_moves(game, limit=1)[0].play)


def phony(client, game):
    """An opening of seven tiles that is no word."""
    plays = {move.play for move in client.list_legal_moves(game)}
    words = (write_tiles(rack).replace("?", "q") for rack in (game.rack, game.rack[::-1]))
    return client.make_move(game, next(f"8H {word}" for word in words if f"8H {word}" not in plays))


def eventful_game(client, **settings):
    """Three seats, with a withdrawn play, an exchange and a resignation that the game survives."""
    game = client.create_game([ME] * 3, challenge_window=0, **settings)
    game = client.challenge_play(phony(client, game))
    game = client.exchange_tiles(game, game.rack[:4])
    game = client.resign(game)
    game = client.exchange_tiles(game, game.rack)
    while not client.list_legal_moves(game, limit=1):
        game = client.exchange_tiles(game, game.rack)
    game = client.resign(best(client, game))
    return game, client.list_events(game.id)


@pytest.fixture(scope="module")
def record(server):
    with Client(server.url) as client:
        client.create_player("ada")
        return eventful_game(client, rules={"scoreless_rounds": 50})


def test_a_game_with_every_kind_of_draw_verifies(record):
    audit = verify(*record)
    assert audit.committed and audit.draws >= 3 + 21 + 7 + 4 + 7 + 2


@pytest.mark.parametrize(
    "settings",
    [
        {"rules": {"preset": "tournament"}, "seed": "draw first"},
        {"position": position("QZ?/ABC/"), "seed": "short racks"},
    ],
)
def test_other_rules_and_positions_verify(ada, settings):
    assert not verify(*eventful_game(ada, **settings)).committed


def test_a_game_from_a_position_with_tiles_on_the_board_verifies_to_the_last_tile(ada):
    game = ada.create_game([ME], position=position("Z", "7CaT5"))
    while not game.result:
        game = best(ada, game) if ada.list_legal_moves(game, limit=1) else ada.pass_turn(game)
    assert verify(game, ada.list_events(game.id)).draws == 100 - 4 - game.bag


def test_a_play_withdrawn_after_its_player_resigned_verifies(ada):
    game = ada.create_game([ME] * 3, challenge_window=0, seed="2")
    mover = game.turn
    game = ada.challenge_play(ada.resign(phony(ada, game), seat=mover))
    game = ada.resign(ada.exchange_tiles(game, game.rack))
    assert verify(game, ada.list_events(game.id)).draws > 21


def test_a_tie_in_the_draw_for_first_turn_verifies(ada):
    games = (ada.resign(ada.create_game([ME] * 2, seed=seed)) for seed in range(200))
    records = ((game, ada.list_events(game.id)) for game in games)
    assert verify(*next(record for record in records if len(record[1][1].draws) == 4)).draws == 4 + 14


def without_one_that_was_not_redrawn(event):
    """To keep a tile gives the same rack as to play it and draw its like last."""
    kept = min(event.tiles, key=lambda tile: ("?" if tile.blank else tile.letter) in event.rack)
    return tuple(tile for tile in event.tiles if tile is not kept)


def swapped(rack):
    return ("E" if rack[0] != "E" else "S", *rack[1:])


@pytest.mark.parametrize(
    ("kind", "tamper"),
    [
        ("started", lambda event: {"racks": (swapped(event.racks[0]), *event.racks[1:])}),
        ("started", lambda event: {"seat": (event.seat + 1) % 3}),
        ("started", lambda event: {"draws": event.draws[::-1]}),
        ("started", lambda event: {"draws": ()}),
        ("move", lambda event: {"rack": swapped(event.rack)}),
        ("move", lambda event: {"rack": None}),
        ("move", lambda event: {"tiles": without_one_that_was_not_redrawn(event)}),
        ("move", lambda event: {"seat": 9}),
        ("exchange", lambda event: {"rack": swapped(event.rack)}),
        ("exchange", lambda event: {"tiles": ("Z", "Z")}),
    ],
)
def test_a_tampered_event_is_caught_and_named(record, kind, tamper):
    game, events = record
    event = next(event for event in events if event.type == kind)
    forged = [replace(each, **tamper(each)) if each is event else each for each in events]
    with pytest.raises(Unfair, match=rf"Event {event.version} \({kind}\)"):
        verify(game, forged)


def test_a_changed_seed_hash_board_or_record_is_caught(record):
    game, events = record
    other = hashlib.sha256(b"other").hexdigest()
    for forged, reason in [
        ((replace(game, seed="other"), events), "was published"),
        ((game, events, other), "was published"),
        ((replace(game, seed=None), events), "not been revealed"),
        ((replace(game, seed="other", seed_hash=other), events), "Event 2"),
        ((game, events[:3] + events[4:]), "missing"),
        ((replace(game, board=(("Z",), *game.board)), events), "final board"),
    ]:
        with pytest.raises(Unfair, match=reason):
            verify(*forged)


def test_a_game_in_progress_cannot_be_verified(ada):
    game = ada.create_game([ME])
    with pytest.raises(TriplewordError, match="not over"):
        verify(game, ada.list_events(game.id))


def test_the_command_holds_the_server_to_the_hash_seen_during_the_game(server, record):
    game, _ = record
    result = CliRunner().invoke(command, [game.id, "--url", server.url])
    assert (result.exit_code, game.seed_hash in result.output) == (0, True)
    seed_hashes.save(server.url, replace(game, status="playing", seed_hash="0" * 64))
    result = CliRunner().invoke(command, [game.id, "--url", server.url])
    assert (result.exit_code, "does NOT verify" in result.output) == (1, True)
