import random
from collections import Counter

import pytest

from tests.tournaments.simulation import by_strength, field_of, play, play_round
from tripleword.tournaments import swiss
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.swiss import Contender, pair_round


def fewest_rematches(field, bye_allowed):
    """By trying every pairing."""
    if not field:
        return 0
    first, *rest = field
    options = [
        bool(first.met[other.seed])
        + fewest_rematches([each for each in rest if each is not other], bye_allowed)
        for other in rest
    ]
    if len(field) % 2 and first.seed in bye_allowed:
        options.append(fewest_rematches(rest, ()))
    return min(options, default=99)


@pytest.mark.parametrize("count", range(2, 10))
def test_there_is_no_rematch_that_could_have_been_avoided(count):
    rng = random.Random(count)
    for _ in range(40):
        field = [Contender(seed, (count - seed) // 2, rng.randrange(2), Counter()) for seed in range(count)]
        for one in field:
            for other in field[: one.seed]:
                if rng.random() < 0.6:
                    one.met[other.seed] = other.met[one.seed] = 1
        bye_allowed = {each.seed for each in field if each.byes == min(other.byes for other in field)}
        pairs = pair_round(field)
        assert sorted(seed for pair in pairs for seed in pair if seed is not None) == list(range(count))
        assert all(high in bye_allowed for high, low in pairs if low is None)
        assert sum(field[high].met[low] for high, low in pairs) == fewest_rematches(field, bye_allowed)


def test_a_fresh_opponent_is_found_however_far_down_the_standings():
    # The top 61 can be split among themselves only by leaving one over, who must go to the very bottom.
    field = [Contender(seed, 0, 0, Counter()) for seed in range(200)]
    for high in range(61):
        for low in range(61, 199):
            field[high].met[low] = field[low].met[high] = 1
    assert not any(field[high].met[low] for high, low in pair_round(field))


def test_nobody_has_a_second_bye_before_all_have_had_one():
    plan, progress = Plan(format=Format.SWISS, rounds=12), field_of(5)
    decide = by_strength(random.Random(0), [400, 200, 0, -200, -400])
    while play_round(plan, progress, decide):
        byes = [each.byes for each in progress.entrants]
        assert max(byes) - min(byes) <= 1 and sum(byes) == progress.round


def test_the_first_bye_goes_to_the_last_in_the_standings():
    assert pair_round([Contender(seed, 0, 0, Counter()) for seed in range(5)]) == [(0, 1), (2, 3), (4, None)]


def test_equal_scores_meet_so_that_one_entrant_alone_stays_unbeaten():
    decide = by_strength(random.Random(0), [0] * 64)
    progress = play(Plan(format=Format.SWISS, games_per_pairing=1), field_of(64), decide)
    assert Counter(each.wins for each in progress.entrants) == {6: 1, 5: 6, 4: 15, 3: 20, 2: 15, 1: 6, 0: 1}


def test_two_small_gaps_in_wins_are_better_than_one_large():
    field = [Contender(seed, wins, 0, Counter()) for seed, wins in enumerate([3, 2, 2, 1])]
    field[0].met[1] = field[1].met[0] = 1
    assert pair_round(field) == [(0, 2), (1, 3)]


def test_the_bye_goes_to_one_with_few_wins_and_equals_meet_their_neighbours():
    field = [Contender(seed, wins, 0, Counter()) for seed, wins in enumerate([6, 5, 5, 5, 5, 5, 5, 5, 5])]
    assert pair_round(field) == [(0, 1), (2, 3), (4, 5), (6, 7), (8, None)]


def test_the_search_widens_until_it_has_found_everybody_a_fresh_opponent(monkeypatch):
    monkeypatch.setattr(swiss, "_NEIGHBOURS", 0)
    field = [Contender(seed, 0, 0, Counter()) for seed in range(4)]
    field[0].met[1] = field[1].met[0] = 1
    assert not any(field[high].met[low] for high, low in pair_round(field))
