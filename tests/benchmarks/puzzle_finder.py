"""What a puzzle of each kind costs to find, and how often `expert` chooses one of its answers.

`expert` is no part of the finder. It has its network, another seed, and a larger budget. The digest of the
set must be the same on every machine.
"""

import hashlib
import time
from itertools import islice

import click
import msgspec

from tripleword.engine.levels import LEVELS
from tripleword.engine.puzzles.finder import Finder
from tripleword.engine.puzzles.judging import view_of
from tripleword.engine.puzzles.puzzle import Kind
from tripleword.engine.table import TableChooser
from tripleword.formats.notation import write_move


@click.command()
@click.option("--count", default=10, help="Puzzles of each kind.")
@click.option("--rollouts", default=16_000, help="The budget of expert; 0 leaves it out.")
@click.option("--lexicon", default="english")
def main(count, rollouts, lexicon):
    table, digest = TableChooser(lexicon).table(), hashlib.sha256()
    finder = Finder.of_table(table)
    for kind in Kind:
        start = time.process_time()
        puzzles = list(islice(finder.puzzles(0, [kind]), count))
        seconds, agreed = (time.process_time() - start) / count, 0
        digest.update(msgspec.json.encode(puzzles))
        for puzzle in puzzles if rollouts else ():
            view = view_of(puzzle, table.lexicon, table.layout)
            move = LEVELS["expert"].choose(table.lexicon, view, rollouts=rollouts, seed=99)
            agreed += write_move(move, view.board) in puzzle.answers
        print(
            f"{kind:12} {seconds:5.2f} s a puzzle"
            + f", expert agrees on {agreed} of {count}" * bool(rollouts)
        )
    print("digest", digest.hexdigest()[:16])


if __name__ == "__main__":
    main()
