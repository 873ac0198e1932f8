"""Standings, the crosstable, and the result of a match of two."""

import math

from msgspec import Struct

from tripleword.tournaments import elo
from tripleword.tournaments.elo import Estimate
from tripleword.tournaments.ladder import rating
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Entrant, Pairing, Progress
from tripleword.tournaments.sprt import SprtState


class Match(Struct, frozen=True):
    """A tournament of two, as the first seed sees it."""

    entrant: str
    opponent: str
    games: int
    wins: float
    lead: Estimate
    sprt: SprtState | None
    spread: int | None = None


class Cell(Struct):
    entrant: str  # the opponent
    games: int = 0
    wins: float = 0.0
    spread: int = 0


class Row(Struct, frozen=True):
    entrant: str
    name: str
    opponents: list[Cell]


def order(progress: Progress) -> list[int]:
    """Seeds, best first, with those who withdrew below all who did not.

    They go by the round reached in a knockout, then wins, then spread, then seed. A ladder's go by
    the low end of their ratings' intervals, which is as much as their results prove.
    """

    def sort_key(seed: int) -> tuple[float, ...]:
        entrant = progress.entrants[seed]
        if progress.by_rating:
            unrated = not entrant.games and not entrant.computer
            return entrant.withdrawn, unrated, entrant.estimate.error - entrant.estimate.elo
        return entrant.withdrawn, -(entrant.eliminated_in or math.inf), -entrant.wins, -entrant.spread

    return sorted(range(len(progress.entrants)), key=sort_key)


def table(progress: Progress) -> list[Entrant]:
    return [progress.entrants[seed] for seed in order(progress)]


def estimate_strengths(plan: Plan, progress: Progress) -> None:
    if plan.is_ladder:
        rating.estimate_strengths(progress)
        return
    # A Swiss sends the lucky up to meet each other, which makes the field look wider than it is.
    ties = 2 if plan.format is Format.SWISS else 1
    results = [pairing.head_to_head for pairing in progress.pairings if pairing.games]
    for entrant, estimate in zip(
        progress.entrants, elo.fit(len(progress.entrants), results, ties), strict=True
    ):
        entrant.estimate = estimate


def leader(pairing: Pairing) -> int | None:
    """The seed that is ahead on wins, or else on spread."""
    lead = 2 * pairing.wins - pairing.games or pairing.spread
    if pairing.second is None or lead > 0:
        return pairing.first
    return pairing.second if lead else None


def survivor(progress: Progress, pairing: Pairing) -> int:
    """Who goes through from a knockout pairing: one who is still there, the leader, or the better seed."""

    def sort_key(seed: int) -> tuple[bool, bool, bool, int]:
        entrant = progress.entrants[seed]
        return entrant.eliminated_in == pairing.round, entrant.withdrawn, seed != leader(pairing), seed

    return min(pairing.seeds, key=sort_key)


def match(progress: Progress) -> Match | None:
    if len(progress.entrants) != 2 or not progress.round or progress.by_rating:
        return None
    one, other = progress.entrants
    # Each is measured from the midpoint of the two, so the gap is twice as wide and twice as unsure.
    lead = Estimate(2 * one.estimate.elo, 2 * one.estimate.error)
    [row] = crosstable(progress, [0])  # the entrant's own totals include its byes and missed rounds
    met = row.opponents[0] if row.opponents else Cell(other.id)
    return Match(one.id, other.id, met.games, met.wins, lead, progress.sprt, met.spread)


def crosstable(progress: Progress, seeds: list[int]) -> list[Row]:
    """The rows of some seeds, each with a cell for every opponent that it has played."""
    entrants = progress.entrants
    cells: dict[int, dict[int, Cell]] = {seed: {} for seed in seeds}
    for pairing in progress.pairings:
        if pairing.second is None or not pairing.games:
            continue
        for seed, opponent, wins, spread in (
            (pairing.first, pairing.second, pairing.wins, pairing.spread),
            (pairing.second, pairing.first, pairing.games - pairing.wins, -pairing.spread),
        ):
            if seed in cells:
                cell = cells[seed].setdefault(opponent, Cell(entrants[opponent].id))
                cell.games += pairing.games
                cell.wins += wins
                cell.spread += spread
    return [Row(entrants[seed].id, entrants[seed].name, list(cells[seed].values())) for seed in seeds]
