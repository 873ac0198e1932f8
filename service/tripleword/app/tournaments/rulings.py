"""An organiser's rulings: awarding a game that has no result, and correcting one that has."""

import re
from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import saving
from tripleword.app.games.results import schedule_director
from tripleword.app.service import Service
from tripleword.app.tournaments import announcements, notifying
from tripleword.app.tournaments.organising import check_not_finished, check_organiser, update
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Status
from tripleword.rules.seats import Player
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games
from tripleword.store.tournaments import tournament_games
from tripleword.tournaments import desk
from tripleword.tournaments.progress import Fixture, GameLine, Progress, Ruling
from tripleword.tournaments.results import DEFAULT_SPREAD
from tripleword.tournaments.tournament import AnnouncementKind, Stage, Tournament

_FIXTURE = re.compile(r"([0-9]{1,6})-([0-9]{1,6})")


class Seen(Struct, frozen=True):
    """How the organiser saw the game. Whatever is given must still hold."""

    entrants: Sequence[str] | None = None
    begun: bool | None = None
    ended: bool | None = None
    winner: str | UnsetType | None = UNSET  # None for a tie
    spread: int | None = None


class ResultRequest(Struct, frozen=True):
    winner: str | None  # None for a tie
    reason: str
    spread: int | None = None
    seen: Seen = Seen()


def set_result(
    service: Service, caller: Player, tournament_id: str, game: str, request: ResultRequest
) -> None:
    """`game` is a game's id, or a fixture's."""

    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "set a result")
        if tournament.plan.is_ladder:
            raise invalid("A ladder's results stand as they were played.")
        if tournament.status is Stage.CANCELLED:
            check_not_finished(tournament)
        if line := _award(service, transaction, tournament, progress, game, request):
            tournament_games.add(transaction, tournament, [line])
        elif found := tournament_games.find(service.redis, service.archive, tournament_id, game):
            ruling = _ruling(service, found, request)
            if found.ruling and found.ruling == replace(ruling, at=found.ruling.at):
                return tournament
            _check_seen(request.seen, found, begun=True, ended=True)
            line = desk.correct(tournament.plan, progress, found, ruling)
            tournament_games.correct(transaction, tournament_id, line)
        else:
            raise not_found("This tournament has no such game.")
        progress.estimates_stale = True
        schedule_director(service, transaction, tournament)
        notifying.result_set(service, transaction, tournament, progress, line)
        when = f" in round {line.round}" if tournament.plan.has_rounds else ""
        text = f"{' v '.join(line.names)}{when} counts as {_result(line)}. Reason: {request.reason}"
        return announcements.add(service, transaction, tournament, text, AnnouncementKind.RULING)

    update(service, tournament_id, decide)


def _award(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    game: str,
    request: ResultRequest,
) -> GameLine | None:
    """None if the game is neither being played nor the next of its pairing."""
    playing = next((each for each, fixture in progress.awaited().items() if game in (each, fixture.id)), None)
    ended = False
    if playing:
        fixture = progress.playing[playing]
        if playing in progress.batched:  # nobody has seen it begin
            del progress.playing[playing], progress.batched[playing]
            playing = None
        else:
            ended = _stop_awaiting(service, transaction, tournament, progress, playing)
    elif parts := _FIXTURE.fullmatch(game):
        fixture = Fixture(int(parts[1]), int(parts[2]))
        if not desk.take_unplayed(tournament.plan, progress, fixture):
            return None
    else:
        return None
    line = progress.line(playing, fixture)
    _check_seen(request.seen, line, begun=playing is not None, ended=ended)
    return desk.award(tournament.plan, progress, playing, fixture, _ruling(service, line, request))


def _stop_awaiting(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress, game_id: str
) -> bool:
    """Calls the game off, unless it is rated. Says whether it had just ended, and was yet to be counted."""
    before = saving.load(service, game_id)
    change = saving.catch_up(service, before)
    if before.status is not Status.OVER:
        games.expect_unchanged(transaction, before)
    if tournament.terms.rated:  # it is played out, so that no ruling spares anybody a loss
        progress.counted_early.add(game_id)
    else:
        del progress.playing[game_id]
        if (called_off := saving.call_off(change)).events:
            saving.stage(service, transaction, before, called_off)
    return change.game.status is Status.OVER


def _check_seen(seen: Seen, line: GameLine, *, begun: bool, ended: bool) -> None:
    sides = " v ".join(line.names)
    if seen.entrants is not None and set(seen.entrants) != set(line.entrants):
        change = f"That pairing is now {sides}."
    elif (
        seen.ended not in (None, ended)
        or seen.winner not in (UNSET, line.winner)
        or seen.spread not in (None, line.spread)
    ):
        state = f"counts as {_result(line)}" if line.outcome else "has a result" if ended else "has no result"
        change = f"{sides} now {state}."
    elif seen.begun not in (None, begun):
        change = f"{sides} has {'now' if begun else 'not'} begun."
    else:
        return
    raise Refusal(ApiCode.STALE_VERSION, change)


def _ruling(service: Service, line: GameLine, request: ResultRequest) -> Ruling:
    if request.winner is None:
        return Ruling((0, 1), 0, request.reason, service.now())
    if request.winner not in line.entrants:
        raise invalid(f"The winner must be one of the game's entrants: {' or '.join(line.entrants)}.")
    margin = DEFAULT_SPREAD if request.spread is None else request.spread
    return Ruling((line.entrants.index(request.winner),), margin, request.reason, service.now())


def _result(line: GameLine) -> str:
    if len(line.winners) != 1:
        return "a tie"
    return f"a win for {line.names[line.winners[0]]} by {abs(line.spread or 0)}"
