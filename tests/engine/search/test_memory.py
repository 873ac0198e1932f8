import gc

import pytest

from tests.engine.worlds import english, game_views
from tripleword.engine.levels import LEVELS, Controls


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("bags", [range(17, 100), range(3, 15), (1, 2), (0,)], ids=str)
def test_a_search_frees_its_tables_without_the_garbage_collector(bags, threads):
    """The collector counts objects, not bytes, so it would let many large tables pile up."""
    view = next(view for seed in range(20) for view in game_views(seed) if view.bag in bags)

    def search():
        controls = Controls(progress=lambda analysis: None)
        LEVELS["expert"].analyze(english(), view, seconds=0.05, threads=threads, controls=controls)

    search()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        search()
        gc.collect()
        left = {type(each) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not [kind for kind in left if kind.__module__.startswith("tripleword")]
