import random

import pytest
from msgspec.structs import asdict, replace

from tests.api.resources.test_ratings import resign_to
from tests.support.moderation import appoint, told, undo, user_of
from tests.tournaments.events import everything
from tripleword.app.moderation import voiding
from tripleword.presenters.games import timestamp
from tripleword.store.accounts import ratings
from tripleword.tournaments.ratings import GameOutcome, Kind, Rating, RatingChange


def void(moderator, player, **terms):
    act = moderator.post(f"/players/{player.id}/voidings", reason="Engine", **terms)
    moderator.backend.work()
    return moderator.get(f"/moderation-log/{act['id']}")


def unvoid(moderator, act):
    undo(moderator, act).expect(201)
    moderator.backend.work()


def stored(*players):
    return [asdict(ratings.load(each.backend.redis, each.id)) for each in players]


def near(found):
    return [pytest.approx(each) for each in found]


def points(player):
    return ratings.load(player.backend.redis, player.id).rating


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("archived", [False, True])
def test_opponents_get_back_just_what_they_lost_and_undoing_takes_it_again(
    make_backend, tmp_path, monkeypatch, private, archived
):
    monkeypatch.setattr(voiding, "_GAMES_A_TASK", 2)
    backend = make_backend(archive_url=f"sqlite:///{tmp_path}/archive.sqlite")
    mod, cheat, ada, bob = appoint(backend), *(backend.player(name) for name in ("cheat", "ada", "bob"))
    resign_to(ada, bob)
    honest = stored(ada, bob)
    for loser, winner in ((ada, cheat), (bob, cheat), (ada, cheat), (cheat, bob)):
        resign_to(loser, winner, private=private)
    cheated = stored(ada, bob, cheat)
    if archived:
        backend.archive()
    act = void(mod, cheat)
    assert act["voiding"] == {"games": 4, "finished": True}
    assert stored(ada, bob) == near(honest) and stored(cheat) == near(
        [asdict(Rating(cheat.id, "cheat", Kind.PERSON))]
    )
    assert [each["id"] for each in ada.get("/leaderboard")["items"]] == [bob.id, ada.id]
    history = everything(ada, "/ratings/me/history", 2)
    assert [each["correction"] for each in history] == ["voided"] * 2 + [None] * 3
    assert 1500 + sum(each["change"] for each in history) == pytest.approx(points(ada), abs=0.3)
    assert all((each["game"] is None and not each["opponents"]) == private for each in history[:2])
    assert "has been voided, which changes your rating by +" in told(ada)[0]
    assert told(cheat) == ["Your rated games have been voided. The reason: Engine"]
    unvoid(mod, act)
    assert stored(ada, bob, cheat) == near(cheated) and len(ada.get("/leaderboard")["items"]) == 3


def test_what_was_won_since_is_kept_and_a_level_is_repaid_too(backend, mod):
    cheat, ada, bob = (backend.player(name) for name in ("cheat", "ada", "bob"))
    resign_to(ada, cheat)
    lost = 1500 - points(ada)
    resign_to(bob, ada)
    cheat.post(cheat.create({"players": ["me"]}, {"computer": "beginner"}, rated=True) + "/resignations")
    backend.work()
    before = points(ada)
    void(mod, cheat)
    assert points(ada) == pytest.approx(before + lost) and lost > 10
    assert [ada.get("/ratings/computer:beginner")[name] for name in ("rating", "games")] == [1500, 0]


def test_only_games_since_a_time_are_voided_and_a_removed_game_still_is(backend, mod):
    cheat, ada = backend.player("cheat"), backend.player()
    resign_to(ada, cheat)
    before = stored(ada, cheat)
    backend.wait(100)
    mod.call("DELETE", f"/games/{resign_to(ada, cheat)}").expect(204)
    assert void(mod, cheat, since=timestamp(backend.service.now() - 50_000))["voiding"]["games"] == 1
    assert stored(ada, cheat) == near(before)


def test_a_game_is_void_once_and_counts_again_when_every_voiding_of_it_is_undone(backend, mod):
    one, other = backend.player("one"), backend.player("other")
    resign_to(one, other)
    before = stored(one, other)
    acts = [void(mod, each) for each in (one, other, one)]
    for act in acts:
        assert [points(one), points(other)] == pytest.approx([1500, 1500])
        unvoid(mod, act)
    assert stored(one, other) == near(before)


def test_undoing_halfway_restores_just_what_was_voided(backend, mod, monkeypatch):
    monkeypatch.setattr(voiding, "_GAMES_A_TASK", 1)
    cheat, ada = backend.player("cheat"), backend.player()
    for _ in range(3):
        resign_to(ada, cheat)
    before = stored(ada, cheat)
    act = mod.post(f"/players/{cheat.id}/voidings", reason="Engine")
    backend.work(limit=1)
    assert mod.get(f"/moderation-log/{act['id']}")["voiding"] == {"games": 1, "finished": False}
    unvoid(mod, act)
    assert stored(ada, cheat) == near(before)


def test_a_moderator_neither_voids_a_loss_nor_restores_a_win_of_their_own(backend, mod):
    rival, ada, own = backend.player("rival"), backend.player(), user_of(mod)
    for loser in (mod, own, ada):
        resign_to(loser, rival)
    before = stored(mod, own)
    assert void(mod, rival)["voiding"]["games"] == 1 and stored(mod, own) == before
    act = void(appoint(backend, "colleague"), rival)
    assert [points(mod), points(own)] == pytest.approx([1500, 1500])
    undo(mod, act).expect(403, "forbidden")


def test_an_opponent_who_was_deleted_stays_forgotten(backend, mod):
    cheat, ada = backend.player("cheat"), backend.player()
    resign_to(ada, cheat)
    ada.call("DELETE", "/me").expect(204)
    assert void(mod, cheat)["voiding"]["games"] == 1 and not backend.redis.keys(f"rating:{{{ada.id}}}:[ch]*")


@pytest.mark.parametrize("archived", [False, True])
def test_a_cheat_who_has_deleted_themselves_is_still_voided(make_backend, tmp_path, archived):
    backend = make_backend(archive_url=f"sqlite:///{tmp_path}/archive.sqlite")
    mod, cheat, ada, bob = appoint(backend), *(backend.player(name) for name in ("cheat", "ada", "bob"))
    resign_to(ada, cheat)
    before = stored(ada)
    backend.wait(100)
    for loser, private in ((ada, False), (ada, True), (mod, False), (bob, False)):
        resign_to(loser, cheat, private=private)
    cheated = stored(ada, bob, mod)
    cheat.call("DELETE", "/me").expect(204)
    backend.work()
    if archived:
        backend.archive()
    assert mod.get(f"/players/{cheat.id}/sanctions")["deleted"]
    act = void(mod, cheat, since=timestamp(backend.service.now() - 50_000))
    assert act["voiding"] == {"games": 3, "finished": True}
    assert stored(ada, mod) == near([*before, cheated[2]]) and points(bob) == pytest.approx(1500)
    unvoid(mod, act)
    assert stored(ada, bob, mod) == near(cheated)
    for nobody in ("nobody", "computer:beginner"):
        mod.call("POST", f"/players/{nobody}/voidings", {"reason": "Engine"}).expect(404)


def test_a_voiding_outlasts_the_cheats_deletion_halfway_and_can_be_undone(backend, mod, monkeypatch):
    monkeypatch.setattr(voiding, "_GAMES_A_TASK", 1)
    cheat, ada = backend.player("cheat"), backend.player()
    for _ in range(3):
        resign_to(ada, cheat)
    cheated = stored(ada)
    act = mod.post(f"/players/{cheat.id}/voidings", reason="Engine")
    backend.work(limit=1)
    cheat.call("DELETE", "/me").expect(204)
    backend.work()
    assert mod.get(f"/moderation-log/{act['id']}")["voiding"] == {"games": 3, "finished": True}
    assert points(ada) == pytest.approx(1500)
    unvoid(mod, act)
    assert stored(ada) == near(cheated)


def test_a_game_is_found_however_late_it_was_rated(backend):
    chance, transaction = random.Random(1), backend.service.transaction()
    step = RatingChange("", 0, 1500, 100, 0, GameOutcome.WIN, 0, ())
    steps = [replace(step, game=f"g{at}", at=at // 3) for at in range(150)]
    for _ in range(10):
        steps.append(steps.pop(chance.randrange(len(steps))))
    for each in steps:
        ratings.write(transaction, Rating("ada", "ada", Kind.PERSON), each)
    transaction.commit()
    assert [voiding._find(backend.service, "ada", each.at, each.game)[0].change for each in steps] == steps
    assert voiding._find(backend.service, "ada", 20, "other") == []
