import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.app.analysis import invariants
from tests.engine.worlds import english
from tests.formats.records import replayed
from tests.support.table import Table, person
from tripleword.app.analysis.review import review_game
from tripleword.engine.levels import LEVELS
from tripleword.formats.gcg.export import write_gcg
from tripleword.rules import challenges, turns
from tripleword.rules.moves import Exchange, Pass, Play
from tripleword.rules.seats import Fault
from tripleword.rules.view import seat_view

SAMPLES = Path(__file__).parents[2] / "formats/samples"


def careless_move(view, chance):
    move = LEVELS[chance.choice(["novice", "greedy", "strong"])].choose(english(), view, seed=1)
    if view.scoreless and chance.random() < 0.6:
        return Pass()
    if chance.random() < 0.1:
        count = chance.randint(0, view.exchange_limit)
        return Exchange(view.rack[:count]) if count else Pass()
    if isinstance(move, Play) and view.options.challenge != "void" and chance.random() < 0.1:
        backwards = zip(move.tiles, reversed(move.tiles), strict=True)
        return Play(tuple(replace(square, tile=other.tile) for square, other in backwards))
    return move


def careless_game(seed, preset, seats):
    """With passes, exchanges, phonies, challenges and faults. One in three is resigned."""
    table = Table(seats=list(map(person, range(seats))), preset=preset, seed=str(seed))
    chance = random.Random(seed)
    while (seat := table.game.turn) is not None:
        if seat in table.game.challengers() and chance.random() < 0.25:
            table.apply(challenges.challenge, seat, english())
        elif seed % 3 == 2 and table.game.version > 15:
            table.resign(seat)
        elif table.game.going_out:
            table.apply(turns.pass_turn, seat)
        elif chance.random() < 0.03:
            table.apply(turns.pass_turn, seat, Fault.TIMEOUT)
        else:
            table.apply(turns.take_turn, seat, careless_move(seat_view(table.game, seat), chance), english())
    return table.events


@pytest.mark.parametrize(
    ("seed", "preset", "seats"),
    [
        (0, "tournament", 2),
        (1, "classic", 2),
        (2, "tournament", 2),
        (3, "casual", 3),
        (4, "classic", 1),
        (5, "classic", 3),
    ],
)
def test_a_review_of_a_careless_game_agrees_with_itself(seed, preset, seats):
    assert invariants.faults(careless_game(seed, preset, seats), english(), 200) == []


@pytest.mark.parametrize("seed", [6, 7])
def test_so_does_that_of_its_record_with_one_rack_hidden(seed):
    record = write_gcg(careless_game(seed, "tournament", 2), [seed % 2])
    assert invariants.faults(replayed(record).change.events, english(), 200) == []


def test_so_do_those_of_a_folder_of_records(capsys):
    with pytest.raises(SystemExit) as ended:
        invariants.main(SAMPLES, "200")
    assert ended.value.code == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    "spoil",
    [
        lambda turn: replace(turn, better=turn.better[::-1]),
        lambda turn: replace(turn, better=(), equity_lost=0, missed_bingo=None, win_chances=()),
        lambda turn: replace(turn, win_chances=turn.win_chances_before, win_chances_before=turn.win_chances),
        lambda turn: replace(turn, missed_bingo=None),
    ],
)
def test_the_check_finds_a_review_that_was_spoiled(spoil, monkeypatch):
    def spoiled(*arguments, **options):
        review = review_game(*arguments, **options)
        return replace(review, turns=(spoil(review.turns[0]), *review.turns[1:]))

    monkeypatch.setattr(invariants, "review_game", spoiled)
    _, found = invariants.faults_of_record(SAMPLES / "lesson.gcg", 50)
    assert any("turn 1" in fault for fault in found)
