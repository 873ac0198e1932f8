import time

import pytest

from tripleword.local.bot_process import BotProcess, Side
from tripleword_client import TriplewordError


def test_a_bot_that_fails_to_start_is_not_interrupted_as_it_cleans_up(tmp_path):
    class SlowToFinalize:
        def __del__(self):
            time.sleep(0.1)
            (tmp_path / "finalized").touch()

    def load(resource):
        raise TriplewordError("No weights.")

    bot = BotProcess(Side("broken", None, lambda: load(SlowToFinalize())), dictionary=None)
    with pytest.raises(TriplewordError, match="No weights"):
        bot.start()
    assert (tmp_path / "finalized").exists()
