import math
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from tests.engine.worlds import EMPTY, STANDARD, english, game_views, view_of
from tests.formats.records import replayed
from tripleword.engine.analysis import Budget, leave_of
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search import inference, returned_tiles
from tripleword.engine.search.deals import RackRange, tiles_of
from tripleword.engine.search.inference import infer
from tripleword.formats.notation import parse_play, write_move
from tripleword.rules.board import Board
from tripleword.rules.errors import Refusal
from tripleword.rules.events import Moved
from tripleword.rules.history import replay
from tripleword.rules.moves import Play
from tripleword.rules.options import PRESETS
from tripleword.rules.returned import Returned
from tripleword.rules.seat_view import LastMove
from tripleword.rules.view import seat_view

WINDY = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0"
SEVEN_FOR_SEVEN = (
    "#player1 ada Ada\n#player2 bob Bob\n"
    "#cgp 7L7/7E1D5/7AVENUE2/7R1I5/4TRANSfER3/9I5/4B1O1JEW4/3QuANGOS5/4D1YO7/3ED2AHA5/3UH1FLAGON3/"
    "3OI2PIEMEN2/2XI2BOKE1R3/2U2MESA2T3/4CISTIC1ZATI DEGOPTW/ELORRVY 374/377 0 etl 7; mcnz 6; cr double;\n"
    ">ada: DEGOPTW -DEGOPTW +0 374\n>bob: ELORRVY - +0 377\n>ada: AFILNTU F2 FLI.T +18 392\n"
)


def chance(view, **controls):
    analysis = LEVELS["expert"].analyze(english(), view, rollouts=1500, controls=Controls(**controls))
    return analysis.candidates[0].win_chance


def after(play):
    view = view_of(WINDY.replace("WINDY", play.split()[1]))
    return replace(view, last_move=LastMove(parse_play(play, Board.empty(15), view.tile_set).tiles))


def test_an_opponent_who_exchanged_one_tile_is_more_dangerous_than_one_who_exchanged_seven():
    one, seven = (
        replace(view_of(f"{EMPTY} ADEEGIL/ 0/0 1"), last_move=LastMove(exchanged=n)) for n in (1, 7)
    )
    assert chance(one) < chance(seven) - 0.05
    assert chance(one, infer=False) == chance(seven)


def test_only_a_search_that_states_a_chance_spends_on_inference(monkeypatch):
    asked, view = [], after("8D WINDY")
    monkeypatch.setattr(inference, "inferred_range", lambda lexicon, view, tracker: asked.append(view))
    LEVELS["expert"].choose(english(), view, rollouts=200)
    assert not asked
    LEVELS["expert"].analyze(english(), view, count=1, rollouts=200)
    assert asked == [view]


def test_a_known_rack_is_used():
    good, bad = (replace(view_of(WINDY), known=(tuple(rack),)) for rack in ("?AEINRS", "CQUUVVW"))
    assert chance(good) < chance(view_of(WINDY)) - 0.05 < chance(bad) - 0.1


@pytest.mark.parametrize("known", [(("Z", "Z"),), (tuple("AAAAEEEE"),), ((), ("A",)), (("Ñ",),)])
def test_known_tiles_that_cannot_be_there_are_refused(known):
    with pytest.raises(Refusal, match="known"):
        chance(replace(view_of(WINDY), known=known))


def test_every_deal_has_all_the_unseen_tiles_and_the_known_ones_on_their_racks():
    view = game_views(1, 3)[4]
    known = (view.unseen[10:13], view.unseen[-7:])
    for order in RackRange.known(replace(view, known=known)).sample(np.random.default_rng(0)):
        tiles = tiles_of(view, order)
        assert sorted(tiles) == sorted(view.unseen)
        assert Counter(tiles[-14:-7]) >= Counter(known[0]) and Counter(tiles[-7:]) == Counter(known[1])


@pytest.mark.parametrize(("bag", "drawn_since"), [(8, 0), (8, 3), (40, 0), (40, 5)])
def test_a_returned_tile_is_on_the_other_rack_only_as_often_as_it_may_have_been_drawn(bag, drawn_since):
    view = view_of(WINDY)
    unseen = ("Q", "Z", *view.unseen[2 : bag + 7])
    view = replace(view, unseen=view.tile_set.sorted(unseen), bag=bag).knowing(
        Returned(("Q", "Z"), drawn_since)
    )
    racks, rng = returned_tiles.rack_range(view, 0), np.random.default_rng(0)
    deals = [tiles_of(view, order) for _ in range(100) for order in racks.sample(rng)]
    assert all(sorted(each) == sorted(unseen) for each in deals)
    assert np.mean(["Q" in each[-7:] for each in deals]) == pytest.approx(
        drawn_since / (bag + drawn_since), abs=0.02
    )


def test_the_other_rack_is_weaker_for_the_good_tiles_that_were_returned():
    view = next(view for seed in range(50) for view in game_views(seed) if view.bag == 7)
    view = replace(view, scores=(300, 300), unseen=tuple("??AEIRSTGIUUVV"))
    good, bad = (view.knowing(Returned(tuple(tiles))) for tiles in ("??ST", "UUVV"))
    assert chance(good, depth=1) > chance(bad, depth=1) + 0.1


def test_a_record_shows_the_engine_the_rack_that_an_exchange_revealed():
    events = replayed(SEVEN_FOR_SEVEN).change.events
    view = seat_view(replay(events[: [type(each) for each in events].index(Moved)]), 0)
    assert view.known == (tuple("ELORRVY"),)
    assert write_move(LEVELS["expert"].choose(english(), view, rollouts=1500), view.board) == "F2 FLI.T"


def test_a_returned_tile_is_not_inferred_to_have_been_kept():
    def leaves(view):
        return {each.tiles for each in infer(english(), view, Budget(rollouts=5000), 999)}

    view = after("8D WINDY")
    ruled_out = leaves(view) - leaves(view.knowing(Returned(("Q", "V"), drawn_since=5)))
    assert ruled_out == {each for each in leaves(view) if "Q" in each or each == ("V", "V")} != set()


def test_a_round_of_deals_puts_each_tile_in_each_place_once():
    view = game_views(0)[8]
    for column in RackRange.known(view).sample(np.random.default_rng(0)).T:
        assert Counter(tiles_of(view, column)) == Counter(view.unseen)


def test_a_leave_with_which_they_would_have_played_better_is_unlikely():
    odds = {
        each.tiles: each.probability
        for each in infer(english(), after("8D WINDY"), Budget(rollouts=10**6), 999)
    }
    assert sum(odds.values()) == pytest.approx(1)
    assert odds[("?", "?")] < odds[("Q", "X")]  # as likely to be drawn, but it makes a bingo


def test_nothing_is_inferred_from_a_phony_a_pass_or_a_play_that_is_not_on_the_board():
    real = after("8D WINDY")
    for view in (
        after("8D WYNDI"),
        replace(real, last_move=LastMove()),
        replace(after("8D WINEY"), board=real.board),
    ):
        assert infer(english(), view, Budget(rollouts=1000)) == ()


@pytest.mark.parametrize(("level", "least"), [("strong", 0.6), ("greedy", 0), ("casual", -0.35)])
def test_the_leave_that_was_really_kept_is_made_no_less_likely(level, least):
    """In bits, beside the chance of drawing it. For `casual` that is 0, give or take the error."""
    searcher, bits = english().new_searcher(STANDARD, PRESETS["tournament"]), []
    for seed in range(8):
        searcher.deal(2, seed)
        while (before := searcher.view()).bag > 7 and not searcher.over:
            searcher.play(move := LEVELS[level].choose(english(), before))
            if isinstance(move, Play) and len(leave := leave_of(before, move)) in (1, 2):
                view = replace(searcher.view(), last_move=LastMove(move.tiles))
                odds = {
                    each.tiles: each.probability
                    for each in infer(english(), view, Budget(rollouts=9000), 999)
                }
                ways = math.prod(math.comb(view.unseen.count(tile), n) for tile, n in Counter(leave).items())
                bits.append(math.log2(odds[leave] / ways * math.comb(len(view.unseen), len(leave))))
    assert len(bits) > 15
    assert np.mean(bits) > least
