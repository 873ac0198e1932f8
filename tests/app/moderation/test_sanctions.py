import re

import pytest

from tests.api.test_access import operations
from tests.support.backend import Caller
from tests.support.moderation import appoint, impose, log, told, undo, user_of
from tests.tournaments.events import live_games, organise, resign_all, standing
from tripleword.app.moderation import sanctioning
from tripleword.app.tournaments import hosted
from tripleword.presenters.games import timestamp

ME, COMPUTER = {"players": ["me"]}, {"computer": "beginner"}
NEW = {
    "create_game",
    "take_seat",
    "rematch_game",
    "continue_game",
    "import_game",
    "send_message",
    "rename_me",
}
NEW |= {"create_tournament", "enter_tournament", "start_tournament", "announce", "create_analysis"}
NEW |= {"create_review", "create_managed_player", "create_webhook", "set_availability", "create_report"}
FINISHING = {
    "make_move",
    "pass_turn",
    "exchange_tiles",
    "challenge_play",
    "resign",
    "leave_seat",
    "cancel_game",
}
FINISHING |= {
    "withdraw_entrant",
    "cancel_tournament",
    "block_player",
    "revoke_token",
    "remove_managed_player",
}


def refusals(caller, code):
    """The operations that give this code, and those that do not."""
    found = {True: set(), False: set()}
    for method, path, operation in operations():
        if {"player": []} in operation["security"] and operation["operationId"] != "remove_me":
            reply = caller.call(method, re.sub(r"{\w+}", "0", path))
            found[reply.status == 403 and reply.body["code"] == code].add(operation["operationId"])
    return found[True], found[False]


def in_seconds(backend, seconds):
    return timestamp(backend.service.now() + seconds * 1000)


def test_a_suspended_player_can_read_and_finish_but_starts_nothing(backend, mod):
    ada = backend.player()
    impose(mod, ada)
    refused, allowed = refusals(ada, "suspended")
    reads = {operation["operationId"] for method, _, operation in operations() if method == "GET"}
    assert refused >= NEW and allowed >= FINISHING and not reads & refused
    # These sign a device in, and tell it of the games under way.
    devices = {"create_authorization", "create_push_subscription"}
    assert {name for name in allowed if name.startswith("create_")} == devices
    ada.call("DELETE", "/me").expect(204)


def test_a_muted_player_plays_on_but_shows_nobody_any_words(backend, mod):
    game, ada, bob = backend.table("AB", "CD")
    impose(mod, ada, "mute")
    refused, allowed = refusals(ada, "muted")
    assert FINISHING | {"create_game", "create_seek", "enter_tournament", "create_report"} <= allowed
    assert refused >= {
        "send_message",
        "rename_me",
        "import_game",
        "announce",
        "create_tournament",
        "edit_tournament",
        "invite_entrant",
        "set_result",
    }
    ada.post(f"{game}/passes")
    invitation = bob.create(ME, {"players": [ada.id]})
    ada.call("DELETE", f"{invitation}/seats/1?reason=rude").expect(200)
    assert bob.get(invitation)["seats"][1]["declined"] is None


@pytest.mark.parametrize("kind", ["mute", "suspension"])
def test_the_notes_on_a_silenced_players_moves_are_dropped(backend, mod, kind):
    game, ada, bob = backend.table("ACTQVVZ", "DGOEEUU")
    impose(mod, ada, kind)
    for action, body in (("passes", {}), ("moves", {"play": "8H CAT"}), ("exchanges", {"tiles": ["Q"]})):
        ada.post(f"{game}/{action}", note="Rude", **body)
        bob.post(f"{game}/passes", note="Polite")
    ada.post(f"{game}/resignations")
    assert [each["note"] for each in bob.get(f"{game}/events")["items"] if "note" in each] == ["Polite"] * 3


def test_a_mute_is_not_got_round_by_naming_a_managed_player(backend, mod):
    app = backend.player()
    one, other = user_of(app), user_of(app)
    impose(mod, one, "mute")
    app.call("PATCH", f"/me/players/{one.id}", {"name": "Rude"}).expect(403, "muted")
    app.call("PATCH", f"/me/players/{other.id}", {"name": "Polite"}).expect(200)
    impose(mod, app, "mute")
    app.call("PATCH", f"/me/players/{other.id}", {"name": "Rude"}).expect(403, "muted")
    app.call("PATCH", f"/me/players/{other.id}", {"name": "Polite", "metadata": {"room": 7}}).expect(200)
    app.call("POST", "/me/players", {"name": "Rude"}).expect(403, "muted")


@pytest.mark.parametrize(("kind", "code"), [("suspension", "suspended"), ("mute", "muted")])
def test_every_token_is_told_the_reason_until_the_time_is_up(backend, mod, kind, code):
    game, ada, _ = backend.table("AB", "CD")
    playing, reading = (
        Caller(backend, ada.id, ada.post("/me/tokens", scope=each)["token"]) for each in ("play", "read")
    )
    until = in_seconds(backend, 3600)
    impose(mod, ada, kind, until=until)
    for caller in (ada, playing):
        detail = caller.call("POST", f"{game}/messages", {"text": "Hi"}).expect(403, code)["detail"]
        assert detail == f"You are {code} until {until[:10]} {until[11:16]} UTC. The reason: Rude"
    shown = reading.get("/me")[kind]
    assert (shown["reason"], shown["until"], told(ada)) == ("Rude", until, [detail])
    assert mod.id not in str(shown) + str(ada.get("/me/notifications"))
    backend.wait(3600)
    assert playing.post(f"{game}/messages", text="Hi") and ada.get("/me")[kind] is None and told(ada) == []


@pytest.mark.parametrize("until", ["2001-01-01", "soon", 5, "9999-12-31T23:59:59-12:00"])
def test_an_end_that_is_past_or_is_no_time_is_refused(backend, mod, until):
    ada = backend.player()
    body = mod.call("PUT", f"/players/{ada.id}/suspension", {"reason": "Rude", "until": until}).expect(422)
    assert body["detail"].startswith("until") and ada.get("/me")["suspension"] is None


def test_games_under_way_go_on_and_those_that_have_not_started_are_left(backend, mod):
    game, ada, bob = backend.table("AB", "CD")
    own, invited, joined = ada.create(ME, {}), bob.create(ME, {"players": [ada.id]}), bob.create(ME, {}, {})
    ada.post(f"{joined}/seats")
    impose(mod, ada)
    backend.work()
    assert [bob.get(each)["result"]["reason"] for each in (own, invited)] == ["cancelled"] * 2
    assert [seat["taken"] for seat in bob.get(joined)["seats"]] == [True, False, False]
    assert ada.post(f"{game}/passes")["turn"] == 1


def test_nobody_else_can_seat_a_suspended_player(backend, mod):
    app, bob = backend.player("app"), backend.player("bob")
    user, other = user_of(app), user_of(app)
    impose(mod, user)
    assert app.refused("/games", seats=[{"players": [user.id]}, COMPUTER]) == "blocked"
    assert bob.refused("/games", seats=[{"players": ["me", user.id]}, COMPUTER]) == "blocked"
    assert other.create(ME, COMPUTER) and app.create(ME, COMPUTER)


def test_an_apps_suspension_holds_for_all_its_players(backend, mod, monkeypatch):
    monkeypatch.setattr(sanctioning, "_BATCH", 2)
    app = backend.player("app")
    users = [user_of(app) for _ in range(5)]
    for user in users:
        user.create(ME, {})
    assert mod.get(f"/players/{users[0].id}/sanctions")["manager"]["id"] == app.id
    impose(mod, app)
    backend.work()
    assert backend.visitor.get("/games?status=waiting")["items"] == []
    assert (
        users[0]
        .call("POST", "/games", {"seats": [ME, {}]})
        .expect(403, "suspended")["detail"]
        .startswith("The app")
    )
    assert "lift it there" in mod.call("DELETE", f"/players/{users[0].id}/suspension").expect(422)["detail"]
    mod.call("DELETE", f"/players/{app.id}/suspension").expect(204)
    assert users[0].create(ME, {})


def test_a_suspended_entrant_forfeits_the_rounds_that_begin_meanwhile_and_then_plays_on(backend, mod):
    ada, bob, cy, di = players = [backend.player(name) for name in ("ada", "bob", "cy", "di")]
    path, _ = organise(backend, *players, format="swiss", rounds=3, games_per_pairing=1)
    backend.work()
    act = impose(mod, ada)
    backend.work()
    assert len(live_games(ada)) == 1
    resign_all(backend, *players)
    assert live_games(ada) == [] and standing(backend, path, ada.id)["games"] == 2
    undo(mod, act).expect(201)
    resign_all(backend, bob, cy, di)
    assert len(live_games(ada)) == 1 and standing(backend, path, ada.id)["wins"] == 0


def test_a_moderator_wins_no_walkover_by_suspending_a_rival(backend, mod):
    ada = backend.player()
    path, organiser = organise(backend, ada, user_of(mod), start=False)
    impose(mod, ada)
    organiser.post(f"{path}/start")
    backend.work()
    assert live_games(ada) and standing(backend, path, ada.id)["games"] == 0


def test_a_ladder_passes_over_a_suspended_bot_until_it_is_back(backend, mod):
    one, other = backend.player("one", bot=True), backend.player("other", bot=True)
    path, organiser = organise(backend, one, other, format="ladder", start=False)
    one.call("PUT", "/me/availability", {}).expect(200)
    impose(mod, one)
    backend.work()
    one.get("/me/games")
    organiser.post(f"{path}/start")
    backend.work()
    assert live_games(one) == [] and other.get("/bots")["items"] == []
    mod.call("DELETE", f"/players/{one.id}/suspension").expect(204)
    backend.wait(hosted.RECHECK / 1000 - 10)
    for bot in (one, other):
        bot.get("/me/games")
    backend.wait(10)
    backend.work()
    assert live_games(one)


def test_undoing_restores_what_stood_before_and_only_in_order(backend, mod):
    ada = backend.player()
    first, second = impose(mod, ada, reason="First"), impose(mod, ada, reason="Second")
    mod.call("DELETE", f"/players/{ada.id}/suspension").expect(204)
    undo(mod, second).expect(409, "cannot_undo")
    for act, reason in ((log(mod)[0], "Second"), (second, "First")):
        undoing = undo(mod, act).expect(201)
        assert ada.get("/me")["suspension"]["reason"] == reason
    undo(mod, undoing).expect(409, "cannot_undo")
    undo(mod, first).expect(201)
    undo(mod, first).expect(409, "cannot_undo")
    assert ada.get("/me")["suspension"] is None
    entries = log(mod, f"player={ada.id}")
    assert [each["type"] for each in entries] == ["undo"] * 3 + ["lift_suspension", "suspend", "suspend"]
    assert entries[-1]["undone_by"] == entries[0]["id"] and entries == log(mod, f"moderator={mod.id}")


def test_a_moderator_cannot_touch_their_own_players_another_moderator_or_the_operators_acts(backend, mod):
    colleague, ada = appoint(backend, "colleague"), backend.player()
    for player in (mod, user_of(mod), colleague, user_of(colleague)):
        for method, part in (("PUT", "suspension"), ("PUT", "mute"), ("PUT", "name"), ("POST", "voidings")):
            mod.call(method, f"/players/{player.id}/{part}", {"reason": "Mine"}).expect(403, "forbidden")
    for player in (mod, ada):
        undo(mod, impose(backend.operator, player, "mute")).expect(403, "forbidden")
        mod.call("DELETE", f"/players/{player.id}/mute").expect(403, "forbidden")
    mod.call("PUT", f"/players/{ada.id}/mute", {"reason": "Shorter"}).expect(403, "forbidden")
    mod.call("PUT", f"/moderators/{ada.id}").expect(403, "forbidden")
    assert log(mod, f"moderator={mod.id}") == []
    assert [{each["undoable"] for each in log(reader)} for reader in (mod, backend.operator)] == [
        {False},
        {True},
    ]


def test_only_a_full_token_of_a_moderator_in_good_standing_moderates(backend, mod):
    routes = [
        (method, re.sub(r"{\w+}", "1", path))
        for method, path, operation in operations()
        if {"reports", "moderation"} & set(operation["tags"]) and operation["operationId"] != "create_report"
    ]
    dismissed, suspended = appoint(backend), appoint(backend)
    limited = Caller(backend, mod.id, mod.post("/me/tokens", scope="play")["token"])
    undo(backend.operator, log(mod, f"player={dismissed.id}")[0]).expect(201)
    impose(backend.operator, suspended)
    assert len(routes) > 15
    for route in routes:
        backend.visitor.call(*route).expect(401)
        for caller in (backend.player(), limited, dismissed, suspended, user_of(mod)):
            caller.call(*route).expect(403)
    assert [each["id"] for each in mod.get("/moderators")["items"]] == [mod.id, suspended.id]
    backend.operator.call("PUT", f"/moderators/{user_of(mod).id}").expect(422)


def test_a_moderator_acts_only_so_often(make_backend, monkeypatch):
    monkeypatch.setattr("tripleword.app.moderation.acts.MAX_AN_HOUR", 2)
    backend = make_backend(rate_limit="on")
    mod, ada = appoint(backend), backend.player()
    impose(mod, ada, "mute")
    impose(mod, ada, "mute")
    mod.call("PUT", f"/players/{ada.id}/suspension", {"reason": "Rude"}).expect(429)
    assert ada.get("/me")["suspension"] is None
    backend.wait(3601)
    assert impose(mod, ada)


def test_a_mute_is_not_got_round_by_a_seed_or_a_bots_word_lists(backend, mod):
    bot, ada = backend.player("bot", bot=True), backend.player()
    bot.call("PUT", "/me/availability", {"lexicons": ["Rude"]}).expect(200)

    def shown():
        declined = ada.get(ada.create(ME, {"players": [bot.id]}))["seats"][1]["declined"]
        assert declined
        return "Rude" in declined, ada.get("/bots")["items"][0]["accepts"]["lexicons"]

    assert shown() == (True, ["Rude"])
    bot.create(ME, seed="Rude")
    impose(mod, bot, "mute")
    assert shown() == (False, None)
    bot.call("POST", "/games", {"seats": [ME], "seed": "Rude"}).expect(403, "muted")
    bot.call("POST", "/seeks", {"seed": "Rude"}).expect(403, "muted")
    bot.create(ME, seed=-7)
