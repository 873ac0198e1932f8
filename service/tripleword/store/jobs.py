"""Jobs: work that a caller asks for and then polls. Analyses, reviews and uploads each extend this record."""

from enum import StrEnum
from typing import Generic, TypeVar

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction


class JobStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"  # only a job that reports its progress shows this
    DONE = "done"
    FAILED = "failed"


class Job(Struct, frozen=True, kw_only=True):
    id: str
    owner: str = ""  # the player who asked for it; empty for the operator
    status: JobStatus = JobStatus.QUEUED
    error: str | None = None

    @property
    def is_over(self) -> bool:
        return self.status in (JobStatus.DONE, JobStatus.FAILED)

    @property
    def expected_bytes(self) -> int:
        """About the most that it will take with its result. It counts for this until it is over."""
        return 0


J = TypeVar("J", bound=Job)


class JobStore(Generic[J]):
    """The records of one kind of job. Each expires `lifetime` seconds after its last change."""

    def __init__(self, record: type[J], key_format: str, lifetime: int) -> None:
        self._codec = Codec[J](record)
        self.key = key_format.format  # also the topic on which its changes are announced
        self.lifetime = lifetime

    def file_key(self, job_id: str) -> str:
        """Where a job's input is kept until it is over, if that is too large for its record."""
        return f"{self.key(job_id)}:file"

    def reservation_key(self, job_id: str) -> str:
        return f"{self.key(job_id)}:charge"

    def load(self, redis: Redis, job_id: str, guard: Transaction | None = None) -> J | None:
        """The transaction, if one is given, commits only if the record is still the same."""
        key = self.key(job_id)
        return self._codec.unpack_optional(guard.read(key) if guard else redis.get(key))

    def write(self, transaction: Transaction, job: J) -> int:
        """Returns the bytes that the record takes."""
        data = self._codec.pack(job)
        transaction.do("SET", self.key(job.id), data, "EX", self.lifetime)
        if job.is_over:
            transaction.do("UNLINK", self.file_key(job.id))
        transaction.announce(self.key(job.id))
        return storage.size_of(data)
