"""Steering rounds and pairings. Each action says how things should stand, so a repeat changes nothing."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tripleword.app.errors import not_found
from tripleword.app.games.results import schedule_director
from tripleword.app.service import Service
from tripleword.app.tournaments.organising import (
    check_not_finished,
    check_organiser,
    check_start_time,
    entrant_of,
    update,
)
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments import desk
from tripleword.tournaments.plan import MAX_ROUNDS
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Stage, Tournament


def set_paused(service: Service, caller: Player, tournament_id: str, paused: bool) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        return replace(tournament, paused=paused)

    _update_unfinished(service, caller, tournament_id, "pause or resume it", change)


def start_round(service: Service, caller: Player, tournament_id: str, round_: int, at: int | None) -> None:
    """At a time, or with None as soon as it is paired."""

    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        now, earlier = service.now(), tournament.start_times.get(round_)
        if at is None and (round_ <= progress.rounds_started or (earlier is not None and earlier <= now)):
            return tournament
        if at != earlier:
            _check_to_come(progress, round_)
            check_start_time(service, at)
        return replace(tournament, start_times=tournament.start_times | {round_: now if at is None else at})

    _update_unfinished(service, caller, tournament_id, "start a round", change)


def clear_start(service: Service, caller: Player, tournament_id: str, round_: int) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        if round_ in tournament.start_times:
            _check_to_come(progress, round_)
        others = {each: at for each, at in tournament.start_times.items() if each != round_}
        return replace(tournament, start_times=others)

    _update_unfinished(service, caller, tournament_id, "change when a round starts", change)


def sit_out(
    service: Service, caller: Player, tournament_id: str, entrant_id: str, round_: int, sits: bool
) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        desk.sit_out(tournament.plan, progress, entrant_of(progress, entrant_id), round_, sits)
        return tournament

    _update_unfinished(service, caller, tournament_id, "say who sits out a round", change)


def pair(
    service: Service, caller: Player, tournament_id: str, round_: int, entrant_ids: Sequence[str]
) -> None:
    def change(tournament: Tournament, progress: Progress) -> Tournament:
        _check_round(tournament, round_)
        first, *rest = (progress.seed_of(entrant_of(progress, each).id) for each in entrant_ids)
        desk.pair(tournament.plan, progress, round_, first, next(iter(rest), None))
        return tournament

    _update_unfinished(service, caller, tournament_id, "change a pairing", change)


def _update_unfinished(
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
