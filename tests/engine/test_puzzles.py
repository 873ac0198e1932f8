"""Whatever puzzles a seed gives, their answers hold up to searches that the finder does not use."""

from functools import cache
from itertools import count, islice

import pytest
from msgspec.structs import replace

from tests.engine.worlds import STANDARD, english, lexicon_of
from tests.support.puzzles import BEST_PLAY, BINGO, ENDGAME, PRE_ENDGAME, SAMPLES
from tripleword.engine.analysis import Analysis
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.plays import legal_plays
from tripleword.engine.puzzles import finder, midgame, pre_endgame
from tripleword.engine.puzzles.finder import Finder
from tripleword.engine.puzzles.judging import judge, points_lost, view_of
from tripleword.engine.puzzles.puzzle import RULES, THEMES, Kind
from tripleword.engine.puzzles.themes import themes_of
from tripleword.engine.table import Table
from tripleword.formats.notation import parse_move, write_move
from tripleword.rules.errors import Refusal


def finder_of(lexicon):
    return Finder.of_table(Table(lexicon, STANDARD, RULES, "english", ""))


@cache
def found(kind):
    number = 1 if kind is Kind.PRE_ENDGAME else 2
    return list(islice(finder_of(english()).puzzles(1, [kind]), number))


def view(puzzle):
    return view_of(puzzle, english(), STANDARD)


def ranked(level, puzzle, **budget):
    """Each candidate under its notation, the best first."""
    seen = view(puzzle)
    candidates = LEVELS[level].analyze(english(), seen, **budget).candidates
    return {write_move(each.move, seen.board): each for each in candidates}


def verdict(puzzle, move):
    return judge(puzzle, english(), view(puzzle), move)


def test_the_answers_of_a_bingo_puzzle_are_all_of_its_bingos():
    for puzzle in found(Kind.BINGO):
        plays = (each.play for each in legal_plays(english(), view(puzzle)).plays)
        bingos = {write_move(play, view(puzzle).board) for play in plays if len(play.tiles) == 7}
        assert bingos == set(puzzle.answers)


def test_the_best_plays_are_level_and_far_ahead_of_every_other_move():
    for puzzle in found(Kind.BEST_PLAY):
        equities = {move: each.equity for move, each in ranked("strong", puzzle, count=200).items()}
        best = [equities.pop(answer) for answer in puzzle.answers]
        assert max(best) - min(best) <= 2 and min(best) - max(equities.values()) >= 8


def test_exactly_the_answers_win_an_endgame():
    for puzzle in found(Kind.ENDGAME):
        seen = view(puzzle)
        listed = ranked("expert", puzzle, count=len(puzzle.answers) + 1, rollouts=200_000)
        assert {move for move, each in listed.items() if each.win_chance > 0.5} == set(puzzle.answers)
        margin = seen.scores[0] - seen.scores[1] + next(iter(listed.values())).equity
        assert (
            f"wins by {margin:.0f}." in puzzle.reason
            and puzzle.score < legal_plays(english(), seen).plays[0].score
        )


def test_the_answers_of_a_pre_endgame_win_most_often():
    for puzzle in found(Kind.PRE_ENDGAME):
        answers = tuple(verdict(puzzle, each).move for each in puzzle.answers)
        listed = ranked("expert", puzzle, count=5, rollouts=30_000, controls=Controls(also=answers))
        [chance] = {listed.pop(answer).win_chance for answer in puzzle.answers}
        assert all(each.win_chance < chance for each in listed.values()) and listed


def test_a_pre_endgame_accepts_a_play_that_wins_as_often_and_is_dropped_for_one_that_wins_more():
    seen = view(PRE_ENDGAME)
    cozed, recede, worse = (
        parse_move(each, seen.board, seen.tile_set) for each in (*PRE_ENDGAME.answers, "9A CORE.")
    )

    def checked(choice):
        with english().searching(seen) as searcher:
            search = pre_endgame.DrawSearch(searcher, seen, lambda nodes: True)
            return pre_endgame._checked(search, seen, choice, [cozed, recede, worse], list(search.draws))

    assert checked(cozed).answers == (cozed, recede)
    assert checked(worse) is None


def test_a_puzzle_that_the_longer_simulation_overturns_is_rejected(monkeypatch):
    simulate, budgets = midgame.simulation.simulate, []

    def overturning(lexicon, racks, start, count, tracker):
        budgets.append(tracker.budget)
        candidates = simulate(lexicon, racks, start, count, tracker).candidates
        return Analysis(candidates[::-1] if len(budgets) == 2 else candidates)

    assert midgame.only_bingo(english(), view(BINGO), 1, lambda: None)
    monkeypatch.setattr(midgame.simulation, "simulate", overturning)
    assert midgame.only_bingo(english(), view(BINGO), 1, lambda: None) is None
    first, second = budgets
    assert second.rollouts > first.rollouts and second.seed != first.seed


def test_a_seed_gives_the_same_puzzles_whatever_the_clock_does(monkeypatch):
    expected, hours = found(Kind.BINGO)[0], count(step=3600)
    monkeypatch.setattr("time.monotonic", lambda: next(hours))
    assert next(finder_of(english()).puzzles(1)) == expected


def test_the_signature_of_the_puzzles():
    """It changes with the finder, the values of `english` or the play of `strong`, and not the network."""
    signature = ["5f17fc94c166", "1fcb536fba9e", "efca5cfebcf1", "976b40343df4"]
    assert [found(kind)[0].id for kind in Kind] == signature


@pytest.mark.parametrize("kind", Kind)
def test_a_check_that_raises_ends_the_search(kind):
    def check():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        for game in range(100):
            assert finder_of(english()).in_game(kind, str(game), check) is None


def test_a_list_with_no_puzzles_says_so(monkeypatch):
    monkeypatch.setattr(finder, "MOST_BARREN_GAMES", 5)
    for kind in Kind:
        with pytest.raises(Refusal, match=f"had no {kind} puzzle"):
            next(finder_of(lexicon_of(["AT", "TA"], english().tile_set)).puzzles(0, [kind]))


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.kind)
def test_every_answer_is_right_and_a_pass_loses_points(puzzle):
    for answer in puzzle.answers:
        assert verdict(puzzle, answer).correct
        assert points_lost(puzzle, english(), view(puzzle), verdict(puzzle, answer)) == 0
    passed = verdict(puzzle, "-")
    lost = points_lost(puzzle, english(), view(puzzle), passed)
    assert not passed.correct and lost == points_lost(puzzle, english(), view(puzzle), None) > 8


def test_a_move_is_judged_by_its_tiles_however_it_is_written():
    assert all(verdict(BEST_PLAY, each).correct for each in ("4H BUREAU", "4h BU(R)EAU", " 4H BU.EAU "))
    assert verdict(BEST_PLAY, "4H BEREAU").phonies == ("BEREAU",)
    assert points_lost(ENDGAME, english(), view(ENDGAME), verdict(ENDGAME, "4J GIRLY")) == 5
    with pytest.raises(Refusal):
        verdict(BEST_PLAY, "4H QUREAU")


@pytest.mark.parametrize(
    ("puzzle", "move", "themes"),
    [
        (BINGO, "7B XEROMAS", {"power_tile", "parallel"}),
        (BEST_PLAY, "4H BUREAU", {"sacrifice"}),
        (BEST_PLAY, "15H EBb", {"sacrifice", "blank"}),
        (BEST_PLAY, "6I AXED", {"sacrifice", "extension"}),
    ],
)
def test_themes_describe_the_answer(puzzle, move, themes):
    seen = view(puzzle)
    play = parse_move(move, seen.board, seen.tile_set)
    assert set(themes_of(english(), puzzle.kind, seen, play)) == {puzzle.kind, *themes} <= THEMES.keys()


def test_a_hook_on_a_triple_word_can_block_the_highest_reply():
    board = "/".join(["15"] * 7 + ["7WALTZER1"] + ["15"] * 7)
    seen = view(replace(ENDGAME, cgp=f"{board} AS/ 0/0 0"))
    seen = replace(seen, unseen=("S",), bag=0, tile_counts=(2, 1))
    play = parse_move("O7 AS", seen.board, seen.tile_set)
    assert set(themes_of(english(), Kind.ENDGAME, seen, play)) == {"endgame", "hook", "triple_word", "block"}
