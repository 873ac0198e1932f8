"""The clock that the engine's budgets are kept by."""

import gc
import time
from types import SimpleNamespace

from tripleword.engine.search import budget


def budget_in_cpu_time():
    """From now on a search's seconds are those of this process, so that a busy machine does not count."""
    budget.time = SimpleNamespace(monotonic=time.process_time)
    gc.freeze()  # as the `tripleword` command does
