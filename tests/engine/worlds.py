"""Word lists, boards and positions for the engine's tests, and slow but plain answers to hold it to."""

import random
import tempfile
from functools import cache
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from tripleword.engine.learning.values import write_values
from tripleword.engine.lexicon import Lexicon, cached_lexicon
from tripleword.formats.cgp import parse_cgp
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.word_list import WordList, shipped_word_list
from tripleword.rules.board import ACROSS, DOWN, Board
from tripleword.rules.errors import Refusal
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Exchange, Placed, Play
from tripleword.rules.options import PRESETS
from tripleword.rules.position import Position
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import TileKind, TileSet, remove

STANDARD = shipped_layouts()["standard"]
EMPTY = "/".join(["15"] * 15)
LETTERS = ["A", "CH", "Ñ", "L·L", "B", *"DEFGIJKMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЭЮЯΔΘΛΞΠΦ"]
_folder = tempfile.TemporaryDirectory()


def lexicon_of(words, tile_set, values=None):
    return cached_lexicon(WordList.of(words, tile_set), Path(_folder.name), values)


@cache
def english():
    return cached_lexicon(shipped_word_list("english"), Path(_folder.name))


def english_with(network):
    values = write_values(replace(english().values, network=network))
    return Lexicon(english().path, english().tile_set, english().digest, values)


def view_of(cgp, preset="tournament"):
    tile_set = english().tile_set
    return SeatView.of_position(parse_cgp(cgp, tile_set), STANDARD, tile_set, PRESETS[preset])


@cache
def game_views(seed, seats=2, preset="tournament"):
    """Every turn of a game that `greedy` plays against itself."""
    table, views = english().new_searcher(STANDARD, PRESETS[preset]), []
    table.deal(seats, seed)
    while not table.over:
        views.append(table.view())
        table.by_score(1)
        table.play_found(0)
    return views


def random_world(seed, *, rack_size=None, endgame=False):
    """Odd tiles, a few odd words, an odd board, and tiles strewn on it that need not spell anything."""
    chance = random.Random(seed)
    letters = LETTERS[: chance.choice([4, 5, 48])]
    kinds = [
        TileKind(letter, 40 if len(letters) < 6 else 5, chance.choice([0, 1, 2, 10, 50]))
        for letter in letters
    ]
    tile_set = TileSet("odd", (TileKind("?", 8, 0), *kinds))
    common = [letters[0], letters[-1], *chance.sample(letters, 2)]
    words = {"".join(chance.choices(common, k=chance.choice([2, 2, 3, 3, 4, 5, 7, 8]))) for _ in range(30)}
    size = chance.choice([5, 6, 7] if endgame else [5, 6, 8, 9, 21])
    rows = tuple("".join(chance.choices("......dtqDTQ", k=size)) for _ in range(size))
    layout = Layout("odd", rows, (chance.randrange(size), chance.randrange(size)))
    squares = [""] * size**2
    for square in chance.sample(range(size**2), chance.choice([0, 1, 3, size, 2 * size])):
        tile = chance.choice(common)
        squares[square] = tile.lower() if chance.random() < 0.1 else tile
    tiles = [*common, *common, *["?"] * chance.choice([0, 1, 3])]
    rack, other = (
        tile_set.sorted(chance.choices(tiles, k=rack_size or chance.choice([1, 3, 7, 7]))) for _ in "ab"
    )
    bag = () if endgame else tuple(chance.choices(tiles, k=chance.choice([0, 1, 2, 5, 30])))
    view = SeatView(
        layout=layout,
        tile_set=tile_set,
        options=chance.choice(list(PRESETS.values())),
        board=Board(size, tuple(squares)),
        rack=rack,
        scores=(chance.randrange(300), chance.randrange(300)),
        tile_counts=(len(rack), len(other)),
        bag=len(bag),
        unseen=tile_set.sorted(other + bag),
        scoreless=chance.choice([0, 0, 2, 3]),
    )
    return lexicon_of(words, tile_set), words, view


def opening(lexicon, rack, layout=STANDARD):
    position = Position(Board.empty(layout.size), (tuple(rack), ()), (0, 0))
    return SeatView.of_position(position, layout, lexicon.tile_set, PRESETS["classic"])


def every_play(words, view):
    """Tries each word in each place, and asks the referee. Maps plays to scores."""
    plays, board, spelled = {}, view.board, {view.tile_set.spell(word) for word in words}
    for word, row, col, (down, right) in product(
        spelled, range(board.size), range(board.size), (ACROSS, DOWN)
    ):
        squares = [(row + down * step, col + right * step, tile) for step, tile in enumerate(word)]
        if not board.holds(*squares[-1][:2]) or any(
            board.at(r, c).upper() not in ("", t) for r, c, t in squares
        ):
            continue
        fresh = [square for square in squares if not board.at(*square[:2])]
        for tiles in _spellings([tile for *_, tile in fresh], list(view.rack)):
            play = Play(tuple(Placed(r, c, tile) for (r, c, _), tile in zip(fresh, tiles, strict=True)))
            try:
                scored = score_play(view.layout, view.tile_set, board, play)
            except Refusal:
                break
            if not all(formed.tiles in spelled for formed in scored.words):
                break
            plays[play] = scored.score
    return plays


def _spellings(letters, rack):
    if not letters:
        yield ()
        return
    for held, tile in ((letters[0], letters[0]), ("?", letters[0].lower())):
        if held in rack:
            yield from ((tile, *rest) for rest in _spellings(letters[1:], remove(rack, [held])))


def check_move(lexicon, view, move):
    """Fails unless the referee would allow the move. Returns its score."""
    if isinstance(move, Exchange):
        assert 1 <= len(move.tiles) <= view.exchange_limit
        remove(view.rack, move.tiles)
    if not isinstance(move, Play):
        return 0
    remove(view.rack, move.used)
    scored = score_play(view.layout, view.tile_set, view.board, move)
    assert all(word.tiles in lexicon for word in scored.words)
    return scored.score
