import copy
import pickle
import re
import runpy
import threading
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from tripleword.engine.levels import LEVELS
from tripleword.env import BatchedEnv, SingleEnv, env
from tripleword.formats.notation import parse_move, write_move
from tripleword.local import Game
from tripleword.rules.errors import Refusal
from tripleword.rules.moves import Play

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # PettingZoo's advice against a dict of arrays


def named(names, numbers):
    return dict(zip(names, numbers.tolist(), strict=True))


@pytest.mark.parametrize("settings", [{}, {"seats": 4}, {"seats": 1, "reward": "spread"}])
def test_pettingzoo_passes_its_own_tests(settings):
    api_test(env(**settings), num_cycles=100)
    seed_test(lambda: env(**settings), num_cycles=40)


@pytest.mark.parametrize("opponent", ["greedy", "casual", "sharp"])
def test_gymnasium_passes_its_own_tests(opponent):
    check_env(gymnasium.make("Tripleword-v0", opponent=opponent, render_mode="ansi").unwrapped)


@pytest.mark.parametrize("opponent", [None, "strong", "novice"])
@pytest.mark.parametrize("reward", ["result", "spread"])
def test_a_games_rewards_add_up_to_its_outcome_and_it_is_dealt_again(opponent, reward):
    batch = gymnasium.make_vec("Tripleword-v0", 3, opponent=opponent, reward=reward)
    (seen, info), totals, finished = batch.reset(seed=1), np.zeros((3, 2)), 0
    while finished < 5:
        movers = info["seat"]
        seen, rewards, ended, _, info = batch.step(np.zeros(3, int))
        assert seen in batch.observation_space
        totals[range(3), movers] += rewards
        for number in np.flatnonzero(ended):
            own, other = batch.games.scores[number, [movers[number], 1 - movers[number]]]
            assert totals[number, movers[number]] == (
                own - other if reward == "spread" else np.sign(own - other)
            )
            totals[number], finished = 0, finished + 1


def test_each_candidate_is_legal_and_is_described_as_the_referee_sees_it():
    table, rng = env(render_mode="ansi", rules="tournament"), np.random.default_rng(0)
    table.reset(seed=2)
    games = table.unwrapped.games
    while not (last := table.last())[2]:
        seen, game = last[0], Game.from_cgp(table.render(), rules="tournament")
        legal, moves = {each.play: each.score for each in game.legal_moves()}, games.moves(0)
        assert len(set(moves)) == len(moves) == seen["action_mask"].sum() and moves[-1] == "-"
        assert legal.get(moves[0], 0) == max(legal.values(), default=0)
        assert {len(move) - 1 for move in moves if move[0] == "-"} == set(range(8 if game.bag >= 7 else 1))
        view = games._batch.view(0)
        for text, row in zip(moves, seen["candidates"], strict=False):
            move, features = parse_move(text, view.board, view.tile_set), named(games.candidate_features, row)
            assert features["score"] == (legal[text] if features["is_play"] else 0)
            kept = Counter(view.rack) - Counter(move.used if isinstance(move, Play) else text[1:])
            assert kept == +Counter({tile: features[f"leave {tile}"] for tile in games.tiles})
            for place, tile in enumerate(move.tiles if isinstance(move, Play) else ()):
                code, step = features[f"tile {place}"], features[f"offset {place}"]
                square = (
                    features["row"] + step * features["down"],
                    features["column"] + step * (1 - features["down"]),
                )
                letter = games.tiles[code] if code > 0 else games.tiles[-code].lower()
                assert (*square, letter) == (tile.row, tile.col, tile.tile)
        table.step(rng.integers(min(3, len(moves))))


def test_an_observation_follows_from_the_seats_view_alone():
    table = env()
    table.reset(seed=5)
    games = table.unwrapped.games
    for _ in range(6):
        seen, view = table.last()[0], games._batch.view(0)
        vector = [Counter(tiles)[tile] for tiles in (view.rack, view.unseen) for tile in games.tiles]
        assert seen["observation"].tolist() == [
            *vector,
            *view.scores,
            *view.tile_counts,
            view.bag,
            view.scoreless,
        ]
        squares = [games.tiles[code] if code else "" for code in seen["board"][..., 0].ravel()]
        assert squares == [tile.upper() for tile in view.board.squares]
        waiting = table.observe(next(agent for agent in table.agents if agent != table.agent_selection))
        assert not waiting["candidates"].any() and not waiting["action_mask"].any()
        assert waiting["observation"][: len(games.tiles)].tolist() != vector[: len(games.tiles)]
        table.step(0)


def test_the_candidates_hold_the_move_of_strong():
    batch, held = BatchedEnv(20, opponent=None), []
    batch.reset(seed=0)
    lexicon = batch.games._table.lexicon
    for _ in range(40):
        views = [batch.games._batch.view(number) for number in range(20)]
        chosen = [write_move(LEVELS["strong"].choose(lexicon, view), view.board) for view in views]
        held += [
            chosen[number] in batch.games.moves(number) for number in np.flatnonzero(batch.games.turns >= 0)
        ]
        batch.step(chosen)
    assert np.mean(held) >= 0.995


def test_any_legal_move_can_be_given_and_a_bad_action_changes_no_game():
    batch = BatchedEnv(2, opponent=None, candidates=10)
    batch.reset(seed=0)
    lowest, before = Game.from_cgp(batch.games.cgp(1)).legal_moves()[-1], batch.games.cgp(0)
    phony = "8H " + "".join(sorted(set(batch.games._batch.view(1).rack) - {"?"}))
    for action, cause in (
        (phony, "Not in the word list"),
        ("8H ZZZ", "rack"),
        (10, "0 to 9"),
        (0.5, "0 to 9"),
    ):
        with pytest.raises(Refusal, match=cause):
            batch.step([0, action])
    assert batch.games.cgp(0) == before and lowest.play not in batch.games.moves(1)
    batch.step([0, lowest.play])
    assert batch.games.scores[1, 0] == lowest.score


def test_a_batch_is_stepped_without_the_interpreters_lock():
    batch, ticks = BatchedEnv(300, opponent="strong"), []
    batch.reset(seed=0)
    # No seat 2 comes on turn, so this one call plays every game to its end.
    playing = threading.Thread(target=batch.games._batch.play_others, args=(np.full(300, 2), False))
    playing.start()
    while playing.is_alive():
        ticks.append((batch.games.turns < 0).sum())
    assert any(0 < ended < 300 for ended in ticks)


def test_a_finished_game_asks_to_be_reset():
    single = SingleEnv()
    single.reset(seed=0)
    while not single.step(0)[2]:
        pass
    with pytest.raises(gymnasium.error.ResetNeeded):
        single.step(0)


def test_the_example_learns_to_beat_greedy():
    example = runpy.run_path(str(ROOT / "clients/examples/train_agent.py"))
    assert example["share_of_wins"](example["train"](2), 400) > 0.55


def test_the_manuals_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots/environments.md").read_text(), re.S)
    assert len(examples) == 3
    for example in examples:
        exec(example, {})


def test_an_action_means_the_same_whether_or_not_the_game_was_observed():
    watched, replayed = env(), env()
    for table in (watched, replayed):
        table.reset(seed=1)
    for _ in range(4):
        watched.last()
        watched.step(0)
        replayed.step(0)
    assert replayed.games.scores.tolist() == watched.games.scores.tolist()
    assert replayed.games.scores.all()
    watched.last()
    assert replayed.games.moves(0) == watched.games.moves(0) != []


def test_a_batch_renders_each_of_its_games():
    batch = gymnasium.make_vec("Tripleword-v0", 2, render_mode="ansi")
    batch.reset(seed=1)
    assert batch.render() == (batch.games.cgp(0), batch.games.cgp(1))


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
@pytest.mark.parametrize("make", [env, lambda: gymnasium.make("Tripleword-v0", opponent="casual")])
def test_a_copy_goes_on_as_the_original_does_and_leaves_it_alone(make, copied):
    original = make()
    original.reset(seed=1)
    original.step(0)
    tables, positions = (copied(original), original), []
    for table in tables:
        for _ in range(3):
            table.step(1)
        positions.append(table.unwrapped.games.cgp(0))
    assert positions[0] == positions[1]


def test_a_mask_deals_only_the_games_that_it_picks():
    batch = BatchedEnv(2, opponent=None)
    batch.reset(seed=1)
    batch.step([0, 0])
    seen, _ = batch.reset(options={"reset_mask": np.array([False, True])})
    assert seen["board"][..., 0].any(axis=(1, 2)).tolist() == [True, False]
