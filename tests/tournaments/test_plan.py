import pytest

from tripleword.rules.errors import Refusal
from tripleword.tournaments.plan import MAX_ENTRANTS, Format, Plan
from tripleword.tournaments.sprt import Sprt


@pytest.mark.parametrize(
    ("plan", "room"),
    [
        (Plan(format=Format.ROUND_ROBIN, games_per_pairing=1000), 5),
        (Plan(format=Format.KNOCKOUT), MAX_ENTRANTS),
        (Plan(format=Format.SWISS, rounds=20), 501),
        (Plan(format=Format.SWISS, max_entrants=8), 8),
        (Plan(format=Format.GAUNTLET, sprt=Sprt()), 2),
    ],
)
def test_a_plan_admits_only_a_field_that_it_can_start(plan, room):
    assert plan.checked(0, 10_000).max_entrants == room


@pytest.mark.parametrize(
    ("plan", "computers", "complaint"),
    [
        (Plan(format=Format.KNOCKOUT, rounds=3), 0, "Only a Swiss"),
        (Plan(format=Format.SWISS, mirrored=True, games_per_pairing=3), 0, "must be even"),
        (Plan(format=Format.SWISS, sprt=Sprt()), 0, "round_robin or gauntlet"),
        (Plan(format=Format.GAUNTLET, sprt=Sprt(5, 5)), 0, "greater than"),
        (Plan(format=Format.GAUNTLET, sprt=Sprt()), 3, "at most 2 entrants"),
        (Plan(format=Format.ROUND_ROBIN, max_entrants=101), 0, "at most 100 entrants"),
        (Plan(format=Format.LADDER, mirrored=True), 0, "cannot be mirrored"),
        (Plan(format=Format.LADDER, manual_rounds=True), 0, "no rounds"),
        (Plan(format=Format.SWISS, keep_games=100), 0, "Only a ladder"),
        (Plan(format=Format.GAUNTLET, games_per_pairing=10_001), 0, "10,001 games"),
        (Plan(format=Format.SWISS, max_entrants=2), 3, "3 computers"),
        (Plan(format=Format.ROUND_ROBIN, games_per_pairing=4000), 3, "12,000 games"),
    ],
)
def test_a_plan_that_cannot_work_says_why(plan, computers, complaint):
    with pytest.raises(Refusal, match=complaint):
        plan.checked(computers, 10_000)


def test_computers_may_fill_every_place():
    assert Plan(format=Format.SWISS, max_entrants=3).checked(3, 100).max_entrants == 3


def test_a_ladder_pairs_for_one_game_at_a_time_and_plans_none():
    plan = Plan(format=Format.LADDER, keep_games=100).checked(0, 100)
    assert (plan.games_per_pairing, plan.game_count(5)) == (1, 0)
