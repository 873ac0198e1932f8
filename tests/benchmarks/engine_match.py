"""A level against another, an earlier release or MAGPIE, on one thread each, with the server's own referee.

\b
python -m tests.benchmarks.engine_match strong --peer DIR --games 6000
python -m tests.benchmarks.engine_match expert --peer DIR --games 2000 --seconds 0.25 --jobs 2
python -m tests.benchmarks.engine_match sharp --release DIR --games 20000
python -m tests.benchmarks.engine_match expert --rival strong --games 400 --seconds 0.25 --from-bag 14
python -m tests.benchmarks.engine_match expert --without pre-endgame --seconds 0.25 --from-bag 2 --close

Each bag is played from both seats. MAGPIE plays its top equity, or with --seconds it simulates and solves
endgames. Against a level, time is CPU time, so that a busy machine weakens neither side.
MAGPIE's solver can overrun by minutes, so it is stopped at eight times its time, and `expert` moves for it.

The result is also given less the luck of the draw, and that is split by phase: what the level's chance of
winning, and its spread, gained over each.
"""

import math
import multiprocessing
import random
import statistics
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice, pairwise
from pathlib import Path

import click
import numpy as np
from msgspec.structs import replace

from tests.benchmarks.engine_ablation import PIECES, choice, is_close
from tests.benchmarks.engine_clock import budget_in_cpu_time
from tests.benchmarks.engine_peer import Magpie, Stopped
from tests.benchmarks.engine_release import Release
from tripleword.cli.engine_options import with_table
from tripleword.engine.analysis import leave_of
from tripleword.engine.core.luck import luck
from tripleword.engine.evaluation import win_chance
from tripleword.engine.levels import LEVELS
from tripleword.engine.search import budget
from tripleword.rules import challenges, seating, turns
from tripleword.rules.game import Status
from tripleword.rules.moves import Play
from tripleword.rules.seats import Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.view import seat_view

OTHER_DRAWS = 32
PHASES = {"bag over 14": math.inf, "bag 1 to 14": 14, "endgame": 0}  # with the most in the bag


@dataclass
class Match:
    table: object
    level: str
    rival: str
    without: str | None
    release: Path | None
    peer: Path | None
    peer_lexicon: str
    seconds: float | None
    from_bag: int

    @cached_property
    def _magpie(self):
        limit = self.seconds
        search = f"-r1 all -numplays 15 -minplayiterations 20 -tlim {limit} -etlim {limit} -eplies 25"
        settings = f"{search} -ttfraction 0.002" if limit else "-r1 best -numplays 1"
        return Magpie(self.peer, self.peer_lexicon, f"-wmp true -s1 equity {settings}")

    @cached_property
    def _release(self):
        return Release(self.release, self.table)

    def _timed_choice(self, view, ours, seed):
        if self.release and not ours:
            return self._release.choose(self.level, view, self.seconds, seed)
        start = budget.time.monotonic()
        return self._choose(view, ours, seed), budget.time.monotonic() - start

    def _choose(self, view, ours, seed):
        if self.without:
            return choice(self.table.lexicon, view, self.seconds, None if ours else self.without, seed)
        if ours or not self.peer:
            level = LEVELS[self.level if ours else self.rival]
            return level.choose(self.table.lexicon, view, seconds=self.seconds, seed=seed)
        return (self.seconds and self._peer_search(view, seed)) or self._magpie.best_move(view, "generate")

    def _peer_search(self, view, seed):
        search = f"gsimulate -plies {2 if view.bag > 7 else 4}" if view.bag else "endgame"
        self._magpie.stop_after(8 * self.seconds)
        try:
            return self._magpie.best_move(view, search)
        except Stopped as stopped:
            print(f"{stopped}, with {view.bag} in the bag", flush=True)
            del self._magpie
            return LEVELS["expert"].choose(self.table.lexicon, view, seconds=self.seconds, seed=seed)

    def _opening(self, seed):
        """A game that `strong` has played for both seats, until the bag is down to `from_bag`."""
        lexicon = self.table.lexicon
        terms = Terms(
            id="",
            creator="",
            lexicon="",
            lexicon_digest=lexicon.digest,
            tile_set=lexicon.tile_set,
            layout=self.table.layout,
            options=self.table.options,
            seed=str(seed),
            first=0,
        )
        change = seating.create(terms, [Seat(SeatKind.COMPUTER, computer=self.level, taken=True)] * 2, 0)
        while (game := change.game).bag_count > self.from_bag and game.status is Status.PLAYING:
            move = LEVELS["strong"].choose(lexicon, seat_view(game, game.turn))
            change = turns.take_turn(change, game.turn, move, lexicon)
        return change

    def starts_close(self, seed):
        game = self._opening(seed).game
        return game.status is Status.PLAYING and is_close(self.table.lexicon, seat_view(game, game.turn))

    def _standing(self, view):
        """The mover's chance of winning and spread. An endgame is judged by a short search."""
        lead = view.scores[0] - view.scores[1]
        if view.bag:
            return win_chance(lead, len(view.unseen), self.table.lexicon), lead
        best = LEVELS["expert"].analyze(self.table.lexicon, view, count=1, rollouts=20).candidates[0]
        return best.win_chance, lead + best.equity

    def _luck(self, view, their_rack, kept, their_kept, rng):
        bag = (Counter(view.unseen) - Counter(their_rack)).elements()
        with self.table.lexicon.searching(replace(view, unseen=(*their_rack, *bag))) as searcher:
            return np.array(luck(searcher, kept, their_kept, OTHER_DRAWS, rng.getrandbits(64)))

    def _game(self, change, seat, times, rng):
        """The level's chance of winning and spread: less its luck as each phase begins and at the end, and
        then as the game really ended."""
        standings, lucky = [], np.zeros(2)
        kept, drew_freely = [None, None], [False, False]  # of the last move of each seat, if that was a play
        while (game := change.game).status is Status.PLAYING:
            if game.going_out:
                change = turns.pass_turn(change, game.turn)
                continue
            view, ours = seat_view(game, game.turn), game.turn == seat
            before, own, theirs = lucky, kept[game.turn], kept[1 - game.turn]
            if drew_freely[game.turn] and theirs is not None:
                their_rack = seat_view(game, 1 - game.turn).rack
                lucky = lucky + self._luck(view, their_rack, own, theirs, rng) * (1 if ours else -1)
            while len(standings) < sum(view.bag <= most for most in PHASES.values()):
                chance, lead = self._standing(view)  # it takes the rack into account only in an endgame
                standings.append(
                    ((chance, lead) if ours else (1 - chance, -lead)) - (before if view.bag else lucky)
                )
            move, seconds = self._timed_choice(view, ours, game.version)
            times[not ours].append(seconds)
            kept[game.turn] = leave_of(view, move) if isinstance(move, Play) else None
            drew_freely[game.turn] = isinstance(move, Play) and len(move.tiles) < view.bag
            change = turns.take_turn(change, game.turn, move, self.table.lexicon)
            if change.game.provisional:
                assert not turns.phonies(challenges.words_at_stake(change.game), self.table.lexicon), move
        spread = game.seats[seat].score - game.seats[1 - seat].score
        end = (spread > 0) + (spread == 0) / 2, spread
        return [*standings, *[end - lucky] * (len(PHASES) + 1 - len(standings)), end]

    def pair(self, seed):
        """The standings, as the mean of both seats, and each side's times."""
        opening, times, rng = self._opening(seed), ([], []), random.Random(seed)
        return np.mean([self._game(opening, seat, times, rng) for seat in range(2)], axis=0).tolist(), times


def interval(values, form):
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.nan
    return f"{statistics.fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def show(pairs):
    *standings, end = zip(*(standing for standing, _ in pairs), strict=True)
    for name, results in ((f"{2 * len(pairs)} games", end), ("  less the luck of the draw", standings[-1])):
        wins, spreads = zip(*results, strict=True)
        print(f"{name}: wins {interval(wins, '.1%')}, spread {interval(spreads, '+.1f')}")
    for phase, (before, after) in zip(PHASES, pairwise(standings), strict=True):
        chance, spread = ([new[n] - old[n] for old, new in zip(before, after, strict=True)] for n in range(2))
        print(f"  {phase:12} chance {interval(chance, '+.1%')}, spread {interval(spread, '+.1f')}")
    for side, name in enumerate(("the level", "its rival")):
        times = [each for _, both in pairs for each in both[side]] or [0]
        mean, longest = 1000 * statistics.fmean(times), 1000 * max(times)
        print(f"  {name}: {mean:.2f} ms a move, longest {longest:.0f} ms", flush=True)


def _pair(seed):
    return _match.pair(seed)


@click.command(help=__doc__)
@with_table
@click.argument("level", type=click.Choice(list(LEVELS)))
@click.option("--rival", type=click.Choice(list(LEVELS)), default="strong", help="If there is no peer.")
@click.option("--without", type=click.Choice(PIECES), help="The rival is `expert` without this piece.")
@click.option("--release", type=click.Path(exists=True, path_type=Path), help="The rival is its LEVEL.")
@click.option("--peer", type=click.Path(exists=True, path_type=Path), help="The folder of a built MAGPIE.")
@click.option("--peer-lexicon", default="NWLENABLE", help="What MAGPIE calls the same word list.")
@click.option("--games", type=click.IntRange(2), default=1000)
@click.option("--seconds", type=float, help="For each move of each side.")
@click.option("--from-bag", default=255, help="Start each game with no more than this in the bag.")
@click.option("--close", is_flag=True, help="Only starts with tiles in the bag and a chance of 10% to 90%.")
@click.option("--jobs", default=1, help="How many games run at once.")
@click.option("--seed", default=0, help="Of the first bag.")
@click.option("--every", default=100, help="Show the result so far after so many games.")
def main(table, games, close, jobs, seed, every, **settings):
    global _match
    _match, pairs = Match(table, **settings), []
    if not _match.peer:
        budget_in_cpu_time()
    table.lexicon.warm()
    seeds = (each for each in count(seed) if not close or _match.starts_close(each))
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        for pair in pool.imap(_pair, list(islice(seeds, games // 2))):
            pairs.append(pair)
            if 2 * len(pairs) % every == 0 or len(pairs) == games // 2:
                show(pairs)


if __name__ == "__main__":
    main()
