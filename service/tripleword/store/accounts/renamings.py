"""The replacements of names that are under way, and the names that moderators have taken from players.

player:{ID}:renaming         how far the task has got with putting one name in all that is stored
player:{ID}:replaced-names   which the player may not take again
migrations:survey            how far the survey has got, while there is one. See `app/names/survey.py`
"""

from collections.abc import Iterator

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.ids import id_in
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction

RENAME = Task("rename", QueueName.BULK)  # its subject is the player's id
SURVEY = Task("survey", QueueName.BULK)

_SURVEY_KEY = "migrations:survey"


class Place(Struct, frozen=True):
    """A stage of a long task, and the cursor in it."""

    stage: int = 0
    cursor: str | None = None

    def then(self, cursor: str | None) -> "Place":
        return Place(self.stage, cursor) if cursor else Place(self.stage + 1)


class Renaming(Struct, frozen=True):
    name: str
    flow: Flow
    erases: bool = False  # the player has been deleted, so what they wrote goes too
    place: Place = Place()


_renaming = Codec[Renaming](Renaming)
_place = Codec[Place](Place)


def _key(player_id: str) -> str:
    return players.key(player_id, "renaming")


def load_to_change(transaction: Transaction, player_id: str) -> Renaming | None:
    return _renaming.unpack_optional(transaction.read(_key(player_id)))


def write(transaction: Transaction, player_id: str, renaming: Renaming) -> None:
    """Has the task go on from there, in place of whatever it was doing."""
    transaction.do("SET", _key(player_id), _renaming.pack(renaming))
    transaction.schedule(RENAME, player_id, flow=renaming.flow)


def finish(transaction: Transaction, player_id: str) -> None:
    transaction.do("DEL", _key(player_id))


def waiting(redis: Redis) -> Iterator[str]:
    """The ids of the players that have one. This reads every key's name."""
    return map(id_in, redis.scan_iter(_key("*"), 1000))


def survey_place(transaction: Transaction) -> Place | None:
    return _place.unpack_optional(transaction.read(_SURVEY_KEY))


def write_survey(transaction: Transaction, place: Place | None) -> None:
    """Has the survey go on from there, or with None ends it."""
    transaction.do(*(("SET", _SURVEY_KEY, _place.pack(place)) if place else ("DEL", _SURVEY_KEY)))
    transaction.schedule(SURVEY, "all")


def _replaced_key(player_id: str) -> str:
    return players.key(player_id, "replaced-names")


def replaced_names(redis: Redis, player_id: str) -> list[str]:
    return sorted(
        each.decode() for each in redis.smembers(_replaced_key(player_id)) if isinstance(each, bytes)
    )


def note_replaced(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.do("SADD", _replaced_key(player_id), name)


def note_restored(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.do("SREM", _replaced_key(player_id), name)
