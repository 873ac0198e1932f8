"""Tournaments with dice for games, for the tests and the benchmark."""

from tripleword.rules.events import EndReason
from tripleword.tournaments import director, elo, results
from tripleword.tournaments.progress import Entrant, Outcome, Progress

WIN = Outcome(EndReason.OUT, (0,), (400, 370), 0)
LOSS = Outcome(EndReason.OUT, (1,), (370, 400), 0)
TIE = Outcome(EndReason.OUT, (0, 1), (380, 380), 0)


def field_of(count):
    return Progress(entrants=[Entrant(f"e{seed}", f"e{seed}") for seed in range(count)])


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
