"""Pairs rounds, and chooses which games begin next."""

import heapq
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence

from tripleword.rules.events import EndReason
from tripleword.tournaments import draws, results, standings, swiss
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Entrant, Fixture, GameLine, Outcome, Pairing, Progress
from tripleword.tournaments.ratings import COMPUTER_PREFIX


def computer_entrants(levels: Sequence[str]) -> list[Entrant]:
    entrants, copies = [], Counter[str]()
    for level in levels:
        copies[level] += 1
        label = level if copies[level] == 1 else f"{level}:{copies[level]}"
        entrants.append(Entrant(COMPUTER_PREFIX + label, label.replace(":", " "), bot=True, computer=level))
    return entrants


def open_round(plan: Plan, progress: Progress, waits: Callable[[int], bool] = lambda round_: False) -> bool:
    """Pairs the next round if the last is complete, and starts it unless it `waits`.

    False once the tournament has nothing left to play.
    """
    if progress.decided:
        return bool(progress.awaited())
    if not progress.held:
        if any(pairing.left for pairing in progress.pairings):
            return True
        survivors = _knock_out(progress) if plan.format is Format.KNOCKOUT else []
        present = sum(not entrant.withdrawn for entrant in progress.entrants)
        if progress.round == plan.round_count(len(progress.entrants)) or (
            plan.format is Format.SWISS and present < 2
        ):
            return False
        progress.round, progress.held = progress.round + 1, True
        _add_pairings(plan, progress, survivors)
        if plan.sprt:
            progress.sprt = plan.sprt.test(progress.pairings[0].head_to_head)
    elif progress.field_changed and plan.format is Format.SWISS:
        _pair_again(plan, progress)
    progress.field_changed = False
    if not waits(progress.round):
        _start_round(plan, progress)
    return True


def _add_pairings(plan: Plan, progress: Progress, survivors: list[int]) -> None:
    for first, second in _pair(plan, progress, survivors):
        games = 0 if second is None else plan.games_per_pairing
        progress.pairings.append(Pairing(progress.round, first, second, games))


def _pair_again(plan: Plan, progress: Progress) -> None:
    """The organiser's own pairings stay, if both are still to play. So does their bye, if one is needed."""
    playing = _available(progress)
    progress.pairings = [
        each
        for each in progress.pairings
        if each.round < progress.round
        or (each.by_hand and playing.issuperset(each.seeds) and (each.second is not None or len(playing) % 2))
    ]
    _add_pairings(plan, progress, [])


def _start_round(plan: Plan, progress: Progress) -> None:
    progress.held = False
    if plan.format is Format.SWISS:
        for pairing in progress.pairings:
            if pairing.round == progress.round and pairing.second is None:
                results.award_bye(plan, progress.entrants[pairing.first])
        for entrant in progress.entrants:
            if progress.round in entrant.sits_out and not entrant.withdrawn:
                results.miss_round(plan, entrant)


def walkovers(
    plan: Plan, progress: Progress, at: int, suspended: Container[str] = ()
) -> Iterator[GameLine | None]:
    """Settles, one at a time, the games that entrants who have withdrawn or are suspended will not begin."""
    gone = {
        seed for seed, entrant in enumerate(progress.entrants) if entrant.withdrawn or entrant.id in suspended
    }
    for index, pairing in enumerate(progress.pairings):
        while _has_games_to_begin(plan, progress, pairing) and gone & {pairing.first, pairing.second}:
            yield _forfeit(plan, progress, None, _begin(progress, index), at, suspended)


def count_removals(plan: Plan, progress: Progress, at: int) -> Iterator[GameLine | None]:
    """Counts the rated games of removed entrants as forfeits. The games themselves are played out."""
    for game, fixture in progress.live().items():
        if game not in progress.counted_early and any(each.removed for each in progress.seated(fixture)):
            progress.counted_early.add(game)
            yield _forfeit(plan, progress, game, fixture, at)


def _forfeit(
    plan: Plan,
    progress: Progress,
    game: str | None,
    fixture: Fixture,
    at: int,
    suspended: Container[str] = (),
) -> GameLine | None:
    seated = enumerate(progress.seated(fixture))
    winners = tuple(seat for seat, entrant in seated if not entrant.withdrawn and entrant.id not in suspended)
    return results.record(plan, progress, game, fixture, Outcome(EndReason.FORFEIT, winners, None, at))


def next_fixtures(plan: Plan, progress: Progress, has_room: Callable[[int, int], bool]) -> Iterator[Fixture]:
    """Begins games for as long as `has_room` finds two seeds free, the pairings that lag most first."""
    waiting = [
        (pairing.begun, index)
        for index, pairing in enumerate(progress.pairings)
        if _has_games_to_begin(plan, progress, pairing)
    ]
    heapq.heapify(waiting)
    while waiting:
        index = heapq.heappop(waiting)[1]
        pairing = progress.pairings[index]
        assert pairing.second is not None
        present = not (
            progress.entrants[pairing.first].withdrawn or progress.entrants[pairing.second].withdrawn
        )
        if present and has_room(pairing.first, pairing.second):
            yield _begin(progress, index)
            if _has_games_to_begin(plan, progress, pairing):
                heapq.heappush(waiting, (pairing.begun, index))


def games_planned(plan: Plan, progress: Progress) -> int:
    """The games counted so far and those still to come."""
    if plan.is_ladder:
        return progress.games_played + len(progress.playing)
    if not progress.round:
        return plan.game_count(len(progress.entrants))
    played = progress.games_played
    if progress.decided:
        return played + len(progress.awaited())
    rounds = plan.round_count(len(progress.entrants)) - progress.round
    present = sum(not entrant.withdrawn for entrant in progress.entrants)
    pairings = 2**rounds - 1 if plan.format is Format.KNOCKOUT else rounds * (present // 2)
    return played + sum(pairing.left for pairing in progress.pairings) + pairings * plan.games_per_pairing


def _has_games_to_begin(plan: Plan, progress: Progress, pairing: Pairing) -> bool:
    stopped = progress.decided or progress.held
    return pairing.left > 0 and pairing.begun < plan.games_per_pairing and not stopped


def _begin(progress: Progress, index: int) -> Fixture:
    pairing = progress.pairings[index]
    pairing.begun += 1
    return Fixture(index, pairing.begun - 1)


def _knock_out(progress: Progress) -> list[int]:
    """Eliminates the losers of the round, and returns the winners from the top of the bracket down."""
    survivors = []
    for pairing in progress.pairings:
        if pairing.round == progress.round:
            survivors.append(survivor := standings.survivor(progress, pairing))
            for seed in (pairing.first, pairing.second):
                if seed is not None and seed != survivor:
                    progress.entrants[seed].eliminated_in = progress.round
    return survivors


def _pair(plan: Plan, progress: Progress, survivors: list[int]) -> Sequence[tuple[int, int | None]]:
    entrants = progress.entrants
    pairs: Sequence[tuple[int, int | None]]
    match plan.format:
        case Format.ROUND_ROBIN:
            return draws.round_robin(len(entrants))
        case Format.GAUNTLET:
            return draws.gauntlet(len(entrants))
        case Format.KNOCKOUT:
            pairs = list(zip(survivors[::2], survivors[1::2], strict=True)) or draws.bracket(len(entrants))
        case _:
            field = _contenders(progress)
            pairs = swiss.pair_round(field) if len(field) > 1 else [(each.seed, None) for each in field]

    def extra_firsts(seed: int) -> int:
        return 2 * entrants[seed].firsts - entrants[seed].games

    return [
        (low, high) if low is not None and extra_firsts(low) < extra_firsts(high) else (high, low)
        for high, low in pairs
    ]


def _available(progress: Progress) -> set[int]:
    return {
        seed
        for seed, entrant in enumerate(progress.entrants)
        if not entrant.withdrawn and progress.round not in entrant.sits_out
    }


def _contenders(progress: Progress) -> list[swiss.Contender]:
    """Those who are still to be paired in this round."""
    unpaired = _available(progress)
    met: list[Counter[int]] = [Counter() for _ in progress.entrants]
    for pairing in progress.pairings:
        if pairing.round == progress.round:
            unpaired.difference_update(pairing.seeds)
        if pairing.second is not None:
            met[pairing.first][pairing.second] += 1
            met[pairing.second][pairing.first] += 1
    return [
        swiss.Contender(seed, progress.entrants[seed].wins, progress.entrants[seed].byes, met[seed])
        for seed in standings.order(progress)
        if seed in unpaired
    ]
