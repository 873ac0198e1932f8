"""The Gymnasium environments, in which a built-in level holds the other seats."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tripleword.engine.levels import LEVELS
from tripleword.env.games import Action, Games, Observation
from tripleword.rules.errors import invalid

Info = dict[str, Any]


class BatchedEnv(VectorEnv[Observation, Sequence[Action] | NDArray[Any], NDArray[Any]]):
    """With no `opponent` the agent plays every seat, and a reward is for the seat that moved.

    `settings` are those of `Games`. A game that has ended is dealt again by the next step.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 64,
        opponent: str | None = "greedy",
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if opponent is not None and opponent not in LEVELS:
            raise invalid(f"There is no level {opponent!r}. The levels are {', '.join(LEVELS)}.")
        self.games, self._level = Games(num_envs, **settings), LEVELS.get(opponent or "")
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = self.games.observation_space()
        self.single_action_space = self.games.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seats: NDArray[np.int64] | None = None
        self._paid = np.zeros((num_envs, self.games.seats))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """As in Gymnasium's own batches, `options["reset_mask"]` picks the games to deal again."""
        super().reset(seed=seed)
        chosen = np.broadcast_to((options or {}).get("reset_mask", True), self.num_envs)
        if self._seats is None:
            self._seats, chosen = np.zeros(self.num_envs, np.int64), np.ones(self.num_envs, bool)
        self._go_on(self._seats, chosen)
        return self.games.observe(self._seats), self._info(self._seats)

    def step(
        self, actions: Sequence[Action] | NDArray[Any]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if (seats := self._seats) is None:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        ended, movers = self.games.turns < 0, (np.arange(self.num_envs), seats.copy())
        self.games.play(actions)
        self._go_on(seats, ended)
        # What an opponent scored before the agent's first move is paid with that move.
        rewards = np.where(ended, 0, (self.games.earned() - self._paid)[movers])
        self._paid[movers] += rewards
        return (
            self.games.observe(seats),
            rewards,
            self.games.turns < 0,
            np.zeros_like(ended),
            self._info(seats),
        )

    def render(self) -> Any:
        return tuple(map(self.games.cgp, range(self.num_envs))) if self.render_mode else None

    def _go_on(self, seats: NDArray[np.int64], ended: NDArray[np.bool_]) -> None:
        """Deals the games that have ended, and brings every game to the agent's turn."""
        for number in np.flatnonzero(ended).tolist():
            self.games.deal(number, self.np_random)
            seats[number], self._paid[number] = self.np_random.integers(self.games.seats), 0
        if self._level:
            self.games.play_others(seats, self._level, self.np_random)
        else:
            np.copyto(seats, turns := self.games.turns, where=turns >= 0)

    def _info(self, seats: NDArray[np.int64]) -> Info:
        every = np.ones(self.num_envs, bool)
        return {"seat": seats.copy(), "_seat": every}


class SingleEnv(gymnasium.Env[Observation, Action]):
    """One game of a `BatchedEnv`. Rendering gives the position in CGP."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, opponent: str = "greedy", render_mode: str | None = None, **settings: Any) -> None:
        self._batch, self.render_mode = BatchedEnv(1, opponent, **settings), render_mode
        self.games = self._batch.games
        self.observation_space = self._batch.single_observation_space
        self.action_space = self._batch.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._batch.np_random = self.np_random
        return _first(self._batch.reset()[0]), {}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        if self.games.turns[0] < 0:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset.")
        seen, rewards, ended, _, _ = self._batch.step([action])
        return _first(seen), float(rewards[0]), bool(ended[0]), False, {}

    def render(self) -> Any:
        return self.games.cgp(0) if self.render_mode else None


def _first(seen: Observation) -> Observation:
    return {name: rows[0] for name, rows in seen.items()}
