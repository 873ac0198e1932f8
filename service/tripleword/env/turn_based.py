"""The PettingZoo environment, in which agents hold every seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tripleword.env.games import Action, Games, Observation


class TurnBasedEnv(AECEnv[str, Observation, Action | None]):  # type: ignore[misc]  # it has no types
    """`settings` are those of `Games`. Rendering gives the position in CGP."""

    metadata = {"name": "tripleword_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        super().__init__()
        self.games, self.render_mode = Games(1, **settings), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self.games.seats)]
        self.observation_spaces = {agent: self.games.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: self.games.action_space() for agent in self.possible_agents}
        self._rng, _ = seeding.np_random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        self.games.deal(0, self._rng)
        self._listed = False  # whether the seat on turn has been observed, which lists its candidates
        self.agents, self.agent_selection = list(self.possible_agents), self.possible_agents[0]
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(self.agents, 0.0),
            dict.fromkeys(self.agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        self._listed |= agent == self.agent_selection
        seen = self.games.observe(np.array([self.possible_agents.index(agent)], np.int64))
        return {name: rows[0] for name, rows in seen.items()}

    def step(self, action: Action | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not (self._listed or isinstance(action, str)):
            self.observe(self.agent_selection)
        before, seat = self.games.earned()[0], self.possible_agents.index(self.agent_selection)
        self.games.play([-1 if action is None else action])  # None is refused as any bad action is
        self._listed = False
        self._cumulative_rewards[self.agent_selection] = 0
        self.rewards = dict(zip(self.agents, (self.games.earned()[0] - before).tolist(), strict=True))
        self.terminations = dict.fromkeys(self.agents, bool(self.games.turns[0] < 0))
        self.agent_selection = self.agents[(seat + 1) % len(self.agents)]
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.games.cgp(0) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing but memory."""


raw_env = TurnBasedEnv


def env(**settings: Any) -> AECEnv[str, Observation, Action | None]:
    return OrderEnforcingWrapper(TurnBasedEnv(**settings))
