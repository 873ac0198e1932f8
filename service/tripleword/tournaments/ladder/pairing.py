"""Choosing a ladder's next games."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

from tripleword.tournaments import elo
from tripleword.tournaments.ladder.attendance import PERSON_WAIT, PLAYER_WAIT
from tripleword.tournaments.ladder.rating import among_levels, is_foregone
from tripleword.tournaments.progress import Entrant, Fixture, Pairing, Progress

# A hosted bot is always there. After this many games it plays only those who still need games.
HOSTED_GAMES = 500

_SETTLING_AT_ONCE = 10  # games that a level has in progress with other levels


def next_fixtures(
    progress: Progress, has_room: Callable[[int, int], bool], room: Callable[[int], float], now: int
) -> Iterator[Fixture]:
    """Begins games: those of two people first, then the most informative.

    `room` says how many more games an entrant may have.
    """
    entrants, settling = progress.entrants, Counter[int]()
    present = [seed for seed, each in enumerate(entrants) if not each.withdrawn and not each.resting]
    bots = [seed for seed in present if entrants[seed].bot and not entrants[seed].computer]
    held_for_people = _waiting_for_people(progress, now)
    indexes = {(each.first, each.second): index for index, each in enumerate(progress.pairings)}
    for pairing in among_levels(progress):
        settling.update(dict.fromkeys(pairing.seeds, pairing.left))

    def priority(pair: tuple[int, int]) -> tuple[bool, float]:
        one, other = entrants[pair[0]], entrants[pair[1]]
        met = progress.pairings[indexes[pair]] if pair in indexes else None
        value = _information(one, other) / (1 + (met.games + met.left if met else 0))
        return one.is_person and other.is_person, value

    def is_wanted(pair: tuple[int, int]) -> bool:
        people = [seed for seed in pair if entrants[seed].is_person]
        if any(entrants[seed].ready_at is None for seed in people):
            return False
        if len(people) == 1 and people[0] in held_for_people:
            return False
        players = [seed for seed in pair if not entrants[seed].computer]
        if not players:
            return any(entrants[seed].estimate.error and settling[seed] < _SETTLING_AT_ONCE for seed in pair)
        if all(entrants[seed].program and entrants[seed].games >= HOSTED_GAMES for seed in players):
            return False
        if len(players) == 2:
            return True
        [seed] = players
        waits = room(seed) == 1 and now < entrants[seed].active_at + PLAYER_WAIT and entrants[seed].games
        return not (waits and any(room(other) <= 0 for other in bots))

    free = combinations([seed for seed in present if room(seed) > 0], 2)
    pairs = [(one, other) for one, other in free if not is_foregone(entrants[one], entrants[other])]
    while pairs := [pair for pair in pairs if has_room(*pair) and is_wanted(pair)]:
        dealt: set[int] = set()  # each gets one game in a pass, so that all get their first
        for pair in sorted(pairs, key=priority, reverse=True):
            players = [seed for seed in pair if not entrants[seed].computer]
            measured = players or [seed for seed in pair if entrants[seed].estimate.error]
            if dealt.isdisjoint(measured) and has_room(*pair) and is_wanted(pair):
                if pair not in indexes:
                    indexes[pair] = len(progress.pairings)
                    progress.pairings.append(Pairing(1, *pair, left=0))
                pairing = progress.pairings[indexes[pair]]
                pairing.begun += 1
                pairing.left += 1
                dealt.update(measured)
                settling.update(() if players else pair)
                for seed in players:
                    entrants[seed].ready_at, entrants[seed].people_only = None, False
                yield Fixture(indexes[pair], pairing.begun - 1)


def note_unmatched(progress: Progress) -> None:
    """Marks the bots that are online and get no games, because nobody who is there is near their rating."""
    present = [each for each in progress.entrants if not each.withdrawn and not each.resting]
    for entrant in progress.entrants:
        others = [each for each in present if each is not entrant]
        is_bot_online = not entrant.computer and len(others) < len(present)
        entrant.unmatched = is_bot_online and bool(others) and all(is_foregone(entrant, o) for o in others)


def _waiting_for_people(progress: Progress, now: int) -> set[int]:
    """The people who are ready, but are not yet to be given a bot or a level."""
    busy = progress.games_in_progress()
    expected = {
        seed
        for seed, each in enumerate(progress.entrants)
        if each.is_person
        and not (each.withdrawn or each.on_break)
        and (busy[seed] or now < each.active_at + PERSON_WAIT)
    }
    return {
        seed
        for seed, each in enumerate(progress.entrants)
        if each.ready_at is not None
        and (each.people_only or (now < each.ready_at + PERSON_WAIT and expected - {seed}))
    }


def _information(one: Entrant, other: Entrant) -> float:
    """Two entrants meet in proportion to this: more if the game is even, and if either rating is unsure."""
    chance = elo.expected_score(one.estimate.elo - other.estimate.elo)
    return (chance * (1 - chance)) ** 2 * math.hypot(one.estimate.error, other.estimate.error)
