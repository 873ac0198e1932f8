"""A record's word list, tile set, board and rules: from its pragmas, and back."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from tripleword.formats.cgp import parse_cgp, write_cgp
from tripleword.formats.gcg.description import described_lexicon, described_options
from tripleword.formats.gcg.record import Kind, Record
from tripleword.formats.gcg.syntax import one_line
from tripleword.formats.layouts import SUPER_LAYOUT, own_name
from tripleword.formats.peer_names import CLASSIC_GAMES, lexicon_language, peer_board, peer_lexicon
from tripleword.formats.text import bad_file, quoted
from tripleword.formats.tile_sets import SUPER, language_of, shipped_tile_sets
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.layout import Layout
from tripleword.rules.options import PRESETS, ChallengeRule, Ending, Options
from tripleword.rules.position import Position
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet

_MAX_TITLE = 200
_MAX_NAME = 64


def lexicon_of(record: Record) -> str:
    return described_lexicon(record.pragmas.get("description", "")) or record.pragmas.get("lexicon", "")


def stated_tile_set(record: Record, known: Mapping[str, TileSet]) -> TileSet | None:
    """The set that the record names, or that its word list or its board implies."""
    pragmas = record.pragmas
    if name := pragmas.get("tile-distribution"):
        if found := _tile_set_named(name, known):
            return found
        raise bad_file(f"The record is for the {quoted(name)} tiles, which are not here. Name a tile set.")
    if found := _tile_set_named(pragmas.get("tile-set", ""), known):
        return found
    if _is_ours(record):
        return known["english"]
    lexicon = pragmas.get("lexicon", "")
    found = known.get(lexicon_language(lexicon) or language_of(lexicon))
    if own_name(_layout_name(record)) != SUPER_LAYOUT:
        return found
    name = (found.name if found else "english").removesuffix(SUPER) + SUPER
    if name not in known:
        raise bad_file(f"The record is for the {quoted(name)} tiles, which are not here. Name a tile set.")
    return known[name]


def tile_set_of(record: Record, known: Mapping[str, TileSet]) -> TileSet:
    return stated_tile_set(record, known) or known["english"]


def sets_that_spell(record: Record) -> list[str]:
    """The names of the sets that ship and have every letter of its racks."""
    letters = set(filter(str.isalpha, "".join(entry.rack for entry in record.entries)))
    return [
        name
        for name, tile_set in shipped_tile_sets().items()
        if set(tile_set.upper("".join(letters)))
        <= set("".join(filter(tile_set.counts.get, tile_set.letters)))
    ]


def layout_of(record: Record, known: Mapping[str, Layout]) -> Layout:
    name = _layout_name(record)
    if found := known.get(own_name(name, known)) or known.get(name.lower()):
        return found
    raise bad_file(f"The record is for the {quoted(name)} board, which is not here. Name a board.")


def pragmas_of(terms: Terms) -> dict[str, str]:
    """In the spellings that the most programs take. They stop at a `#lexicon` that they lack."""
    board = None if terms.layout.name == "standard" else peer_board(terms.layout)
    pragmas = {
        "lexicon": peer_lexicon(terms),
        "title": terms.title,
        "game-type": terms.variant,
        "tile-distribution": terms.tile_set.name if board or terms.tile_set.name != "english" else None,
        "board-layout": board,
        "cgp": terms.position and write_cgp(terms.position),
    }
    return {name: value for name, value in pragmas.items() if value}


def check_judged_as_classic(terms: Terms) -> None:
    if terms.variant:
        raise invalid(
            f"The game is of the variant {quoted(terms.variant)}, which has its own rules for words. "
            "Its scores can be checked and replayed, but only the classic game is reviewed or played here."
        )


def _is_ours(record: Record) -> bool:
    return described_options(record.pragmas.get("description", "")) is not None


def _tile_set_named(name: str, known: Mapping[str, TileSet]) -> TileSet | None:
    plain = re.sub(r"[ -]", "_", name.lower().removesuffix(".csv").removesuffix(".quackle_alphabet"))
    plain = plain.removeprefix("super_") + SUPER * plain.startswith("super_")
    return known.get(name) or known.get(name.lower()) or known.get(plain.replace("slovenian", "slovene"))


def _layout_name(record: Record) -> str:
    is_super = record.pragmas.get("game-type", "").lower().endswith(SUPER)
    return record.pragmas.get("board-layout") or (SUPER_LAYOUT if is_super else "standard")


def terms_of(record: Record, tile_set: TileSet, layout: Layout) -> Terms:
    """Whoever stores the game fills in its id, its creator and its lexicon."""
    named, variant = (
        record.pragmas.get("lexicon", "")[:_MAX_NAME],
        record.pragmas.get("game-type", "").lower(),
    )
    # The first release wrote its own name for the list there.
    is_peers = not _is_ours(record) or described_lexicon(record.pragmas["description"])
    return Terms(
        id="",
        creator="",
        lexicon=one_line(lexicon_of(record)[:_MAX_NAME]),
        lexicon_known_as=(one_line(named) or None) if is_peers else None,
        lexicon_digest="",
        tile_set=tile_set,
        layout=layout,
        options=_options(record),
        seed="",
        position=_position(record, tile_set, layout),
        imported=True,
        rules_guessed=not _is_ours(record),
        variant=None if variant in ("", *CLASSIC_GAMES) else one_line(variant[:_MAX_NAME]),
        title=one_line(record.pragmas.get("title", ""))[:_MAX_TITLE].strip() or None,
    )


def _options(record: Record) -> Options:
    kinds = {entry.kind for entry in record.entries}
    options = described_options(record.pragmas.get("description", ""))
    if options and not (options.challenge is ChallengeRule.VOID and Kind.WITHDRAWAL in kinds):
        return options
    bonus = min((entry.score for entry in record.entries if entry.kind is Kind.BONUS), default=None)
    rules = {None: ChallengeRule.DOUBLE, 0: ChallengeRule.SINGLE, 10: ChallengeRule.TEN_POINT}
    return replace(
        PRESETS["tournament"],
        challenge=rules.get(bonus, ChallengeRule.FIVE_POINT),
        ending=Ending.TRANSFER if {Kind.OUT, Kind.RACK_LEFT} <= kinds else Ending.DOUBLE,
    )


def _position(record: Record, tile_set: TileSet, layout: Layout) -> Position | None:
    if "cgp" not in record.pragmas:
        return None
    count = len(record.players)
    try:
        position = parse_cgp(record.pragmas["cgp"], tile_set)
        position.check(layout, tile_set)
    except Refusal as refusal:
        raise bad_file(f"#cgp: {refusal.detail}") from None
    if len(position.racks) < count:
        raise bad_file(f"#cgp: The position has {len(position.racks)} racks for {count} players.")
    return replace(position, racks=position.racks[:count], scores=position.scores[:count])
