import os
import time
from itertools import chain

import psutil
import pytest

from tripleword.engine.workers import play_in_order
from tripleword.rules.errors import Refusal, invalid


def played(play, games=6, workers=3):
    return list(chain.from_iterable(play_in_order(play, games, workers)))


def test_results_come_in_the_order_of_their_numbers_whichever_ends_first():
    assert played(lambda number: time.sleep(0.1 * (number == 0)) or number) == list(range(6))


def test_what_a_game_raises_is_raised_to_the_caller():
    def refuse(number):
        raise invalid("No such level.")

    with pytest.raises(Refusal, match="No such level"):
        played(refuse)


@pytest.mark.parametrize("status", [0, 9])
def test_a_worker_that_dies_is_reported_and_not_waited_for(status):
    with pytest.raises(ChildProcessError, match=f"status {status}"):
        played(lambda number: os._exit(status) if number == 4 else number)


def test_closing_ends_the_workers_in_the_middle_of_their_games():
    before = set(psutil.Process().children())
    batches = play_in_order(lambda number: time.sleep(600), 6, 3)
    assert next(batches) == [] and len(set(psutil.Process().children()) - before) == 3
    batches.close()
    assert set(psutil.Process().children()) <= before
