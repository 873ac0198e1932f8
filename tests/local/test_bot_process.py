import time

import pytest

from tripleword.local.bot_process import BotProcess
from tripleword_client import TriplewordError
from tripleword_client.bots.sides import Side


def test_a_bot_that_fails_to_start_is_not_interrupted_as_it_cleans_up(tmp_path):
    class SlowToFinalize:
        def __del__(self):
            time.sleep(0.1)
            (tmp_path / "finalized").touch()

    def load(resource):
        raise TriplewordError("No weights.")

    class Broken(Side):
        def open(self):
            load(SlowToFinalize())

    bot = BotProcess(Broken("broken"), None)
    with pytest.raises(TriplewordError, match="No weights"):
        bot.start()
    assert (tmp_path / "finalized").exists()
