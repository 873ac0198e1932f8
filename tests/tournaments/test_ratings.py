import random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.rules import seating
from tripleword.rules.events import EndReason, Result
from tripleword.rules.options import PRESETS
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.tournaments.elo import expected_score
from tripleword.tournaments.ratings import START, GameOutcome, Rating, rate


def ended(*scores, retired=()):
    terms = Terms(
        id="game",
        creator="",
        lexicon="english",
        lexicon_digest="",
        tile_set=shipped_tile_sets()["english"],
        layout=shipped_layouts()["standard"],
        options=PRESETS["classic"],
        seed="seed",
    )
    seats = tuple(
        Seat(SeatKind.OPEN, score=score, retired=seat in retired) for seat, score in enumerate(scores)
    )
    best = max(seat.score for seat in seats if not seat.retired)
    winners = tuple(index for index, seat in enumerate(seats) if seat.score == best and not seat.retired)
    return replace(
        seating.create(terms, seats, 0).game, seats=seats, result=Result(EndReason.OUT, winners, (), ())
    )


def rated(game, *before):
    before = before or [Rating.of_computer(str(seat)) for seat in range(len(game.seats))]
    return [rating for rating, _ in rate(game, before, lambda one, other: 0)]


def test_a_win_raises_a_rating_as_much_as_the_loss_lowers_its_equal():
    loser, winner = rated(ended(300, 420))
    assert winner.rating - START == pytest.approx(START - loser.rating) and winner.rating > START
    assert (winner.wins, winner.best_score, loser.losses, loser.average_score) == (1, 420, 1, 300)


def test_a_tie_draws_two_ratings_together():
    before = [replace(Rating.of_computer("a"), rating=1800), Rating.of_computer("b")]
    (high, step), (low, _) = rate(ended(350, 350), before, lambda one, other: 0)
    assert START < low.rating < high.rating < 1800
    assert (step.outcome, high.ties, high.losses) == (GameOutcome.TIE, 1, 0)


def test_a_tie_between_equals_moves_neither_rating():
    assert [each.rating for each in rated(ended(350, 350))] == pytest.approx([START, START])


def test_several_seats_are_ranked_by_score_and_one_that_resigned_comes_last():
    ratings = [each.rating for each in rated(ended(200, 500, 300, 100, retired=[1]))]
    assert sorted(range(4), key=ratings.__getitem__) == [1, 3, 0, 2]


def test_ratings_settle_on_the_elo_scale():
    rng, gaps = random.Random(0), []
    win, loss, pair = ended(400, 300), ended(300, 400), ()
    for _ in range(3000):
        pair = rated(win if rng.random() < expected_score(200) else loss, *pair)
        gaps.append(pair[0].rating - pair[1].rating)
    assert fmean(gaps[100:]) == pytest.approx(200, abs=35)
    assert not pair[0].provisional


def test_seats_that_dropped_out_share_last_place_whatever_their_scores():
    winner, one, other = rated(ended(10, 200, 300, retired=[1, 2]))
    assert one.rating == pytest.approx(other.rating) and one.rating < winner.rating


def test_a_record_adds_up_over_games():
    pair = ()
    for scores in ((400, 300), (250, 300), (310, 310)):
        pair = rated(ended(*scores), *pair)
    first = pair[0]
    assert (first.wins, first.losses, first.ties, first.best_score, first.average_score) == (
        1,
        1,
        1,
        400,
        320,
    )
    assert first.conservative == first.rating - 2 * first.deviation
    assert Rating.of_computer("new").average_score is None


def test_a_seat_is_rated_as_its_person_bot_or_level():
    seats = [Seat(SeatKind.RESERVED, (Player("id", "ada", bot),)) for bot in (False, True)]
    found = map(Rating.of_seat, [*seats, Seat(SeatKind.COMPUTER, computer="greedy")])
    assert [(each.id, each.kind) for each in found] == [
        ("id", "person"),
        ("id", "bot"),
        ("computer:greedy", "computer"),
    ]


@pytest.mark.parametrize(("private", "shown"), [(False, ("game", ["b"])), (True, (None, []))])
def test_a_change_names_its_game_and_opponents_unless_the_game_is_private(private, shown):
    game = ended(400, 300)
    game = replace(game, terms=replace(game.terms, private=private))
    (rating, change), _ = rate(game, [Rating.of_computer(name) for name in "ab"], lambda one, other: 0)
    assert (change.game, [each.name for each in change.opponents]) == shown
    assert change.change == rating.rating - START


def test_a_crowded_game_makes_a_rating_no_surer_than_a_game_of_two():
    two, four = rated(ended(400, 300))[0], rated(ended(400, 300, 200, 100))[0]
    assert four.deviation == pytest.approx(two.deviation, rel=0.01)
