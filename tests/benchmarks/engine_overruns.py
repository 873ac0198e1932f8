"""How far `expert` goes past its time, in the positions where one step of a search is longest.

    python -m tests.benchmarks.engine_overruns --rules tournament --seconds 0.1

In each phase it takes positions from self-play in which the two seats have both blanks between them, and
asks for one move and for a list. Time is CPU time, so that a busy machine does not count.
"""

import time
from itertools import count, islice

import click
from msgspec.structs import replace

from tests.benchmarks.engine_clock import budget_in_cpu_time
from tripleword.cli.engine_options import with_table
from tripleword.engine.levels import LEVELS
from tripleword.rules.moves import Play
from tripleword.rules.seat_view import LastMove
from tripleword.rules.tiles import BLANK

PHASES = {"bag over 14": range(15, 50), "bag 3 to 14": range(3, 15), "bag 1 or 2": (1, 2), "endgame": (0,)}


def positions(table, bags):
    """The first turn of a game in a phase. Blanks take the place of two of the tiles in play."""
    searcher = table.lexicon.new_searcher(table.layout, table.options)
    for seed in count():
        searcher.deal(2, seed)
        while not searcher.over and (view := searcher.view()).bag not in bags:
            searcher.by_static_eval(1)
            move = searcher.move(0)
            searcher.play_found(0)
        if not searcher.over:
            mine = seed % 3
            yield replace(
                view,
                rack=with_blanks(view.rack, mine),
                unseen=with_blanks(view.unseen, 2 - mine),
                last_move=LastMove(move.tiles) if isinstance(move, Play) else None,
            )


def with_blanks(tiles, blanks):
    """In place of the first letters."""
    return (BLANK,) * blanks + tiles[blanks:] if len(tiles) > blanks else tiles


@click.command(help=__doc__)
@with_table
@click.option("--positions", "number", default=15, help="In each phase.")
@click.option("--seconds", default=0.1)
def main(table, number, seconds):
    budget_in_cpu_time()

    def share(view, moves):
        start = time.process_time()
        LEVELS["expert"].analyze(table.lexicon, view, count=moves, seconds=seconds)
        return (time.process_time() - start) / seconds

    print(f"first search of the process: {share(next(positions(table, range(15, 50))), 1):.0%} of its time")
    for phase, bags in PHASES.items():
        views = list(islice(positions(table, bags), number))
        longest = (f"{max(share(view, moves) for view in views):.0%} for {moves}" for moves in (1, 50))
        print(f"{phase:12} at most {', '.join(longest)} moves", flush=True)


if __name__ == "__main__":
    main()
