"""Learns what the tiles on a rack are worth by playing `greedy`, then plays it 2,000 games.

python clients/examples/train_agent.py [ROUNDS] [GAMES]

A candidate is valued as its score plus a weighted sum over the tiles that it keeps. Each round plays by the
last weights, and fits new ones to the value of the move that followed each leave.
"""

import sys

import numpy as np

from tripleword.env import BatchedEnv

env = BatchedEnv(100, opponent="greedy")
names, rows = env.games.candidate_features, np.arange(env.num_envs)
SCORE, LEAVE = names.index("score"), names.index("leave ?")
BAG = env.games.observation_features.index("bag")


def features(seen):
    """Each tile that a candidate keeps, and each second copy. They count only until the bag is empty."""
    leave = seen["candidates"][..., LEAVE:] * (seen["observation"][:, BAG] > 0)[:, None, None]
    return np.concatenate([leave, np.maximum(leave - 1, 0)], axis=-1)


def values(seen, weights):
    return np.where(seen["action_mask"], seen["candidates"][..., SCORE] + features(seen) @ weights, -np.inf)


def train(rounds):
    rng, (seen, _) = np.random.default_rng(0), env.reset(seed=0)
    weights = np.zeros(features(seen).shape[-1])
    for _ in range(rounds):
        leaves, outcomes = [], []
        for _ in range(100):
            actions = (values(seen, weights) + rng.gumbel(0, 3, seen["action_mask"].shape)).argmax(axis=1)
            kept = features(seen)[rows, actions]
            seen, _, ended, _, _ = env.step(actions)
            early = ~ended & (seen["observation"][:, BAG] > 0) & (seen["observation"][:, BAG] < 79)
            leaves.append(kept[early])
            outcomes.append(values(seen, weights).max(axis=1)[early])
        x = np.pad(np.concatenate(leaves), ((0, 0), (0, 1)), constant_values=1)
        fitted = np.linalg.solve(x.T @ x + 5 * np.eye(x.shape[1]), x.T @ np.concatenate(outcomes))
        weights += 0.5 * (fitted[:-1] - weights)
    return weights


def share_of_wins(weights, games):
    """Each table plays the same number of games, so that short ones count for no more than long ones."""
    (seen, _), left, won = env.reset(seed=1), np.full(env.num_envs, games // env.num_envs), []
    while left.any():
        seen, rewards, ended, _, _ = env.step(values(seen, weights).argmax(axis=1))
        won.extend((rewards[ended & (left > 0)] + 1) / 2)
        left -= ended & (left > 0)
    return np.mean(won)


if __name__ == "__main__":
    rounds, games = [*map(int, sys.argv[1:]), *(12, 2000)[len(sys.argv) - 1 :]]
    weights = train(rounds)
    print(*(f"{tile} {worth:+.0f}" for tile, worth in zip(env.games.tiles, weights, strict=False)), sep=", ")
    print(f"It wins {share_of_wins(weights, games):.1%} of {games:,} games against greedy.")
