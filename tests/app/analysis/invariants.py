"""What must hold of every review. The tests hold seeded games to it, and this command a folder of records.

    python -m tests.app.analysis.invariants FOLDER [ROLLOUTS]

1. Each figure agrees with the others shown for that turn.
2. The order of moves follows their figures.
3. "Best" means best.
4. Only choices are judged.
5. A missed bingo is missed at either level.
"""

import sys
from itertools import pairwise
from pathlib import Path

from tests.engine.worlds import english, lexicon_of
from tripleword.app.analysis.review import rack_is_known, review_game
from tripleword.app.analysis.simulated_turn import TurnBudget
from tripleword.cli.review_report import game_report
from tripleword.engine.evaluation import equity
from tripleword.engine.plays import legal_plays
from tripleword.formats.gcg.replay import replay_record
from tripleword.formats.gcg.setting import sets_that_spell
from tripleword.formats.gcg.syntax import read_gcg
from tripleword.formats.review import Verdict
from tripleword.formats.user_files import open_record
from tripleword.rules import events as ev
from tripleword.rules.history import replay
from tripleword.rules.options import ChallengeRule
from tripleword.rules.view import seat_view

NOT_JUDGED = (Verdict.UNKNOWN_RACK, Verdict.FORCED, Verdict.LOST_TURN)


def near(first, second, within=0.0011):
    return abs(first - second) <= within


def figures(choice):
    return choice.win_chance or 0, choice.equity


def figures_agree(turn):
    played, before, after = turn.played, turn.win_chances_before, turn.win_chances
    if after:
        yield "chances add up to 1", near(sum(before), 1, 0.003) and near(sum(after), 1, 0.003)
        drop = before[turn.seat] - after[turn.seat]
        yield "a move never adds to the chance", drop >= 0
        yield "only a worse move lowers the chance", bool(turn.better) or before == after
        if played.win_chance is not None:
            yield "the chart has the move's own chance", after[turn.seat] == played.win_chance
            yield "the chart falls by what was given up", near(drop, turn.win_lost or 0)
    yield (
        "there is a loss just if a move is better",
        bool(turn.win_lost or turn.equity_lost) == bool(turn.better),
    )
    if turn.better:
        best = turn.better[0]
        yield "points lost are the gap", near(turn.equity_lost, max(best.equity - played.equity, 0), 0.011)
        if turn.win_lost:
            yield "the chance lost is the gap", near(turn.win_lost, best.win_chance - played.win_chance)
            yield "the chance lost is beyond the error", turn.win_lost > 2 * turn.win_error
    if turn.win_error is not None and (turn.better or turn.rival):
        yield "only a proof has no error", turn.exact == (turn.win_error == 0)
    others = [each for each in (*turn.better, turn.rival, turn.missed_bingo) if each]
    yield "a move has one set of figures", len(set(others)) == len({each.move for each in others})
    yield (
        "moves are on one scale",
        all((each.win_chance is None) == (played.win_chance is None) for each in others),
    )


def order_follows_figures(turn):
    yield "better moves are in order", all(figures(a) >= figures(b) for a, b in pairwise(turn.better))
    yield (
        "a better move has better figures",
        all(figures(each) > figures(turn.played) for each in turn.better),
    )


def best_is_best(turn, lexicon, view):
    if turn.verdict is not Verdict.BEST:
        return
    yield "a best move is legal", not (turn.phonies or turn.withdrawn)
    others = [each for each in (*turn.better, turn.rival, turn.missed_bingo) if each]
    yield "nothing shown beats a best move", all(figures(each) <= figures(turn.played) for each in others)
    if turn.played.win_chance is None:
        plays = legal_plays(lexicon, view, 50).plays
        most = max((equity(lexicon, view, each.play) for each in plays), default=turn.played.equity)
        yield "no high-scoring play beats a best move", most <= turn.played.equity + 0.06


def only_choices_are_judged(turn, lexicon, view, events):
    game, event = replay(events[: turn.version - 1]), events[turn.version - 1]
    last = next(each for each in reversed(events[: turn.version - 1]) if not isinstance(each, ev.Adjusted))
    known, passed = rack_is_known(game, turn.seat), isinstance(event, ev.Passed)
    stuck = known and not view.exchange_limit and not legal_plays(lexicon, view, 1).plays
    failed = isinstance(last, ev.Challenged) and not last.upheld and last.seat == turn.seat
    lost = failed and game.terms.imported and view.options.challenge is ChallengeRule.DOUBLE
    judged = turn.verdict not in NOT_JUDGED
    if not known or not all(view.tile_counts) or (passed and (event.fault or stuck or lost)):
        yield "a turn that was no choice is not judged", not judged
    elif not passed or not game.terms.rules_guessed:
        yield "a choice is judged", judged
    if not judged:
        blame = turn.equity_lost, turn.win_lost, turn.missed_bingo, turn.rival, turn.better or None
        yield "a turn that is not judged has no blame", blame == (None,) * 5


def bingos_are_facts(turn, quick):
    played = turn.played
    if turn.missed_bingo:
        yield "a missed bingo uses seven tiles", len(turn.missed_bingo.tiles) == 7
    if len(played.tiles) < 7 or turn.withdrawn:
        better = any(len(each.tiles) == 7 for each in turn.better)
        yield "a better bingo is a missed one", bool(turn.missed_bingo) or not better
    if quick.played.win_chance is None:
        yield "either level sees a missed bingo", bool(turn.missed_bingo) or not quick.missed_bingo


def totals_are_sums(review):
    for index, seat in enumerate(review.seats):
        own = [turn for turn in review.turns if turn.seat == index and turn.verdict not in NOT_JUDGED]
        counts = len(own), sum(turn.verdict is Verdict.BEST for turn in own)
        yield "turns are counted", (seat.turns, seat.best_moves) == counts
        yield "bingos are counted", seat.missed_bingos == sum(bool(turn.missed_bingo) for turn in own)
        yield "points are summed", near(seat.equity_lost, sum(turn.equity_lost for turn in own), 0.051)
        if review.level == "expert":
            yield "chances are summed", near(seat.win_lost or 0, sum(turn.win_lost or 0 for turn in own))


def faults(events, lexicon, rollouts):
    """Reviews a game at both levels, and gives a line for each thing that does not hold."""
    quick = review_game(events, lexicon)
    found = []
    for review in (quick, review_game(events, lexicon, budget=TurnBudget(rollouts=rollouts))):
        assert game_report(review)
        found += [
            f"{review.level}: not so that {rule}" for rule, holds in totals_are_sums(review) if not holds
        ]
        for number, (turn, quick_turn) in enumerate(zip(review.turns, quick.turns, strict=True), 1):
            view = seat_view(replay(events[: turn.version - 1]), turn.seat)
            checks = [
                *figures_agree(turn),
                *order_follows_figures(turn),
                *best_is_best(turn, lexicon, view),
                *only_choices_are_judged(turn, lexicon, view, events),
                *bingos_are_facts(turn, quick_turn),
            ]
            found += [
                f"{review.level}, turn {number}: not so that {rule}" for rule, holds in checks if not holds
            ]
    return found


def faults_of_record(path, rollouts):
    """A record in another language is judged by the words that were played in it."""
    fitting = sets_that_spell(read_gcg(path.read_bytes()))
    with path.open("rb") as file:
        record, terms = open_record(file, None if "english" in fitting else fitting[0], None)
    events = replay_record(record, terms).change.events
    words = {word for event in events if isinstance(event, ev.Moved) for word in event.words}
    lexicon = english() if terms.tile_set.name == "english" else lexicon_of(sorted(words), terms.tile_set)
    return record.turns, faults(events, lexicon, rollouts)


def main(folder, rollouts="1000"):
    paths, turns, failed = sorted(Path(folder).rglob("*.gcg")), 0, 0
    for path in paths:
        count, found = faults_of_record(path, int(rollouts))
        turns, failed = turns + count, failed + bool(found)
        for fault in found:
            print(f"{path}: {fault}", flush=True)
    print(f"{len(paths) - failed} of {len(paths)} records hold at both levels, over {turns} turns.")
    sys.exit(1 if failed or not paths else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
