"""Scrabble for reinforcement learning: a PettingZoo environment, a Gymnasium one, and a batch of those."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ModuleNotFoundError("tripleword.env needs Gymnasium and PettingZoo: pip install 'tripleword[env]'")

import gymnasium

from tripleword.env.against_level import BatchedEnv, SingleEnv
from tripleword.env.turn_based import env, raw_env

__all__ = ["BatchedEnv", "SingleEnv", "env", "raw_env"]

gymnasium.register(
    "Tripleword-v0", entry_point="tripleword.env:SingleEnv", vector_entry_point="tripleword.env:BatchedEnv"
)
