"""Every operation in the spec, called by everybody."""

import re

import pytest

from tests.support.backend import EMPTY
from tripleword.api.app import openapi_spec
from tripleword.store.games import games

OURS, THEIRS = "JKQVWXZ", "BBCCFFH"
MEMBERS, OUTSIDERS = ("owner", "teammate", "opponent"), ("spectator", "anonymous")
BODIES = {
    "make_move": {"play": "8H JQ"},
    "preview_move": {"play": "8H JQ"},
    "exchange_tiles": {"tiles": ["Q"]},
    "send_message": {"text": "Hello"},
    "give_time": {"seconds": 60},
    "check_invitation": {"invite": "a-guess"},
}
# What a role may do to a game in progress, with the owner's team on turn. Nothing else may succeed.
ON_TURN = {"make_move", "exchange_tiles", "pass_turn", "resign", "preview_move", "take_seat"}
CHAT = {"send_message", "mute_chat", "unmute_chat"}
ALLOWED = {
    "owner": ON_TURN | CHAT,
    "teammate": ON_TURN | CHAT,
    "opponent": {"resign"} | CHAT,
    "spectator": set(),
    "anonymous": set(),
}


def operations():
    for path, item in openapi_spec()["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path.removeprefix("/v1"), operation


def cast(backend):
    roles = {role: backend.player(role) for role in (*MEMBERS, "spectator")}
    return roles | {"anonymous": backend.visitor}


def seated(roles, private):
    """A game in which the owner's team is on turn, after a round of passes."""
    team, rival = {"players": ["me", roles["teammate"].id]}, {"players": [roles["opponent"].id]}
    settings = {"position": f"{EMPTY} {OURS}/{THEIRS} 0/0 0", "assistance": True, "private": private}
    game = roles["owner"].create(team, rival, **settings)
    roles["opponent"].post(f"{game}/seats")
    roles["owner"].post(f"{game}/passes")
    roles["opponent"].post(f"{game}/passes")
    return game.split("/")[-1]


def calls(method, path, name, game_id):
    """The ways to call an operation about this game."""
    body = {"create_analysis": {"game": game_id}, "continue_game": {"seats": [{}, {}], "version": 3}}.get(
        name
    )
    for seat in (0, 1) if "{seat}" in path else (0,):
        filled = re.sub(r"{\w+}", "unknown", path.replace("{game_id}", game_id).replace("{seat}", str(seat)))
        filled += {"get_game_position": "?version=3", "define_words": "?words=QI"}.get(name, "")
        yield method, filled, body or BODIES.get(name, None if method == "GET" else {})
    if name == "get_game":
        yield from ((method, f"{filled}?version={version}", None) for version in (1, 3))
    for seat in (0, 1):
        if name == "list_legal_moves":
            yield method, f"{filled}?seat={seat}", None
        elif name in ("preview_move", "pass_turn", "resign", "create_analysis"):
            yield method, filled, (body or BODIES.get(name, {})) | {"seat": seat}


def shows(reply, rack):
    """Whether the rack's tiles stand together, in any order, as a list or as text."""
    text = reply.data.decode("latin-1").replace('","', "")
    return any(sorted(run) == sorted(rack) for run in re.findall("(?=([A-Z]{7}))", text))


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("role", [*MEMBERS, *OUTSIDERS])
def test_nobody_sees_or_does_what_they_should_not(backend, role, private):
    roles = cast(backend)
    mine = {"owner": OURS, "teammate": OURS, "opponent": THEIRS}.get(role)
    game_id, done, saw_own_rack = seated(roles, private), set(), False
    for method, path, operation in operations():
        name = operation["operationId"]
        if name == "remove_me":  # it would end the role
            continue
        for number in range(len(list(calls(method, path, name, game_id)))):
            call = list(calls(method, path, name, game_id))[number]  # the game is a new one after each action
            before = games.load(backend.redis, game_id)
            reply = roles[role].call(*call)
            if name == "create_analysis" and reply.status == 202:
                backend.work()
                reply = roles[role].call("GET", f"/analyses/{reply.body['id']}")
            after = games.load(backend.redis, game_id)
            about_the_game = "{game_id}" in path or name == "create_analysis"
            if after.status != "over":
                assert before.terms.seed.encode() not in reply.data, name
                assert not any(shows(reply, rack) for rack in {OURS, THEIRS} - {mine}), name
                saw_own_rack |= bool(mine) and shows(reply, mine)
            if private and role in OUTSIDERS:
                assert game_id.encode() not in reply.data, name
                if about_the_game and reply.status not in (401, 404):  # then as if there were no such game
                    unknown = roles[role].call(call[0], call[1].replace(game_id, "unknown"), call[2])
                    assert (reply.status, reply.data) == (403, unknown.data), name
            if operation["security"] == [{"operator": []}]:
                assert reply.status in (401, 403), name
            if "{game_id}" in path and method != "GET" and reply.status < 400:
                done.add(name)
            if after != before:
                assert reply.status == 201 and name in ALLOWED[role], name
                actor = games.events(backend.redis, game_id, before.version)[0].seat
                assert after.seats[actor].has(roles[role].id), name
                if after.status == "over":  # its racks are open now, and would show in lists
                    transaction = backend.service.transaction()
                    games.delete(transaction, after)
                    transaction.commit()
                game_id = seated(roles, private)
    assert done == ALLOWED[role]
    assert saw_own_rack == bool(mine)


def test_the_operators_token_is_forbidden_wherever_a_players_is_needed(backend):
    routes = [each for each in operations() if each[2]["security"] == [{"player": []}]]
    assert len(routes) > 50
    for method, path, _ in routes:
        backend.operator.call(method, re.sub(r"{\w+}", "1", path)).expect(403, "forbidden")
    backend.operator.call("GET", "/players/me/record").expect(403, "forbidden")


def test_an_exchange_shows_its_tiles_only_to_its_seat_until_the_end(backend):
    game, a, b = backend.table(OURS, THEIRS)
    a.post(f"{game}/exchanges", tiles=list(OURS))
    paths = [f"{game}/{part}" for part in ("events", "exchanges", "gcg")]
    assert all(shows(a.call("GET", path), OURS) and not shows(b.call("GET", path), OURS) for path in paths)
    a.post(f"{game}/resignations")
    assert b.get(paths[1])["items"][0]["tiles"] == list(OURS)
