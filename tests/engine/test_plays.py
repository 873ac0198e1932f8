import pytest
from msgspec.structs import replace

from tests.engine.worlds import (
    EMPTY,
    english,
    every_play,
    game_views,
    lexicon_of,
    opening,
    random_world,
    view_of,
)
from tripleword.engine.plays import legal_plays, written_plays
from tripleword.formats.notation import write_play
from tripleword.rules.board import Board
from tripleword.rules.errors import Refusal
from tripleword.rules.layout import Layout
from tripleword.rules.scoring import score_play


@pytest.mark.parametrize("seed", range(60))
def test_the_engine_lists_exactly_the_plays_that_the_referee_allows(seed):
    lexicon, words, view = random_world(seed)
    listing, expected = legal_plays(lexicon, view), every_play(words, view)
    assert {each.play: each.score for each in listing.plays} == expected
    assert listing.total == len(listing.plays) == len(expected)
    assert [each.score for each in listing.plays] == sorted(expected.values(), reverse=True)
    written = [(write_play(each.play, view.board), each.score) for each in listing.plays]
    assert written_plays(lexicon, view) == (listing.total, written)


def _best_both_ways(lexicon, view, limit):
    with lexicon.searching(view) as searcher:
        listed = [
            (searcher.move(n), searcher.score(n)) for n in range(min(limit, searcher.list_plays(limit)))
        ]
        found = [(searcher.move(n), searcher.score(n)) for n in range(searcher.by_score(limit))]
    return found[: len(listed)], listed


@pytest.mark.parametrize("limit", [1, 7, 100_000])
def test_the_word_map_finds_the_same_best_plays_as_the_walk(limit):
    cases = [(english(), view) for seed in range(2) for view in game_views(seed)[1:]]
    cases += [(english(), replace(game_views(0)[9], rack=("?", "?", *"AEKRT")))]
    cases += [random_world(seed)[::2] for seed in range(150)]
    for lexicon, view in cases:
        found, listed = _best_both_ways(lexicon, view, limit)
        assert found == listed


def test_real_positions_are_scored_as_the_referee_scores_them():
    for view in game_views(3)[::3]:
        for each in legal_plays(english(), view).plays[::11]:
            scored = score_play(view.layout, view.tile_set, view.board, each.play)
            assert scored.score == each.score
            assert all(word.tiles in english() for word in scored.words)


def test_a_limit_keeps_the_highest_plays_and_still_counts_them_all():
    view = game_views(0)[6]
    everything = legal_plays(english(), view)
    for limit in (0, 1, 25, 10**30):
        assert legal_plays(english(), view, limit) == replace(everything, plays=everything.plays[:limit])


def test_an_opening_is_listed_both_across_and_down():
    assert written_plays(english(), view_of(f"{EMPTY} QI/ 0/0 0")) == (
        4,
        [("8G QI", 22), ("8H QI", 22), ("H7 QI", 22), ("H8 QI", 22)],
    )


def test_the_largest_scores_do_not_overflow():
    lexicon = lexicon_of(["ZZZZZZZ"], english().tile_set)
    view = replace(opening(lexicon, "Z", Layout("rich", ("Q" * 21,) * 21, (10, 10))), rack=("Z",) * 7)
    found, listed = _best_both_ways(lexicon, view, 1)
    assert found == listed
    assert found[0][1] == 70 * 4**7 + 50


@pytest.mark.parametrize(
    "damage",
    [
        {"rack": tuple("ABCDEFGH")},
        {"rack": ("a",)},
        {"rack": ("",)},
        {"board": Board.empty(14)},
        {"board": Board(15, ("?",) * 225)},
        {"unseen": ("E",) * 300},
        {"unseen": ("Ñ",) * 20},
        {"tile_counts": (7,) * 5, "scores": (0,) * 5},
        {"tile_counts": (7, -1)},
        {"scores": (0,)},
        {"layout": Layout("huge", ("." * 30,) * 30, (0, 0))},
    ],
)
def test_a_view_that_no_game_could_give_is_refused(damage):
    with pytest.raises(Refusal):
        legal_plays(english(), replace(game_views(0)[4], **damage))
