"""What the environments share: some games, and their observations, actions and rewards."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tripleword.engine.core.batch import CANDIDATE_HEAD, LEAST_CANDIDATES, MOST_CANDIDATES, Batch
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.levels import Level
from tripleword.engine.selfplay import Computer
from tripleword.formats.cgp import write_cgp
from tripleword.formats.notation import write_move
from tripleword.formats.own_moves import parse_own_move
from tripleword.local.actions import answer_text, rollouts_for
from tripleword.local.tables import Source, open_table, preset_named
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.moves import Move
from tripleword.rules.position import Position
from tripleword.rules.tiles import BLANK, MAX_TILES, RACK_SIZE
from tripleword.rules.turns import phonies_of

Action = int | np.integer[Any] | str  # a candidate's number, or any legal move in notation
Observation = dict[str, NDArray[Any]]
Integers = NDArray[np.int64]

_MOST_POINTS = 2**30


class Games:
    def __init__(
        self,
        count: int,
        *,
        seats: int = 2,
        candidates: int = 32,
        reward: Literal["result", "spread"] = "result",
        lexicon: Source = "english",
        tiles: Source = None,
        board: Source = "standard",
        rules: str = "casual",
    ) -> None:
        if not (count > 0 and 1 <= seats <= 4):
            raise invalid("There must be at least one game, of 1 to 4 seats.")
        if not LEAST_CANDIDATES <= candidates <= MOST_CANDIDATES:
            raise invalid(f"`candidates` is from {LEAST_CANDIDATES} to {MOST_CANDIDATES}.")
        if reward not in ("result", "spread") or (seats, reward) == (1, "result"):
            raise invalid('`reward` is "result" or "spread", and a solitaire has only a spread.')
        self.count, self.seats, self._candidates, self._reward = count, seats, candidates, reward
        self._make_again = partial(
            Games,
            count,
            seats=seats,
            candidates=candidates,
            reward=reward,
            lexicon=lexicon,
            tiles=tiles,
            board=board,
            rules=rules,
        )
        self._table = table = open_table(lexicon, tiles, board, preset_named(rules))
        self._batch = Batch(table.lexicon.new_searcher(table.layout, table.options), count, seats, candidates)
        self._standings = np.zeros((count, 1 + seats), np.int64)
        self.tiles, places = (BLANK, *table.lexicon.tile_set.letters), range(RACK_SIZE)
        self.observation_features = (
            *(f"{where} {tile}" for where in ("rack", "unseen") for tile in self.tiles),
            *(f"{what} {seat}" for what in ("score", "tile_count") for seat in range(seats)),
            "bag",
            "scoreless_turns",
        )
        self.candidate_features = (
            *CANDIDATE_HEAD,
            *(f"{what} {place}" for what in ("tile", "offset") for place in places),
            *(f"leave {tile}" for tile in self.tiles),
        )
        self._arrays = self.observation_space().spaces

    def __reduce__(self) -> tuple[object, ...]:
        return self._make_again, (), self._batch.save()

    def __setstate__(self, saved: tuple[bytes, bytes, bytes]) -> None:
        self._batch.restore(*saved)

    def observation_space(self) -> spaces.Dict:
        def numbers(*shape: int) -> spaces.Box:
            return spaces.Box(-_MOST_POINTS, _MOST_POINTS, shape, np.int32)

        side = self._table.layout.size
        return spaces.Dict(
            board=spaces.Box(0, MAX_TILES, (side, side, 4), np.uint8),
            observation=numbers(len(self.observation_features)),
            candidates=numbers(self._candidates, len(self.candidate_features)),
            action_mask=spaces.Box(0, 1, (self._candidates,), np.int8),
        )

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self._candidates)

    @property
    def turns(self) -> Integers:
        """The seat on turn in each game, or -1 if it is over."""
        self._batch.standings(self._standings)
        return self._standings[:, 0].copy()

    @property
    def scores(self) -> Integers:
        self._batch.standings(self._standings)
        return self._standings[:, 1:].copy()

    def earned(self) -> NDArray[np.float64]:
        """Each seat's rewards so far, by game and seat."""
        scores = self.scores
        if self.seats == 1:
            return scores.astype(np.float64)
        ranked = np.sort(scores, axis=1)
        spreads = scores - np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
        earned = spreads if self._reward == "spread" else np.sign(spreads) * (self.turns[:, None] < 0)
        return np.asarray(earned, np.float64)

    def deal(self, number: int, rng: np.random.Generator) -> None:
        self._batch.deal(number, int(rng.integers(2**63)))

    def observe(self, seats: Integers) -> Observation:
        """New arrays, with a row for each game. Only a seat that is on turn has candidates."""
        seen = {
            name: np.zeros((self.count, *(box.shape or ())), box.dtype) for name, box in self._arrays.items()
        }
        self._batch.observe(
            seats, seen["board"], seen["observation"], seen["candidates"], seen["action_mask"]
        )
        return seen

    def play(self, actions: Sequence[Action] | NDArray[Any]) -> None:
        """One for each game. A game that is over ignores its own. If any is refused, no game changes.

        A number needs the candidates, which are listed when the seat on turn is observed.
        """
        if len(actions) != self.count:
            raise invalid(f"Give {self.count} actions, one for each game.")
        going, moves = self.turns >= 0, {}
        if not (isinstance(actions, np.ndarray) and actions.dtype.kind in "iu"):
            named = {number: each for number, each in enumerate(actions) if isinstance(each, str)}
            moves = {number: self._legal(number, text) for number, text in named.items() if going[number]}
            actions = np.array([0 if number in named else each for number, each in enumerate(actions)])
        if (
            actions.ndim > 1
            or actions.dtype.kind not in "iu"
            or not 0 <= actions.min() <= actions.max() < self._candidates
        ):
            raise invalid(
                f'An action is a number from 0 to {self._candidates - 1}, or a move such as "8H WORD".'
            )
        numbers = actions.astype(np.int64)
        numbers[list(moves)] = -1
        self._batch.play_candidates(numbers)
        for number, move in moves.items():
            self._batch.play(number, move)

    def play_others(self, seats: Integers, level: Level, rng: np.random.Generator) -> None:
        """The level plays each game on, until it is over or that seat is on turn."""
        if level.compiled:
            self._batch.play_others(seats, level.compiled is Searcher.by_score)
            return
        computer = Computer(level, rollouts=rollouts_for(None, None))
        while len(waiting := np.flatnonzero(((turns := self.turns) >= 0) & (turns != seats))):
            for number in waiting.tolist():
                view = self._batch.view(number)
                self._batch.play(number, computer.choose(self._table.lexicon, view, int(rng.integers(2**31))))

    def moves(self, number: int) -> list[str]:
        """The candidates of the seat on turn, in notation."""
        if not self._batch.candidates(number):
            self.observe(np.maximum(self.turns, 0))
        board = self._batch.view(number).board
        return [write_move(move, board) for move in self._batch.candidates(number)]

    def cgp(self, number: int) -> str:
        """As the seat on turn sees it."""
        view = self._batch.view(number)
        return write_cgp(
            Position(view.board, (view.rack, *[()] * (self.seats - 1)), view.scores, view.scoreless)
        )

    def _legal(self, number: int, text: str) -> Move:
        view = self._batch.view(number)
        move = parse_own_move(answer_text(text), view)
        if phonies := phonies_of(move, view, self._table.lexicon):
            raise Refusal(Code.INVALID_WORDS, f"Not in the word list: {', '.join(phonies)}.")
        return move
