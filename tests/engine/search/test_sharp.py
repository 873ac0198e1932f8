import statistics
import zlib

import pytest
from msgspec.structs import replace

from tests.engine.worlds import check_move, english, game_views, lexicon_of, random_world
from tripleword.engine.core import sharp
from tripleword.engine.learning.network import total_points
from tripleword.engine.learning.values import shipped_network, write_values
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search.sharp import network_for
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Pass, Play

SHARP, STRONG, GREEDY = LEVELS["sharp"], LEVELS["strong"], LEVELS["greedy"]


def middle_games(seeds):
    return [view for seed in seeds for view in game_views(seed) if view.bag > 7]


def test_the_signature_of_the_network():
    """It is the same on every machine. New weights or features change it, and come with a match."""
    equities = [
        [each.equity for each in SHARP.analyze(english(), view, count=3).candidates]
        for view in middle_games(range(3))
    ]
    assert zlib.crc32(repr(equities).encode()) == 3315531231


def close_finishes(seeds):
    for view in (view for seed in seeds for view in game_views(seed) if 0 < view.bag <= 7):
        best = STRONG.analyze(english(), view, count=1).candidates[0]
        yield replace(view, scores=(400, 380 + round(best.equity)))


def test_the_signature_of_close_finishes():
    """They are played out, with the same deals on every machine."""
    lists = [SHARP.analyze(english(), view, count=14).candidates for view in close_finishes(range(6))]
    chances = [[each.win_chance for each in listed] for listed in lists]
    assert all(each == sorted(each, reverse=True) for each in chances)
    assert zlib.crc32(repr(chances).encode()) == 2133730195


def test_playing_out_a_close_finish_finds_moves_that_a_longer_search_prefers():
    gained = 0
    for view in close_finishes(range(25)):
        with english().searching(view) as searcher:
            sharp.choose(searcher, network_for(english(), view), plays_out=False)
            moves = SHARP.choose(english(), view), searcher.move(0)
        if moves[0] != moves[1]:
            controls = Controls(only=moves, also=moves)
            judged = LEVELS["expert"].analyze(english(), view, rollouts=300, controls=controls).candidates
            gained += sum(each.win_chance * (1 if each.move == moves[0] else -1) for each in judged)
    assert gained > 0.3


def test_sharp_leaves_the_opponent_less_when_ahead_than_when_behind():
    def reply(view, move):
        board = view.board.place(move.tiles) if isinstance(move, Play) else view.board
        after = (replace(view, board=board, rack=tuple(rack)) for rack in ("AEINRST", "ADEGLOR", "EHIMOPX"))
        return sum(GREEDY.analyze(english(), each, count=1).candidates[0].score for each in after) / 3

    differences = []
    for view in middle_games(range(16)):
        ahead, behind = (SHARP.choose(english(), replace(view, scores=s)) for s in ((90, 0), (0, 120)))
        if ahead != behind:
            differences.append(reply(view, behind) - reply(view, ahead))
    assert len(differences) > 30
    assert statistics.fmean(differences) > 3


def test_the_chance_of_winning_grows_with_the_lead_and_falls_down_the_list():
    for view in (view for view in game_views(1) if view.bag):
        lists = [
            [
                each.win_chance
                for each in SHARP.analyze(english(), replace(view, scores=s), count=20).candidates
            ]
            for s in ((0, 300), (0, 0), (300, 0))
        ]
        assert 0 < lists[0][0] < lists[1][0] < lists[2][0] < 1
        assert all(len(chances) == 20 and chances == sorted(chances, reverse=True) for chances in lists)


def test_named_moves_get_a_chance_of_winning_too():
    view = game_views(0)[4]
    best, passing = SHARP.analyze(english(), view, count=1, controls=Controls(also=(Pass(),))).candidates
    assert passing.move == Pass()
    assert passing.win_chance < best.win_chance
    assert SHARP.analyze(english(), view, controls=Controls(only=(best.move,))).candidates == (best,)


def test_sharp_plays_as_strong_does_where_the_network_does_not_apply():
    view = game_views(0)[0]
    small = Layout("small", ("." * 9,) * 9, (4, 4))
    cases = [
        *((english(), each) for seats in (1, 3) for each in game_views(1, seats, "classic")[::3]),
        (english(), replace(view, layout=small, board=view.board.empty(9))),
        *((lexicon, each) for lexicon, _, each in map(random_world, range(10)) if each.bag),
    ]
    for lexicon, each in cases:
        assert SHARP.analyze(lexicon, each, count=4) == STRONG.analyze(lexicon, each, count=4)


@pytest.mark.parametrize("seed", range(20))
def test_a_network_of_ones_own_is_played_by_on_any_board_and_tiles(seed):
    plain, words, view = random_world(seed)
    tile_set, view = view.tile_set, replace(view, scoreless=0)
    network = replace(
        shipped_network(), board_size=view.layout.size, tiles=tile_set.total, points=total_points(tile_set)
    )
    lexicon = lexicon_of(words, tile_set, write_values(replace(plain.values, network=network)))
    for candidate in SHARP.analyze(lexicon, view, count=12).candidates:
        assert check_move(lexicon, view, candidate.move) == candidate.score
        assert 0 <= candidate.win_chance <= 1 if view.bag else candidate.win_chance is None


def test_sharp_gets_more_out_of_close_endgames_than_strong_does():
    def spread(view, level):
        with english().searching(view) as table:
            while not table.over:
                table.play((STRONG if table.turn else level).choose(english(), table.view()))
            return table.scores[0] - table.scores[1]

    gained = 0
    for seed in range(60):
        view = next(view for view in game_views(seed) if not view.bag)
        view = replace(view, scores=(0, spread(replace(view, scores=(0, 0)), STRONG)))
        gained += spread(view, SHARP)
    assert gained > 0
