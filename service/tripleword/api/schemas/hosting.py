"""Hosted bots: their limits, versions and logs."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates

from tripleword.api.schemas import field
from tripleword.api.schemas.base import loads_as, page_of
from tripleword.rules.hosting import FUEL_RANGE, MEMORY_MB_RANGE, Help, Limits
from tripleword.rules.seats import Fault
from tripleword.store.hosting.versions import Details, VersionStatus

_DIGEST = "9f2c41d07be35a68" * 4
_FUEL = "For one move. A unit is about one WebAssembly instruction."
_HELP = "The most that a bot may ask the host."


class LimitsRequestSchema(Schema):
    fuel = field.integer(*FUEL_RANGE, _FUEL, Limits().fuel)
    memory_mb = field.integer(*MEMORY_MB_RANGE, f"By default {Limits().memory_mb}.")
    help = field.choice(Help, f"{_HELP} By default `{Limits().help}`.")


class LimitsSchema(Schema):
    fuel = field.always(int, _FUEL, Limits().fuel)
    memory_mb = field.always(int, example=Limits().memory_mb)
    help = field.open_enum(Help, _HELP, required=True)


class EnteredProgramSchema(Schema):
    digest = field.always(str, "The SHA-256 of the program.", _DIGEST)
    version = field.always(int, example=3)


class SeatProgramSchema(EnteredProgramSchema, LimitsSchema):
    pass


class HostingSchema(Schema):
    enabled = field.always(bool, "Whether the server was started with `--hosted-bots`.", True)
    limits = field.always(LimitsSchema, "For a move, unless a tournament states others.")
    max_bytes = field.always(int, "Of a program.", 41943040)
    cpu_seconds = field.nullable(float, "What your account has used today. Null with no token.", 12.5)
    cpu_quota = field.nullable(int, "What it may use. Null if there is no limit.", 3600)


def _is_web_address(text: str) -> None:
    try:
        fields.Url(schemes={"http", "https"}, require_tld=False).deserialize(text)
    except ValidationError:
        raise ValidationError("Must be an http or https address.") from None


class _DetailsSchema(Schema):
    author = field.Name(80, allow_none=True, metadata=field.about("Who wrote it.", "Ada"))
    note = field.Name(300, allow_none=True, metadata=field.about("What is new in it.", "Keeps blanks."))
    source = field.Name(300, allow_none=True, metadata=field.about("A link to its source."))

    @validates("source")
    def _source(self, value: str | None, **_: Any) -> None:
        if value:
            _is_web_address(value)


class UploadProgramQuery(_DetailsSchema):
    published = field.optional(bool, "Whether anybody may download it.", load_default=False)

    _load = loads_as(Details)


class VersionChangesSchema(_DetailsSchema):
    published = field.flag("Whether anybody may download it.", True)


class VersionSchema(Schema):
    player = field.always(str, "The bot.", "p7GmX2cQ4a")
    number = field.always(int, "From 1.", 3)
    digest = field.always(str, "The SHA-256 of the program.", _DIGEST)
    size = field.always(int, "In bytes.", 18350080)
    status = field.open_enum(VersionStatus, "The latest that is `ready` plays.", required=True)
    error = field.nullable(str, "Why it failed.", None)
    author = field.nullable(str, example="Ada")
    note = field.nullable(str, example="Keeps blanks.")
    source = field.nullable(str)
    published = field.always(bool)
    created_at = field.Time()


class LoggedGameSchema(Schema):
    game = field.always(str, example="k3VqT7mXa9")


class LoggedTurnSchema(Schema):
    version = field.always(int, "The game's, when the bot was asked.", 4)
    seat = field.always(int)
    move = field.always(str, "What it answered.", "8D QUIz")
    fault = field.open_enum(Fault, "Why its turn was passed.", required=True, allow_none=True)
    error = field.nullable(str, "What went wrong, with a traceback if there is one.", None)
    log = field.always(str, "What it printed.", "")
    fuel = field.always(int, example=5200000)
    memory = field.always(int, "In bytes.", 12582912)
    cpu_seconds = field.always(float, example=0.004)
    cut = field.always(bool, "Whether its text was left out for want of room.")


VersionPage = page_of(VersionSchema)
LoggedGamePage = page_of(LoggedGameSchema)
LoggedTurnPage = page_of(LoggedTurnSchema)
