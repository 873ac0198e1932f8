"""One puzzle of each kind for `english`, as the finder gave them, and a way to stock a server."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from tripleword.app.puzzles.stocking import stock_of
from tripleword.engine.puzzles.puzzle import Puzzle
from tripleword.store import puzzles
from tripleword.tournaments.ratings import Strength

SAMPLES = msgspec.json.Decoder(Puzzle).decode_lines(Path(__file__).with_suffix(".jsonl").read_bytes())
BINGO, BEST_PLAY, ENDGAME, PRE_ENDGAME = SAMPLES


def stock(service, *given):
    """Adds those that are not there yet. Returns their ids."""
    transaction, held = service.transaction(), stock_of(service, service.lexicons.named("english"))
    for puzzle in given:
        if not puzzles.load(service.redis, puzzle.id):
            puzzles.add(transaction, puzzles.RatedPuzzle(puzzle, held.id, Strength(puzzle.difficulty)))
            held = replace(held, found=held.found | {puzzle.kind: held.found.get(puzzle.kind, 0) + 1})
    puzzles.write_stock(transaction, held)
    transaction.commit()
    return [puzzle.id for puzzle in given]
