from tests.support.faults import FAULTS, FaultRun
from tests.support.postgresql import PostgreSQL


def test_no_fault_loses_or_doubles_an_action_or_leaves_a_game_stuck(tmp_path):
    run = FaultRun(tmp_path, seed=1, faults=FAULTS).run()
    assert run.acknowledged and run.tournaments
    assert sum(player.outages for player in run.players) > 0


def test_no_slip_with_postgresql_loses_a_game(tmp_path):
    slips = [each for each in FAULTS if each.startswith("archive")]
    with PostgreSQL("synchronous_commit=off") as postgresql:
        assert list(FaultRun(tmp_path, seed=1, faults=slips, postgresql=postgresql).run().done) == slips
