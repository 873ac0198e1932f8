"""Word lists on their way to becoming lexicons, and files of definitions for them. Each is kept for a day."""

from collections.abc import Iterable

from msgspec import field
from redis import Redis

from tripleword.formats.word_list import ReadOptions, Skipped
from tripleword.rules.layout import Layout
from tripleword.rules.tiles import TileSet
from tripleword.store.jobs import Job, JobStore
from tripleword.store.lexicons.lexicons import LexiconRecord


class Upload(Job, frozen=True, kw_only=True):
    name: str
    tile_set: TileSet
    layout: Layout
    options: ReadOptions = field(name="reading")
    lexicon: LexiconRecord | None = None
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    known_as: str | None = None
    credit: str | None = None  # for a file of definitions


UPLOADS = JobStore(Upload, "upload:{{{}}}", lifetime=24 * 60 * 60)


def put_file(redis: Redis, upload_id: str, pieces: Iterable[bytes]) -> None:
    """Each piece goes to its own offset, so a write that is retried does no harm."""
    key, size = UPLOADS.file_key(upload_id), 0
    try:
        for piece in pieces:
            with redis.pipeline() as pipeline:
                pipeline.setrange(key, size, piece)
                pipeline.expire(key, UPLOADS.lifetime)
                pipeline.execute()
            size += len(piece)
    except Exception:
        redis.unlink(key)
        raise


def file(redis: Redis, upload_id: str) -> bytes:
    data = redis.get(UPLOADS.file_key(upload_id))
    return data if isinstance(data, bytes) else b""
