"""Trains the network of `sharp` by generations, in a folder from which a killed run goes on.

A generation plays games by the best network so far, and its rollouts end on that network too. So its labels
see two plies further than those before. A network that is fitted to them is kept only if it wins a match.
"""

import hashlib
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from tripleword.engine.core.cache_file import write_atomically
from tripleword.engine.core.features import INPUTS, INPUTS_VERSION
from tripleword.engine.learning.network import Network, total_points
from tripleword.engine.learning.network_fitting import fit
from tripleword.engine.learning.network_games import COMPARISON, NetworkGames, Score
from tripleword.engine.learning.values import shipped_network
from tripleword.engine.table import Table
from tripleword.rules.errors import invalid

_WINDOW = 4  # a network is fitted to the games of so many generations
_GAMES_A_FILE = 250  # which is the most that a kill can lose
_MATCH_SEEDS = 2**23  # where those of a generation's match start, among its own 2**24


class Plan(Struct, frozen=True, kw_only=True):
    """The games are those of each generation."""

    games: int
    match_games: int
    seed: int = 0


class Generation(Struct, frozen=True):
    number: int
    score: Score  # against the best network before it

    @property
    def kept(self) -> bool:
        return self.score.wins > 0.5


class _Checkpoint(Struct, frozen=True):
    run: str  # a digest of all that the result depends on
    best: Network
    generations: tuple[Generation, ...] = ()


class NetworkTraining:
    """The result does not depend on the threads, nor on where the run was stopped."""

    def __init__(
        self,
        table: Table,
        plan: Plan,
        folder: Path,
        threads: int = 1,
        progress: Callable[[str, int], None] = lambda stage, games: None,
    ) -> None:
        self._plan, self._folder, self._progress = plan, folder, progress
        self._games, self._file = NetworkGames(table, threads), folder / "checkpoint.json"
        lexicon = table.lexicon
        given = (plan, lexicon.digest, lexicon.values, lexicon.tile_set, table.layout, table.options)
        run = hashlib.sha256(msgspec.json.encode((given, INPUTS_VERSION, INPUTS, COMPARISON.itemsize)))
        if not self._file.exists():
            self._save(_Checkpoint(run.hexdigest(), _first_network(table)))
        self._checkpoint = msgspec.json.decode(self._file.read_bytes(), type=_Checkpoint)
        if self._checkpoint.run != run.hexdigest():
            raise invalid(
                f"{folder} holds a run with other settings. Give the same ones to go on with it, "
                "or delete it to start again."
            )

    @property
    def best(self) -> Network:
        return self._checkpoint.best

    def generations(self, count: int) -> Iterator[Generation]:
        """Those that are done already, and then each new one, up to `count`."""
        yield from self._checkpoint.generations
        for number in range(len(self._checkpoint.generations) + 1, count + 1):
            candidate = self._candidate(number)
            generation = Generation(number, self._match(number, candidate))
            best = candidate if generation.kept else self.best
            self._save(
                replace(self._checkpoint, best=best, generations=(*self._checkpoint.generations, generation))
            )
            for path in self._folder.glob(f"{number + 1 - _WINDOW}-*.npy"):
                path.unlink()
            yield generation

    def _candidate(self, number: int) -> Network:
        for seeds in self._seeds(number, 0, self._plan.games):
            self._saved(number, "games", seeds, lambda each: self._games.comparisons(self.best, each))
            self._progress(f"Generation {number}: self-play", len(seeds))
        self._progress(f"Generation {number}: fitting", 0)
        paths = (
            sorted(self._folder.glob(f"{each}-games-*.npy"))
            for each in range(number + 1 - _WINDOW, number + 1)
        )
        data = [records for some in paths for path in some if len(records := np.load(path, mmap_mode="r"))]
        if not data:
            raise invalid("These games had no move with tiles in the bag, so there is nothing to learn.")
        layers = fit(data, self.best.matrices(), self._plan.seed + number)
        return replace(self.best, inputs=list(INPUTS), layers=[layer.tolist() for layer in layers])

    def _match(self, number: int, candidate: Network) -> Score:
        bags = []
        for seeds in self._seeds(number, _MATCH_SEEDS, (self._plan.match_games + 1) // 2):
            bags.append(
                self._saved(number, "match", seeds, lambda each: self._games.bags(candidate, self.best, each))
            )
            self._progress(f"Generation {number}: match", 2 * len(seeds))
        return Score.of(np.concatenate(bags))

    def _seeds(self, number: int, first: int, count: int) -> Iterator[range]:
        first += (self._plan.seed % 2**24 << 40) + (number << 24)
        seeds = range(first, first + count)
        return (seeds[start : start + _GAMES_A_FILE] for start in range(0, count, _GAMES_A_FILE))

    def _saved(self, number: int, kind: str, seeds: range, play: Callable[[range], NDArray[Any]]) -> Any:
        """What those games give. They are played only if an earlier run has not left it."""
        path = self._folder / f"{number}-{kind}-{seeds.start:020}.npy"
        if not path.exists():
            np.save(file := io.BytesIO(), play(seeds))
            write_atomically(path, file.getvalue())
        return np.load(path, mmap_mode="r")

    def _save(self, checkpoint: _Checkpoint) -> None:
        write_atomically(self._file, msgspec.json.encode(checkpoint))
        self._checkpoint = checkpoint


def _first_network(table: Table) -> Network:
    """The one that `sharp` plays by now. Where none applies, one that leaves the equities as they are."""
    network, tile_set = table.lexicon.values.network or shipped_network(), table.lexicon.tile_set
    if not network.applies(table.layout, tile_set):
        *hidden, last = network.layers
        network = replace(network, layers=[*hidden, [[0] * len(unit) for unit in last]])
    return replace(network, board_size=table.layout.size, tiles=tile_set.total, points=total_points(tile_set))
