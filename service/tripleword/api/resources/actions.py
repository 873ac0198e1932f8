from collections.abc import Callable
from enum import StrEnum
from typing import Any

from flask import Response
from marshmallow import Schema

from tripleword.api.http import limiter
from tripleword.api.http.caller import caller, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource, Route
from tripleword.api.http.replies import game_reply, page_reply, recall_game
from tripleword.api.schemas import actions as schemas
from tripleword.api.schemas.games import GameSchema
from tripleword.app.errors import ApiCode
from tripleword.app.games import actions, reading
from tripleword.formats.notation import write_play
from tripleword.presenters.games import present_placed
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import PLACEMENT_ERRORS, Code
from tripleword.rules.tiles import BLANK
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page

blueprint = Resource("actions", "What a seated player can do. Each action returns the game as it then is.")

_SEATED = [Code.NOT_YOUR_SEAT, Code.GAME_NOT_STARTED, Code.GAME_OVER, ApiCode.STALE_VERSION]
_ON_TURN = [Code.NOT_YOUR_TURN, Code.CHALLENGE_WINDOW_OPEN]
_TWO_BLANKS_COST = 40  # such a rack can make a million plays
_PLACING = [*PLACEMENT_ERRORS, Code.INVALID_WORDS]


def _action(name: str, body: type[Schema], *errors: StrEnum) -> Callable[[Route], Route]:
    return blueprint.operation(
        f"POST /games/<game_id>/{name}",
        Access.PLAYER,
        needs=Scope.PLAY,
        while_suspended=True,
        optimistic=True,
        body=body,
        reply=GameSchema,
        status=201,
        errors=[*_SEATED, *errors],
        recall=recall_game,
    )


def _request(game_id: str, given: dict[str, Any]) -> actions.ActionRequest:
    return actions.ActionRequest(
        caller(), game_id, given.get("seat"), given.get("version"), receipt(), given.get("note")
    )


@_action("moves", schemas.MoveSchema, *_ON_TURN, Code.MUST_ACCEPT_OR_CHALLENGE, *_PLACING)
def make_move(game_id: str, body: dict[str, Any]) -> Response:
    """Play tiles

    Unless the challenge rule is `void`, the dictionary is not opened: a phony stands until it is challenged.
    """
    return game_reply(actions.move(service(), _request(game_id, body), body["placement"]), 201)


@_action(
    "exchanges",
    schemas.ExchangeSchema,
    *_ON_TURN,
    Code.MUST_ACCEPT_OR_CHALLENGE,
    Code.BAG_TOO_SMALL,
    Code.NOT_ON_RACK,
)
def exchange_tiles(game_id: str, body: dict[str, Any]) -> Response:
    """Exchange tiles"""
    return game_reply(actions.exchange(service(), _request(game_id, body), body["tiles"]), 201)


@_action("passes", schemas.PassSchema, *_ON_TURN)
def pass_turn(game_id: str, body: dict[str, Any]) -> Response:
    """Pass, or accept a play that went out"""
    return game_reply(actions.pass_turn(service(), _request(game_id, body), body.get("fault")), 201)


@_action("challenges", schemas.ChallengeSchema, Code.NOTHING_TO_CHALLENGE)
def challenge_play(game_id: str, body: dict[str, Any]) -> Response:
    """Challenge the latest play

    Any opponent may, on turn or off, until the next seat acts.
    """
    return game_reply(actions.challenge(service(), _request(game_id, body), body.get("words", ())), 201)


@_action("resignations", schemas.ActionSchema, Code.NOT_YOUR_TURN)
def resign(game_id: str, body: dict[str, Any]) -> Response:
    """Resign

    Against a play that went out, this only accepts the play.
    """
    return game_reply(actions.resign(service(), _request(game_id, body)), 201)


@_action("cancellations", schemas.ActionSchema, Code.NOT_YOUR_TURN, Code.GAME_STARTED)
def call_off_game(game_id: str, body: dict[str, Any]) -> Response:
    """Call a game off before each side has moved

    It ends as `cancelled`, with no winner and no change of rating. Not in a tournament.
    """
    return game_reply(actions.call_off(service(), _request(game_id, body)), 201)


@_action("time-gifts", schemas.TimeGiftSchema, Code.NOT_YOUR_TURN)
def give_time(game_id: str, body: dict[str, Any]) -> Response:
    """Give an opponent more time

    On either side's turn, up to 10 times in a game, and not in a tournament. It goes into their bank, or with
    a time for each move it lasts for their present or next turn. Your own clock does not change.
    """
    duration = round(body["seconds"] * SECOND)
    return game_reply(
        actions.give_time(service(), _request(game_id, body), body.get("target"), duration), 201
    )


@blueprint.operation(
    "POST /games/<game_id>/previews",
    Access.PLAYER,
    needs=Scope.PLAY,
    while_suspended=True,
    optimistic=True,
    body=schemas.MoveSchema,
    reply=schemas.PreviewSchema,
    errors=[*_SEATED, *_PLACING],
)
def preview_move(game_id: str, body: dict[str, Any]) -> dict[str, Any]:
    """Score a play without making it

    From your own rack, on any turn. It tells whether the words are good only under the `void` rule.
    """
    scored = actions.preview(service(), _request(game_id, body), body["placement"])
    return {"notation": scored.notation, "score": scored.score, "words": [word.text for word in scored.words]}


@blueprint.operation(
    "GET /games/<game_id>/legal-moves",
    Access.PLAYER,
    optimistic=True,
    query=schemas.LegalMovesQuery,
    reply=schemas.LegalMovePage,
    errors=[*_SEATED, ApiCode.ASSISTANCE_OFF],
)
def list_legal_moves(game_id: str, query: dict[str, Any]) -> Response:
    """List the plays that your rack can make

    The highest score comes first. The game must have `assistance`.
    """
    start = query["cursor"]
    end = start + min(query["limit"], schemas.MAX_LEGAL_MOVES)
    seats = reading.game_for(service(), caller(), game_id).seats
    if any(seat.has(caller().id) and seat.rack.count(BLANK) > 1 for seat in seats):
        limiter.spend(_TWO_BLANKS_COST)
    game, listing = actions.legal_moves(service(), _request(game_id, query), start, end)
    following = str(end) if end < listing.total and end <= schemas.MAX_LEGAL_MOVES_OFFSET else None
    return page_reply(
        Page(listing.plays, following),
        lambda each: {
            "play": write_play(each.play, game.board),
            "score": each.score,
            "tiles": list(map(present_placed, each.play.tiles)),
        },
        total=listing.total,
        version=game.version,
    )
