import pytest

from tests.tournaments.simulation import WIN, field_of, running
from tripleword.tournaments import director, results
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Fixture
from tripleword.tournaments.tournament import Stage, Stall

SWISS = Plan(format=Format.SWISS, games_per_pairing=1)


@pytest.mark.parametrize(
    ("status", "rated", "playing", "total", "in_play"),
    [
        (Stage.RUNNING, False, 1, 4, True),
        (Stage.CANCELLED, False, 0, 4, False),
        (Stage.CANCELLED, True, 1, 4, True),
        (Stage.OVER, True, 1, 1, True),
    ],
)
def test_a_new_version_has_the_figures_of_its_progress(status, rated, playing, total, in_play):
    progress = field_of(4)
    director.open_round(SWISS, progress)
    first, progress.playing["live"] = director.next_fixtures(SWISS, progress, lambda *_: True)
    results.record(SWISS, progress, "over", first, WIN)
    found = running(SWISS, rated=rated, status=status).next_version(progress)
    assert (found.version, found.entrant_count, found.round, found.games_played) == (1, 4, 1, 1)
    assert (found.games_playing, found.games_total, found.in_play) == (playing, total, in_play)


def test_the_rounds_are_unknown_only_while_they_depend_on_who_enters():
    plans = [SWISS, Plan(format=Format.SWISS, rounds=5), Plan(format=Format.ROUND_ROBIN)]
    assert [running(plan, entrant_count=8).rounds for plan in plans] == [None, 5, 1]
    assert running(SWISS, entrant_count=8, started_at=0).rounds == 3


def test_a_round_waits_for_its_time_or_the_organiser_and_always_for_a_pause():
    manual = Plan(format=Format.SWISS, manual_rounds=True)
    assert [running(plan).round_waits(1, 0) for plan in (SWISS, manual)] == [False, True]
    assert [running(manual, start_times={1: 5}).round_waits(1, now) for now in (4, 5)] == [True, False]
    assert running(SWISS, start_times={1: 5}, paused=True).round_waits(1, 5)


@pytest.mark.parametrize(("mirrored", "seeds"), [(False, 8), (True, 4)])
def test_only_the_two_games_of_a_mirrored_pair_share_a_seed(mirrored, seeds):
    tournament = running(Plan(format=Format.ROUND_ROBIN, mirrored=mirrored))
    found = [tournament.seed_of(Fixture(pairing, number)) for pairing in range(2) for number in range(4)]
    assert (len(set(found)), found[0] == found[1], {len(each) for each in found}) == (seeds, mirrored, {32})


def test_an_ending_clears_the_warnings_and_the_pause():
    ended = running(SWISS, paused=True, stalled=Stall.STORAGE, storage_low=True).ended(Stage.OVER, 7)
    assert ended == running(SWISS, status=Stage.OVER, ended_at=7) and ended.finished


def test_a_managed_organisers_quotas_are_its_apps():
    assert [running(SWISS, manager=manager).account for manager in (None, "app")] == ["organiser", "app"]
