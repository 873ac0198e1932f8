"""Whatever an organiser does, in whatever order, the pairings stay sound and the standings add up."""

import copy
import random
from collections import Counter

import pytest

from tests.tournaments.simulation import LOSS, TIE, WIN, better_seed_wins, field_of, play, play_round
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.events import EndReason
from tripleword.tournaments import desk, director, results, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Entrant, Fixture, Outcome, Progress, Ruling

OUTCOMES = [WIN, LOSS, TIE, Outcome(EndReason.TIME, (1,), (90, 10), 0)]


class Event:
    """A tournament, and the results that it has listed."""

    def __init__(self, plan, rng):
        self.plan, self.rng, self.progress = plan, rng, field_of(rng.randint(2, 9))
        self.lines, self.over = {}, False

    def keep(self, line):
        if line:
            self.lines[line.id] = line

    def direct(self, waits=None):
        plan, progress = self.plan, self.progress
        for line in director.walkovers(plan, progress, 0):
            self.keep(line)
        self.over = not director.open_round(plan, progress, waits or (lambda _: self.rng.random() < 0.6))
        for fixture in director.next_fixtures(plan, progress, lambda *_: self.rng.random() < 0.7):
            progress.playing[fixture.id] = fixture

    def end_games(self):
        for game, fixture in list(self.progress.playing.items()):
            if self.rng.random() < 0.7:
                del self.progress.playing[game]
                self.keep(results.record(self.plan, self.progress, game, fixture, self.rng.choice(OUTCOMES)))

    def ruling(self):
        winners = self.rng.choice([(0,), (1,), (0, 1)])
        return Ruling(winners, self.rng.randrange(200) if len(winners) == 1 else 0, "", 0)

    def enter(self):
        if self.plan.format is Format.SWISS and self.progress.rounds_started < self.plan.rounds:
            name = f"e{len(self.progress.entrants)}"
            desk.enter_late(self.plan, self.progress, Entrant(name, name))

    def withdraw(self):
        if self.rng.random() < 0.3:
            desk.withdraw(self.progress, self.rng.choice(self.progress.entrants))

    def sit_out(self):
        entrant, round_ = self.rng.choice(self.progress.entrants), self.progress.round + self.rng.randrange(2)
        desk.sit_out(self.plan, self.progress, entrant, round_, self.rng.random() < 0.8)

    def pair(self):
        seeds = range(len(self.progress.entrants))
        first, second = self.rng.choice(seeds), self.rng.choice([*seeds, None])
        desk.pair(self.plan, self.progress, self.progress.round, first, second)

    def award(self):
        index = self.rng.randrange(len(self.progress.pairings))
        fixture = Fixture(index, self.progress.pairings[index].begun)
        if desk.take_unplayed(self.plan, self.progress, fixture):
            self.keep(desk.award(self.plan, self.progress, None, fixture, self.ruling()))

    def correct(self):
        if self.lines:
            line = self.rng.choice(list(self.lines.values()))
            self.keep(desk.correct(self.plan, self.progress, line, self.ruling()))

    def check_pairings(self):
        plan, progress = self.plan, self.progress
        if plan.has_rounds:
            places = Counter((each.round, seed) for each in progress.pairings for seed in each.seeds)
            assert set(places.values()) <= {1}
        for pairing in progress.pairings:
            for entrant in (progress.entrants[seed] for seed in pairing.seeds):
                assert pairing.round not in entrant.sits_out or progress.field_changed
                assert (entrant.eliminated_in or pairing.round) >= pairing.round

    def check_standings(self):
        progress, games = self.progress, self.plan.games_per_pairing
        for seed, entrant in enumerate(progress.entrants):
            mine = [
                (line, line.entrants.index(entrant.id))
                for line in self.lines.values()
                if entrant.id in line.entrants
            ]
            wins = sum((seat in line.winners) / len(line.winners) for line, seat in mine)
            spread = sum(-line.spread if seat else line.spread for line, seat in mine)
            assert entrant.games == len(mine)
            assert entrant.ties == sum(len(line.winners) == 2 for line, _ in mine)
            assert entrant.wins == wins + games * entrant.byes
            assert entrant.losses == len(mine) - wins + games * entrant.missed
            assert entrant.spread == spread + results.DEFAULT_SPREAD * games * (entrant.byes - entrant.missed)
            cells = standings.crosstable(progress, [seed])[0].opponents
            assert (sum(cell.wins for cell in cells), sum(cell.spread for cell in cells)) == (wins, spread)
        left = [each.withdrawn for each in standings.table(progress)]
        assert left == sorted(left)


ACTIONS = [Event.direct, Event.end_games] * 2 + [
    *(Event.enter, Event.withdraw, Event.sit_out, Event.pair, Event.award, Event.correct)
]


@pytest.mark.parametrize("form", [Format.SWISS, Format.KNOCKOUT, Format.ROUND_ROBIN, Format.GAUNTLET])
def test_nobody_has_two_games_in_a_round_and_the_standings_are_the_sum_of_the_results(form):
    for seed in range(60 if form in (Format.SWISS, Format.KNOCKOUT) else 10):
        rng = random.Random(seed)
        plan = Plan(
            format=form, rounds=4 if form is Format.SWISS else None, games_per_pairing=rng.randint(1, 2)
        )
        event = Event(plan, rng)
        event.direct()
        while not event.over:
            before = (
                copy.copy(event.progress),
                copy.deepcopy(event.progress.entrants),
                copy.deepcopy(event.progress.pairings),
            )
            try:
                rng.choice(ACTIONS)(event)
            except Refusal:  # the service throws its copy away
                event.progress, event.progress.entrants, event.progress.pairings = before
            event.check_pairings()
        event.check_standings()
        stayed = [each for each in event.progress.entrants if not each.withdrawn]
        if form is Format.SWISS:
            rounds = event.progress.round
            assert {each.wins + each.losses for each in stayed} <= {rounds * plan.games_per_pairing}
        if form is Format.KNOCKOUT:
            assert sum(not each.eliminated_in for each in event.progress.entrants) == 1


def test_one_who_has_a_bye_and_then_withdraws_is_ranked_last():
    plan, progress = Plan(format=Format.SWISS, rounds=2, games_per_pairing=1), field_of(3)
    play_round(plan, progress, lambda *_: TIE)
    [rested] = [each for each in progress.entrants if each.byes]
    desk.withdraw(progress, rested)
    play(plan, progress, lambda *_: TIE)
    assert standings.table(progress)[-1] is rested and rested.spread > 0


def test_a_pairing_made_by_hand_stays_when_the_round_is_paired_again():
    plan, progress = Plan(format=Format.SWISS, rounds=2), field_of(6)
    director.open_round(plan, progress, lambda _: True)
    desk.pair(plan, progress, 1, 5, 0)
    desk.enter_late(plan, progress, Entrant("late", "late"))
    play_round(plan, progress, better_seed_wins)
    assert (5, 0) in [each.seeds for each in progress.pairings]
    assert sorted(seed for each in progress.pairings for seed in each.seeds) == list(range(7))


SWISS = Plan(format=Format.SWISS, rounds=2, games_per_pairing=1)
KNOCKOUT = Plan(format=Format.KNOCKOUT, games_per_pairing=1)


def paired(plan, count, waits=True):
    progress = field_of(count)
    director.open_round(plan, progress, lambda _: waits)
    return progress


def pairs(progress):
    return [each.seeds for each in progress.pairings if each.round == progress.round]


def refusal(act, *arguments):
    with pytest.raises(Refusal) as raised:
        act(*arguments)
    return raised.value.code


@pytest.mark.parametrize(
    ("first", "second", "expected", "by_hand"),
    [
        (0, 1, [(0, 1), (2, 3), (4,)], [True, False, False]),
        (1, 0, [(1, 0), (2, 3), (4,)], [True, False, False]),
        (3, 0, [(2, 1), (3, 0), (4,)], [False, True, False]),
        (0, 4, [(0, 4), (2, 3), (1,)], [True, False, False]),
        (0, None, [(0,), (2, 3), (1, 4)], [True, False, False]),
    ],
)
def test_those_whose_opponents_are_paired_by_hand_meet_each_other(first, second, expected, by_hand):
    progress = paired(SWISS, 5)
    desk.pair(SWISS, progress, 1, first, second)
    assert (pairs(progress), [each.by_hand for each in progress.pairings]) == (expected, by_hand)
    assert [each.left for each in progress.pairings] == [len(each) - 1 for each in expected]


def test_a_pairing_that_cannot_be_made_is_refused():
    waiting, started = paired(SWISS, 4), paired(SWISS, 5, waits=False)
    assert refusal(desk.pair, SWISS, waiting, 2, 0, 2) is Code.GAME_NOT_STARTED
    for impossible in ((0, 0), (0, None)):
        assert refusal(desk.pair, SWISS, waiting, 1, *impossible) is Code.INVALID_REQUEST
    assert refusal(desk.pair, KNOCKOUT, paired(KNOCKOUT, 6), 1, 0, 1) is Code.INVALID_REQUEST  # two byes
    assert refusal(desk.pair, SWISS, started, 1, 0, 4) is Code.GAME_STARTED  # the bye has been counted
    desk.pair(SWISS, started, 1, 0, 2)
    next(director.next_fixtures(SWISS, started, lambda *_: True))
    assert refusal(desk.pair, SWISS, started, 1, 0, 1) is Code.GAME_STARTED


def test_a_round_is_sat_out_only_in_a_swiss_and_before_it_starts():
    progress = paired(SWISS, 4, waits=False)
    entrant = progress.entrants[0]
    assert refusal(desk.sit_out, KNOCKOUT, progress, entrant, 2, True) is Code.INVALID_REQUEST
    assert refusal(desk.sit_out, SWISS, progress, entrant, 1, True) is Code.GAME_STARTED
    for sits, rounds in ((True, [2]), (True, [2]), (False, [])):
        desk.sit_out(SWISS, progress, entrant, 2, sits)
        assert (entrant.sits_out, progress.field_changed) == (rounds, False)


def test_only_the_next_game_of_a_round_that_has_started_can_be_awarded_unplayed():
    assert refusal(desk.take_unplayed, SWISS, paired(SWISS, 2), Fixture(0, 0)) is Code.GAME_NOT_STARTED
    progress = paired(SWISS, 3, waits=False)
    asked = [Fixture(2, 0), Fixture(1, 0), Fixture(0, 1), Fixture(0, 0), Fixture(0, 0), Fixture(0, 1)]
    assert [desk.take_unplayed(SWISS, progress, each) for each in asked] == [False] * 3 + [True, False, False]


@pytest.mark.parametrize(
    ("winners", "margin", "spread", "forfeits"), [((0,), 9, 9, 0), ((1,), 9, -9, 1), ((0, 1), 0, 0, 0)]
)
def test_a_ruling_sets_the_spread_and_lifts_a_forfeit_that_it_overturns(winners, margin, spread, forfeits):
    progress = paired(SWISS, 2, waits=False)
    line = results.record(SWISS, progress, "game", Fixture(0, 0), Outcome(EndReason.TIME, (1,), (90, 10), 0))
    line = desk.correct(SWISS, progress, line, Ruling(winners, margin, "", 0))
    assert (line.spread, line.winner) == (spread, f"e{winners[0]}" if margin else None)
    assert [(each.spread, each.forfeits) for each in progress.entrants] == [(spread, forfeits), (-spread, 0)]


@pytest.mark.parametrize(("semifinal", "final"), [(0, {3, 1}), (1, {0, 2})])
def test_a_ruling_changes_who_goes_through_until_the_next_round_starts(semifinal, final):
    progress = paired(KNOCKOUT, 4, waits=False)
    lines = [
        results.record(KNOCKOUT, progress, "game", fixture, WIN)
        for fixture in director.next_fixtures(KNOCKOUT, progress, lambda *_: True)
    ]
    director.open_round(KNOCKOUT, progress, lambda _: True)
    line = desk.correct(KNOCKOUT, progress, lines[semifinal], Ruling((1,), 5, "", 0))
    assert set(*pairs(progress)) == final
    assert {seed for seed, each in enumerate(progress.entrants) if not each.eliminated_in} == final
    director.open_round(KNOCKOUT, progress)
    assert refusal(desk.correct, KNOCKOUT, progress, line, Ruling((0,), 5, "", 0)) is Code.GAME_STARTED


def test_a_removal_counts_each_rated_game_once_and_leaves_it_being_played():
    progress = paired(SWISS, 6, waits=False)
    progress.playing = {each.id: each for each in director.next_fixtures(SWISS, progress, lambda *_: True)}
    progress.entrants[0].withdrawn = progress.entrants[0].removed = progress.entrants[2].withdrawn = True
    assert [(line.game, line.winner) for line in director.count_removals(SWISS, progress, 0)] == [
        ("0-0", "e1")
    ]
    assert list(director.count_removals(SWISS, progress, 0)) == []
    assert (len(progress.live()), list(progress.awaited())) == (3, ["1-0", "2-0"])


def test_entrants_who_share_a_name_are_numbered_and_keep_their_own_at_the_board():
    progress = Progress([Entrant("level", "greedy", True, "greedy")])
    for name in ("Ann", "Ben", "ann", "Ann (2)", "Ann", "greedy"):
        progress.entrants.append(entrant := Entrant(str(len(progress.entrants)), name))
        for _ in range(2):  # as when it enters again
            desk.number_namesakes(progress, entrant)
    names = [each.name for each in progress.entrants]
    assert names == ["greedy", "Ann (1)", "Ben", "ann (2)", "Ann (2) (1)", "Ann (3)", "greedy (1)"]
    assert progress.entrants[1].seat.players[0].name == "Ann"


def test_a_bye_given_by_hand_goes_when_the_field_becomes_even():
    progress = paired(SWISS, 5)
    desk.pair(SWISS, progress, 1, 0, None)
    desk.pair(SWISS, progress, 1, 4, 2)
    desk.enter_late(SWISS, progress, Entrant("late", "late"))
    director.open_round(SWISS, progress)
    assert sorted(pairs(progress)) == [(0, 1), (3, 5), (4, 2)]


def test_a_round_that_is_sat_out_is_lost_unless_the_entrant_has_withdrawn():
    progress = field_of(4)
    for entrant in progress.entrants[:2]:
        desk.sit_out(SWISS, progress, entrant, 1, True)
    desk.withdraw(progress, progress.entrants[1])
    director.open_round(SWISS, progress)
    assert [each.missed for each in progress.entrants] == [1, 0, 0, 0]
