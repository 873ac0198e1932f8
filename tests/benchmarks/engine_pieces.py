"""What the pieces of `expert` add, as chance of winning gained on a move.

\b
python -m tests.benchmarks.engine_pieces inference --rules tournament --positions 1500
python -m tests.benchmarks.engine_pieces inference --rules tournament --positions 800 --played-by casual
python -m tests.benchmarks.engine_pieces pre-endgame --rules tournament --positions 400
python -m tests.benchmarks.engine_pieces stages --rules tournament --positions 400

This shows a small gain sooner than `engine_match --without` does. `expert` chooses with the piece and
without it, in positions from self-play that either side may win. Where the moves differ, a judge plays both
on against new deals. For inference, the judge is told the tiles that were really kept. Time is CPU time.
"""

from itertools import count, islice

import click
from msgspec.structs import replace

from tests.benchmarks.engine_ablation import choice, is_close
from tests.benchmarks.engine_clock import budget_in_cpu_time
from tests.benchmarks.engine_match import interval
from tripleword.cli.engine_options import with_table
from tripleword.engine.analysis import leave_of
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search import pre_endgame
from tripleword.rules.moves import Exchange, Play
from tripleword.rules.seat_view import LastMove

EXPERT = LEVELS["expert"]


def turns(table, level):
    """Views from the level's games with tiles in the bag, and the tiles that the opponent kept."""
    searcher = table.lexicon.new_searcher(table.layout, table.options)
    for seed in count(2**63 + 10**6):  # neither training nor tuning deals these
        searcher.deal(2, seed)
        while True:
            before = searcher.view()
            searcher.play(move := level.choose(table.lexicon, before))
            if searcher.over or not (view := searcher.view()).bag:
                break
            exchanged = len(move.tiles) if isinstance(move, Exchange) else 0
            seen = LastMove(move.tiles if isinstance(move, Play) else (), exchanged)
            if is_close(table.lexicon, view):
                yield replace(view, last_move=seen), leave_of(before, move)


def gain(lexicon, view, one, other, rollouts):
    if one == other:
        return 0.0
    controls = Controls(only=(one, other), also=(one, other), iterations=rollouts // 2, confidence=1 - 1e-12)
    judged = EXPERT.analyze(lexicon, view, count=2, rollouts=rollouts, seed=1, controls=controls)
    chances = {each.move: each.win_chance for each in judged.candidates}
    return chances[one] - chances[other]


def inference_gains(lexicon, positions, seconds):
    """After a move that kept three tiles or more."""
    for view, kept in positions:
        if len(kept) >= 3:
            moves = (choice(lexicon, view, seconds, without) for without in (None, "inference"))
            yield gain(lexicon, replace(view, known=(kept,)), *moves, 600)


def pre_endgame_gains(lexicon, positions, seconds):
    """Against simulation. The judge is a pre-endgame of the two moves alone."""
    for view, _ in positions:
        if view.bag <= pre_endgame.MOST_IN_THE_BAG:
            moves = (choice(lexicon, view, seconds, without) for without in (None, "pre-endgame"))
            yield gain(lexicon, view, *moves, 8000)


def stage_gains(lexicon, positions, seconds):
    """Against long rollouts alone, with 3 to 16 in the bag."""
    for view, _ in positions:
        if pre_endgame.MOST_IN_THE_BAG < view.bag <= 16:
            moves = (choice(lexicon, view, seconds, without) for without in (None, "stages"))
            yield gain(lexicon, view, *moves, 600)


PIECES = {"inference": inference_gains, "pre-endgame": pre_endgame_gains, "stages": stage_gains}


@click.command(help=__doc__)
@with_table
@click.argument("piece", type=click.Choice(list(PIECES)))
@click.option("--positions", default=1000)
@click.option("--seconds", default=0.25, help="For each choice.")
@click.option("--played-by", type=click.Choice(list(LEVELS)), default="strong", help="In the self-play.")
def main(table, piece, positions, seconds, played_by):
    budget_in_cpu_time()
    gains = []
    for each in islice(PIECES[piece](table.lexicon, turns(table, LEVELS[played_by]), seconds), positions):
        gains.append(each)
        if len(gains) % 50 == 0 or len(gains) == positions:
            better, worse = sum(each > 0 for each in gains), sum(each < 0 for each in gains)
            print(
                f"{len(gains)} moves: {better} better, {worse} worse, {interval(gains, '+.2%')} a move",
                flush=True,
            )


if __name__ == "__main__":
    main()
