"""Tournaments: the request that creates one, and the shapes of what their presenters make."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from tripleword.api.schemas.base import (
    Name,
    PageQuery,
    Time,
    about,
    choice,
    flag,
    integer,
    open_enum,
    page_of,
    text,
)
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.rules import ClockSchema, LayoutSchema, RulesRequestSchema, RulesSchema
from tripleword.app.tournaments.organising import TournamentRequest
from tripleword.rules.events import EndReason
from tripleword.rules.game import Status
from tripleword.tournaments.plan import (
    MAX_ENTRANTS,
    MAX_GAMES,
    MAX_GAMES_AT_ONCE,
    MAX_ROUNDS,
    MIN_KEPT_GAMES,
    Format,
    Plan,
)
from tripleword.tournaments.sprt import Sprt, Verdict
from tripleword.tournaments.tournament import AnnouncementKind, Stage, Stall

_MAX_NAME = 80
_PLAYER, _COMPUTER = "p7GmX2cQ4a", "computer:greedy"


def _sent(description: str, example: Any, null: bool = False) -> dict[str, Any]:
    """The options of a field that every reply has."""
    return {"required": True, "allow_none": null, "metadata": about(description, example)}


def _between(low: float, high: float, description: str, default: float) -> fields.Float:
    return fields.Float(
        load_default=default, validate=validate.Range(low, high), metadata=about(description, default)
    )


class SprtSchema(Schema):
    elo0 = _between(-1000, 1000, "The first seed's lead under H0.", Sprt().elo0)
    elo1 = _between(-1000, 1000, "Its lead under H1.", Sprt().elo1)
    alpha = _between(0.0001, 0.4, "The chance of a verdict for H1 when H0 is true.", Sprt().alpha)
    beta = _between(0.0001, 0.4, "The chance of a verdict for H0 when H1 is true.", Sprt().beta)

    @post_load
    def _sprt(self, data: dict[str, Any], **_: Any) -> Sprt:
        return Sprt(**data)


class TournamentRequestSchema(Schema):
    format = choice(Format, required=True)
    name = Name(_MAX_NAME, allow_none=True, metadata=about(example="Friday league"))
    games_per_pairing = integer(
        1, MAX_GAMES, "By default 2. With an SPRT, the most that are played. A ladder pairs for one.", 2
    )
    computers = fields.List(
        text(40),
        validate=validate.Length(max=MAX_ENTRANTS),
        metadata=about("Levels that enter.", ["greedy", "strong"]),
    )
    rounds = integer(
        1, MAX_ROUNDS, "Swiss only. By default as many as a knockout would have.", allow_none=True
    )
    games_at_once = integer(
        1, MAX_GAMES_AT_ONCE, "For each entrant. By default 1 for a person and 4 for a bot.", allow_none=True
    )
    max_entrants = integer(2, MAX_ENTRANTS, "By default as many as the limits allow.", allow_none=True)
    max_timeouts = integer(
        1, MAX_GAMES, "The losses on time in a row that withdraw an entrant; by default 10."
    )
    mirrored = flag("Plays each bag twice, once from each seat. A bot that remembers can learn the bag.")
    sprt = fields.Nested(
        SprtSchema, allow_none=True, metadata=about("Ends a match of two once the answer is clear.")
    )
    manual_rounds = flag("Each round is paired, and then waits for the organiser to start it.")
    keep_games = integer(
        MIN_KEPT_GAMES,
        MAX_GAMES,
        "Ladder only. Games older than the latest this many are deleted. By default all are kept.",
        allow_none=True,
    )
    rated = flag("Whether its games count towards ratings.")
    lexicon = text(40, "By default `english`.")
    layout = text(40, "A board; by default the lexicon's own.")
    rules = fields.Nested(RulesRequestSchema)
    clock = fields.Nested(ClockSchema, allow_none=True, metadata=about("By default 60 seconds a move."))
    assistance = flag(
        "Legal moves and hints. By default people have none if it is `rated`, or once two have entered. "
        "No person can enter if it is both this and `rated`.",
        allow_none=True,
    )
    assist_bots = flag("Lets bots list their moves even where `assistance` is off.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> TournamentRequest:
        plan = Plan(**{name: data.pop(name) for name in Plan.__struct_fields__ if name in data})
        return TournamentRequest(plan=plan, **data)


class EntryRequestSchema(Schema):
    people_only = flag("For a person on a ladder: wait for another person.", False, load_default=False)


class TournamentsQuery(PageQuery):
    status = choice(Stage, load_default=None)


class OffsetQuery(PageQuery):
    """For a list whose cursor is a position. It loads as a number."""

    cursor = fields.String(
        load_default=None,
        validate=validate.Regexp(r"^[0-9]{1,9}$", error="Not one that this list gave."),
        metadata=about("The `next` of the page before."),
    )

    @post_load
    def _position(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"cursor": data["cursor"] and int(data["cursor"])}


class PairingsQuery(OffsetQuery):
    round = fields.Integer(load_default=None, validate=validate.Range(1, MAX_ROUNDS))


class TournamentGamesQuery(OffsetQuery):
    status = fields.String(load_default=Status.OVER.value, validate=validate.OneOf(["over", "playing"]))
    order = fields.String(
        load_default="oldest",
        validate=validate.OneOf(["oldest", "newest"]),
        metadata=about("Which results come first."),
    )
    entrant = text(60, "Only this entrant's games: an id, or `me`.", load_default=None)


class StandingSchema(Schema):
    rank = fields.Integer(**_sent("From 1.", 1))
    entrant = fields.String(**_sent("A player's id, or `computer:LEVEL`.", _PLAYER))
    name = fields.String(**_sent("Entrants who share a name have a number added.", "ada"))
    bot = fields.Boolean(required=True)
    computer = fields.String(**_sent("A built-in level.", None, null=True))
    withdrawn = fields.Boolean(required=True)
    eliminated = fields.Boolean(**_sent("From a knockout.", False))
    games = fields.Integer(**_sent("Forfeits count; byes do not.", 6))
    wins = fields.Float(**_sent("A tie is half, and a Swiss bye counts as its games won.", 4.5))
    losses = fields.Float(**_sent("A tie is half.", 1.5))
    ties = fields.Integer(**_sent("", 1))
    byes = fields.Integer(required=True)
    forfeits = fields.Integer(**_sent("Games lost on time or by withdrawing.", 0))
    firsts = fields.Integer(**_sent("Games in which it moved first.", 3))
    spread = fields.Integer(**_sent("Points for, less points against.", 312))
    elo = fields.Float(
        **_sent(
            "From this tournament's games alone. The field averages 0, but a ladder has the levels' scale.",
            120.4,
        )
    )
    elo_error = fields.Float(**_sent("The 95% interval is `elo` plus or minus this.", 250.1))
    crashes = fields.Integer(**_sent("Turns passed with the `fault` `crash`.", 0))
    illegal_moves = fields.Integer(**_sent("Turns passed with the `fault` `illegal_move`.", 0))
    timeouts = fields.Integer(**_sent("Turns passed with the `fault` `timeout`, and games lost on time.", 0))
    provisional = fields.Boolean(**_sent("Whether `elo_error` is over 200.", True))
    missed_rounds = fields.Integer(**_sent("Swiss rounds sat out or entered after, which count as lost.", 0))
    sits_out = fields.List(fields.Integer(), **_sent("Swiss rounds, past and to come.", []))
    resting = fields.Boolean(**_sent("On a ladder, whether it is away, and so is not being paired.", False))
    on_break = fields.Boolean(**_sent("Whether it rests by its own wish.", False))
    rests_until = Time("Set when it has often run out of time.", required=True, allow_none=True)
    unmatched = fields.Boolean(
        **_sent("On a ladder, whether a bot gets no games because nobody near its rating is there.", False)
    )
    ready = fields.Boolean(**_sent("On a ladder, whether a person is waiting for their next game.", False))
    people_only = fields.Boolean(**_sent("Whether they are waiting for another person.", False))


class AnnouncementSchema(Schema):
    id = fields.String(**_sent("Unique within the tournament.", "1a2f4c9e7b0"))
    kind = open_enum(AnnouncementKind, "Only a message can be taken down.", required=True)
    text = fields.String(**_sent("", "Round 3 starts after lunch."))
    at = Time(required=True)


class StartTimeSchema(Schema):
    round = fields.Integer(**_sent("", 3))
    at = Time(required=True)


class RulingSchema(Schema):
    reason = fields.String(**_sent("", "The connection failed."))
    at = Time(required=True)


class SprtReadingSchema(Schema):
    llr = fields.Float(**_sent("The log-likelihood ratio.", 0.4))
    lower = fields.Float(**_sent("At this, the verdict is H0.", -2.944))
    upper = fields.Float(**_sent("At this, the verdict is H1.", 2.944))
    verdict = open_enum(Verdict, "Null until a bound is reached.", required=True, allow_none=True)


class MatchSchema(Schema):
    entrant = fields.String(**_sent("The first seed, whose side the figures take.", _PLAYER))
    opponent = fields.String(**_sent("", _COMPUTER))
    games = fields.Integer(**_sent("", 10))
    score = fields.Float(**_sent("Its share of the wins; a half before any game.", 0.6))
    spread = fields.Integer(**_sent("In those games. Null for a match that ended in 0.2.0.", 120, null=True))
    elo = fields.Float(**_sent("Its lead.", 64.2))
    elo_error = fields.Float(**_sent("The 95% interval is `elo` plus or minus this.", 210.5))
    superiority = fields.Float(**_sent("The chance that it is the stronger.", 0.73))
    sprt = fields.Nested(SprtReadingSchema, required=True, allow_none=True)


class TournamentSummarySchema(Schema):
    id = fields.String(**_sent("", "t4NwR8dKe2"))
    version = fields.Integer(**_sent("Rises with every change.", 7))
    name = fields.String(**_sent("", "Friday league"))
    status = open_enum(Stage, required=True)
    organiser = fields.Nested(PlayerSchema, required=True)
    format = open_enum(Format, required=True)
    games_per_pairing = fields.Integer(**_sent("", 2))
    games_at_once = fields.Integer(required=True, allow_none=True)
    max_entrants = fields.Integer(**_sent("", 100))
    max_timeouts = fields.Integer(**_sent("", 10))
    mirrored = fields.Boolean(required=True)
    rated = fields.Boolean(required=True)
    sprt = fields.Nested(SprtSchema, required=True, allow_none=True)
    lexicon = fields.String(**_sent("", "english"))
    layout = fields.Nested(LayoutSchema, required=True)
    rules = fields.Nested(RulesSchema, required=True)
    clock = fields.Nested(ClockSchema, required=True)
    assistance = fields.Boolean(required=True, allow_none=True)
    assist_bots = fields.Boolean(required=True)
    created_at = Time(required=True)
    started_at = Time(required=True, allow_none=True)
    ended_at = Time(required=True, allow_none=True)
    entrant_count = fields.Integer(**_sent("", 4))
    round = fields.Integer(**_sent("0 until play begins.", 1))
    rounds = fields.Integer(
        **_sent("1 for a round robin or a gauntlet. Null while it depends on the field.", 1, null=True)
    )
    games_played = fields.Integer(**_sent("", 10))
    games_playing = fields.Integer(**_sent("Those that can be watched now. Rated ones may outlast it.", 2))
    games_total = fields.Integer(**_sent("Those played and those to come.", 12))
    match = fields.Nested(MatchSchema, **_sent("For two entrants, once play has begun.", None, null=True))
    manual_rounds = fields.Boolean(required=True)
    round_waiting = fields.Boolean(**_sent("Whether `round` has been paired, but has not started.", False))
    paused = fields.Boolean(required=True)
    start_times = fields.List(fields.Nested(StartTimeSchema), required=True)
    stalled = open_enum(
        Stall, "The organiser's quota that keeps new games from beginning.", required=True, allow_none=True
    )
    storage_low = fields.Boolean(
        **_sent("Whether a ladder's organiser has used four fifths of their storage quota.", False)
    )
    keep_games = fields.Integer(**_sent("Set if a ladder deletes all but its latest games.", None, null=True))
    announcement = fields.Nested(
        AnnouncementSchema,
        **_sent("The organiser's latest. Its `text` is empty once taken down.", None, null=True),
    )


class TournamentSchema(TournamentSummarySchema):
    standings = fields.List(
        fields.Nested(StandingSchema),
        required=True,
        metadata=about("Every entrant, by wins and then spread. A ladder's go by `elo` less `elo_error`."),
    )


class CrosstableCellSchema(Schema):
    entrant = fields.String(**_sent("The opponent.", _COMPUTER))
    games = fields.Integer(**_sent("", 2))
    wins = fields.Float(**_sent("Those of the row's entrant.", 1.5))
    spread = fields.Integer(**_sent("", 40))


class CrosstableRowSchema(Schema):
    entrant = fields.String(**_sent("", _PLAYER))
    name = fields.String(**_sent("", "ada"))
    opponents = fields.List(
        fields.Nested(CrosstableCellSchema), required=True, metadata=about("Those it has played.")
    )


class PairingSchema(Schema):
    round = fields.Integer(**_sent("", 1))
    entrants = fields.List(fields.String(), **_sent("One alone has a bye.", [_PLAYER, _COMPUTER]))
    games = fields.Integer(**_sent("Those that have ended.", 2))
    wins = fields.List(fields.Float(), **_sent("For each entrant.", [1.5, 0.5]))
    spread = fields.Integer(**_sent("The first entrant's.", 40))
    finished = fields.Boolean(**_sent("", True))
    winner = fields.String(**_sent("Null until it is finished, and if it is level.", _PLAYER, null=True))
    names = fields.List(fields.String(), **_sent("", ["ada", "greedy"]))
    games_begun = fields.Integer(**_sent("", 2))
    next_game = fields.String(
        **_sent("The `id` of its next game to begin, if there is one.", None, null=True)
    )


class TournamentGameSchema(Schema):
    game = fields.String(**_sent("Null if it was forfeited without being played.", "k3VqT7mXa9", null=True))
    round = fields.Integer(**_sent("", 1))
    entrants = fields.List(fields.String(), **_sent("By seat. Seat 0 moves first.", [_PLAYER, _COMPUTER]))
    names = fields.List(fields.String(), **_sent("", ["ada", "greedy"]))
    scores = fields.List(fields.Integer(), **_sent("Once it has been played.", [401, 377], null=True))
    winner = fields.String(**_sent("Null for a tie.", _PLAYER, null=True))
    spread = fields.Integer(**_sent("Seat 0's, as the standings count it.", 24, null=True))
    reason = open_enum(EndReason, required=True, allow_none=True)
    ended_at = Time(required=True, allow_none=True)
    id = fields.String(
        **_sent("Names it within the tournament, even if it was never played.", "4-1", null=True)
    )
    awaited = fields.Boolean(
        **_sent("Whether it is being played, and its result will count in the standings.", False)
    )
    ruling = fields.Nested(
        RulingSchema, **_sent("Set if the organiser gave it its `winner` and `spread`.", None, null=True)
    )


TournamentPage = page_of(TournamentSummarySchema, "TournamentPage")
StandingPage = page_of(StandingSchema)
CrosstablePage = page_of(CrosstableRowSchema, "CrosstablePage")
PairingPage = page_of(PairingSchema)
TournamentGamePage = page_of(TournamentGameSchema)
