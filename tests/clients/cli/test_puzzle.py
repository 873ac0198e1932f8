import pytest
from click.testing import CliRunner

from tests.support.puzzles import BINGO, ENDGAME, SAMPLES, stock
from tripleword_client.cli import commands


@pytest.fixture
def solve(server):
    stock(server.service(), *SAMPLES)
    return lambda typed, *flags: CliRunner().invoke(
        commands, ["puzzle", "--url", server.url, *flags], input=typed
    )


def test_slips_cost_nothing_and_the_answer_starts_a_streak(solve):
    shown = solve(f"help\n1a xeromas\n8h zzz\n{BINGO.answers[0].lower()}\n", BINGO.id).output
    before, _, after = shown.partition("Right!")
    assert "Find the only bingo." in before and "must touch" in before and BINGO.reason not in before
    assert BINGO.reason in after and "your streak is 1" in after


def test_leaving_is_no_try_and_giving_up_shows_the_answer(solve):
    for typed in ("", "quit\n"):
        left = solve(typed, "--theme", "endgame")
        assert left.exit_code == 0 and ENDGAME.id in left.output and "The answer" not in left.output
    shown = solve("show\n\n", "--theme", "endgame").output
    assert f"The answer is {ENDGAME.answers[0]}." in shown and "no endgame puzzle" in shown
