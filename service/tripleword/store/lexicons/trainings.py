"""The training of a word list's values. There is at most one for a digest."""

from enum import StrEnum

from msgspec import Struct, field
from redis import Redis

from tripleword.engine.learning.stepwise import Checkpoint
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction


class TrainingStatus(StrEnum):
    NONE = "none"
    TRAINING = "training"
    IN_USE = "in_use"
    NO_BETTER = "no_better"
    STOPPED = "stopped"  # the list was removed, or was given values


class Training(Struct, frozen=True):
    status: TrainingStatus = TrainingStatus.NONE
    checkpoint: Checkpoint = field(default=Checkpoint(), name="course")  # as releases have stored it


_codec = Codec[Training](Training)


def _key(digest: str) -> str:
    return f"lexicon:{{{digest}}}:training"


def load(redis: Redis, digest: str, guard: Transaction | None = None) -> Training:
    """The transaction, if one is given, commits only if it is still the same."""
    data = guard.read(_key(digest)) if guard else redis.get(_key(digest))
    return _codec.unpack_optional(data) or Training()


def write(transaction: Transaction, digest: str, training: Training) -> None:
    transaction.do("SET", _key(digest), _codec.pack(training))
