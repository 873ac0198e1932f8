"""Counting a game, a bye or a missed round."""

from tripleword.rules.events import EndReason
from tripleword.rules.seats import Fault
from tripleword.tournaments.plan import Plan
from tripleword.tournaments.progress import Entrant, Fixture, GameLine, Outcome, Pairing, Progress

# The spread of a bye, and the least for a win by default, so that resigning early gains nothing.
DEFAULT_SPREAD = 50

_FORFEITS = (EndReason.TIME, EndReason.FORFEIT)


def record(
    plan: Plan, progress: Progress, game: str | None, fixture: Fixture, outcome: Outcome
) -> GameLine | None:
    """Counts a game that has ended. One that was called off, and so has no winner, counts for nothing."""
    pairing = progress.pairings[fixture.pairing]
    pairing.left -= 1
    if not outcome.winners:
        return None
    wins = (0 in outcome.winners) / len(outcome.winners)
    spread = outcome.scores[0] - outcome.scores[1] if outcome.scores else 0
    if outcome.reason in (*_FORFEITS, EndReason.RESIGNATION):
        spread = max(spread, DEFAULT_SPREAD) if wins else min(spread, -DEFAULT_SPREAD)

    sides = ((wins, spread), (1 - wins, -spread))
    starter, other = progress.seated(fixture)
    starter.firsts += 1
    for entrant, side in zip((starter, other), sides, strict=True):
        _credit(plan, entrant, *side, outcome)
    for entrant, faults in zip((starter, other), outcome.faults, strict=False):
        _count_faults(entrant, *faults)

    wins, lead = sides[fixture.number % 2]
    pairing.games += 1
    if game and not plan.is_ladder:
        pairing.last_game = game
    pairing.wins += wins
    pairing.spread += lead
    whole = _pair_up(pairing, fixture.number // 2, wins) if plan.mirrored else True
    if plan.sprt and whole and not progress.decided:
        progress.sprt = plan.sprt.test(pairing.head_to_head)
    return progress.line(game, fixture, outcome, spread)


def award_bye(plan: Plan, entrant: Entrant) -> None:
    entrant.byes += 1
    entrant.wins += plan.games_per_pairing
    entrant.spread += DEFAULT_SPREAD * plan.games_per_pairing


def miss_round(plan: Plan, entrant: Entrant) -> None:
    entrant.missed += 1
    entrant.losses += plan.games_per_pairing
    entrant.spread -= DEFAULT_SPREAD * plan.games_per_pairing


def recount(progress: Progress, pairing: Pairing, before: GameLine, after: GameLine) -> None:
    """Takes one result of a game out of the totals, and puts another in."""
    for line, sign in ((before, -1), (after, 1)):
        assert line.outcome is not None and line.spread is not None
        for seat, seed in enumerate(map(progress.seed_of, line.entrants)):
            entrant, wins = progress.entrants[seed], (seat in line.winners) / len(line.winners)
            spread = -line.spread if seat else line.spread
            forfeited = line.outcome.reason in _FORFEITS and seat not in line.outcome.winners
            entrant.wins += sign * wins
            entrant.losses += sign * (1 - wins)
            entrant.ties += sign * (wins == 0.5)
            entrant.spread += sign * spread
            entrant.forfeits += sign * (forfeited and not wins)
            if seed == pairing.first:
                pairing.wins += sign * wins
                pairing.spread += sign * spread


def _credit(plan: Plan, entrant: Entrant, wins: float, spread: int, outcome: Outcome) -> None:
    entrant.games += 1
    entrant.wins += wins
    entrant.losses += 1 - wins
    entrant.ties += wins == 0.5
    entrant.spread += spread
    entrant.forfeits += not wins and outcome.reason in _FORFEITS
    if outcome.reason is not EndReason.TIME:
        entrant.timeouts = 0
    elif not wins:  # a win on time does not reset the count: the winner may never have had a turn
        entrant.timeouts += 1
        _count_faults(entrant, Fault.TIMEOUT)
        if entrant.timeouts >= plan.max_timeouts and not plan.is_ladder and not entrant.withdrawn:
            entrant.withdrawn = entrant.removed = True


def _count_faults(entrant: Entrant, *faults: Fault) -> None:
    for fault in faults:
        entrant.faults[fault] = entrant.faults.get(fault, 0) + 1


def _pair_up(pairing: Pairing, pair: int, wins: float) -> bool:
    """Notes a mirrored game, and says whether it completes its pair."""
    twin = pairing.half_pairs.pop(pair, None)
    if twin is None:
        pairing.half_pairs[pair] = wins
        return False
    pairing.whole_pairs = pairing.whole_pairs or [0] * 5
    pairing.whole_pairs[round(2 * (twin + wins))] += 1
    return True
