"""Tournaments: the request that creates one, and the shapes of what their presenters make."""

from typing import Any

from marshmallow import Schema, missing, post_load, validate

from tripleword.api.schemas import field
from tripleword.api.schemas.base import CURSOR, PageQuery, ViewQuery, loads_as, page_of
from tripleword.api.schemas.hosting import EnteredProgramSchema, LimitsRequestSchema, LimitsSchema
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.rules import ClockSchema, LayoutSchema, RulesRequestSchema, RulesSchema
from tripleword.app.tournaments.editing import with_changes
from tripleword.app.tournaments.organising import TournamentRequest
from tripleword.rules.events import EndReason
from tripleword.rules.game import Status
from tripleword.tournaments.admission import Admits, Entry, Visibility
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
_MAX_DESCRIPTION = 2000
_PLAYER, _COMPUTER = "p7GmX2cQ4a", "computer:greedy"


class SprtSchema(Schema):
    elo0 = field.number(-1000, 1000, "The first seed's lead under H0.", Sprt().elo0, load_default=Sprt().elo0)
    elo1 = field.number(-1000, 1000, "Its lead under H1.", Sprt().elo1, load_default=Sprt().elo1)
    alpha = field.number(
        0.0001,
        0.4,
        "The chance of a verdict for H1 when H0 is true.",
        Sprt().alpha,
        load_default=Sprt().alpha,
    )
    beta = field.number(
        0.0001, 0.4, "The chance of a verdict for H0 when H1 is true.", Sprt().beta, load_default=Sprt().beta
    )

    _load = loads_as(Sprt)


class _SettingsSchema(Schema):
    name = field.Name(_MAX_NAME, allow_none=True, metadata=field.about(example="Friday league"))
    description = field.Paragraphs(_MAX_DESCRIPTION, metadata=field.about("Plain text, with line breaks."))
    entry = field.choice(Entry, "By default `open`, or `code` if it is private.")
    admits = field.choice(Admits, "Which players may enter. It does not apply to `computers`.")
    max_per_account = field.integer(
        1, MAX_ENTRANTS, "The entrants of one account, which counts an app's players.", allow_none=True
    )
    visibility = field.choice(
        Visibility, "If `unlisted`, it and its games are in no public list. If `private`, strangers get 404."
    )
    starts_at = field.Moment("When it starts by itself, up to a year ahead.", missing, allow_none=True)
    hosting = field.optional(LimitsRequestSchema, "What every hosted entrant may use for a move.")
    full_quota = field.flag("Lets the strangers in an open tournament use more than half of your quotas.")
    allow_analysis = field.flag(
        "With false, an entrant gets no analysis, review or word search here during one of its games."
    )
    games_per_pairing = field.integer(
        1, MAX_GAMES, "By default 2. With an SPRT, the most that are played. A ladder pairs for one.", 2
    )
    computers = field.items(field.text(40), None, MAX_ENTRANTS, "Levels that enter.", ["greedy", "strong"])
    rounds = field.integer(
        1, MAX_ROUNDS, "Swiss only. By default as many as a knockout would have.", allow_none=True
    )
    games_at_once = field.integer(
        1, MAX_GAMES_AT_ONCE, "For each entrant. By default 1 for a person and 4 for a bot.", allow_none=True
    )
    max_entrants = field.integer(2, MAX_ENTRANTS, "By default as many as the limits allow.", allow_none=True)
    max_timeouts = field.integer(
        1, MAX_GAMES, "The losses on time in a row that withdraw an entrant; by default 10."
    )
    mirrored = field.flag(
        "Plays each bag twice, once from each seat. A bot that remembers can learn the bag."
    )
    sprt = field.optional(SprtSchema, "Ends a match of two once the answer is clear.", allow_none=True)
    manual_rounds = field.flag("Each round is paired, and then waits for the organiser to start it.")
    keep_games = field.integer(
        MIN_KEPT_GAMES,
        MAX_GAMES,
        "Ladder only. Games older than the latest this many are deleted. By default all are kept.",
        allow_none=True,
    )
    rated = field.flag("Whether its games count towards ratings.")
    lexicon = field.text(40, "By default `english`.")
    layout = field.text(40, "A board; by default the lexicon's own.")
    rules = field.optional(RulesRequestSchema)
    clock = field.optional(ClockSchema, "By default 60 seconds a move.", allow_none=True)
    assistance = field.flag(
        "Legal moves and hints. By default people have none if it is `rated`, or once two have entered. "
        "No person can enter if it is both this and `rated`.",
        allow_none=True,
    )
    assist_bots = field.flag("Lets bots list their moves even where `assistance` is off.")


class TournamentRequestSchema(_SettingsSchema):
    format = field.choice(Format, required=True)

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> TournamentRequest:
        return with_changes(TournamentRequest(plan=Plan(format=data["format"])), data)


class TournamentChangesSchema(_SettingsSchema):
    format = field.choice(Format, "A ladder stays a ladder, and no other becomes one.")
    new_code = field.flag("Replaces the entry code. Those who have entered stay.")


class EntryRequestSchema(Schema):
    people_only = field.flag("For a person on a ladder: wait for another person.", False, load_default=False)
    code = field.Name(40, allow_none=True, metadata=field.about("If its `entry` is `code`."))


class CodeCheckSchema(Schema):
    code = field.Name(40, required=True, metadata=field.about(example="h3RkW9mTq2"))


class TournamentsQuery(PageQuery):
    status = field.choice(Stage, load_default=None)


class OffsetQuery(PageQuery):
    """For a list whose cursor is a position. It loads as a number."""

    cursor = field.optional(
        str,
        CURSOR,
        load_default=None,
        validate=validate.Regexp(r"^[0-9]{1,9}$", error="Not one that this list gave."),
    )

    @post_load
    def _position(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"cursor": data["cursor"] and int(data["cursor"])}


class PairingsQuery(OffsetQuery):
    round = field.query_integer(1, MAX_ROUNDS, load_default=None)


class BoardsQuery(PairingsQuery, ViewQuery):
    pass


class TournamentGamesQuery(OffsetQuery):
    view = field.optional(
        str,
        "These are summaries already, so both give the same.",
        validate=validate.OneOf(["full", "summary"]),
    )
    status = field.optional(str, load_default=Status.OVER.value, validate=validate.OneOf(["over", "playing"]))
    order = field.optional(
        str, "Which results come first.", load_default="oldest", validate=validate.OneOf(["oldest", "newest"])
    )
    entrant = field.text(60, "Only this entrant's games: an id, or `me`.", load_default=None)


class StandingSchema(Schema):
    rank = field.always(int, "From 1.", 1)
    entrant = field.always(str, "A player's id, or `computer:LEVEL`.", _PLAYER)
    name = field.always(str, "Entrants who share a name have a number added.", "ada")
    bot = field.always(bool)
    computer = field.nullable(str, "A built-in level.", None)
    program = field.nullable(
        EnteredProgramSchema, "A hosted bot's. The start fixes it, but not on a ladder.", None
    )
    withdrawn = field.always(bool)
    eliminated = field.always(bool, "From a knockout.", False)
    games = field.always(int, "Forfeits count; byes do not.", 6)
    wins = field.always(float, "A tie is half, and a Swiss bye counts as its games won.", 4.5)
    losses = field.always(float, "A tie is half.", 1.5)
    ties = field.always(int, example=1)
    byes = field.always(int)
    forfeits = field.always(int, "Games lost on time or by withdrawing.", 0)
    firsts = field.always(int, "Games in which it moved first.", 3)
    spread = field.always(int, "Points for, less points against.", 312)
    elo = field.always(
        float,
        "From this tournament's games alone. The field averages 0, but a ladder has the levels' scale.",
        120.4,
    )
    elo_error = field.always(float, "The 95% interval is `elo` plus or minus this.", 250.1)
    crashes = field.always(int, "Turns passed with the `fault` `crash`.", 0)
    illegal_moves = field.always(int, "Turns passed with the `fault` `illegal_move`.", 0)
    timeouts = field.always(int, "Turns passed with the `fault` `timeout`, and games lost on time.", 0)
    provisional = field.always(bool, "Whether `elo_error` is over 200.", True)
    missed_rounds = field.always(int, "Swiss rounds sat out or entered after, which count as lost.", 0)
    sits_out = field.always([int], "Swiss rounds, past and to come.", [])
    resting = field.always(
        bool,
        "Whether it gets no games just now: it is away from a ladder, or is hosted and out of CPU.",
        False,
    )
    on_break = field.always(bool, "Whether it rests by its own wish.", False)
    rests_until = field.Time("Set when it has often run out of time.", allow_none=True)
    unmatched = field.always(
        bool, "On a ladder, whether a bot gets no games because nobody near its rating is there.", False
    )
    ready = field.always(bool, "On a ladder, whether a person is waiting for their next game.", False)
    people_only = field.always(bool, "Whether they are waiting for another person.", False)


class AnnouncementSchema(Schema):
    id = field.always(str, "Unique within the tournament.", "1a2f4c9e7b0")
    kind = field.open_enum(AnnouncementKind, "Only a message can be taken down.", required=True)
    text = field.always(str, example="Round 3 starts after lunch.")
    at = field.Time()


class StartTimeSchema(Schema):
    round = field.always(int, example=3)
    at = field.Time()


class RulingSchema(Schema):
    reason = field.always(str, example="The connection failed.")
    at = field.Time()


class SprtReadingSchema(Schema):
    llr = field.always(float, "The log-likelihood ratio.", 0.4)
    lower = field.always(float, "At this, the verdict is H0.", -2.944)
    upper = field.always(float, "At this, the verdict is H1.", 2.944)
    verdict = field.open_enum(Verdict, "Null until a bound is reached.", required=True, allow_none=True)


class MatchSchema(Schema):
    entrant = field.always(str, "The first seed, whose side the figures take.", _PLAYER)
    opponent = field.always(str, example=_COMPUTER)
    games = field.always(int, example=10)
    score = field.always(float, "Its share of the wins; a half before any game.", 0.6)
    spread = field.nullable(int, "In those games. Null for a match that ended in 0.2.0.", 120)
    elo = field.always(float, "Its lead.", 64.2)
    elo_error = field.always(float, "The 95% interval is `elo` plus or minus this.", 210.5)
    superiority = field.always(float, "The chance that it is the stronger.", 0.73)
    sprt = field.nullable(SprtReadingSchema)


class TournamentSummarySchema(Schema):
    id = field.always(str, example="t4NwR8dKe2")
    version = field.always(int, "Rises with every change.", 7)
    name = field.always(str, example="Friday league")
    status = field.open_enum(Stage, required=True)
    organiser = field.always(PlayerSchema)
    description = field.always(str, "Plain text, with line breaks.", "")
    entry = field.open_enum(Entry, required=True)
    code = field.nullable(str, "The entry code. Only the organiser is shown it.", None)
    admits = field.open_enum(Admits, required=True)
    max_per_account = field.nullable(int)
    visibility = field.open_enum(Visibility, required=True)
    starts_at = field.Time("When it is to start by itself.", allow_none=True)
    start_refused = field.nullable(str, "Why it could not start then, as the organiser was told.", None)
    hosting = field.nullable(
        LimitsSchema, "For a move of any hosted entrant. If null, the server's usual.", None
    )
    full_quota = field.always(bool)
    allow_analysis = field.always(bool, example=True)
    format = field.open_enum(Format, required=True)
    games_per_pairing = field.always(int, example=2)
    games_at_once = field.nullable(int)
    max_entrants = field.always(int, example=100)
    max_timeouts = field.always(int, example=10)
    mirrored = field.always(bool)
    rated = field.always(bool)
    sprt = field.nullable(SprtSchema)
    lexicon = field.always(str, example="english")
    layout = field.always(LayoutSchema)
    rules = field.always(RulesSchema)
    clock = field.always(ClockSchema)
    assistance = field.nullable(bool)
    assist_bots = field.always(bool)
    created_at = field.Time()
    started_at = field.Time(allow_none=True)
    ended_at = field.Time(allow_none=True)
    entrant_count = field.always(int, example=4)
    round = field.always(int, "0 until play begins.", 1)
    rounds = field.nullable(int, "1 for a round robin or a gauntlet. Null while it depends on the field.", 1)
    games_played = field.always(int, example=10)
    games_playing = field.always(int, "Those that can be watched now. Rated ones may outlast it.", 2)
    games_total = field.always(int, "Those played and those to come.", 12)
    match = field.nullable(MatchSchema, "For two entrants, once play has begun.", None)
    manual_rounds = field.always(bool)
    round_waiting = field.always(bool, "Whether `round` has been paired, but has not started.", False)
    paused = field.always(bool)
    start_times = field.always([StartTimeSchema])
    stalled = field.open_enum(
        Stall, "The organiser's quota that keeps new games from beginning.", required=True, allow_none=True
    )
    storage_low = field.always(
        bool, "Whether a ladder's organiser has used four fifths of their storage quota.", False
    )
    keep_games = field.nullable(int, "Set if a ladder deletes all but its latest games.", None)
    announcement = field.nullable(
        AnnouncementSchema, "The organiser's latest. Its `text` is empty once taken down.", None
    )


class TournamentSchema(TournamentSummarySchema):
    standings = field.always(
        [StandingSchema], "Every entrant, by wins and then spread. A ladder's go by `elo` less `elo_error`."
    )


class CrosstableCellSchema(Schema):
    entrant = field.always(str, "The opponent.", _COMPUTER)
    games = field.always(int, example=2)
    wins = field.always(float, "Those of the row's entrant.", 1.5)
    spread = field.always(int, example=40)


class CrosstableRowSchema(Schema):
    entrant = field.always(str, example=_PLAYER)
    name = field.always(str, example="ada")
    opponents = field.always([CrosstableCellSchema], "Those it has played.")


class PairingSchema(Schema):
    round = field.always(int, example=1)
    entrants = field.always([str], "One alone has a bye.", [_PLAYER, _COMPUTER])
    games = field.always(int, "Those that have ended.", 2)
    wins = field.always([float], "For each entrant.", [1.5, 0.5])
    spread = field.always(int, "The first entrant's.", 40)
    finished = field.always(bool, example=True)
    winner = field.nullable(str, "Null until it is finished, and if it is level.", _PLAYER)
    names = field.always([str], example=["ada", "greedy"])
    games_begun = field.always(int, example=2)
    next_game = field.nullable(str, "The `id` of its next game to begin, if there is one.", None)


class TournamentGameSchema(Schema):
    game = field.nullable(str, "Null if it was forfeited without being played.", "k3VqT7mXa9")
    round = field.always(int, example=1)
    entrants = field.always([str], "By seat. Seat 0 moves first.", [_PLAYER, _COMPUTER])
    names = field.always([str], example=["ada", "greedy"])
    scores = field.nullable([int], "Once it has been played.", [401, 377])
    winner = field.nullable(str, "Null for a tie.", _PLAYER)
    spread = field.nullable(int, "Seat 0's, as the standings count it.", 24)
    reason = field.open_enum(EndReason, required=True, allow_none=True)
    ended_at = field.Time(allow_none=True)
    id = field.nullable(str, "Names it within the tournament, even if it was never played.", "4-1")
    awaited = field.always(
        bool, "Whether it is being played, and its result will count in the standings.", False
    )
    ruling = field.nullable(RulingSchema, "Set if the organiser gave it its `winner` and `spread`.", None)


TournamentPage = page_of(TournamentSummarySchema, "TournamentPage")
StandingPage = page_of(StandingSchema)
CrosstablePage = page_of(CrosstableRowSchema, "CrosstablePage")
PairingPage = page_of(PairingSchema)
TournamentGamePage = page_of(TournamentGameSchema)
InviteePage = page_of(PlayerSchema, "InviteePage")
