"""A ladder: a tournament with no end, which pairs bots that are online and people who are ready.

It keeps one pairing, with its totals, for each two entrants who have met. So its size depends on the
field and not on the games. Its ratings are on the scale of the built-in levels.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from tripleword.rules.clock import DAY, MINUTE, SECOND
from tripleword.rules.events import EndReason
from tripleword.tournaments import elo
from tripleword.tournaments.elo import Estimate
from tripleword.tournaments.progress import Entrant, Fixture, Outcome, Pairing, Progress

NEWCOMER = Estimate(1500.0, 1000.0)

# A level starts from its published rating, which another word list or board may make a little wrong.
LEVEL_ERROR = 60.0
SETTLED_ERROR = 40.0
SETTLING_GAMES = 200
_SETTLING_AT_ONCE = 10

# Across this gap the stronger wins 99 games in 100, so one more game would teach nothing.
HOPELESS_GAP = 800.0
_PLACEMENT_GAMES = 10  # until then, a newcomer's rating is too rough to go by

# Levels are always free, so players whose games end at different times would never meet without this.
PLAYER_WAIT = 15 * SECOND
PERSON_WAIT = 30 * SECOND  # the same for a person who is ready, while another is playing or just has been
# How long a person stays ready, as they may walk away from an open page.
READY_FOR, READY_FOR_PEOPLE_ONLY = 10 * MINUTE, 30 * MINUTE
PLACE_KEPT = 7 * DAY

_FREE_ABSENCES = 2
_LONGEST_REST = 60 * MINUTE
_ABSENCE_DECAY = 0.9  # for each game that is played out


def place_levels(levels: list[Entrant], published: Mapping[str, float], slow: Callable[[str], bool]) -> None:
    """Fixes the quick level nearest the scale's middle, and any that cannot be measured against the rest."""
    for level in levels:
        assert level.computer is not None
        level.published_elo = published[level.computer]
        level.estimate = Estimate(level.published_elo, 0.0 if slow(level.computer) else LEVEL_ERROR)
    if quick := [level for level in levels if level.estimate.error]:
        anchor = min(quick, key=lambda level: abs(level.estimate.elo - NEWCOMER.elo))
        for level in quick:
            if level is anchor or all(_is_foregone(level, other) for other in quick if other is not level):
                level.estimate = Estimate(level.published_elo, 0.0)


def vacancy(progress: Progress, now: int) -> int | None:
    """The seed whose place a newcomer to a full ladder takes: one who has left, or has long been away."""
    busy = _games_in_hand(progress)
    gone = [
        (entrant.removed, not entrant.withdrawn, entrant.active_at, seed)
        for seed, entrant in enumerate(progress.entrants)
        if not entrant.computer
        and not busy[seed]
        and (entrant.withdrawn or (entrant.resting and entrant.active_at + PLACE_KEPT <= now))
    ]
    return min(gone)[-1] if gone else None


def replace_entrant(progress: Progress, seed: int, newcomer: Entrant) -> None:
    progress.entrants[seed] = newcomer
    for index, pairing in enumerate(progress.pairings):
        if seed in (pairing.first, pairing.second):
            progress.dropped_games += pairing.games
            # `begun` carries on, as a game's seed comes from it and those of finished games are public.
            progress.pairings[index] = Pairing(1, pairing.first, pairing.second, 0, pairing.begun)


def note_ending(progress: Progress, fixture: Fixture, outcome: Outcome) -> None:
    """Whoever ran out of time has been absent. One who often is waits longer and longer to play again."""
    for seat, entrant in enumerate(progress.seated(fixture)):
        late = seat == outcome.no_show if outcome.no_show is not None else seat not in outcome.winners
        if outcome.reason is not EndReason.TIME and outcome.no_show is None:
            entrant.absences *= _ABSENCE_DECAY
        elif late and not entrant.computer and not entrant.absent:
            entrant.absent = True  # so the other games that it had in hand do not count again
            entrant.absences += 1
            if (excess := math.ceil(entrant.absences) - _FREE_ABSENCES) > 0:
                entrant.rests_until = outcome.at + min(MINUTE << min(excess - 1, 10), _LONGEST_REST)
        entrant.active_at = max(entrant.active_at, outcome.at)


def note_presence(progress: Progress, online_until: Mapping[str, int], now: int) -> int | None:
    """Rests the players who are away, and returns when time alone could next change the pairings."""
    busy, changes = _games_in_hand(progress), []
    for seed, entrant in enumerate(progress.entrants):
        if entrant.computer or entrant.withdrawn:
            continue
        until = 0 if entrant.on_break else online_until.get(entrant.id, 0)
        if entrant.rests_until is not None and entrant.rests_until <= now:
            entrant.rests_until = None
        entrant.absent &= busy[seed] > 0
        is_there = until > now
        if entrant.is_person:
            changes += _note_readiness(entrant, is_there and not busy[seed], now)
            is_there = entrant.ready_at is not None or (busy[seed] > 0 and not entrant.on_break)
        entrant.resting = not is_there or entrant.absent or entrant.rests_until is not None
        if until > now:
            changes += [entrant.rests_until or until, entrant.active_at + PLAYER_WAIT]
    return min((each for each in changes if each > now), default=None)


def _note_readiness(person: Entrant, is_waiting: bool, now: int) -> list[int]:
    """Ends a person's readiness if they have gone or it has lapsed. Else, the times at which it changes."""
    if is_waiting and person.ready_at is not None:
        lapses = person.ready_at + (READY_FOR_PEOPLE_ONLY if person.people_only else READY_FOR)
        if now < lapses:
            return [person.ready_at + PERSON_WAIT, lapses]
    person.ready_at, person.people_only = None, False
    return []


def note_unmatched(progress: Progress) -> None:
    """Marks the bots that are online and get no games, because nobody who is there is near their rating."""
    present = [each for each in progress.entrants if not each.withdrawn and not each.resting]
    for entrant in progress.entrants:
        others = [each for each in present if each is not entrant]
        is_bot_online = not entrant.computer and len(others) < len(present)
        entrant.unmatched = is_bot_online and bool(others) and all(_is_foregone(entrant, o) for o in others)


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
    for pairing in _among_levels(progress):
        settling.update(dict.fromkeys(pairing.seeds, pairing.left))

    def priority(pair: tuple[int, int]) -> tuple[bool, float]:
        one, other = entrants[pair[0]], entrants[pair[1]]
        met = progress.pairings[indexes[pair]] if pair in indexes else None
        worth = _worth(one, other) / (1 + (met.games + met.left if met else 0))
        return one.is_person and other.is_person, worth

    def is_wanted(pair: tuple[int, int]) -> bool:
        people = [seed for seed in pair if entrants[seed].is_person]
        if any(entrants[seed].ready_at is None for seed in people):
            return False
        if len(people) == 1 and people[0] in held_for_people:
            return False
        players = [seed for seed in pair if not entrants[seed].computer]
        if not players:
            return any(entrants[seed].estimate.error and settling[seed] < _SETTLING_AT_ONCE for seed in pair)
        if len(players) == 2:
            return True
        [seed] = players
        waits = room(seed) == 1 and now < entrants[seed].active_at + PLAYER_WAIT and entrants[seed].games
        return not (waits and any(room(other) <= 0 for other in bots))

    free = combinations([seed for seed in present if room(seed) > 0], 2)
    pairs = [(one, other) for one, other in free if not _is_foregone(entrants[one], entrants[other])]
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


def _waiting_for_people(progress: Progress, now: int) -> set[int]:
    """The people who are ready, but are not yet to be given a bot or a level."""
    busy = _games_in_hand(progress)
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
    met = [pairing for pairing in _among_levels(progress) if pairing.games]
    found = elo.fit_to_scale(priors, [pairing.head_to_head for pairing in met])
    for seed, level in unsettled.items():
        games = sum(pairing.games for pairing in met if seed in (pairing.first, pairing.second))
        settled = found[seed].error <= SETTLED_ERROR or games >= SETTLING_GAMES
        level.estimate = Estimate(found[seed].elo, 0.0) if settled else found[seed]


def _is_foregone(one: Entrant, other: Entrant) -> bool:
    """Whether their game is not worth dealing. A person plays for more than a rating, so theirs always is."""
    if one.computer and other.computer:
        return abs(one.published_elo - other.published_elo) > HOPELESS_GAP
    if not all(each.computer or (each.bot and each.games >= _PLACEMENT_GAMES) for each in (one, other)):
        return False
    doubt = math.hypot(one.estimate.error, other.estimate.error)
    return abs(one.estimate.elo - other.estimate.elo) > max(HOPELESS_GAP, doubt)


def _worth(one: Entrant, other: Entrant) -> float:
    """Two entrants meet in proportion to this: more if the game is even, and if either rating is unsure."""
    chance = elo.expected_score(one.estimate.elo - other.estimate.elo)
    return (chance * (1 - chance)) ** 2 * math.hypot(one.estimate.error, other.estimate.error)


def _among_levels(progress: Progress) -> list[Pairing]:
    levels = {seed for seed, each in enumerate(progress.entrants) if each.computer}
    return [each for each in progress.pairings if each.first in levels and each.second in levels]


def _games_in_hand(progress: Progress) -> Counter[int]:
    return Counter(seed for fixture in progress.playing.values() for seed in progress.seeds(fixture))
