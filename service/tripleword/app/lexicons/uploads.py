"""What the operator adds: word lists, which a job compiles, and tile sets and boards."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from tripleword.app import jobs
from tripleword.app.errors import not_found
from tripleword.app.lexicons import training
from tripleword.app.lexicons.catalogue import check_name
from tripleword.app.service import Service
from tripleword.formats.layouts import read_layout, shipped_layouts
from tripleword.formats.text import quoted
from tripleword.formats.tile_sets import read_tile_set, shipped_tile_sets
from tripleword.formats.word_list import ReadOptions, read_word_list
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.tiles import TileSet
from tripleword.store.core.ids import new_id
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction
from tripleword.store.lexicons import lexicons, uploads
from tripleword.store.lexicons.uploads import UPLOADS, Upload

_COMPILE = Task("lexicon", QueueName.BULK)


def upload_word_list(
    service: Service,
    name: str,
    pieces: Iterable[bytes],
    tile_set: str,
    layout: str | None,
    options: ReadOptions,
    known_as: str | None = None,
) -> Upload:
    check_name(name)
    if known_as is not None:
        check_name(known_as)
    board = service.lexicons.layout(None, layout)
    upload = Upload(
        id=new_id(),
        name=name,
        tile_set=service.lexicons.tile_set(tile_set),
        layout=board,
        options=replace(options, longest=board.size),
        known_as=known_as,
    )
    uploads.put_file(service.redis, upload.id, pieces)
    return jobs.submit(service, service.transaction(), UPLOADS, _COMPILE, upload)


def wait_for(service: Service, upload_id: str, wait: float) -> Upload:
    return jobs.wait_for(service, UPLOADS, upload_id, wait, missing="There is no such upload.")


@jobs.runs(UPLOADS, _COMPILE)
def _compile(service: Service, upload: Upload, transaction: Transaction) -> Upload:
    word_list = read_word_list(uploads.file(service.redis, upload.id), upload.tile_set, upload.options)
    record = service.lexicons.stage(
        transaction, upload.name, word_list, upload.layout, upload.options.drop_accents, upload.known_as
    )
    service.lexicons.open(record.digest, record.tile_set).warm()
    training.begin(service, transaction, record)
    return replace(upload, lexicon=record, skipped=word_list.skipped, notes=word_list.notes)


def add_tile_set(service: Service, name: str, data: bytes) -> TileSet:
    """It may take the place of one that ships: a later release can ship any name that is in use here."""
    _check_own(name, "tile set", ["english"])
    tile_set = read_tile_set(data, name)
    lexicons.TILE_SETS.put(service.redis, tile_set)
    return tile_set


def add_layout(service: Service, name: str, data: bytes) -> Layout:
    _check_own(name, "board", ["standard"])
    layout = read_layout(data, name)
    lexicons.LAYOUTS.put(service.redis, layout)
    return layout


def remove_tile_set(service: Service, name: str) -> None:
    if not lexicons.TILE_SETS.remove(service.redis, name):
        _check_own(name, "tile set", shipped_tile_sets())
        raise not_found(f"There is no tile set named {quoted(name)}.")


def remove_layout(service: Service, name: str) -> None:
    if not lexicons.LAYOUTS.remove(service.redis, name):
        _check_own(name, "board", shipped_layouts())
        raise not_found(f"There is no board named {quoted(name)}.")


def _check_own(name: str, kind: str, fixed: Container[str]) -> None:
    check_name(name, kind)
    if name in fixed:
        raise invalid(f"The {kind} {name} ships with Tripleword and cannot be changed. Use another name.")
