"""Definitions that the operator adds to a lexicon, for the words that its own list does not define."""

from collections.abc import Iterable

from msgspec.structs import replace

from tripleword.app import jobs
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.service import Service
from tripleword.formats.definitions import Definitions, read_definitions
from tripleword.formats.text import bad_file, quoted
from tripleword.formats.tile_sets import language_of
from tripleword.formats.word_list import ReadOptions
from tripleword.store.core.ids import new_id
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.lexicons import lexicons, uploads
from tripleword.store.lexicons.lexicons import AddedDefinitions, LexiconRecord
from tripleword.store.lexicons.uploads import UPLOADS, Upload

_DEFINE = Task("definitions", QueueName.BULK)


def upload(service: Service, name: str, pieces: Iterable[bytes], credit: str | None) -> Upload:
    record = service.lexicons.named(name, ApiCode.NOT_FOUND)
    job = Upload(
        id=new_id(),
        name=record.name,
        tile_set=record.tile_set,
        layout=record.layout,
        options=ReadOptions(),
        credit=credit,
    )
    uploads.put_file(service.redis, job.id, pieces)
    return jobs.submit(service, service.transaction(), UPLOADS, _DEFINE, job)


@jobs.runs(UPLOADS, _DEFINE)
def _define(service: Service, job: Upload, transaction: Transaction) -> Upload:
    given = read_definitions(uploads.file(service.redis, job.id))
    return replace(job, lexicon=stage(service, transaction, job.name, given, job.credit))


def stage(
    service: Service, transaction: Transaction, name: str, given: Definitions, credit: str | None
) -> LexiconRecord:
    """They replace any that were added before, once the transaction commits."""
    record = _held(service, transaction, name)
    listed = set(lexicons.words(service.redis, record.digest) or ())
    if not (meanings := given.of_words(listed, record.tile_set, record.drop_accents)):
        raise bad_file(f"The file defines no word of {name}.")
    key = lexicons.put_definitions(service.redis, transaction, meanings)
    added = AddedDefinitions(key=key, count=len(meanings), credit=credit, licence=given.licence or None)
    lexicons.put_name(transaction, defined := replace(record, added_definitions=added), record)
    return defined


def added_to(service: Service, name: str) -> AddedDefinitions:
    if added := service.lexicons.named(name, ApiCode.NOT_FOUND).added_definitions:
        return added
    raise not_found(f"No definitions have been added to {quoted(name)}.")


@retried
def remove(service: Service, name: str) -> None:
    transaction = service.transaction()
    record = _held(service, transaction, service.lexicons.named(name, ApiCode.NOT_FOUND).name)
    lexicons.put_name(transaction, replace(record, added_definitions=None), record)
    transaction.commit()


def lacking_english(service: Service) -> list[str]:
    """The names of the English lexicons to which none have been added."""
    return [
        record.name
        for record in service.lexicons.every()
        if language_of(record.tile_set.name) == "english" and not record.added_definitions
    ]


def _held(service: Service, transaction: Transaction, name: str) -> LexiconRecord:
    if record := lexicons.named(service.redis, name, guard=transaction):
        return record
    raise not_found(f"There is no lexicon named {quoted(name)}.")
