"""A tournament's settings and headline figures: all that a list of tournaments needs."""

import hmac
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from tripleword.rules.hosting import Limits
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.tournaments import director, standings
from tripleword.tournaments.admission import Admission, Visibility
from tripleword.tournaments.plan import Plan
from tripleword.tournaments.progress import Fixture, Progress
from tripleword.tournaments.standings import Match


class Stage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


class Stall(StrEnum):
    """The organiser's quota that keeps new games from beginning."""

    STORAGE = "storage"
    GAMES_A_DAY = "games_a_day"
    STRANGERS_SHARE = "strangers_share"  # the part of either that strangers may use without leave


class AnnouncementKind(StrEnum):
    MESSAGE = "message"
    RULING = "ruling"
    TAKEN_DOWN = "taken_down"  # only ever shown, in place of one that was


class Announcement(Struct, frozen=True, omit_defaults=True):
    text: str
    at: int  # no two of a tournament's are the same
    kind: AnnouncementKind = AnnouncementKind.MESSAGE

    @property
    def id(self) -> str:
        return f"{self.at:x}"


class Tournament(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    organiser: Player
    manager: str | None = None  # the organiser's
    plan: Plan
    terms: Terms  # of every game, but for its id and seed. This seed is never shown
    created_at: int
    started_at: int | None = None
    ended_at: int | None = None
    status: Stage = Stage.OPEN
    version: int = 0
    entrant_count: int = 0
    round: int = 0
    games_played: int = 0
    games_playing: int = 0
    games_total: int = 0
    match: Match | None = None
    held: bool = False
    paused: bool = False
    start_times: dict[int, int] = field(default_factory=dict)  # by round
    stalled: Stall | None = None
    storage_low: bool = False  # a warning, well before a ladder stalls
    announcement: Announcement | None = None  # the organiser's latest, until it is taken down
    taken_down_at: int | None = None
    announcements: int = 0  # how many there have been, with rulings, and less those taken down
    title_replaced: bool = False  # by a moderator, so that its organiser cannot change it
    description: str = ""
    admission: Admission = Admission()
    code: str | None = None  # what entrants must bring, if entry is by code. Only the organiser is shown it
    starts_at: int | None = None  # when it starts by itself
    start_refused: str | None = None  # why it could not, when that time came
    hosting: Limits | None = None  # for each hosted entrant; None if the organiser has stated none
    full_quota: bool = True  # strangers may use all the organiser's quotas, as in what 0.2.0 stored
    removed: bool = False  # by a moderator. It is kept, unseen, because its games refer to it

    @property
    def account(self) -> str:
        """Whose quotas it counts against."""
        return self.manager or self.organiser.id

    @property
    def is_listed(self) -> bool:
        return self.admission.visibility is Visibility.PUBLIC and not self.removed

    @property
    def finished(self) -> bool:
        return self.status in (Stage.OVER, Stage.CANCELLED)

    @property
    def in_play(self) -> bool:
        """Rated games are played out, so they may outlast the tournament."""
        return self.status is Stage.RUNNING or self.games_playing > 0

    @property
    def rounds(self) -> int | None:
        """None while it depends on how many enter."""
        depends = self.plan.has_rounds and not self.plan.rounds
        return None if depends and self.started_at is None else self.plan.round_count(self.entrant_count)

    def round_waits(self, round_: int, now: int) -> bool:
        at = self.start_times.get(round_)
        return self.paused or (self.plan.manual_rounds if at is None else at > now)

    def seed_of(self, fixture: Fixture) -> str:
        """A game's seed, which tells nothing of any other's but its mirrored twin's."""
        deal = fixture.number // 2 if self.plan.mirrored else fixture.number
        return hmac.digest(self.terms.seed.encode(), b"%d %d" % (fixture.pairing, deal), "sha256")[:16].hex()

    def ended(self, status: Stage, now: int) -> "Tournament":
        return replace(self, status=status, ended_at=now, stalled=None, storage_low=False, paused=False)

    def next_version(self, progress: Progress) -> "Tournament":
        """The next version, with its figures brought up to date."""
        played = progress.games_played
        return replace(
            self,
            version=self.version + 1,
            entrant_count=len(progress.entrants),
            round=progress.round,
            held=progress.held,
            games_played=played,
            games_playing=0 if self.finished and not self.terms.rated else len(progress.live()),
            games_total=played if self.status is Stage.OVER else director.games_planned(self.plan, progress),
            match=standings.match(progress),
        )
