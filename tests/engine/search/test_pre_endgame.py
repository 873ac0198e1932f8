from collections import Counter
from functools import cache
from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.engine.worlds import english, game_views, random_world, view_of
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.plays import legal_plays
from tripleword.formats.notation import parse_move, write_move
from tripleword.rules.moves import Pass, Play
from tripleword.rules.options import PRESETS
from tripleword.rules.tiles import remove

EXPERT = LEVELS["expert"]
PASS_WINS = (
    "OP1ARUGOLA5/FUJI3O1YERBA1/1HAD3L4OI1/2WE3O7/7G7/1KITTY1I7/4WEXE7/3VENUS7/4E10/4Z2T7/2CHEVRETS5/"
    "3Id2M3OULD/NAM3OPINING2/1BAREFIT7/CARED2S7 AEINRST/ 351/350 0"
)

MANY_WINS = (
    "15/5MED7/4PUHA4M2/2AVO6OE2/4KAAL2WAS2/1JETE2OUBITS2/5FUB2DEI2/3PHYTIN1ERN2/1Q1E5OO1G2/DIGERATI1XU4/"
    "1N1V6T4/3E1ORGIASt3/1LIDO2L7/6CONCERNs1/7W7 AEFINRY/ 361/358 0"
)


def results_by_minimax(lexicon, view):
    """For each move, its chance and its mean gain over every draw, which both sides know after the move."""
    value = view.tile_set.value

    @cache
    def plays(board, rack):
        return legal_plays(lexicon, replace(view, board=board, rack=rack)).plays

    def after_play(board, rack, other, bag, each):
        kept = remove(rack, each.play.used)
        drawn = bag[: 7 - len(kept)]
        if not kept + drawn:
            return each.score + 2 * value(other)
        rack = view.tile_set.sorted(kept + drawn)
        return each.score - gain(board.place(each.play.tiles), other, rack, bag[len(drawn) :], False)

    @cache
    def gain(board, rack, other, bag, passed):
        passing = value(other) - value(rack) if passed else -gain(board, other, rack, bag, True)
        return max([passing, *(after_play(board, rack, other, bag, each) for each in plays(board, rack))])

    bags, chances, spreads = Counter(permutations(view.unseen, view.bag)), Counter(), Counter()
    for bag, ways in bags.items():
        other = remove(view.unseen, bag)
        gains = {
            each.play: after_play(view.board, view.rack, other, bag, each)
            for each in plays(view.board, view.rack)
        }
        if view.scoreless_turns_left == 1:
            gains[Pass()] = value(other) - value(view.rack)
        for move, gained in gains.items():
            spread = view.scores[0] - view.scores[1] + gained
            chances[move] += ((spread > 0) + (spread == 0) / 2) * ways / bags.total()
            spreads[move] += gained * ways / bags.total()
    return {move: (round(chances[move], 9), spreads[move]) for move in chances}


def tiny_pre_endgame(seed, scoreless):
    lexicon, _, view = random_world(seed, rack_size=2, endgame=True)
    bag = 1 + seed % 2
    unseen = view.tile_set.sorted((*view.unseen, view.tile_set.letters[0]))
    view = replace(
        view, rack=view.rack[:1], unseen=unseen, bag=bag, tile_counts=(1, 3 - bag), scores=(0, seed % 5)
    )
    return lexicon, replace(view, options=PRESETS["tournament"], scoreless=scoreless)


@pytest.mark.parametrize("scoreless", [0, 5])
@pytest.mark.parametrize("seed", range(24))
def test_the_pre_endgame_agrees_with_plain_minimax_on_the_chance_and_then_on_the_spread(seed, scoreless):
    """Each play here empties the bag. The pass can be proved only if it ends the game."""
    lexicon, view = tiny_pre_endgame(seed, scoreless)
    analysis, results = EXPERT.analyze(lexicon, view, rollouts=10**7), results_by_minimax(lexicon, view)
    proved = [each for each in analysis.candidates if each.draws.proved]
    assert proved == [each for each in analysis.candidates if each.move in results]
    assert analysis.exact == bool(scoreless or (proved and proved[0].win_chance == 1))
    for each, at_its_rank in zip(proved, sorted(results.values(), reverse=True), strict=False):
        assert (each.win_chance, each.equity) == pytest.approx(results[each.move], abs=0.006)
        assert each is not proved[0] or results[each.move] == pytest.approx(at_its_rank)
        assert each.win_error == each.equity_error == 0


def test_certain_wins_are_ranked_by_spread():
    view = replace(view_of(MANY_WINS), known=(tuple("AEIRSTZ"),))
    analysis = EXPERT.analyze(english(), view, count=5, rollouts=4000)
    margins = [(write_move(each.move, view.board), 3 + each.equity) for each in analysis.candidates]
    assert margins[0] == ("7K ...F", 67)  # DEIF, which keeps the tiles for INLAYER
    assert set(margins[1:3]) == {("3A REF", 9), ("1D FEAR", 9)}
    assert set(margins[3:]) == {("1C FINER", 4), ("1C INFER", 4)}
    assert analysis.exact


def test_a_pass_can_be_the_only_move_that_wins_with_every_draw_but_is_not_called_proved():
    analysis = EXPERT.analyze(english(), view_of(PASS_WINS), count=2, rollouts=4000)
    passing, bingo = analysis.candidates
    assert (passing.move, passing.win_chance) == (Pass(), 1)
    assert not analysis.exact and not passing.draws.proved and passing.win_error > 0
    assert [draw.tiles for draw in passing.draws.wins] == [(tile,) for tile in "?ADELNOQ"]
    assert [(draw.tiles, draw.probability) for draw in bingo.draws.losses] == [(("Q",), 1 / 8)]
    assert bingo.gap_error > 0


def test_only_a_play_that_empties_the_bag_is_proved():
    view = replace(view_of(MANY_WINS), bag=2, unseen=tuple("AEILRSTVZ"), known=(tuple("AEIRSTZ"),))
    short, long = (parse_move(each, view.board, view.tile_set) for each in ("7K ...F", "1C FINER"))

    def only(move):
        return EXPERT.analyze(english(), view, rollouts=1500, controls=Controls(only=(move,)))

    assert only(long).exact and only(long).candidates[0].win_error == 0
    assert not only(short).exact and only(short).candidates[0].win_error > 0


def test_a_pass_that_is_passed_back_loses_nothing_unless_that_ends_the_game():
    """The opponent cannot play, and would win if both racks were counted now."""
    view = replace(
        view_of(MANY_WINS), scores=(300, 320), unseen=tuple("LV"), tile_counts=(7, 1), known=(("V",),)
    )
    view = replace(view, board=view.board.empty(15))

    def chance_of_a_pass(scoreless):
        found = EXPERT.analyze(
            english(), replace(view, scoreless=scoreless), rollouts=300, controls=Controls(also=(Pass(),))
        )
        assert isinstance(found.candidates[0].move, Play) or scoreless < 4
        return next(each.win_chance for each in found.candidates if each.move == Pass())

    assert [chance_of_a_pass(scoreless) for scoreless in (0, 3, 4, 5)] == [1, 1, 0, 0]


@pytest.mark.parametrize(("bag", "rollouts"), [(1, 300), (1, 900), (2, 1400)])
def test_each_chance_is_the_share_of_its_draws_and_the_order_follows_the_chances(bag, rollouts):
    views = [view for seed in range(12) for view in game_views(seed) if view.bag == bag]
    for view in views[:3]:
        lead = -round(EXPERT.analyze(english(), view, count=1, rollouts=50).candidates[0].equity)
        found = EXPERT.analyze(
            english(), replace(view, scores=(300 + lead, 300)), rollouts=rollouts
        ).candidates
        for each in found:
            wins, ties = (
                sum(draw.probability for draw in some) for some in (each.draws.wins, each.draws.ties)
            )
            assert each.win_chance == pytest.approx(wins + ties / 2, abs=1e-4)
        assert [each.win_chance for each in found] == sorted(
            (each.win_chance for each in found), reverse=True
        )
    assert views


def test_a_tile_known_to_be_on_the_other_rack_is_not_in_the_bag():
    view = replace(view_of(PASS_WINS), known=(("Q",),))
    best = EXPERT.analyze(english(), view, count=1, rollouts=600).candidates[0]
    assert (len(best.move.tiles), best.win_chance, len(best.draws.wins)) == (7, 1, 7)


def test_with_one_tile_in_the_bag_every_draw_is_tried_so_the_seed_does_not_matter():
    view = next(view for seed in range(50) for view in game_views(seed) if view.bag == 1)
    one, other = (EXPERT.analyze(english(), view, rollouts=600, seed=seed) for seed in (1, 2))
    assert one == other
    draws = one.candidates[0].draws
    assert sum(each.probability for each in draws.wins + draws.ties + draws.losses) == pytest.approx(1)
