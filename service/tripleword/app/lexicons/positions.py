"""What a request is played with: what it gives outright, or else what its position's opcodes say."""

import secrets

from tripleword.app.lexicons.catalogue import DEFAULT_LEXICON, Catalogue
from tripleword.formats.layouts import SUPER_LAYOUT, shipped_layouts
from tripleword.formats.opcodes import NO_OPCODES, Opcodes, match_name, parse_opcodes
from tripleword.formats.text import quoted
from tripleword.formats.tile_sets import super_set
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet
from tripleword.store.lexicons.lexicons import LexiconRecord


def basic_terms(
    catalogue: Catalogue,
    position: str | None,
    lexicon: str | None,
    layout: str | Layout | None,
    rules: Options | None,
) -> Terms:
    """The words, tiles, board and rules, in terms that have a fresh seed and belong to no game.

    A lexicon has its own tiles, so one that is given outright wins over `ld` as well as `lex`.
    """
    opcodes = NO_OPCODES if position is None else parse_opcodes(position)
    record = _lexicon(catalogue, opcodes) if lexicon is None else catalogue.named(lexicon)
    if layout is None and opcodes.layout:
        layout = match_name(opcodes.layout, [record.layout.name, *catalogue.layouts()]) or opcodes.layout
    board = catalogue.layout(record, layout)
    return Terms(
        id="",
        creator="",
        lexicon=record.name,
        lexicon_digest=record.digest,
        lexicon_known_as=record.known_as,
        tile_set=_tiles(record, board, opcodes.tile_set),
        layout=board,
        options=rules or opcodes.options(),
        seed=secrets.token_hex(16),
    )


def _tiles(record: LexiconRecord, board: Layout, named: str | None) -> TileSet:
    """A list is also played with the larger set of its language, which goes with the 21 x 21 board."""
    own, larger = record.tile_set, super_set(record.tile_set)
    if named and (name := match_name(named, [own.name, larger.name])):
        return own if name == own.name else larger
    return larger if record.layout != board == shipped_layouts()[SUPER_LAYOUT] else own


def _lexicon(catalogue: Catalogue, opcodes: Opcodes) -> LexiconRecord:
    if not (opcodes.lexicon or opcodes.tile_set):
        return catalogue.named(DEFAULT_LEXICON)
    known = {record.name: record for record in catalogue.every() or [catalogue.named(DEFAULT_LEXICON)]}
    advice = f"Choose another word list: {', '.join(known)}."
    fitting = list(known.values())
    lexicon = opcodes.lexicon_among(known)
    known = {record.known_as: record for record in fitting if record.known_as} | known
    if lexicon:
        if not (name := match_name(lexicon, known)):
            raise invalid(f"The position is for {quoted(lexicon)}, which this server lacks. {advice}")
        fitting = [known[name]]
    for record in fitting:
        if not opcodes.tile_set or match_name(
            opcodes.tile_set, [record.tile_set.name, super_set(record.tile_set).name]
        ):
            return record
    lacking = f"this server's {fitting[0].name} is not" if opcodes.lexicon else "no lexicon on this server is"
    tiles = quoted(opcodes.tile_set or "")
    raise invalid(f"The position has the {tiles} tiles, and {lacking} for them. {advice}")
