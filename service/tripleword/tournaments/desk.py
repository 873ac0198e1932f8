"""What an organiser can change in a tournament under way: its field, its pairings and its results."""

from itertools import count

from msgspec.structs import replace

from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.events import EndReason
from tripleword.tournaments import results, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Entrant, Fixture, GameLine, Outcome, Pairing, Progress, Ruling


def enter_late(plan: Plan, progress: Progress, entrant: Entrant) -> None:
    """Adds the last seed to a Swiss. It loses the rounds that have started."""
    for _ in range(progress.rounds_started):
        results.miss_round(plan, entrant)
    progress.entrants.append(entrant)
    progress.field_changed = progress.held


def number_namesakes(progress: Progress, entrant: Entrant) -> None:
    """Makes two who are called Ann into "Ann (1)" and "Ann (2)". A level keeps its name."""
    name = entrant.player.name.casefold()
    same = [each for each in progress.entrants if name in (each.name.casefold(), each.player.name.casefold())]
    taken = {each.name.casefold() for each in progress.entrants}
    numbers = (number for number in count(1) if f"{name} ({number})" not in taken)
    for each in same if len(same) > 1 else ():
        if not each.computer and not each.own_name:
            each.own_name, each.name = each.name, f"{each.name} ({next(numbers)})"


def withdraw(progress: Progress, entrant: Entrant) -> None:
    progress.field_changed |= progress.held and not entrant.withdrawn
    entrant.withdrawn = True


def sit_out(plan: Plan, progress: Progress, entrant: Entrant, round_: int, sits: bool) -> None:
    """Takes an entrant out of a Swiss round, or puts it back."""
    if plan.format is not Format.SWISS:
        raise invalid("An entrant can sit out a round only in a Swiss.")
    if sits == (round_ in entrant.sits_out):
        return
    if round_ <= progress.rounds_started:
        raise Refusal(Code.GAME_STARTED, f"Round {round_} has started.")
    entrant.sits_out = sorted(set(entrant.sits_out) ^ {round_})
    progress.field_changed |= round_ == progress.round


def pair(plan: Plan, progress: Progress, round_: int, first: int, second: int | None) -> None:
    """Pairs two seeds, or gives one the bye. Those whom they were to meet then meet each other."""
    if not plan.has_rounds:
        raise invalid("Only a Swiss or a knockout has pairings to change. In the others they are fixed.")
    if round_ > progress.round:
        raise Refusal(Code.GAME_NOT_STARTED, f"Round {round_} has not been paired yet.")
    if first == second:
        raise invalid("An entrant cannot play itself.")
    one, other = (_pairing_of(progress, round_, seed) for seed in (first, second))
    if (one.first, one.second) == (first, second):
        one.by_hand = True
        return
    if second is None and one.second is None:
        return
    started = round_ <= progress.rounds_started
    if any(each.begun or (started and each.second is None) for each in (one, other)):
        raise Refusal(Code.GAME_STARTED, "That would change a pairing whose games have begun.")
    if one is not other:
        rest = [seed for seed in (*one.seeds, *other.seeds) if seed not in (first, second)]
        if not rest:
            raise invalid("Both have a bye, so pairing them would leave a place in the bracket empty.")
        _seat(plan, other, rest[0], rest[1] if len(rest) == 2 else None)
        other.by_hand = False
    _seat(plan, one, first, second)
    one.by_hand = True


def _pairing_of(progress: Progress, round_: int, seed: int | None) -> Pairing:
    """With None, the bye."""
    found = (each for each in progress.pairings if each.round == round_ and seed in (each.first, each.second))
    if seed is None:
        problem = f"Round {round_} has no bye."
    else:
        problem = f"{progress.entrants[seed].name} is not in round {round_}."
        if progress.entrants[seed].withdrawn or round_ in progress.entrants[seed].sits_out:
            raise invalid(problem)
    if pairing := next(found, None):
        return pairing
    raise invalid(problem)


def _seat(plan: Plan, pairing: Pairing, first: int, second: int | None) -> None:
    pairing.first, pairing.second = first, second
    pairing.left = 0 if second is None else plan.games_per_pairing


def take_unplayed(plan: Plan, progress: Progress, fixture: Fixture) -> bool:
    """Takes a pairing's next game out of those to be played. False if the fixture is no such game."""
    if fixture.pairing >= len(progress.pairings):
        return False
    pairing = progress.pairings[fixture.pairing]
    if not pairing.left or not fixture.number == pairing.begun < plan.games_per_pairing or progress.decided:
        return False
    if pairing.round > progress.rounds_started:
        raise Refusal(Code.GAME_NOT_STARTED, f"Round {pairing.round} has not started.")
    pairing.begun += 1
    return True


def award(plan: Plan, progress: Progress, game: str | None, fixture: Fixture, ruling: Ruling) -> GameLine:
    """Counts a game that has not been played out."""
    outcome = Outcome(EndReason.FORFEIT, ruling.winners, None, ruling.at)
    line = results.record(plan, progress, game, fixture, outcome)
    assert line is not None
    return correct(plan, progress, line, ruling)


def correct(plan: Plan, progress: Progress, line: GameLine, ruling: Ruling) -> GameLine:
    """Counts a game as the ruling says instead. Pairings that have been made stand, but in a knockout."""
    seeds = [progress.seed_of(entrant_id) for entrant_id in line.entrants]
    pairing = next(
        each for each in progress.pairings if each.round == line.round and set(each.seeds) == set(seeds)
    )
    leader = standings.leader(pairing)
    corrected = replace(line, ruling=ruling, spread=ruling.margin * (1 if 0 in ruling.winners else -1))
    results.recount(progress, pairing, line, corrected)
    if plan.format is Format.KNOCKOUT and standings.leader(pairing) != leader:
        _knock_out_again(progress, pairing)
    return corrected


def _knock_out_again(progress: Progress, pairing: Pairing) -> None:
    entrants = progress.entrants
    loser = next((seed for seed in pairing.seeds if entrants[seed].eliminated_in == pairing.round), None)
    if loser is None:  # the round is still being played
        return
    winner = standings.survivor(progress, pairing)
    entrants[loser].eliminated_in = None
    if standings.survivor(progress, pairing) == winner:
        entrants[loser].eliminated_in = pairing.round
        return
    if pairing.round < progress.rounds_started:
        raise Refusal(
            Code.GAME_STARTED, "That would change who went through, and the next round has started."
        )
    entrants[winner].eliminated_in = pairing.round
    for later in progress.pairings:
        if later.round > pairing.round and winner in later.seeds:
            later.first, later.second = (
                (loser, later.second) if later.first == winner else (later.first, loser)
            )
