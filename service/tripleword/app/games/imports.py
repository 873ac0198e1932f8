"""Game records that are brought to the server, and the word list, tiles and board that each gets."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.games import saving
from tripleword.app.lexicons.catalogue import Catalogue
from tripleword.app.service import Service
from tripleword.app.threads import PYTHON, in_thread
from tripleword.formats.gcg.record import Record
from tripleword.formats.gcg.replay import Remark, replay_record
from tripleword.formats.gcg.setting import layout_of, lexicon_of, terms_of, tile_set_of
from tripleword.formats.gcg.syntax import read_gcg
from tripleword.formats.layouts import SUPER_LAYOUT
from tripleword.formats.text import quoted
from tripleword.formats.tile_sets import super_set
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.lexicons.lexicons import LexiconRecord


class ImportRequest(Struct, frozen=True):
    """A name that is given here wins over the record's own."""

    lexicon: str | None = None
    tile_set: str | None = None
    private: bool = True


class Imported(Struct, frozen=True):
    game: str
    problems: tuple[Remark, ...]
    warnings: tuple[Remark, ...]


def import_record(
    service: Service, caller: Player, data: bytes, request: ImportRequest, receipt: Receipt | None
) -> Imported:
    record = in_thread(PYTHON, lambda: read_gcg(data))
    terms, warning = _terms(service.lexicons, record, request)
    terms = replace(terms, id=new_id(), creator=caller.id, private=request.private)
    replayed = in_thread(PYTHON, lambda: replay_record(record, terms, service.now()))
    warnings = (Remark(None, warning), *replayed.warnings) if warning else replayed.warnings
    imported, transaction = Imported(terms.id, replayed.problems, warnings), service.transaction()
    transaction.keep_receipt(receipt, msgspec.json.encode(imported).decode())
    saving.stage(service, transaction, None, replayed.change)
    transaction.commit()
    return imported


def _terms(catalogue: Catalogue, record: Record, request: ImportRequest) -> tuple[Terms, str | None]:
    """With a warning if its words are not judged by its own list."""
    known = catalogue.every()
    named = catalogue.named(request.lexicon) if request.lexicon else _own_lexicon(record, known)
    boards = {each.layout.name: each.layout for each in (*known, named) if each}
    layout = layout_of(record, boards | catalogue.layouts())
    tile_set = _tile_set(catalogue, record, request, named, layout)
    terms = terms_of(record, tile_set, layout)
    if named and _suits(named, tile_set):
        known_as = terms.lexicon_known_as or named.known_as
        return replace(
            terms, lexicon=named.name, lexicon_digest=named.digest, lexicon_known_as=known_as
        ), None
    if request.lexicon:
        raise invalid(f"The lexicon {quoted(request.lexicon)} is not for the {tile_set.name} tiles.")
    if not (other := next((each for each in known if _suits(each, tile_set)), None)):
        return terms, f"This server has no lexicon for the {tile_set.name} tiles, so words are not judged."
    warning = f"This server has no lexicon {quoted(terms.lexicon)}, so words are judged by {other.name}."
    return replace(terms, lexicon=other.name, lexicon_digest=other.digest), warning if terms.lexicon else None


def _own_lexicon(record: Record, known: list[LexiconRecord]) -> LexiconRecord | None:
    by_name = {each.known_as.lower(): each for each in known if each.known_as}
    by_name |= {each.name.lower(): each for each in known}
    return by_name.get(lexicon_of(record).lower()) or by_name.get(record.pragmas.get("lexicon", "").lower())


def _tile_set(
    catalogue: Catalogue, record: Record, request: ImportRequest, named: LexiconRecord | None, layout: Layout
) -> TileSet:
    if request.tile_set:
        return catalogue.tile_set(request.tile_set)
    if not named:
        return tile_set_of(record, catalogue.tile_sets())
    own, stated = named.tile_set, record.pragmas.get("tile-distribution")
    if stated and not request.lexicon:
        return tile_set_of(record, catalogue.tile_sets() | {own.name: own})
    return super_set(own) if layout.name == SUPER_LAYOUT and stated != own.name else own


def _suits(lexicon: LexiconRecord, tile_set: TileSet) -> bool:
    return tile_set in (lexicon.tile_set, super_set(lexicon.tile_set))
