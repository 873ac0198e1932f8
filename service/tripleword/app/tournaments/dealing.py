"""Beginning a tournament's games, within the limits on its entrants and on its organiser."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tripleword.app import payers
from tripleword.app.games import saving
from tripleword.app.games.results import schedule_director
from tripleword.app.service import Service
from tripleword.app.tournaments import batches
from tripleword.engine.computers import moves_at_once
from tripleword.engine.levels import LEVELS
from tripleword.rules import seating
from tripleword.rules.hosting import Limits
from tripleword.rules.seats import Seat
from tripleword.rules.terms import Terms
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments.tournaments import Deal
from tripleword.tournaments.progress import Entrant, Fixture, Progress
from tripleword.tournaments.tournament import Tournament

# A tournament's share of the workers where quotas apply.
QUOTA_BATCHES = 2
QUOTA_SLOW_GAMES = 2

_MAX_BATCHES = 16
_GAMES_A_STEP = 50  # a step is kept short, and schedules another if it leaves work undone


class Capacity:
    """Counts the games in progress against the limits on entrants and on the workers."""

    def __init__(self, service: Service, tournament: Tournament, progress: Progress) -> None:
        limited = service.settings.limited
        self._entrants, self._plan = progress.entrants, tournament.plan
        self._busy = Counter[int]()
        self._slow_games = QUOTA_SLOW_GAMES if limited else math.inf
        free = (QUOTA_BATCHES if limited else _MAX_BATCHES) - len(set(progress.batched.values()))
        self._batched_games = free * batches.BATCH_SIZE
        for fixture in progress.live().values():
            self.take(*progress.seeds(fixture))

    def has(self, *seeds: int) -> bool:
        if self.is_for_batch(*seeds):
            return self._batched_games > 0
        if self._plan.is_ladder and self._are_levels(*seeds):
            return False  # measuring a slow level would take hours
        if self._is_slow(*seeds) and self._slow_games <= 0:
            return False
        return all(self.room(seed) > 0 for seed in seeds)

    def room(self, seed: int) -> float:
        """How many more games the entrant may have."""
        entrant = self._entrants[seed]
        if entrant.computer and not LEVELS[entrant.computer].slow:
            return math.inf  # it answers at once however many it plays
        return (self._plan.games_at_once or (4 if entrant.bot else 1)) - self._busy[seed]

    def take(self, *seeds: int) -> None:
        if self.is_for_batch(*seeds):
            self._batched_games -= 1
        else:
            self._busy.update(seeds)
            self._slow_games -= self._is_slow(*seeds)

    def is_for_batch(self, *seeds: int) -> bool:
        return self._are_levels(*seeds) and not self._is_slow(*seeds)

    def _are_levels(self, *seeds: int) -> bool:
        return all(self._entrants[seed].computer for seed in seeds)

    def _is_slow(self, *seeds: int) -> bool:
        return any((level := self._entrants[seed].computer) and LEVELS[level].slow for seed in seeds)


def begin_games(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    capacity: Capacity,
    fixtures: Iterable[Fixture],
) -> None:
    """`fixtures` is lazy, and asks `capacity` before each."""
    deals, begun = [], 0
    for fixture in fixtures:
        game_id, seed = new_id(), tournament.seed_of(fixture)
        seeds, seated = progress.seeds(fixture), progress.seated(fixture)
        progress.playing[game_id] = fixture
        capacity.take(*seeds)
        if capacity.is_for_batch(*seeds):
            deals.append(Deal(game_id, seed, tuple(each.computer or "" for each in seated)))
            continue
        terms = replace(batches.terms_now(service, tournament), id=game_id, seed=seed)
        terms = _with_assistance(terms, progress, seated)
        seats = [_seat(tournament, each) for each in seated]
        if all(map(moves_at_once, seats)):  # fuel is their only limit
            terms = replace(terms, clock=None)
        saving.stage(service, transaction, None, seating.create(terms, seats, service.now()))
        if (begun := begun + 1) == _GAMES_A_STEP:
            schedule_director(service, transaction, tournament)
            break
    flow = payers.flow_of_tournament(service, tournament)
    progress.batched |= batches.schedule_batches(transaction, tournament.id, deals, flow)


def _seat(tournament: Tournament, entrant: Entrant) -> Seat:
    program = entrant.program and replace(entrant.program, limits=tournament.hosting or Limits())
    return replace(entrant.seat, program=program)


def _with_assistance(terms: Terms, progress: Progress, seated: Iterable[Entrant]) -> Terms:
    """People who compete with each other get hints in all of their games or in none."""
    if not any(each.is_person for each in seated):
        return replace(terms, assistance=True) if terms.assist_bots else terms
    if terms.assistance is None and sum(each.is_person for each in progress.entrants) > 1:
        return replace(terms, assistance=False, assist_bots=True)
    return terms
