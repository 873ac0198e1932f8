from functools import partial

import pytest
from msgspec.structs import replace

from tripleword.formats.user_files import default_cache_dir
from tripleword.local import Game
from tripleword.rules.hosting import Limits
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(default_cache_dir(), compile_threads=2) as running:
        yield running


@pytest.fixture
def game():
    """Seat 0 is to move, after two plays each and an exchange each."""
    game = Game(seed=3, rules="classic")
    for _ in range(4):
        game.play((game.best_move("greedy"), "a secret note"))
    for _ in range(2):
        game.play("-" + game.rack[0])
    return game


@pytest.fixture
def choose(sandbox):
    """Gives a program's report for a `local.Game`. Other keywords change the limits."""

    def ask(program, game, terms=None, **limits):
        change = game._change
        state = replace(change.game, terms=replace(change.game.terms, **terms or {}))
        program = program if isinstance(program, Program) else Program.of(program)
        return sandbox.choose(
            program, Limits(**limits), state, game._table.lexicon, partial(tuple, change.events)
        )

    return ask
