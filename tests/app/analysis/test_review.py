from pathlib import Path

import msgspec
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.engine.worlds import english
from tests.formats.records import replayed
from tests.support.table import Table, person
from tripleword.app.analysis import judging
from tripleword.app.analysis.review import review_game
from tripleword.app.analysis.simulated_turn import TurnBudget
from tripleword.engine.levels import LEVELS
from tripleword.formats.cgp_view import read_view
from tripleword.formats.gcg.description import describe
from tripleword.formats.gcg.export import write_gcg
from tripleword.formats.gcg.syntax import format_gcg, read_gcg
from tripleword.formats.review import Choice, TurnReview
from tripleword.formats.review_comments import comments, with_notes
from tripleword.rules import turns
from tripleword.rules.errors import Refusal
from tripleword.rules.events import Noted
from tripleword.rules.history import replay
from tripleword.rules.options import PRESETS
from tripleword.rules.view import seat_view

SAMPLES = Path(__file__).parents[2] / "formats/samples"
LESSON = (SAMPLES / "lesson.gcg").read_text()
QUICK, DEEP = LEVELS_OF_REVIEW = (None, TurnBudget(rollouts=2000))
at_both_levels = pytest.mark.parametrize("budget", LEVELS_OF_REVIEW, ids=["quick", "deep"])


def reviewed(text, budget=QUICK):
    return review_game(replayed(text).change.events, english(), budget=budget)


def played_by(*levels):
    table = Table(seats=list(map(person, range(len(levels)))), preset="casual")
    while (seat := table.game.turn) is not None:
        move = LEVELS[levels[seat]].choose(english(), seat_view(table.game, seat))
        table.apply(turns.take_turn, seat, move, english())
    return table


def test_a_missed_bingo_is_named_with_what_it_cost():
    turn = reviewed(LESSON).turns[0]
    best = turn.better[0]
    assert (turn.missed_bingo.score, best.score, best.leave) == (66, 66, ())
    assert turn.equity_lost == pytest.approx(best.equity - turn.played.equity)
    assert [each.equity for each in turn.better] == sorted(
        (each.equity for each in turn.better), reverse=True
    )
    assert "+62 in score" in comments(turn)[0]
    assert [said.endswith("A missed bingo.") for said in comments(turn)] == [True, False, False]
    assert comments(turn, most=0) == [f"Missed bingo: {turn.missed_bingo.label} for 66."]


def test_a_phony_that_came_off_costs_as_much_as_a_pass():
    phony = reviewed(LESSON).turns[1]
    passed = reviewed(LESSON.partition(">bob")[0] + ">ada: (challenge) +5 9\n>bob: DGIOOUV - +0 0").turns[1]
    assert (phony.phonies, phony.withdrawn, phony.scores) == (("TOOGV",), True, (4, 0))
    assert phony.equity_lost == passed.equity_lost > 0
    assert comments(phony)[0] == "Phony: TOOGV. It was challenged off."


def test_a_turn_with_part_of_a_rack_is_not_judged():
    review = reviewed(LESSON)
    assert (review.turns[2].equity_lost, review.turns[2].better) == (None, ())
    assert [seat.turns for seat in review.seats] == [1, 2]
    assert review.seats[1].equity_lost == round(review.turns[1].equity_lost + review.turns[3].equity_lost, 1)


def test_the_engine_finds_little_fault_in_its_own_play_and_some_in_the_top_score():
    table = played_by("strong", "greedy")
    review = review_game(table.events, english())
    own, greedy = review.seats
    assert (own.missed_bingos, own.phonies) == (0, 0)
    assert all(turn.equity_lost < 1 for turn in review.turns if turn.seat == 0 and turn.bag)
    assert greedy.equity_lost > 0
    assert all(sum(turn.win_chances) == pytest.approx(1, abs=0.002) for turn in review.turns)
    assert review.turns[-1].win_chances[table.game.result.winners[0]] == 1
    assert list(review.turns[-1].scores) == table.scores


def test_a_pass_after_the_play_that_went_out_is_not_judged():
    table = played_by("greedy", "greedy")
    text, _, closing = write_gcg(table.events, (0, 1)).partition(f">player_{table.game.last_move.seat}:  (")
    other = 1 - table.game.last_move.seat
    total = table.scores[other] - table.game.result.racks[other]
    *_, out, last = reviewed(f"{text}>player_{other}: {table.rack(other)} - +0 {total}").turns
    assert closing
    assert (last.played.move, last.verdict, last.equity_lost) == ("-", "forced", None)
    assert out.win_chances == last.win_chances and set(out.win_chances) == {0, 1}


@pytest.mark.parametrize(("players", "chances"), [(1, 0), (3, 3)])
def test_each_seat_has_a_chance_of_winning_but_in_solitaire(players, chances):
    review = review_game(played_by(*["greedy"] * players).events, english())
    assert {len(turn.win_chances) for turn in review.turns} == {chances}


def test_a_bigger_lead_is_a_better_chance():
    small, big = (reviewed(f">a: AEINRST {play}\n>b: - +0 0") for play in ("8H AT +4 4", "8H RETAINS +66 66"))
    assert 0.4 < small.turns[0].win_chances[0] < 0.6 < big.turns[0].win_chances[0]


def without_notes(text):
    events = replayed(text).change.events
    return [replace(event, note=None) if isinstance(event, Noted) else event for event in events]


def test_notes_go_under_their_turns_and_change_nothing_else():
    written = format_gcg(with_notes(read_gcg(LESSON.encode()), reviewed(LESSON)))
    notes = [entry.notes for entry in read_gcg(written.encode()).entries]
    assert without_notes(written) == without_notes(LESSON)
    assert [[note.split()[0] for note in each[:2]] for each in notes[:4]] == [
        ["Too", "Best:"],
        ["Phony:"],
        [],
        ["The"],
    ]
    assert notes[-1][-1].startswith("Ada: best move on 0 of 1 turns")


@pytest.mark.parametrize(
    ("move", "word", "label"),
    [
        ("8D ..Nn.", "ANNNA", "8D (AN)Nn(A)"),
        ("H7 .I[ll]O", "CHILLO", "H7 (CH)I[ll]O"),
        ("8H CO[L·L]A", "COL·LA", "8H CO[L·L]A"),
    ],
)
def test_a_move_is_shown_with_the_tiles_that_it_goes_through(move, word, label):
    assert Choice(move, (word,), (), 0, (), None).label == label


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 7), st.text("AEQZ?", max_size=8)), max_size=4), st.randoms())
def test_any_record_that_can_be_read_can_be_reviewed(racks, chance):
    lines = LESSON.splitlines()
    for place, rack in racks:
        nickname, _, *rest = lines[place].split(" ")
        lines[place] = " ".join([nickname, rack, *rest])
    lines.insert(
        chance.randint(2, 8), chance.choice([">bob: -7 +0 0", ">ada: - +0 4", "#note [resigned by player 1]"])
    )
    text = "\n".join(lines)
    try:
        events = replayed(text).change.events
    except Refusal:
        reject()
    assert len(review_game(events, english()).turns) == read_gcg(text.encode()).turns


def test_each_turn_has_a_position_that_reads_back_as_what_its_mover_knew():
    table = played_by("greedy", "greedy")
    terms, last_moves_read = table.game.terms, 0
    turns = review_game(table.events, english()).turns
    for turn in turns:
        true = seat_view(replay(table.events[: turn.version - 1]), turn.seat)
        view = read_view(turn.cgp, terms.layout, terms.tile_set, terms.options, english())
        assert replace(view, last_move=None) == replace(true, last_move=None)
        assert (turn.bag, turn.cgp.split()[1][-1]) == (true.bag, "/")
        last_moves_read += view.last_move == true.last_move
    assert last_moves_read > 0.6 * len(turns)  # `lm` does not always say which tiles were new


def test_a_review_by_simulation_judges_the_move_that_was_played_however_bad():
    review = review_game(replayed(LESSON).change.events, english(), budget=TurnBudget(rollouts=600))
    timid, phony, unknown, _ = review.turns
    assert (review.level, timid.played.move, len(timid.missed_bingo.tiles)) == ("expert", "8H AT", 7)
    assert timid.win_lost == pytest.approx(timid.better[0].win_chance - timid.played.win_chance, abs=2e-4)
    assert timid.win_lost > 2 * timid.win_error > 0
    assert timid.win_chances[0] == pytest.approx(timid.played.win_chance, abs=1e-3)
    assert phony.win_lost > 0 and unknown.win_lost is None
    assert review.seats[0].win_lost == timid.win_lost


@at_both_levels
def test_a_bingo_is_missed_though_the_game_is_lost_either_way(budget):
    start = f"#player1 a A\n#player2 b B\n#cgp {'/'.join(['15'] * 15)} AEINRST/ 0/1500 0\n"
    review = reviewed(f"{start}>a: AEINRST 8H AT +4 4", budget)
    [turn] = review.turns
    assert (turn.verdict, turn.missed_bingo.score, turn.win_chances) == ("gave_up_points", 66, (0, 1))
    assert (review.seats[0].best_moves, review.seats[0].missed_bingos) == (0, 1)


def test_a_phony_that_stood_is_not_the_best_move():
    [turn] = reviewed(">a: JKQVWXZ 8H JKQVWXZ +170 170\n#player2 b B").turns
    assert (turn.verdict, turn.better) == ("phony", ())


@pytest.mark.parametrize(
    ("rules", "challenge", "verdict"),
    [
        (None, None, "lost_turn"),
        (None, 0, "lost_turn"),
        (None, 5, "gave_up_points"),
        ("double", None, "gave_up_points"),
        ("double", 0, "lost_turn"),
        ("single", 0, "gave_up_points"),
    ],
)
def test_a_pass_that_stands_for_a_lost_turn_is_not_judged(rules, challenge, verdict):
    stated = rules and describe(replace(PRESETS["tournament"], challenge=rules), 0, None, "")
    lines = [
        f"#description {stated or 'Round 3'}",
        ">a: ACDGOTU 8H CAT +10 10",
        "" if challenge is None else f">a: (challenge) +{challenge} {10 + challenge}",
        ">b: AEINRST - +0 0",
    ]
    review = reviewed("\n".join(lines))
    judged = int(verdict != "lost_turn")
    assert (review.turns[1].verdict, review.seats[1].turns, review.seats[1].missed_bingos) == (
        verdict,
        judged,
        judged,
    )


@at_both_levels
def test_a_resignation_is_not_the_doing_of_the_move_before_it(budget):
    opening = "#player1 a A\n#player2 b B\n>a: ACDGOTU 8H CAT +10 10\n"
    resigned = reviewed(f"{opening}#note [resigned by player 2]", budget)
    assert replayed(f"{opening}#note [resigned by player 2]").change.game.result.winners == (0,)
    assert resigned.turns == reviewed(opening, budget).turns
    assert 0.2 < resigned.turns[0].win_chances[0] < 0.6


@pytest.mark.parametrize(
    ("next_turn", "move", "leave"), [("", "-3", "ERST"), (">a: AEIQUVV - +0 0", "-RST", "EQVV")]
)
def test_an_exchange_of_unnamed_tiles_is_judged_as_the_best_that_it_can_have_been(next_turn, move, leave):
    turn = reviewed(f">a: EQRSTVV -3 +0 0\n>b: - +0 0\n{next_turn}").turns[0]
    named = reviewed(f">a: EQRSTVV -{'QVV' if move == '-3' else 'RST'} +0 0\n>b: - +0 0").turns[0]
    assert (turn.played.move, "".join(turn.played.leave)) == (move, leave)
    assert turn.equity_lost == named.equity_lost is not None
    assert not turn.is_best


@at_both_levels
def test_a_pass_that_ends_the_game_with_a_likely_win_is_no_mistake(budget):
    *_, offered, ending = reviewed((SAMPLES / "sixth-pass-wins.gcg").read_text(), budget).turns
    assert ending.verdict == "best" and 0.8 < ending.win_chances[1] < 1
    assert offered.equity_lost < 100


def test_a_quick_review_of_endless_passes_does_a_bounded_amount_of_simulation(monkeypatch):
    asked = []
    monkeypatch.setattr(judging, "simulate_turn", lambda *arguments: asked.append(arguments[-1].rollouts))
    reviewed(">a: AEINRST - +0 0\n>b: CDGOOUW - +0 0\n" * 30)
    assert len(asked) > 50 and sum(asked) <= 8000


def test_a_player_is_judged_by_what_an_exchange_showed_them():
    turn = reviewed((SAMPLES / "exchange-shows-rack.gcg").read_text(), DEEP).turns[2]
    assert (turn.played.label, turn.better, turn.win_lost) == ("F2 FLI(R)T", (), 0)


def test_the_last_turn_of_a_record_has_the_chance_that_was_proved():
    turn = reviewed((SAMPLES / "last-turn-win.gcg").read_text(), TurnBudget(rollouts=8000)).turns[-1]
    assert (turn.win_chances, turn.win_chances_before, turn.exact) == ((0.5, 0.5), (0, 1), True)


def test_a_turn_that_was_stored_without_a_verdict_gets_one():
    for turn in reviewed(LESSON).turns:
        stored = msgspec.to_builtins(turn)
        del stored["verdict"], stored["rival"], stored["win_chances_before"]
        assert msgspec.convert(stored, TurnReview).verdict == turn.verdict
