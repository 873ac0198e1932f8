import math
import pickle
import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.engine.worlds import english, game_views, lexicon_of, opening, random_world
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon, WordOrder, cached_lexicon, compile_words
from tripleword.engine.plays import legal_plays
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import WordList, shipped_word_list

TILES = shipped_tile_sets()
FEW = WordList.of(["AT", "CAT", "CATS", "SCAT"], TILES["english"])


def test_every_word_that_went_in_comes_out_and_no_other():
    assert english().search(None, None, 10**6) == list(shipped_word_list("english").words)


@pytest.mark.parametrize("seed", range(10))
def test_a_word_is_judged_by_its_tiles(seed):
    lexicon, words, view = random_world(seed)
    for word in words:
        tiles = view.tile_set.spell(word)
        for other in (tiles, tiles[1:], tiles[:-1], tiles[::-1], tiles + tiles[:1]):
            assert (other in lexicon) == ("".join(other) in words)


def test_two_tiles_cannot_stand_for_a_tile_of_two_letters():
    lexicon = lexicon_of(["CHE", "CH"], TILES["spanish"])
    assert ("CH", "E") in lexicon
    assert not any(word in lexicon for word in [("C", "H", "E"), ("CH",), (), ("?", "E"), ("ch", "e")])


def test_words_that_no_board_could_hold_are_left_out():
    lexicon = lexicon_of(["A", "A" * 21, "B" * 22, "ÉTÉ", "A\x01", "OK"], TILES["english"])
    assert lexicon.search(None, None, 10) == ["A" * 21, "OK"]


def test_an_empty_list_has_no_plays():
    lexicon = lexicon_of([], TILES["english"])
    assert LEVELS["greedy"].analyze(lexicon, opening(lexicon, "AT?")).candidates[0].score == 0


def test_a_search_agrees_with_a_regular_expression_and_a_count():
    words, chance = shipped_word_list("common").words[::9], random.Random(1)
    lexicon = lexicon_of(words, TILES["english"])
    for _ in range(40):
        pattern = "".join(chance.choices("AES??***", k=chance.randint(1, 5)))
        rack = chance.choice([None, "AEST?", "EEINRST??"])
        whole = chance.random() < 0.5
        expected = [
            word
            for word in filter(re.compile(pattern.replace("?", ".").replace("*", ".*")).fullmatch, words)
            if not rack
            or (
                (Counter(word) - Counter(rack)).total() <= rack.count("?")
                and (len(word) == len(rack) or not whole)
            )
        ]
        assert lexicon.search(pattern, rack, 50, whole) == expected[:50]


def ways_to_draw(word, tile_set):
    """Over each different hand that spells the word."""
    letters = sorted(tile_set.spell(word))
    blanks = range(min(tile_set.counts.get("?", 0), len(letters)) + 1)
    hands = {kept + ("?",) * used for used in blanks for kept in combinations(letters, len(letters) - used)}
    return sum(
        math.prod(math.comb(tile_set.counts[tile], count) for tile, count in Counter(hand).items())
        for hand in hands
    )


@pytest.mark.parametrize("tiles", ["english", "english_super", "spanish"])
@pytest.mark.parametrize("order", WordOrder)
def test_pages_of_a_search_are_the_whole_answer_in_order(order, tiles):
    tile_set = TILES[tiles]
    words = [
        word for word in shipped_word_list("common").words[::29] if len(word) < 9 and tile_set.spell(word)
    ]
    lexicon, paged = lexicon_of(words, tile_set), []

    def place(word):
        letters = [tile_set.rank[tile] for tile in tile_set.spell(word)]
        ways = ways_to_draw(word, tile_set) if order is WordOrder.PROBABILITY else 0
        return 0 if order is WordOrder.ALPHABETICAL else -len(letters), -ways, letters

    while page := lexicon.search(None, None, 17, order=order, after=paged[-1] if paged else None):
        paged += page
    assert paged == sorted(words, key=place)


def test_a_search_is_ordered_before_it_is_cut():
    assert english().search(None, "?ILMOTU", 1, False, order=WordOrder.LONGEST) == ["TURMOIL"]


def test_hostile_patterns_are_answered():
    assert english().search("*?" * 21 + "*", None, 5) == []
    assert english().search("*" * 10_000 + "ZZZ", None, 5) == english().search("*ZZZ", None, 5)
    assert english().search("?" * 10_000, "?" * 10_000, 5) == []


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:10], lambda b: b[:-4], lambda b: b[:30] + b"\xff" + b[31:]]
)
def test_a_damaged_file_is_refused_and_a_cache_replaces_it(tmp_path, damage):
    path = cached_lexicon(FEW, tmp_path).path
    damaged = damage(path.read_bytes())
    path.unlink()
    path.write_bytes(damaged)
    with pytest.raises(ValueError, match=path.name):
        Lexicon(path, FEW.tile_set, FEW.digest)
    assert tuple("CAT") in cached_lexicon(FEW, tmp_path)


def test_a_file_for_other_tiles_is_refused(tmp_path):
    (tmp_path / "graph").write_bytes(compile_words(FEW.words, TILES["spanish"]))
    with pytest.raises(ValueError, match="other tiles"):
        Lexicon(tmp_path / "graph", FEW.tile_set, FEW.digest)


def test_a_list_is_compiled_once(tmp_path):
    first = cached_lexicon(FEW, tmp_path).path.stat()
    assert cached_lexicon(FEW, tmp_path).path.stat().st_ino == first.st_ino


def test_only_a_search_for_the_best_move_builds_the_word_map(tmp_path):
    lexicon = cached_lexicon(FEW, tmp_path)
    view = opening(lexicon, "CATS")
    legal_plays(lexicon, view)
    assert not list(tmp_path.glob("*.map"))
    move = LEVELS["greedy"].choose(lexicon, view)
    (word_map,) = tmp_path.glob("*.map")
    word_map.unlink()
    word_map.write_bytes(b"damaged" * 20)
    assert LEVELS["greedy"].choose(pickle.loads(pickle.dumps(lexicon)), view) == move


def test_threads_can_share_a_lexicon():
    def choose(view):
        return LEVELS["strong"].choose(english(), view)

    views = game_views(0) * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, views)) == list(map(choose, views))
