"""Tournaments with dice for games, for the tests and the benchmark."""

import math
import random
from collections import Counter
from statistics import fmean

from tripleword.rules.events import EndReason
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.tournaments import director, elo, results, standings
from tripleword.tournaments.ladder import pairing, rating
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Entrant, Outcome, Progress
from tripleword.tournaments.sprt import Verdict
from tripleword.tournaments.tournament import Stage, Tournament

WIN = Outcome(EndReason.OUT, (0,), (400, 370), 0)
LOSS = Outcome(EndReason.OUT, (1,), (370, 400), 0)
TIE = Outcome(EndReason.OUT, (0, 1), (380, 380), 0)
LADDER = Plan(format=Format.LADDER, games_per_pairing=1)


def field_of(count):
    return Progress(entrants=[Entrant(f"e{seed}", f"e{seed}") for seed in range(count)])


def running(plan, rated=False, **changes):
    """A tournament's record, with terms that no game could be played by."""
    unused = dict.fromkeys(("id", "creator", "lexicon", "lexicon_digest", "tile_set", "layout", "options"))
    terms, organiser = Terms(**unused, seed="seed", rated=rated), Player("organiser", "organiser")
    changes = {"status": Stage.RUNNING} | changes
    return Tournament(id="t", name="t", organiser=organiser, plan=plan, terms=terms, created_at=0, **changes)


def better_seed_wins(first, second, fixture):
    return WIN if first < second else LOSS


def by_strength(rng, elos):
    return lambda first, second, _: (
        WIN if rng.random() < elo.expected_score(elos[first] - elos[second]) else LOSS
    )


def play_round(plan, progress, decide):
    """False if there was none left to play."""
    if not director.open_round(plan, progress):
        return False
    list(director.walkovers(plan, progress, 0))
    for fixture in director.next_fixtures(plan, progress, lambda *_: True):
        results.record(plan, progress, "game", fixture, decide(*progress.seeds(fixture), fixture))
    return True


def play(plan, progress, decide):
    while play_round(plan, progress, decide):
        pass
    return progress


def with_shared_luck(rng, lead, share):
    """In `share` of the mirrored pairs, the bag is so kind to one seat that the twins get the same dice."""
    dice = {}

    def decide(first, second, fixture):
        roll = dice.pop(fixture.number // 2, None)
        if roll is None or rng.random() > share:
            roll = dice[fixture.number // 2] = rng.random()
        return WIN if roll < elo.expected_score(lead if first == 0 else -lead) else LOSS

    return decide


def coverage(plan, count, deviation, trials):
    """How often an entrant's interval holds its true strength."""
    rng, covered = random.Random(count), []
    for _ in range(trials):
        truth = [rng.gauss(0, deviation) for _ in range(count)]
        progress = play(plan, field_of(count), by_strength(rng, truth))
        standings.estimate_strengths(plan, progress)
        for entrant, strength in zip(progress.entrants, truth, strict=True):
            covered.append(abs(entrant.estimate.elo - strength + fmean(truth)) <= entrant.estimate.error)
    return fmean(covered)


def verdicts(sprt, lead, shared_luck, trials):
    """The share of matches that end with H1, and their mean length."""
    rng = random.Random(1)
    plan = Plan(format=Format.GAUNTLET, games_per_pairing=100_000, mirrored=bool(shared_luck), sprt=sprt)
    played = [play(plan, field_of(2), with_shared_luck(rng, lead, shared_luck)) for _ in range(trials)]
    return fmean(each.sprt.verdict is Verdict.H1 for each in played), fmean(
        each.entrants[0].games for each in played
    )


def ladder_of(players, **levels):
    """A ladder with levels at these published ratings, and then some players."""
    progress = Progress([Entrant(name, name, True, name) for name in levels], round=1, by_rating=True)
    rating.place_levels(progress.entrants, levels, lambda name: name == "slow")
    progress.entrants += [Entrant(f"p{n}", f"p{n}", True, estimate=rating.NEWCOMER) for n in range(players)]
    return progress


def deal_ladder(progress, at_once=1, now=10**9):
    """Begins all the games that there is room for, and returns their fixtures."""
    busy = Counter(seed for fixture in progress.playing.values() for seed in progress.seeds(fixture))

    def room(seed):
        return math.inf if progress.entrants[seed].computer else at_once - busy[seed]

    begun = []
    for fixture in pairing.next_fixtures(progress, lambda *seeds: min(map(room, seeds)) > 0, room, now):
        busy.update(progress.seeds(fixture))
        progress.playing[fixture.id] = fixture
        begun.append(fixture)
    return begun


def play_ladder(progress, decide, steps, at_once=4):
    for _ in range(steps):
        for fixture in deal_ladder(progress, at_once):
            del progress.playing[fixture.id]
            results.record(LADDER, progress, "game", fixture, decide(*progress.seeds(fixture), fixture))
        rating.estimate_strengths(progress)
    return progress


def ladder_coverage(players, steps, trials):
    """How often a player's interval on a ladder holds its true strength."""
    rng, covered, levels = random.Random(players), [], {"casual": 884, "greedy": 1500, "strong": 1657}
    for _ in range(trials):
        truth = [*levels.values(), *(rng.gauss(1450, 250) for _ in range(players))]
        progress = play_ladder(ladder_of(players, **levels), by_strength(rng, truth), steps)
        found = zip(progress.entrants[len(levels) :], truth[len(levels) :], strict=True)
        covered += [abs(each.estimate.elo - strength) <= each.estimate.error for each, strength in found]
    return fmean(covered)
