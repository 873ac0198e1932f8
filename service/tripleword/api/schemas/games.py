"""A game as `presenting.present_game` makes it, and the queries that find games."""

from typing import Any

from marshmallow import Schema, fields, validate

from tripleword.api.schemas.base import (
    MAX_VERSION,
    PageQuery,
    PollQuery,
    Time,
    about,
    choice,
    open_enum,
    page_of,
)
from tripleword.api.schemas.events import EventSchema, ResultSchema, tile_list
from tripleword.api.schemas.history import FilterQuery
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.rules import ClockSchema, LayoutSchema, RulesSchema, TileSetSchema
from tripleword.api.schemas.sample import sample_game
from tripleword.rules.game import Status
from tripleword.rules.seats import SeatKind
from tripleword.rules.view import Action


def _always(description: str = "") -> dict[str, Any]:
    return {"required": True, "metadata": about(description)}


def _or_null(description: str = "") -> dict[str, Any]:
    return _always(description) | {"allow_none": True}


class SeatSchema(Schema):
    kind = open_enum(SeatKind, "How it was offered.", required=True)
    players = fields.List(fields.Nested(PlayerSchema), **_always("Several make a team."))
    computer = fields.String(**_or_null("A built-in level."))
    invite = fields.String(
        **_or_null("The code that takes it. Only the creator sees it, while the game waits.")
    )
    taken = fields.Boolean(**_always())
    retired = fields.Boolean(**_always("Whether it has resigned, forfeited or run out of time."))
    declined = fields.String(
        **_or_null("The reason given by a player who declined it, and so cancelled the game.")
    )
    score = fields.Integer(**_always())
    tile_count = fields.Integer(**_always())
    rack = tile_list("Null if you may not see it. `?` is a blank.", required=True, allow_none=True)
    clock_seconds = fields.Float(**_or_null("As its turn began. Below zero in overtime."))


class GameSchema(Schema):
    id = fields.String(**_always())
    version = fields.Integer(**_always("That of the latest event."))
    status = open_enum(Status, required=True)
    turn = fields.Integer(**_or_null("The seat on turn."))
    bag = fields.Integer(**_always("How many tiles it holds."))
    board = fields.List(
        fields.List(fields.String(allow_none=True)), **_always("Rows of squares. Lower case is a blank.")
    )
    seats = fields.List(fields.Nested(SeatSchema), **_always())
    my_seats = fields.List(fields.Integer(), **_always())
    actions = fields.List(open_enum(Action), **_always("What you may do now."))
    can_call_off = fields.Boolean(**_always("Whether you may still end it with no winner and no rating."))
    pass_ends_game = fields.Boolean(
        **_always("Whether the game ends if the seat on turn passes, exchanges or has its play withdrawn.")
    )
    result = fields.Nested(ResultSchema, **_or_null())
    last_move = fields.Nested(EventSchema, **_or_null("The latest play, unless it was withdrawn."))
    unseen = fields.Dict(
        fields.String(), fields.Integer(), **_always("The bag and the hidden racks together.")
    )
    cgp = fields.String(
        **_always("The position as you know it, with the seat on turn first, and its opcodes.")
    )
    turn_began = Time("When the clock of the seat on turn started, or will.", required=True, allow_none=True)
    turn_deadline = Time(
        "When the seat on turn runs out of time, overtime included.", required=True, allow_none=True
    )
    challenge_deadline = Time(
        "Until when the next seat must wait for challenges.", required=True, allow_none=True
    )
    rules = fields.Nested(RulesSchema, **_always())
    lexicon = fields.String(**_always("Its name when the game was created."))
    lexicon_digest = fields.String(**_always("Names its exact words."))
    tile_set = fields.Nested(TileSetSchema, **_always())
    layout = fields.Nested(LayoutSchema, **_always())
    clock = fields.Nested(ClockSchema, **_or_null())
    challenge_window = fields.Float(**_always("In seconds."))
    assistance = fields.Boolean(
        **_or_null(
            "Whether legal moves and hints are given. Null until it is settled. "
            "A tournament may give them to its bots all the same."
        )
    )
    private = fields.Boolean(**_always())
    rated = fields.Boolean(**_always())
    prearranged = fields.Boolean(**_always("Whether it began from a chosen seed or position."))
    imported = fields.Boolean(**_always("Whether it was read from a record."))
    title = fields.String(**_or_null("An imported record's."))
    creator = fields.String(**_or_null("A player's id."))
    tournament = fields.String(**_or_null("A tournament's id."))
    rematch_of = fields.String(**_or_null("The id of the game that this one follows."))
    metadata = fields.Dict(**_or_null("Only for the player who set it."))
    seed_hash = fields.String(**_or_null("The SHA-256 of the seed of the draws, unless that was chosen."))
    seed = fields.String(**_or_null("Once the game is over."))
    created_at = Time(required=True)
    updated_at = Time(required=True)

    example = staticmethod(sample_game)


class RackSchema(Schema):
    seat = fields.Integer(required=True)
    tiles = fields.List(fields.String(), required=True, metadata=about(example=list("?AEIQTU")))


class GameQuery(PollQuery):
    version = fields.Integer(
        validate=validate.Range(0, MAX_VERSION), metadata=about("Gives the game as it stood at this version.")
    )


class GamesQuery(PageQuery, FilterQuery):
    status = choice(Status)
    open = fields.Boolean(metadata=about("If true, only games that wait with a seat open to anyone."))
    player = fields.String(
        validate=validate.Length(1, 40),
        metadata=about("Only this player's games: an id, `me` or `computer:LEVEL`."),
    )


class MyGamesQuery(PageQuery, PollQuery, FilterQuery):
    status = choice(Status)
    my_turn = fields.Boolean(metadata=about("If true, only games in which you can take your turn now."))
    changed = fields.Boolean(
        metadata=about("If true, only games that have changed since your version `after`, the latest last.")
    )


GamePage = page_of(GameSchema)
MyGamePage = page_of(
    GameSchema,
    "MyGamePage",
    version=fields.Integer(required=True, metadata=about("Yours: the next `after`.", 12)),
)
