"""A ladder's ratings, which are on the scale of the built-in levels."""

import math
from collections.abc import Callable, Mapping

from tripleword.tournaments import elo
from tripleword.tournaments.elo import Estimate
from tripleword.tournaments.progress import Entrant, Pairing, Progress

NEWCOMER = Estimate(1500.0, 1000.0)

# A level starts from its published rating, which another word list or board may make a little wrong.
LEVEL_ERROR = 60.0
SETTLED_ERROR = 40.0
SETTLING_GAMES = 200

# Across this gap the stronger wins 99 games in 100, so one more game would teach nothing.
_FOREGONE_GAP = 800.0
_PLACEMENT_GAMES = 10  # until then, a newcomer's rating is too rough to go by


def place_levels(levels: list[Entrant], published: Mapping[str, float], slow: Callable[[str], bool]) -> None:
    """Fixes the quick level nearest the scale's middle, and any that cannot be measured against the rest."""
    for level in levels:
        assert level.computer is not None
        level.published_elo = published[level.computer]
        level.estimate = Estimate(level.published_elo, 0.0 if slow(level.computer) else LEVEL_ERROR)
    if quick := [level for level in levels if level.estimate.error]:
        anchor = min(quick, key=lambda level: abs(level.estimate.elo - NEWCOMER.elo))
        for level in quick:
            if level is anchor or all(is_foregone(level, other) for other in quick if other is not level):
                level.estimate = Estimate(level.published_elo, 0.0)


def estimate_strengths(progress: Progress) -> None:
    """Levels are rated by their games with each other alone, so that no player can move the scale."""
    entrants = progress.entrants
    results = [pairing.head_to_head for pairing in progress.pairings if pairing.games]
    if not any(each.computer for each in entrants):
        for entrant, found in zip(entrants, elo.fit(len(entrants), results), strict=True):
            entrant.estimate = Estimate(NEWCOMER.elo + found.elo, found.error)
        return
    _settle_levels(progress)
    priors = [Estimate(each.estimate.elo, 0.0) if each.computer else NEWCOMER for each in entrants]
    for entrant, found in zip(entrants, elo.fit_to_scale(priors, results), strict=True):
        if not entrant.computer:
            entrant.estimate = found


def _settle_levels(progress: Progress) -> None:
    unsettled = {
        seed: each for seed, each in enumerate(progress.entrants) if each.computer and each.estimate.error
    }
    if not unsettled:
        return
    priors = [each.estimate for each in progress.entrants]
    for seed, level in unsettled.items():
        priors[seed] = Estimate(level.published_elo, LEVEL_ERROR)
    met = [pairing for pairing in among_levels(progress) if pairing.games]
    found = elo.fit_to_scale(priors, [pairing.head_to_head for pairing in met])
    for seed, level in unsettled.items():
        games = sum(pairing.games for pairing in met if seed in (pairing.first, pairing.second))
        settled = found[seed].error <= SETTLED_ERROR or games >= SETTLING_GAMES
        level.estimate = Estimate(found[seed].elo, 0.0) if settled else found[seed]


def is_foregone(one: Entrant, other: Entrant) -> bool:
    """Whether their game is not worth dealing. A person plays for more than a rating, so theirs always is."""
    if one.computer and other.computer:
        return abs(one.published_elo - other.published_elo) > _FOREGONE_GAP
    if not all(each.computer or (each.bot and each.games >= _PLACEMENT_GAMES) for each in (one, other)):
        return False
    doubt = math.hypot(one.estimate.error, other.estimate.error)
    return abs(one.estimate.elo - other.estimate.elo) > max(_FOREGONE_GAP, doubt)


def among_levels(progress: Progress) -> list[Pairing]:
    levels = {seed for seed, each in enumerate(progress.entrants) if each.computer}
    return [each for each in progress.pairings if each.first in levels and each.second in levels]
