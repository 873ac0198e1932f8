"""Training in steps of about a second, so that it can stop for other work and go on in another process."""

import math

from msgspec import Struct
from msgspec.structs import replace

from tripleword.engine.learning.training import Trainer
from tripleword.engine.learning.values import POINT, write_values
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options

# A stage, and the games that a step of it plays. The match is against the values that the list has now.
STEPS = (
    *(("leaves", games) for games in (4, 4, 8, 12, 20, 32, 48, 64, 64, 64)),
    *[("terms", 50)] * 8,
    ("wins", 400),
    *[("match", 200)] * 10,
)


class Checkpoint(Struct, frozen=True):
    """How far training has come, and what it has learned."""

    step: int = 0
    values: bytes | None = None
    games: int = 0  # of the match
    wins: float = 0

    @property
    def progress(self) -> float:
        return min(self.step / len(STEPS), 1)

    @property
    def win_share(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def is_better(self) -> bool:
        """By more than luck would give one time in forty."""
        return self.wins - self.games / 2 > math.sqrt(self.games)


def take_step(checkpoint: Checkpoint, lexicon: Lexicon, layout: Layout, options: Options) -> Checkpoint:
    """`lexicon` has the values that training began from. The same step always gives the same result."""
    stage, games = STEPS[checkpoint.step]
    learner = Lexicon(lexicon.path, lexicon.tile_set, lexicon.digest, checkpoint.values)
    checkpoint = replace(checkpoint, step=checkpoint.step + 1)
    if stage == "match":
        numbers = range(checkpoint.games, checkpoint.games + games)
        wins = sum(_match_game(learner, lexicon, layout, options, number) for number in numbers)
        return replace(checkpoint, games=checkpoint.games + games, wins=checkpoint.wins + wins)
    # Each round of leaves is drawn back towards the first values, and each round of terms to the last round.
    trainer = Trainer(lexicon if stage == "leaves" else learner, layout, options, seed=checkpoint.step)
    if stage == "leaves":
        trainer.points = learner.table / POINT if checkpoint.values else trainer.points
        trainer.learn_leaves([games])
    elif stage == "terms":
        trainer.learn_terms([games])
    else:
        trainer.learn_wins(games)
    return replace(checkpoint, values=write_values(trainer.values()))


def _match_game(learner: Lexicon, baseline: Lexicon, layout: Layout, options: Options, number: int) -> float:
    """What the learner gets from a game of `strong` against `strong`. Each bag is played from both seats."""
    bag, seat = divmod(number, 2)
    game = baseline.new_searcher(layout, options)
    game.deal(2, bag)
    while not game.over:
        game.play(LEVELS["strong"].choose(learner if game.turn == seat else baseline, game.view()))
    lead = game.scores[seat] - game.scores[1 - seat]
    return (lead > 0) + (lead == 0) / 2
