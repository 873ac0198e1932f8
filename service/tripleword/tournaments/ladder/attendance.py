"""Who has a place on a ladder, and who is there to be paired."""

import math
from collections.abc import Mapping

from tripleword.rules.clock import DAY, MINUTE, SECOND
from tripleword.rules.events import EndReason
from tripleword.rules.seats import Hosted
from tripleword.tournaments.ladder.rating import NEWCOMER
from tripleword.tournaments.progress import Entrant, Fixture, Outcome, Pairing, Progress

# Levels are always free, so players whose games end at different times would never meet without this.
PLAYER_WAIT = 15 * SECOND
PERSON_WAIT = 30 * SECOND  # the same for a person who is ready, while another is playing or just has been
# How long a person stays ready, as they may walk away from an open page.
READY_FOR, READY_FOR_PEOPLE_ONLY = 10 * MINUTE, 30 * MINUTE
PLACE_KEPT = 7 * DAY

_FREE_ABSENCES = 2
_LONGEST_REST = 60 * MINUTE
_ABSENCE_DECAY = 0.9  # for each game that is played out


def vacancy(progress: Progress, now: int) -> int | None:
    """The seed whose place a newcomer to a full ladder takes: one who has left, or has long been away."""
    busy = progress.games_in_progress()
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


def begin_afresh(progress: Progress, seed: int, program: Hosted | None, now: int) -> Entrant:
    """A bot's new version keeps its place, but has no record and a newcomer's rating."""
    old = progress.entrants[seed]
    new = Entrant(old.id, old.name, old.bot, own_name=old.own_name, on_break=old.on_break, program=program)
    new.estimate, new.active_at = NEWCOMER, now
    replace_entrant(progress, seed, new)
    return new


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
    busy, changes = progress.games_in_progress(), []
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
