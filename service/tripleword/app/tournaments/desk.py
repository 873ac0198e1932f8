"""The organiser's desk. Each action says how things should stand, so a repeat changes nothing."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.errors import not_found
from tripleword.app.games import saving
from tripleword.app.games.results import schedule_director
from tripleword.app.service import Service
from tripleword.app.tournaments.organising import check_not_finished, check_organiser, entrant_of, update
from tripleword.rules.clock import DAY
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments import desk
from tripleword.tournaments.plan import MAX_ROUNDS
from tripleword.tournaments.progress import Fixture, GameLine, Progress, Ruling
from tripleword.tournaments.results import DEFAULT_SPREAD
from tripleword.tournaments.tournament import Announcement, Stage, Tournament

_FURTHEST_START = 366 * DAY
_FIXTURE = re.compile(r"([0-9]{1,6})-([0-9]{1,6})")


class ResultRequest(Struct, frozen=True):
    winner: str | None  # None for a tie
    reason: str
    spread: int | None = None


def set_paused(service: Service, caller: Player, tournament_id: str, paused: bool) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        return replace(tournament, paused=paused)

    _steer(service, caller, tournament_id, "pause or resume it", change)


def start_round(service: Service, caller: Player, tournament_id: str, round_: int, at: int | None) -> None:
    """At a time, or with None as soon as it is paired."""

    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        now, earlier = service.now(), tournament.start_times.get(round_)
        if at is None and (round_ <= progress.rounds_started or (earlier is not None and earlier <= now)):
            return tournament
        if at is not None and at > now + _FURTHEST_START:
            raise invalid("A round can be set to start up to a year ahead.")
        if at != earlier:
            _check_to_come(progress, round_)
        return replace(tournament, start_times=tournament.start_times | {round_: now if at is None else at})

    _steer(service, caller, tournament_id, "start a round", change)


def clear_start(service: Service, caller: Player, tournament_id: str, round_: int) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        if round_ in tournament.start_times:
            _check_to_come(progress, round_)
        others = {each: at for each, at in tournament.start_times.items() if each != round_}
        return replace(tournament, start_times=others)

    _steer(service, caller, tournament_id, "change when a round starts", change)


def sit_out(
    service: Service, caller: Player, tournament_id: str, entrant_id: str, round_: int, sits: bool
) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        desk.sit_out(tournament.plan, progress, entrant_of(progress, entrant_id), round_, sits)
        return tournament

    _steer(service, caller, tournament_id, "say who sits out a round", change)


def pair(
    service: Service, caller: Player, tournament_id: str, round_: int, entrant_ids: Sequence[str]
) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        first, *rest = (progress.seed_of(entrant_of(progress, each).id) for each in entrant_ids)
        desk.pair(tournament.plan, progress, round_, first, next(iter(rest), None))
        return tournament

    _steer(service, caller, tournament_id, "change a pairing", change)


def announce(
    service: Service, caller: Player, tournament_id: str, text: str, receipt: Receipt | None = None
) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "make an announcement")
        if tournament.announcement and tournament.announcement.text == text:
            return tournament
        return _announce(service, transaction, tournament, text)

    update(service, tournament_id, decide, receipt)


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
            ruling = _ruling(service, found.line, request)
            if found.line.ruling and found.line.ruling == replace(ruling, at=found.line.ruling.at):
                return tournament
            line = desk.correct(tournament.plan, progress, found.line, ruling)
            tournament_games.correct(transaction, tournament_id, found, line)
        else:
            raise not_found("This tournament has no such game.")
        progress.estimates_stale = True
        schedule_director(service, transaction, tournament)
        return _announce(service, transaction, tournament, _describe(tournament, line))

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
    if playing:
        fixture = progress.playing[playing]
        if playing in progress.batched:
            del progress.playing[playing], progress.batched[playing]
            playing = None
        elif tournament.terms.rated:  # it is played out, so that no ruling spares anybody a loss
            progress.counted_early.add(playing)
        else:
            del progress.playing[playing]
            _call_off(service, transaction, playing)
    elif parts := _FIXTURE.fullmatch(game):
        fixture = Fixture(int(parts[1]), int(parts[2]))
        if not desk.take_unplayed(tournament.plan, progress, fixture):
            return None
    else:
        return None
    ruling = _ruling(service, progress.line(playing, fixture), request)
    return desk.award(tournament.plan, progress, playing, fixture, ruling)


def _call_off(service: Service, transaction: Transaction, game_id: str) -> None:
    before = saving.load(service, game_id)
    if (change := saving.call_off(saving.catch_up(service, before))).events:
        saving.stage(service, transaction, before, change)


def _ruling(service: Service, line: GameLine, request: ResultRequest) -> Ruling:
    if request.winner is None:
        return Ruling((0, 1), 0, request.reason, service.now())
    if request.winner not in line.entrants:
        raise invalid(f"The winner must be one of the game's entrants: {' or '.join(line.entrants)}.")
    margin = DEFAULT_SPREAD if request.spread is None else request.spread
    return Ruling((line.entrants.index(request.winner),), margin, request.reason, service.now())


def _describe(tournament: Tournament, line: GameLine) -> str:
    assert line.ruling is not None
    winners, margin = line.ruling.winners, line.ruling.margin
    result = f"a win for {line.names[winners[0]]} by {margin}" if len(winners) == 1 else "a tie"
    when = f" in round {line.round}" if tournament.plan.has_rounds else ""
    return f"{' v '.join(line.names)}{when} counts as {result}. Reason: {line.ruling.reason}"


def _announce(service: Service, transaction: Transaction, tournament: Tournament, text: str) -> Tournament:
    announcement = Announcement(text, service.now())
    tournaments.add_announcement(transaction, tournament.id, announcement)
    return replace(tournament, announcement=announcement, announcements=tournament.announcements + 1)


def _steer(
    service: Service,
    caller: Player,
    tournament_id: str,
    action: str,
    change: Callable[[Tournament, Progress], Tournament],
) -> None:
    """Makes a change to an unfinished tournament, and has its director act on it."""

    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, action)
        check_not_finished(tournament)
        if tournament.status is Stage.RUNNING:
            schedule_director(service, transaction, tournament)
        return change(tournament, progress)

    update(service, tournament_id, decide)


def _check_round(tournament: Tournament, round_: int) -> None:
    if tournament.plan.is_ladder:
        raise invalid("A ladder has no rounds.")
    if not 1 <= round_ <= (tournament.rounds or MAX_ROUNDS):
        raise not_found(f"This tournament has no round {round_}.")


def _check_to_come(progress: Progress, round_: int) -> None:
    if round_ <= progress.rounds_started:
        raise Refusal(Code.GAME_STARTED, f"Round {round_} has started.")
