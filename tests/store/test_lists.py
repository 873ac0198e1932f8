"""Each list that is cut or paged keeps exactly the items that it should."""

from tests.app.tournaments.test_ladders import resign_all
from tests.store.archive.world import duel
from tests.tournaments.events import everything, organise
from tripleword.rules.game import Status
from tripleword.store.accounts import blocks, ratings
from tripleword.store.games import games, listings
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.tournament import Announcement

ME = {"players": ["me"]}


def test_only_the_latest_mutes_are_kept(backend, monkeypatch):
    monkeypatch.setattr(blocks, "MUTES_KEPT", 2)
    transaction = backend.service.transaction()
    for now, game_id in enumerate("abc"):
        blocks.mute(transaction, "ada", game_id, now)
    transaction.commit()
    assert [blocks.has_muted(backend.redis, "ada", game_id) for game_id in "abc"] == [False, True, True]


def test_a_page_of_the_leaderboard_has_as_many_as_were_asked_for(backend):
    ada = backend.player()
    for name in ("bo", "cy", "di"):
        duel(ada, backend.player(name), rated=True)
    backend.work()
    everybody = ratings.leaders(backend.redis, None, 0, 10)
    assert len(everybody) >= 3 and ratings.leaders(backend.redis, None, 1, 2) == everybody[1:3]


def test_the_latest_announcements_are_as_many_as_were_asked_for(backend):
    transaction = backend.service.transaction()
    for at in range(5):
        tournaments.add_announcement(transaction, "open", Announcement("Lunch", at))
    transaction.commit()
    assert [each.at for each in tournaments.announcements(backend.redis, "open", 2)] == [4, 3]


def test_a_list_leaves_out_a_game_that_is_gone_or_hidden_from_its_reader(backend):
    ada = backend.player()
    ids = [ada.create(ME, private=private).removeprefix("/games/") for private in (False, True)]
    assert games.readable(backend.redis, [*ids, "gone"], ada.id) == [True, True, False]
    assert games.readable(backend.redis, ids, None) == [True, False]


def test_a_game_is_listed_as_live_until_it_ends(backend):
    ada = backend.player()
    game, live = ada.create(ME), listings.live(Status.PLAYING)
    assert listings.size(backend.redis, live) == 1
    ada.post(f"{game}/resignations")
    assert listings.size(backend.redis, live) == 0


def test_a_tournaments_games_count_towards_the_day_and_not_as_tournaments(backend):
    _, ada = organise(backend, computers=["greedy", "scrabbler"], games_per_pairing=2)
    backend.work()
    usage = tournaments.usage(backend.redis, backend.service.transaction(), ada.id)
    assert usage == tournaments.Usage(unfinished=0, running=0, games_today=2)


def test_a_cursor_in_one_entrants_ladder_games_keeps_its_place_as_old_ones_go(backend, monkeypatch):
    monkeypatch.setattr(tournament_games, "LADDER_KEEPS_EACH", 6)
    bot = backend.player("bot", bot=True)
    path = organise(backend, bot, computers=["greedy"], format="ladder")[0] + "/games?entrant=me"
    backend.work()
    for _ in range(2):
        resign_all(backend, bot)
    cursor = bot.get(f"{path}&limit=5")["next"]
    resign_all(backend, bot)
    assert bot.get(f"{path}&cursor={cursor}")["items"] == everything(bot, path)[1:]
