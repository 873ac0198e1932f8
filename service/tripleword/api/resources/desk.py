from functools import partial
from typing import Any

from flask import Response

from tripleword.api.http import limiter
from tripleword.api.http.caller import caller, resolve_me, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Resource
from tripleword.api.http.replies import GAMES_FOR_A_UNIT, json_reply
from tripleword.api.http.tournament_replies import offset_page, tournament_action, tournament_view, window
from tripleword.api.schemas import desk as schemas
from tripleword.api.schemas.games import GamePage
from tripleword.api.schemas.tournaments import (
    BoardsQuery,
    OffsetQuery,
    TournamentGameSchema,
)
from tripleword.app.errors import ApiCode
from tripleword.app.tournaments import announcements, desk, organising, reading, rulings
from tripleword.presenters.games import LIST_VIEWS
from tripleword.presenters.tournaments import present_announcement, present_line, present_upcoming
from tripleword.rules.errors import Code
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.upcoming import upcoming

blueprint = Resource("desk", "Running a tournament that is under way, and following it as an entrant.")

_TOURNAMENT = "/tournaments/<tournament_id>"
_ROUND = f"{_TOURNAMENT}/rounds/<int:round>"
_REFUSALS = [ApiCode.TOURNAMENT_OVER]
_IN_TIME = [*_REFUSALS, Code.GAME_STARTED]

_action = partial(tournament_action, blueprint)
_view = partial(tournament_view, blueprint)


@_action(f"PUT {_TOURNAMENT}/pause", errors=_REFUSALS)
def pause_tournament(tournament_id: str) -> None:
    """Pause a tournament that you organise

    In a Swiss or a knockout the round is played out, and the next is paired but does not start. In the
    other formats no new game begins.
    """
    desk.set_paused(service(), caller(), tournament_id, True)


@_action(f"DELETE {_TOURNAMENT}/pause", errors=_REFUSALS)
def resume_tournament(tournament_id: str) -> None:
    """Resume a tournament that you have paused"""
    desk.set_paused(service(), caller(), tournament_id, False)


@_action(f"PUT {_ROUND}/start", body=schemas.RoundStartSchema, errors=_IN_TIME)
def start_round(tournament_id: str, round: int, body: dict[str, Any]) -> None:
    """Start a round, now or at a set time

    It still waits for the tournament to be started, for the round before to end, and for a pause to end.
    """
    desk.start_round(service(), caller(), tournament_id, round, body["at"])


@_action(f"DELETE {_ROUND}/start", errors=_IN_TIME)
def clear_round_start(tournament_id: str, round: int) -> None:
    """Take back the time set for a round

    It then starts as soon as it is paired, or with `manual_rounds` when you start it.
    """
    desk.clear_start(service(), caller(), tournament_id, round)


@_action(
    f"PUT {_ROUND}/pairing", body=schemas.PairingRequestSchema, errors=[*_IN_TIME, Code.GAME_NOT_STARTED]
)
def set_pairing(tournament_id: str, round: int, body: dict[str, Any]) -> None:
    """Change a pairing before its games start

    The two meet, and so do those whom they were to meet.
    """
    desk.pair(service(), caller(), tournament_id, round, list(map(resolve_me, body["entrants"])))


@_action(f"PUT {_ROUND}/absences/<entrant_id>", errors=_IN_TIME)
def sit_out_round(tournament_id: str, round: int, entrant_id: str) -> None:
    """Let an entrant sit out a Swiss round

    The round counts as lost, and the entrant is paired again in the next.
    """
    desk.sit_out(service(), caller(), tournament_id, resolve_me(entrant_id), round, True)


@_action(f"DELETE {_ROUND}/absences/<entrant_id>", errors=_IN_TIME)
def return_to_round(tournament_id: str, round: int, entrant_id: str) -> None:
    """Put an entrant back into a round that it was to sit out"""
    desk.sit_out(service(), caller(), tournament_id, resolve_me(entrant_id), round, False)


@_action(
    f"PUT {_TOURNAMENT}/results/<game>",
    cost=20,
    while_muted=False,
    body=schemas.ResultRequestSchema,
    errors=[*_IN_TIME, Code.GAME_NOT_STARTED, ApiCode.STALE_VERSION],
)
def set_result(tournament_id: str, game: str, body: rulings.ResultRequest) -> None:
    """Correct a result, or award a game

    Name the game by its `id` or `game` in the tournament's list, or by a pairing's `next_game`. One that
    is being played is called off, unless it is rated: that is played out, for lasting ratings alone.
    The ruling and its reason join the list of announcements. The standings follow it; the game's own
    record and its players' lasting ratings do not. Send `seen`, so as not to overwrite a result unawares.
    """
    rulings.set_result(service(), caller(), tournament_id, game, body)


@_view(f"GET {_TOURNAMENT}/results/<game>", cost=10, reply=TournamentGameSchema)
def get_result(tournament_id: str, game: str) -> Response:
    """See how the standings count a game, and any ruling on it

    Name it by its `id` or `game`. It must be among the latest 2,000 results.
    """
    return json_reply(present_line(reading.result(service(), tournament_id, game)))


@_action(
    f"POST {_TOURNAMENT}/announcements", while_muted=False, body=schemas.AnnouncementRequestSchema, status=201
)
def announce(tournament_id: str, body: dict[str, Any]) -> None:
    """Announce something to all entrants

    It becomes the tournament's `announcement`. Repeating the latest changes nothing.
    """
    announcements.announce(service(), caller(), tournament_id, body["text"], receipt())


@_action(f"DELETE {_TOURNAMENT}/announcements/<announcement_id>", while_suspended=True)
def take_down_announcement(tournament_id: str, announcement_id: str) -> None:
    """Take an announcement down

    It leaves the list, and if it was the tournament's `announcement`, that is left with no text.
    """
    announcements.take_down(service(), caller(), tournament_id, announcement_id)


@_view(f"GET {_TOURNAMENT}/announcements", query=OffsetQuery, reply=schemas.AnnouncementPage)
def list_announcements(tournament_id: str, query: dict[str, Any]) -> Response:
    """List the latest 200 announcements and rulings, newest first"""
    reading.version(service(), tournament_id)
    found = tournaments.announcements(service().redis, tournament_id)
    return offset_page(list(map(present_announcement, found[window(query)])), query)


@_view(f"GET {_TOURNAMENT}/entrants/<entrant_id>/next", reply=schemas.UpcomingSchema)
def get_next_game(tournament_id: str, entrant_id: str) -> Response:
    """See whom an entrant plays next, and when

    The entrant may be `me`. This changes only when the tournament's version does.
    """
    tournament, progress = organising.load(service(), tournament_id)
    seed = progress.seed_of(organising.entrant_of(progress, resolve_me(entrant_id)).id)
    return json_reply(present_upcoming(upcoming(tournament, progress, seed)))


@_view(f"GET {_TOURNAMENT}/boards", query=BoardsQuery, reply=GamePage)
def list_boards(tournament_id: str, query: dict[str, Any]) -> Response:
    """See all the boards of a round, as a spectator does

    These are its games in progress, and the last game of each pairing that has none. The round is by
    default the latest to have started.
    """
    views = reading.boards(service(), tournament_id, query["round"], window(query))
    limiter.spend(len(views) // GAMES_FOR_A_UNIT)
    return offset_page(list(map(LIST_VIEWS[query["view"]], views)), query)
