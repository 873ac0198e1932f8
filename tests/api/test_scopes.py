"""Limited and expiring tokens, on every operation of the spec."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.test_access import operations
from tests.support.backend import Caller
from tests.support.oauth import granted
from tests.support.server import eventually

ACCOUNT_READS = {"list_tokens", "list_managed_players", "list_managed_games", "get_managed_player"}
ACCOUNT_READS |= {"list_managed_tokens", "list_webhooks", "get_webhook", "list_deliveries"}
ACCOUNT_READS |= {"get_passkey_creation_options", "list_passkeys", "list_logged_games", "list_logged_turns"}
ACCOUNT_READS |= {"download_my_data"}
READING_POSTS = {"check_entry_code"}
ACCOUNT_READS |= {"list_reports", "get_report", "list_reported_messages", "list_moderators", "get_sanctions"}
ACCOUNT_READS |= {"list_acts", "get_act"}
PLAYING = {
    "create_report",
    "create_game",
    "cancel_game",
    "take_seat",
    "leave_seat",
    "make_move",
    "exchange_tiles",
    "pass_turn",
    "challenge_play",
    "resign",
    "preview_move",
    "create_analysis",
    "stop_analysis",
    "continue_game",
    "create_review",
    "enter_tournament",
    "withdraw_entrant",
    "take_break",
    "set_availability",
    "clear_availability",
    "call_off_game",
    "rematch_game",
    "send_message",
    "create_push_subscription",
    "delete_push_subscription",
    "test_push_subscription",
    "mute_chat",
    "unmute_chat",
    "block_player",
    "unblock_player",
    "create_seek",
    "attempt_puzzle",
    "follow_player",
    "unfollow_player",
    "give_time",
    "pause_games",
    "resume_games",
    "uninvite_entrant",
}


def token_of(player, **terms):
    return Caller(player.backend, player.id, player.post("/me/tokens", **terms)["token"])


def replies(caller):
    for method, path, operation in operations():
        if {"player": []} in operation["security"]:
            filled = re.sub(r"{\w+}", "0", path.replace("{entrant_id}", "me"))
            yield method, operation["operationId"], caller.call(method, filled)


@pytest.mark.parametrize("scope", ["read", "play"])
def test_a_limited_token_does_only_what_its_scope_lists(backend, scope):
    found = list(replies(token_of(backend.player(), scope=scope)))
    allowed = {name for _, name, reply in found if b"token is limited" not in reply.data}
    reads = {name for method, name, _ in found if method == "GET"} - ACCOUNT_READS
    assert allowed == reads | READING_POSTS | (PLAYING if scope == "play" else set())


@pytest.mark.parametrize("scope", ["read", "play"])
def test_a_grant_is_shown_no_secret_that_would_let_it_do_more_or_outlast_it(backend, scope):
    ada = backend.player()
    game = ada.post("/games", seats=[{"players": ["me"]}, {"invite": True}], private=True)
    event = ada.post("/tournaments", format="swiss", entry="code", visibility="private")
    invitation, app = game["seats"][1]["invite"], granted(ada, scope)
    secrets = {
        event["code"],
        ada.post("/me/webhooks", url="http://127.0.0.1:9/", events=["webhook.test"])["secret"],
    }
    secrets |= {ada.token, ada.post("/me/players", name="user")["token"], invitation}
    ids = {"{game_id}": game["id"], "{tournament_id}": event["id"], "{player_id}": ada.id}
    paths = [
        re.sub(r"{\w+}", lambda name: ids.get(name[0], "0"), path)
        for method, path, _ in operations()
        if method == "GET"
    ]
    paths += [f"/games/{game['id']}?version=1", "/me/games?changed=true", "/games?player=me"]
    shown = b"".join(app.call("GET", path).data for path in paths)
    assert game["id"].encode() in shown and event["id"].encode() in shown
    # A token that plays must be able to pass on the invitations that it makes.
    assert {each for each in secrets if each.encode() in shown} == (
        {invitation} if scope == "play" else set()
    )


def test_an_expired_token_is_refused_everywhere_and_makes_room(backend):
    game, ada, _ = backend.table("A", "B")
    tokens = [token_of(ada, expires_in=60) for _ in range(19)]
    assert ada.refused("/me/tokens") == "rate_limited"
    assert tokens[0].post(f"{game}/passes")["seats"][0]["rack"] == tokens[0].get(game)["seats"][0]["rack"]
    backend.wait(60)
    assert {reply.status for *_, reply in replies(tokens[0])} == {401}
    tokens[0].call("GET", game).expect(401)
    assert ada.post("/me/tokens") and len(ada.get("/me/tokens")["items"]) == 2


def test_a_token_that_could_make_another_cannot_expire(backend):
    assert backend.player().refused("/me/tokens", scope="full", expires_in=60) == "invalid_request"


def test_a_limited_token_cannot_repeat_the_request_that_made_a_full_one(backend):
    ada, key = backend.player(), {"Idempotency-Key": "once"}
    ada.call("POST", "/me/tokens", {}, key).expect(201)
    token_of(ada, scope="play").call("POST", "/me/tokens", {}, key).expect(403, "forbidden")


@pytest.mark.parametrize("path", ["{game}?", "{game}/events?", "/me/games?", "stream"])
def test_a_token_that_expires_while_it_waits_learns_nothing_more(backend, path):
    game, ada, _ = backend.table("A", "B")
    limited, version = token_of(ada, expires_in=60), ada.get("/me" if "/me" in path else game)["version"]
    headers = {"Accept": "text/event-stream"} if path == "stream" else {}
    address = ("{game}/events?" if headers else path).format(game=game) + f"after={version}&wait=30"
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(limited.call, "GET", address, None, headers)
        eventually(lambda: backend.service.changes._waiters)
        backend.wait(60)
        ada.post(f"{game}/passes")
        reply = poll.result()
    assert reply.status == (200 if headers else 401) and b"pass" not in reply.data
