import json
import socket
from dataclasses import dataclass

import pytest
import requests
from openapi_core import Config, OpenAPI
from openapi_core.contrib.requests import RequestsOpenAPIRequest, RequestsOpenAPIResponse

from tests.clients.games import ME, Network, position, reply, seat_for, start
from tripleword_client import ApiError, Client, TriplewordError, Unreachable
from tripleword_client.models import Chat, PlacedTile


def test_every_typed_call_and_its_reply_agree_with_the_spec(server, sign_up):
    document = requests.get(f"{server.url}/openapi.json").json()
    config = Config(
        spec_validator_cls=None, extra_media_type_deserializers={"application/problem+json": json.loads}
    )
    spec, checked = OpenAPI.from_dict(document, config), []

    def check(response, **_):
        if "/v1/" in response.url:
            request = RequestsOpenAPIRequest(response.request)
            spec.validate_request(request)
            spec.validate_response(request, RequestsOpenAPIResponse(response))
            checked.append(response.status_code)

    session = requests.Session()
    session.hooks["response"].append(check)
    ada, bob = sign_up("ada", session=session), sign_up("bob", session=session)
    assert "greedy" in [level.name for level in ada.list_levels()]

    lobby = ada.create_game([ME, {}, {}], clock={"move_seconds": 600})
    assert next(bob.list_games(player=ada.get_me().id, limit=1)).id == lobby.id
    bob.take_seat(lobby.id, seat=1)
    bob.leave_seat(lobby.id, 1)
    ada.cancel_game(lobby.id)

    game = start(ada, bob, racks="QUIZ?AB/CATSXYE", assistance=True)
    assert ada.preview_move(game, "8H QUIZ").score == 44
    assert ada.hint(game)[0].tiles
    assert ada.list_legal_moves(game, limit=2)[0].score >= 44
    version = bob.wait_for_my_games().version
    ada.make_move(game, [PlacedTile(row=7, col=7, letter="Q"), PlacedTile(row=7, col=8, letter="Z")])
    (game,) = bob.wait_for_my_games(version).games
    game = bob.exchange_tiles(bob.challenge_play(game, ["QZ"]), "XY")
    with pytest.raises(ApiError):
        bob.pass_turn(game)
    game = ada.resign(ada.pass_turn(ada.get_game(game.id)))
    assert (
        ada.wait_for_game(game, wait=0)
        == game
        == next(
            ada.list_my_games(
                status="over",
            )
        )
    )
    assert [event.type for event in ada.list_events(game.id, after=3)] == [
        *("move", "challenge", "exchange", "pass", "resignation", "ended")
    ]

    said = ada.send_message(game.id, "Again?")
    assert bob.list_messages(game.id, wait=30).messages == (said,)
    bob.mute_chat(game.id)
    assert bob.list_messages(game.id) == Chat(messages=(), last_message=1, muted=True)
    bob.mute_chat(game.id, False)
    bob.block_player(said.player.id)
    assert not bob.list_messages(game.id).messages
    bob.block_player(said.player.id, False)
    assert bob.get_rematch(game.id) is None
    assert ada.rematch_game(game.id).id == bob.get_rematch(game.id).id
    again = bob.rematch_game(game.id)
    assert again.can_call_off and bob.call_off_game(again).result.reason == "cancelled"

    user = bob.create_managed_player("eve", {"chat": 7})
    assert bob.find_managed_player("chat", 7).id == bob.acting_as(user.id).get_me().id == user.id
    assert bob.find_managed_player("chat", 8) is None and bob.rename_me("rob").name == "rob"
    bob.remove_me()
    assert {200, 201, 202, 204, 409} <= set(checked) and bob.token is None


def test_calls_go_wherever_the_spec_says():
    network = Network()
    operation = {"operationId": "get_me", "parameters": [{"$ref": "#/components/parameters/Tone"}]}
    document = {
        "paths": {"/v9/{place}": {"parameters": [{"name": "place", "in": "path"}], "get": operation}},
        "components": {"parameters": {"Tone": {"name": "loud", "in": "query"}}},
    }
    network.fault = lambda request, deliver: reply(200, json.dumps(document).encode())
    Client("http://127.0.0.1:1", session=network.session).call("get_me", place="a/b", loud=True)
    assert [request.path_url for request in network.sent] == ["/openapi.json", "/v9/a%2Fb?loud=true"]


def test_any_operation_can_be_called_by_its_id(ada):
    @dataclass
    class Rack:
        tiles: list[str]

    game = ada.call("create_game", seats=[ME], position=position("ABCDEFG"))
    assert ada.call_as(Rack, "get_rack", game_id=game["id"], seat=0) == Rack(list("ABCDEFG"))
    with pytest.raises(TriplewordError, match="Did you mean 'get_game'"):
        ada.call("get_gam")
    with pytest.raises(TypeError, match="needs the parameter 'game_id'"):
        ada.call("get_game")
    with pytest.raises(TypeError, match="no parameter colour"):
        ada.call("get_game", game_id=game["id"], colour="red")


def test_lists_are_followed_across_their_pages(ada):
    game = start(ada, racks="AEINSTR")
    total = ada.call("list_legal_moves", game_id=game.id)["total"]
    assert len({move.play for move in ada.list_legal_moves(game)}) == total > 1000


def test_an_action_on_a_game_that_has_moved_on_is_refused(ada, bob):
    game = start(ada, bob, racks="ABCDEFG/HIJKLMN")
    ada.pass_turn(game)
    bob.pass_turn(bob.get_game(game.id))
    with pytest.raises(ApiError) as refusal:
        ada.pass_turn(game)
    assert (refusal.value.status, refusal.value.code) == (409, "stale_version")


def test_a_call_whose_reply_was_lost_is_repeated_and_acts_once(sign_up):
    network, losses = Network(), [requests.ConnectionError(), requests.ReadTimeout()]
    ada = sign_up("ada", session=network.session)

    def lose_replies(request, deliver):
        response = deliver()
        if losses:
            raise losses.pop()
        return response

    network.fault = lose_replies
    game = ada.create_game([ME])
    assert not losses
    assert [each.id for each in ada.list_my_games()] == [game.id]


def test_retry_after_is_honoured_unless_it_outlasts_the_patience(sign_up, monkeypatch):
    network, slept = Network(), []
    ada = sign_up("ada", session=network.session, patience=30)
    monkeypatch.setattr("tripleword_client.transport.time.sleep", slept.append)
    refusals = [reply(502, b"<html>"), reply(429, Retry_After="7")]
    network.fault = lambda request, deliver: refusals.pop() if refusals else deliver()
    assert ada.get_me().name == "ada"
    assert 7 < slept[0] <= 7.1 and 0.1 <= slept[1] <= 0.2

    refusals.append(reply(429, b'{"code": "rate_limited", "detail": "Slow down."}', Retry_After="3600"))
    with pytest.raises(ApiError, match="Slow down") as refusal:
        ada.get_me()
    assert refusal.value.retry_after == 3600 and len(slept) == 2


def test_new_fields_values_and_event_types_are_tolerated(sign_up):
    network = Network()
    ada = sign_up("ada", session=network.session)
    game = start(ada)

    def from_the_future(request, deliver):
        body = deliver().json() | {"weather": "fine", "status": "adjourned", "actions": ["dance"]}
        if "items" in body:
            body["items"].append(body["items"][0] | {"type": "chat", "words": {"en": "hi"}, "mood": 1})
        return reply(200, json.dumps(body).encode())

    network.fault = from_the_future
    assert ada.get_game(game.id).status == "adjourned"
    assert ada.list_events(game.id)[-1].type == "chat"


def test_an_invitation_is_a_seat_of_mine_not_yet_taken(ada, bob):
    game = ada.create_game([ME, seat_for(bob)])
    assert (game.invited, bob.get_game(game.id).invited) == (False, True)


def test_a_server_that_is_not_there_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(Unreachable, match=f"Cannot reach {url}: Connection refused"):
            Client(url, patience=0).get_me()


@pytest.mark.parametrize("answer", [(404, b""), (200, b"<html>"), (200, b"[]"), (200, b'{"paths": 3}')])
def test_a_server_of_something_else_is_recognised(answer):
    network = Network()
    network.fault = lambda request, deliver: reply(*answer)
    with pytest.raises(TriplewordError, match="not a Tripleword server"):
        Client("http://127.0.0.1:1", session=network.session).get_me()


@pytest.mark.parametrize("url", ["", "http://", "http://127.0.0.1:port", "ftp://127.0.0.1"])
def test_a_bad_address_is_a_clear_error(url):
    with pytest.raises(TriplewordError):
        Client(url).get_me()


def test_an_inbox_is_read_as_summaries(ada, bob):
    game = ada.make_move(start(ada, bob, racks="CATSXYE/"), "8H CAT")
    [summary] = bob.list_my_summaries(status="playing", rated=False)
    assert (summary.id, summary.last_move.play, summary.seats[0].players[0].name) == (
        game.id,
        "8H CAT",
        "ada",
    )
