import re

import pytest

from tests.api.test_access import OURS, THEIRS, operations, shows
from tests.support.moderation import appoint, id_of, impose, log, report, told, undo, user_of
from tests.tournaments.events import everything, organise
from tripleword.app.moderation import reporting
from tripleword.app.moderation.authority import OPERATOR, Moderator


def queue(moderator, status="open"):
    return [f"/reports/{each['id']}" for each in everything(moderator, f"/reports?status={status}", 2)]


def say(player, game, text):
    """Returns what names the message in a report."""
    return f"{id_of(game)}:{player.post(f'{game}/messages', text=text)['number']}"


def said(caller, path):
    return [each["text"] for each in caller.get(f"{path}/messages")["items"]]


def test_each_kind_of_report_reaches_the_queue_with_its_evidence(backend, mod):
    game, ada, bob = backend.table("AB", "CD", private=True)
    message = say(bob, game, "You stink")
    tournament, _ = organise(backend, organiser=bob, name="Stink cup", start=False)
    subjects = {"player": bob.id, "game": id_of(game), "message": message, "tournament": id_of(tournament)}
    for kind, subject in subjects.items():
        backend.wait(1)
        report(ada, **{kind: subject})
    bob.call("PATCH", "/me", {"name": "angel"}).expect(200)
    found = mod.get("/reports")["items"][::-1]
    assert {each["type"]: each[each["type"]] for each in found} == subjects
    assert [(each["text"], each["chat"]) for each in found] == [
        ("p1", False),
        (None, True),
        ("You stink", True),
        ("Stink cup", False),
    ]
    assert {(each["reporter"]["id"], *(one["name"] for one in each["accused"])) for each in found} == {
        (ada.id, "angel")
    }
    assert backend.operator.get("/reports")["items"] == found[::-1] and told(bob) == []


def test_a_report_names_one_thing_that_its_maker_can_see(backend):
    game, ada, bob = backend.table("AB", "CD")
    hidden, *_ = backend.table("AB", "CD", private=True)
    tournament, _ = organise(backend, start=False, visibility="private")
    message, eve = say(bob, game, "Hi"), backend.player("eve")
    for body in (
        {},
        {"player": bob.id, "game": id_of(game)},
        {"message": "3"},
        {"player": ada.id},
        {"player": bob.id, "reason": " "},
    ):
        assert ada.refused("/reports", **{"reason": "Rude"} | body) == "invalid_request"
    for subject in (
        {"player": "nobody"},
        {"game": id_of(hidden)},
        {"message": message + "0"},
        {"tournament": id_of(tournament)},
    ):
        assert ada.refused("/reports", reason="Rude", **subject) == "not_found"
    assert eve.refused("/reports", reason="Rude", message=message) == "not_your_seat"
    assert queue(backend.operator) == []


def test_open_reports_are_bounded_for_an_account_and_for_each_of_its_players(make_backend):
    backend = make_backend(rate_limit="on")
    app, bob = backend.player("app"), backend.player("bob")
    for _ in range(reporting.MAX_OPEN // reporting.MAX_OPEN_MANAGED):
        user = user_of(app)
        made = [report(user, player=bob.id) for _ in range(reporting.MAX_OPEN_MANAGED)]
        assert user.refused("/reports", reason="Rude", player=bob.id) == "rate_limited"
    assert [each.refused("/reports", reason="Rude", player=bob.id) for each in (app, user_of(app))] == [
        "rate_limited"
    ] * 2
    backend.operator.call("PUT", f"{made[0]}/closure").expect(200)
    assert report(user, player=bob.id)


def test_a_repeated_request_makes_one_report(backend):
    ada, body = backend.player(), {"reason": "Rude", "player": backend.player("bob").id}
    first, again = (
        ada.call("POST", "/reports", body, {"Idempotency-Key": "once"}).expect(201) for _ in range(2)
    )
    assert first == again and len(queue(backend.operator)) == 1


def test_a_chat_can_be_read_while_its_report_is_open_and_that_is_logged_once(backend, mod):
    game, ada, bob = backend.table("AB", "CD")
    bob.post(f"{game}/messages", text="You stink")
    path = report(ada, game=id_of(game))
    assert said(mod, path) == said(mod, path) == ["You stink"]
    assert [(each["type"], each["game"]) for each in log(mod, f"moderator={mod.id}")] == [
        ("read_chat", id_of(game))
    ]
    mod.call("GET", f"{game}/messages").expect(403)
    mod.call("PUT", f"{path}/closure", {"reason": "Warned"}).expect(200)
    mod.call("GET", f"{path}/messages").expect(403, "forbidden")
    assert (queue(mod), queue(mod, "closed")) == ([], [path])
    undo(mod, log(mod)[0]).expect(201)
    backend.wait(reporting.KEPT_CLOSED / 1000)
    backend.work()
    assert queue(mod) == [path]


def test_a_closed_report_is_dropped_after_90_days(backend, mod):
    path = report(backend.player(), player=backend.player("bob").id)
    mod.call("PUT", f"{path}/closure").expect(200)
    backend.wait(reporting.KEPT_CLOSED / 1000)
    backend.work()
    assert not backend.redis.keys("*report*") and undo(mod, log(mod)[0]).status == 404


def test_nobody_opens_a_chat_by_reporting_a_game_that_they_are_not_in(backend, mod):
    ada, puppet = backend.player(), backend.player("puppet")
    game = ada.create({"players": ["me"]}, {}, {})
    puppet.post(f"{game}/seats")
    while_seated = report(puppet, game=id_of(game))
    puppet.call("DELETE", f"{game}/seats/1").expect(200)
    ada.post(f"{game}/messages", text="Secret")
    own = report(mod, game=id_of(game))
    for path, status in (
        (while_seated, 403),
        (report(puppet, game=id_of(game)), 403),
        (own, 404),
        (report(puppet, player=ada.id), 404),
    ):
        mod.call("GET", f"{path}/messages").expect(status)
        mod.call("DELETE", f"{path}/messages/1").expect(status)
    assert said(ada, game) == ["Secret"]


def test_reports_about_a_moderator_are_for_the_operator_and_their_own_for_others(backend, mod):
    colleague, ada = appoint(backend, "colleague"), backend.player()
    game = mod.create({"players": ["me"]}, {"players": [ada.id]})
    about = [report(ada, player=mod.id), report(ada, player=user_of(mod).id), report(ada, game=id_of(game))]
    own = report(mod, player=ada.id)
    assert (queue(mod), queue(colleague), set(queue(backend.operator))) == ([], [own], {*about, own})
    for path in (*about, own):
        mod.call("PUT", f"{path}/closure").expect(404)
    for path in about:
        backend.operator.call("PUT", f"{path}/closure", {"reason": "Ada is right"}).expect(200)
    assert "Ada is right" in str(log(backend.operator)) and "Ada is right" not in str(log(mod))
    mod.call("GET", f"/moderation-log/{log(backend.operator)[0]['id']}").expect(404)


def test_a_moderator_sees_no_rack_in_play(backend, mod):
    game, ada, _ = backend.table(OURS, THEIRS)
    ada.post(f"{game}/passes", note=OURS)
    names = {"game_id": id_of(game), "report_id": id_of(report(ada, game=id_of(game))), "player_id": ada.id}
    for caller in (mod, backend.operator):
        for method, path, _ in operations():
            if method == "GET" and ("{" in path or "report" in path or "moderat" in path):
                reply = caller.call("GET", re.sub(r"{(\w+)}", lambda found: names.get(found[1], "0"), path))
                assert not shows(reply, OURS) and not shows(reply, THEIRS), path
    removal = mod.call("DELETE", game)
    assert (removal.status, removal.data) == (204, b"")


@pytest.mark.parametrize("leaves", ["accused", "reporter"])
def test_a_deleted_players_words_leave_the_reports_and_the_log(backend, mod, leaves):
    game, ada, bob = backend.table("AB", "CD")
    message = say(bob, game, "You stink")
    path = report(ada, message=message, reason="Hurtful")
    mod.call("DELETE", f"{path}/messages/1").expect(204)
    act = impose(mod, bob, reason="Stinking")
    (bob if leaves == "accused" else ada).call("DELETE", "/me").expect(204)
    backend.work()
    backend.wait(1)
    backend.redis.config_set("rdbcompression", "no")
    stored = b"".join(
        backend.redis.dump(key) or b"" for key in backend.redis.scan_iter() if not key.startswith(b"lexicon")
    )
    assert (queue(mod), b"Hurtful" in stored) == (([path], True) if leaves == "accused" else ([], False))
    assert [words in stored for words in (b"You stink", b"Stinking")] == [leaves == "reporter"] * 2
    assert undo(mod, act).status == (409 if leaves == "accused" else 201)
    assert {"suspend", "remove_message"} < {each["type"] for each in log(mod)}


def test_open_reports_outlast_the_accused_without_their_name_or_words(backend, mod):
    game, ada, bob = backend.table("AB", "CD")
    paths = [report(ada, player=bob.id), report(ada, message=say(bob, game, "You stink"))]
    reporting.close(backend.service, OPERATOR, id_of(report(ada, player=bob.id)), None)
    bob.call("DELETE", "/me").expect(204)
    backend.work()
    assert sorted(queue(mod)) == sorted(paths) and queue(mod, "closed") == []
    for each in mod.get("/reports")["items"]:
        assert (each["player"], each["text"], each["accused"][0]["name"]) == (bob.id, None, "deleted player")
    assert not backend.redis.keys(f"player:{{{bob.id}}}:reports:*")
    for path in paths:
        reporting.close(backend.service, Moderator(mod.id), id_of(path), None)
    assert queue(mod) == []
