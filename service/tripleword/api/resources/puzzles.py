from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, reader, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply, short_page
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.puzzles import (
    DailyPuzzleQuery,
    NextPuzzleQuery,
    PuzzleAttemptRequestSchema,
    PuzzleAttemptSchema,
    PuzzleRatingSchema,
    PuzzleSchema,
    PuzzleThemePage,
)
from tripleword.app.errors import ApiCode
from tripleword.app.puzzles import solving
from tripleword.engine.puzzles.puzzle import THEMES
from tripleword.rules.errors import PLACEMENT_ERRORS, Code
from tripleword.store.accounts.players import Scope
from tripleword.store.puzzles import PuzzleRecord

blueprint = Resource("puzzles", "Positions with one answer that is clearly best.")


@blueprint.operation(
    "GET /puzzles/daily",
    Access.ANYONE,
    cost=3,
    query=DailyPuzzleQuery,
    reply=PuzzleSchema,
    errors=[ApiCode.NOT_FOUND],
)
def get_daily_puzzle(query: dict[str, Any]) -> solving.Posed:
    """Get today's puzzle

    It is the same for everybody, and changes at midnight UTC. A new server gives 503 until it has made one.
    """
    return solving.daily(service(), reader(), query["lexicon"])


@blueprint.operation(
    "GET /puzzles/next",
    Access.ANYONE,
    cost=8,
    query=NextPuzzleQuery,
    reply=PuzzleSchema,
    errors=[ApiCode.NOT_FOUND],
)
def get_next_puzzle(query: dict[str, Any]) -> solving.Posed:
    """Get a puzzle near your rating that you have not tried

    404 if there is none.
    """
    return solving.next_for(service(), reader(), query["lexicon"], query.get("theme"))


@blueprint.operation("GET /puzzles/themes", Access.PUBLIC, query=ShortListQuery, reply=PuzzleThemePage)
def list_puzzle_themes(query: dict[str, Any]) -> Response:
    """List the themes of puzzles"""
    return page_reply(
        short_page([{"name": name, "description": text} for name, text in THEMES.items()], query)
    )


@blueprint.operation("GET /puzzles/<puzzle_id>", Access.ANYONE, cost=3, reply=PuzzleSchema)
def get_puzzle(puzzle_id: str) -> solving.Posed:
    """Get a puzzle"""
    return solving.get(service(), reader(), puzzle_id)


@blueprint.operation(
    "POST /puzzles/<puzzle_id>/attempts",
    Access.PLAYER,
    needs=Scope.PLAY,
    cost=6,
    status=201,
    body=PuzzleAttemptRequestSchema,
    reply=PuzzleAttemptSchema,
    errors=[*PLACEMENT_ERRORS, Code.BAG_TOO_SMALL, ApiCode.ASSISTANCE_OFF],
    recall=solving.recall,
)
def attempt_puzzle(puzzle_id: str, body: dict[str, Any]) -> solving.Attempt:
    """Try a move, and see the answer

    Your first try rates both you and the puzzle. A phony is a wrong answer. A move that cannot be laid is
    refused, and does not count as a try.
    """
    return solving.attempt(service(), caller(), puzzle_id, body["move"], receipt())


@blueprint.operation("GET /me/puzzle-rating", Access.PLAYER, reply=PuzzleRatingSchema)
def get_puzzle_rating() -> PuzzleRecord:
    """Get your puzzle rating and streak

    Only you see them.
    """
    return solving.record_of(service(), caller())
