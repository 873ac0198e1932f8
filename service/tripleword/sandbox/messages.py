"""What a sandbox and its child process say to each other, as MessagePack."""

from msgspec import Struct

from tripleword.rules.game import Game
from tripleword.rules.hosting import Limits
from tripleword.rules.seats import Fault

MAX_LOG = 4000  # bytes of a turn's output
MAX_ERROR = 4000  # characters


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """One turn of a hosted bot. `move`, `note`, `log` and `error` are the bot's own text."""

    move: str = ""
    note: str | None = None
    fault: Fault | None = None
    error: str | None = None  # what the fault was, with a traceback if there is one
    log: str = ""
    fuel: int = 0
    memory: int = 0  # bytes
    cpu_seconds: float = 0  # unlike the rest, this differs from run to run


class Request(Struct, frozen=True):
    compiled: str  # the path of the program
    limits: Limits
    cpu_seconds: float
    game: Game  # from `bot_view`
    graph: str  # the path of the lexicon


class EventsWanted(Struct, frozen=True, tag=True):
    """Few bots ask for the events, so they are sent only then."""


class NotCompiled(Struct, frozen=True, tag=True):
    """The file is missing, or was compiled for another processor."""


Reply = Report | EventsWanted | NotCompiled


def cpu_seconds_for(limits: Limits) -> float:
    """A last resort against work that fuel undercounts. An ordinary program uses up its fuel far sooner."""
    return 5 + limits.fuel / (5 * 10**8)
