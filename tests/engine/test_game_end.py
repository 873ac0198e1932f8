"""Turns that end the game, and turns that let the next seat end it."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.engine.worlds import EMPTY, check_move, english, game_views, random_world, view_of
from tripleword.engine.evaluation import equity, final_result
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.plays import legal_plays
from tripleword.rules.moves import Exchange, Pass, Play
from tripleword.rules.options import PRESETS, ExchangeRule
from tripleword.rules.tiles import remove

STRONG, EXPERT = LEVELS["strong"], LEVELS["expert"]
from_strong_up = pytest.mark.parametrize(
    "level", [STRONG, LEVELS["sharp"], EXPERT], ids=lambda each: each.name
)
each_preset = pytest.mark.parametrize("preset", PRESETS)


def opening(rack, scores="0/0", preset="tournament", turns_left=1):
    seats = scores.count("/") + 1
    scoreless = seats * PRESETS[preset].scoreless_rounds - turns_left
    return view_of(f"{EMPTY} {rack}{'/' * (seats - 1)} {scores} {scoreless}", preset)


def ranked(level, view, *also):
    return level.analyze(english(), view, count=4, rollouts=600, controls=Controls(also=also)).candidates


def choice(level, view):
    return level.choose(english(), view, rollouts=600)


def test_the_last_pass_is_counted_over_every_other_rack():
    result = final_result(english(), opening("AAEEIIO"), Pass())
    assert (round(result.wins, 3), round(result.ties, 3)) == (0.932, 0.055)
    assert final_result(english(), opening("AAEEIIO", turns_left=2), Pass()) is None


@from_strong_up
@each_preset
def test_a_light_rack_ends_the_game_with_a_pass(level, preset):
    view = opening("AAEEIIO", preset=preset)
    best = ranked(level, view)[0]
    assert best.move == choice(level, view) == Pass()
    assert best.win_chance == pytest.approx(0.9596, abs=0.0005)


@from_strong_up
def test_a_known_rack_makes_the_last_pass_certain(level):
    view = replace(opening("AAEEIIO"), known=(tuple("JQVVWXZ"),))
    best = ranked(level, view)[0]
    assert (best.move, best.win_chance) == (Pass(), 1)
    assert final_result(english(), view, Pass()).spread == 41
    assert level is not EXPERT or (best.equity, best.win_error) == (41, 0)
    heavier = replace(opening("AEEIIOG"), known=(tuple("?AEINST"),))
    assert isinstance(choice(level, heavier), Play)


@from_strong_up
@each_preset
def test_a_certain_win_is_taken_and_a_certain_loss_is_not(level, preset):
    assert ranked(level, opening("RETAINS", "300/0", preset))[0].win_chance == 1
    assert not isinstance(choice(level, opening("RETAINS", "300/0", preset)), Play)
    best, *_, passing = ranked(level, opening("UUVVWW?", "0/90", preset), Pass())
    assert isinstance(best.move, Play)
    assert (passing.move, passing.win_chance) == (Pass(), 0)


@from_strong_up
@each_preset
def test_a_heavy_rack_ends_the_game_by_exchanging_its_heavy_tiles(level, preset):
    move = choice(level, opening("QZIIUUO", "8/0", preset))
    assert isinstance(move, Exchange) and {"Q", "Z"} <= set(move.tiles)


@from_strong_up
@each_preset
@pytest.mark.parametrize("scores", ["0/40", "0/40/0"])
def test_a_seat_that_is_behind_does_not_offer_the_last_scoreless_turn(level, preset, scores):
    assert isinstance(choice(level, opening("UUVVWW?", scores, preset, turns_left=3)), Exchange)
    assert isinstance(choice(level, opening("UUVVWW?", scores, preset, turns_left=2)), Play)


@from_strong_up
def test_a_seat_that_is_far_ahead_may_offer_it(level):
    assert isinstance(choice(level, opening("UUVVWW?", "60/0", turns_left=2)), Exchange)


def test_in_a_rollout_the_opponent_takes_the_last_pass_when_it_wins():
    def chance(turns_left):
        view = opening("UUVVWW?", "0/40", turns_left=turns_left)
        return EXPERT.analyze(english(), view, rollouts=400, controls=Controls(only=(Pass(),))).candidates[0]

    assert chance(2).win_chance == 0 < 0.1 < chance(4).win_chance


@from_strong_up
def test_with_more_seats_the_last_pass_must_beat_them_all(level):
    assert choice(level, opening("AAEEIIO", "0/0/0")) == Pass()
    assert isinstance(choice(level, opening("AAEEIIO", "0/0/30")), Play)


@from_strong_up
@each_preset
def test_a_solitaire_is_not_ended_by_an_exchange(level, preset):
    assert isinstance(choice(level, opening("UUVVWW?", "50", preset, turns_left=2)), Exchange)
    assert isinstance(choice(level, opening("UUVVWW?", "50", preset)), Play)


@pytest.mark.parametrize("rule", ExchangeRule)
def test_an_exchange_that_ends_the_game_is_counted_over_every_draw(rule):
    theirs, bag, returned = tuple("ABDEGIO"), tuple("?EEKMQSU"), tuple("CVZ")
    view = opening("ACENTVZ", "2/0")
    view = replace(view, unseen=view.tile_set.sorted(theirs + bag), bag=len(bag), known=(theirs,))
    view, value = replace(view, options=replace(view.options, exchange=rule)), view.tile_set.value
    gains = [
        value(theirs) - value(remove(view.rack, returned) + drawn)
        for drawn in combinations(bag + (returned if rule is ExchangeRule.RETURN_FIRST else ()), 3)
    ]
    results = Counter((gain > -2) - (gain < -2) for gain in gains)
    result = final_result(english(), view, Exchange(returned))
    assert 0 < results[1] < len(gains)
    assert (result.wins, result.ties, result.spread) == pytest.approx(
        (results[1] / len(gains), results[0] / len(gains), sum(gains) / len(gains))
    )


def way_out(preset):
    """Three seats, an empty bag, and the best play that goes out."""
    return next(
        (view, each)
        for seed in range(20)
        for view in game_views(seed, 3, preset)
        if not view.bag and len(view.rack) > 2
        for each in legal_plays(english(), view).plays
        if len(each.play.tiles) == len(view.rack)
    )


@from_strong_up
def test_with_three_seats_a_play_goes_out_to_win_and_not_to_lose(level):
    view, out = way_out("tournament")
    gain = out.score + 2 * view.tile_set.value(view.unseen)
    winning, losing = (replace(view, scores=(300, 0, 300 + gain + more)) for more in (-1, 1))
    best = ranked(level, winning)[0]
    assert (best.leave, best.win_chance) == ((), 1)
    assert ranked(level, losing)[0].leave
    assert final_result(english(), losing, out.play).chance == 0


def test_going_out_of_a_decided_game_is_worth_its_gain_in_spread():
    view, out = way_out("classic")
    view = replace(view, scores=(0, 400, 0), known=(view.unseen[: view.tile_counts[1]],))
    gain = out.score + view.tile_set.value(view.unseen + view.known[0])
    assert equity(english(), view, out.play) == gain


@pytest.mark.parametrize("seed", range(30))
def test_with_any_tiles_and_seats_no_turn_that_ends_the_game_beats_the_choice_of_strong(seed):
    lexicon, _, view = random_world(seed)
    seats, unseen = 1 + seed % 4, view.unseen * 4
    counts = (len(view.rack), *view.tile_counts[1:] * (seats - 1))
    view = replace(
        view, scores=(0, 5, -5, 9)[:seats], tile_counts=counts, unseen=unseen[: sum(counts[1:]) + view.bag]
    )
    for turns_left in (1, 2):
        view = replace(view, scoreless=max(seats * view.options.scoreless_rounds - turns_left, 0))
        listed = STRONG.analyze(lexicon, view, count=5).candidates
        assert listed[0].equity == equity(lexicon, view, listed[0].move)
        scoreless = [Pass(), *(Exchange(view.rack[:size]) for size in range(1, view.exchange_limit + 1))]
        assert turns_left > 1 or all(equity(lexicon, view, each) <= listed[0].equity for each in scoreless)
        for each in listed:
            assert check_move(lexicon, view, each.move) == each.score
