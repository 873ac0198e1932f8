"""A game as `presenters.games.present_game` makes it, and the queries that find games."""

from typing import Any

from marshmallow import Schema, fields

from tripleword.api.schemas import field
from tripleword.api.schemas.base import MAX_VERSION, PageQuery, PollQuery, ViewQuery, WatchQuery, page_of
from tripleword.api.schemas.events import EventSchema, ResultSchema
from tripleword.api.schemas.following import ShortRatingSchema
from tripleword.api.schemas.history import FilterQuery
from tripleword.api.schemas.hosting import SeatProgramSchema
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.rules import ClockSchema, LayoutSchema, RulesSchema, TileSetSchema
from tripleword.api.schemas.sample import sample_game
from tripleword.rules.clock import Speed
from tripleword.rules.events import EndReason
from tripleword.rules.game import Status
from tripleword.rules.seats import SeatKind
from tripleword.rules.view import Action


class SeatSchema(Schema):
    kind = field.open_enum(SeatKind, "How it was offered.", required=True)
    players = field.always([PlayerSchema], "Several make a team.")
    computer = field.nullable(str, "A built-in level.")
    program = field.nullable(SeatProgramSchema, "Set if the server plays it, for a hosted bot.", None)
    invite = field.nullable(str, "The code that takes it. Only the creator sees it, while the game waits.")
    taken = field.always(bool)
    retired = field.always(bool, "Whether it has resigned, forfeited or run out of time.")
    declined = field.nullable(str, "The reason given by a player who declined it, and so cancelled the game.")
    score = field.always(int)
    tile_count = field.always(int)
    rack = field.nullable([str], "Null if you may not see it. `?` is a blank.")
    clock_seconds = field.nullable(float, "As its turn began. Below zero in overtime.")
    paused_until = field.Time(
        "Its clock does not run before then. Null unless its player has paused.", allow_none=True
    )


class SeekSchema(Schema):
    min_rating = field.nullable(int)
    max_rating = field.nullable(int)
    bots = field.always(bool, "Whether a bot may take the seat.")
    lapses = field.always(bool, "Whether it waits only while its owner is online.")


class GameSchema(Schema):
    id = field.always(str)
    version = field.always(int, "That of the latest event.")
    status = field.open_enum(Status, required=True)
    turn = field.nullable(int, "The seat on turn.")
    bag = field.always(int, "How many tiles it holds.")
    board = field.always([[fields.String(allow_none=True)]], "Rows of squares. Lower case is a blank.")
    seats = field.always([SeatSchema])
    my_seats = field.always([int])
    actions = field.always([field.open_enum(Action)], "What you may do now.")
    can_call_off = field.always(bool, "Whether you may still end it with no winner and no rating.")
    pass_ends_game = field.always(
        bool, "Whether the game ends if the seat on turn passes, exchanges or has its play withdrawn."
    )
    result = field.nullable(ResultSchema)
    last_move = field.nullable(EventSchema, "The latest play, unless it was withdrawn.")
    unseen = field.always(
        dict, "The bag and the hidden racks together.", keys=fields.String(), values=fields.Integer()
    )
    cgp = field.always(str, "The position as you know it, with the seat on turn first, and its opcodes.")
    turn_began = field.Time("When the clock of the seat on turn started, or will.", allow_none=True)
    turn_deadline = field.Time("When the seat on turn runs out of time, overtime included.", allow_none=True)
    challenge_deadline = field.Time("Until when the next seat must wait for challenges.", allow_none=True)
    rules = field.always(RulesSchema)
    lexicon = field.always(str, "Its name when the game was created.")
    lexicon_digest = field.always(str, "Names its exact words.")
    tile_set = field.always(TileSetSchema)
    layout = field.always(LayoutSchema)
    clock = field.nullable(ClockSchema)
    challenge_window = field.always(float, "In seconds.")
    assistance = field.nullable(
        bool,
        "Whether legal moves and hints are given. Null until it is settled. "
        "A tournament may give them to its bots all the same.",
    )
    private = field.always(bool)
    rated = field.always(bool)
    prearranged = field.always(bool, "Whether it began from a chosen seed or position.")
    imported = field.always(bool, "Whether it was read from a record.")
    title = field.nullable(str, "An imported record's.")
    creator = field.nullable(str, "A player's id.")
    tournament = field.nullable(str, "A tournament's id.")
    rematch_of = field.nullable(str, "The id of the game that this one follows.")
    seek = field.nullable(SeekSchema, "Whom its creator would play, if it began as a seek.")
    metadata = field.nullable(dict, "Only for the player who set it.")
    seed_hash = field.nullable(str, "The SHA-256 of the seed of the draws, unless that was chosen.")
    seed = field.nullable(str, "Once the game is over.")
    created_at = field.Time()
    updated_at = field.Time()

    example = staticmethod(sample_game)


def also_gives_game(status: int, description: str) -> dict[str, Any]:
    """The `doc` of an operation that has a second status for success."""
    content = {"schema": GameSchema, "examples": {"typical": {"$ref": "#/components/examples/Game"}}}
    return {
        "responses": {str(status): {"description": description, "content": {"application/json": content}}}
    }


class SummaryPlayerSchema(Schema):
    id = field.always(str)
    name = field.always(str, "Cut short with … if the summary would otherwise reach 800 bytes.")


class SummarySeatSchema(Schema):
    players = field.always([SummaryPlayerSchema])
    computer = field.nullable(str, "A built-in level.")
    taken = field.always(bool, "If one of `my_seats` is not, you are invited to it.")
    score = field.always(int)


class SummaryResultSchema(Schema):
    reason = field.open_enum(EndReason, required=True)
    winners = field.always([int])


class SummaryMoveSchema(Schema):
    seat = field.always(int)
    play = field.always(str, example="8D QUIz")
    score = field.always(int)


class GameSummarySchema(Schema):
    """What `view=summary` gives. A field that a game has too means the same here."""

    id = field.always(str)
    version = field.always(int)
    status = field.open_enum(Status, required=True)
    turn = field.nullable(int, "The seat on turn.")
    seats = field.always([SummarySeatSchema])
    my_seats = field.always([int])
    my_turn = field.always(bool, "Whether you can take your turn now.")
    result = field.nullable(SummaryResultSchema)
    last_move = field.nullable(SummaryMoveSchema, "The latest play, unless it was withdrawn.")
    turn_deadline = field.Time("When the seat on turn runs out of time.", allow_none=True)
    lexicon = field.always(str)
    rated = field.always(bool)
    updated_at = field.Time()


class RackSchema(Schema):
    seat = field.always(int)
    tiles = field.always([str], example=list("?AEIQTU"))


class GameQuery(WatchQuery):
    version = field.query_integer(0, MAX_VERSION, "Gives the game as it stood at this version.")


class GamesQuery(PageQuery, PollQuery, FilterQuery, ViewQuery):
    status = field.choice(Status)
    open = field.optional(bool, "If true, the lobby: games that wait with a seat open to anyone.")
    clock = field.choice(
        Speed,
        "With `open`. `blitz` has under 30 seconds a move, `rapid` under 90, and `days` starts with a day "
        "or more. A bank counts as shared among 15 moves.",
    )
    player = field.text(40, "Only this player's games: an id, `me` or `computer:LEVEL`.")


class MyGamesQuery(PageQuery, PollQuery, FilterQuery, ViewQuery):
    status = field.choice(Status)
    my_turn = field.optional(bool, "If true, only games in which you can take your turn now.")
    changed = field.optional(
        bool, "If true, only games that have changed since your version `after`, the latest last."
    )


GamePage = page_of(
    GameSchema,
    version=field.optional(int, "In the lobby: the next `after`, for the same filters."),
    ratings=field.optional(
        dict,
        "In the lobby: the ratings of the players on this page, by id.",
        keys=fields.String(),
        values=fields.Nested(ShortRatingSchema),
    ),
)
MyGamePage = page_of(
    GameSchema,
    "MyGamePage",
    version=field.always(int, "Yours: the next `after`.", 12),
)
