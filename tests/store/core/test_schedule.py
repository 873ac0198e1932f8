from collections import Counter

import pytest
from msgspec.structs import replace
from rq import Queue

from tripleword.store.core import schedule
from tripleword.store.core.connection import connect
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.worker import dead_letters

QUICK = QueueName.QUICK
TASK = Task("test", QUICK)
NAME = TASK.name("x")
LEASES = "queue:quick:leases"


@pytest.fixture
def redis(redis_url):
    return connect(redis_url)


def add(redis, *subjects, at=None, account="", urgent=False):
    transaction = Transaction(redis)
    for subject in subjects or ["x"]:
        transaction.schedule(TASK, subject, at, flow=Flow(account, urgent))
    transaction.commit()


def flood(redis, account, count=60, urgent=False):
    add(redis, *(f"{account}{urgent}{number}" for number in range(count)), account=account, urgent=urgent)


def run(redis, count, seconds=lambda flow: 10):
    """The flows of the next tasks. Each seems to have taken so long that the real time is lost in it."""
    flows = []
    for _ in range(count):
        [lease] = schedule.take(redis, QUICK)
        schedule.finish(redis, replace(lease, taken_at=lease.taken_at - seconds(lease.flow)))
        flows.append(lease.flow)
    return flows


def seconds_left(redis):
    return redis.zscore(LEASES, NAME) / 1e6 - redis.time()[0]


def test_a_transaction_whose_guard_fails_writes_and_schedules_nothing(redis):
    redis.set("guard", "new")
    transaction = Transaction(redis)
    transaction.do("SET", "value", 1)
    transaction.schedule(TASK, "x")
    transaction.expect("guard", "old")
    with pytest.raises(Conflict):
        transaction.commit()
    assert not redis.exists("value", "owed:quick", "rq:queue:quick")


def test_a_timer_fires_once_and_not_early_on_the_account_that_set_it(redis):
    add(redis, at=5000, account="ada")
    for now, jobs in [(4999, 0), (5000, 1), (6000, 1)]:
        schedule.sweep(redis, now)
        assert Queue("quick", redis).count == jobs
    assert run(redis, 1) == [Flow("ada")]


def test_a_lost_job_is_replaced_and_one_that_is_only_waiting_is_not(redis):
    add(redis)
    Queue("quick", redis).empty()
    for _ in range(2):
        schedule.sweep(redis, 0)
        assert Queue("quick", redis).count == 1


def test_a_task_is_run_again_only_once_its_lease_has_run_out(redis):
    add(redis)
    [lease] = schedule.take(redis, QUICK)
    Queue("quick", redis).empty()
    redis.zadd(LEASES, {NAME: 0})
    schedule.renew(redis, lease)
    schedule.sweep(redis, 0)
    assert (Queue("quick", redis).count, schedule.take(redis, QUICK)) == (0, [])
    redis.zadd(LEASES, {NAME: 0})
    schedule.sweep(redis, 0)
    assert (Queue("quick", redis).count, schedule.take(redis, QUICK)[0].attempt) == (1, 2)


@pytest.mark.parametrize(
    "act",
    [
        schedule.finish,
        schedule.renew,
        lambda redis, lease: schedule.retry_later(redis, lease, 0, counted=False),
        lambda redis, lease: dead_letters.add(redis, lease, "error", 0),
    ],
    ids=["finish", "renew", "retry", "give up"],
)
def test_a_lease_that_has_passed_to_another_gives_no_rights(redis, act):
    add(redis)
    [stale] = schedule.take(redis, QUICK)
    redis.zadd(LEASES, {NAME: 0})
    [current] = schedule.take(redis, QUICK)
    expiry = redis.zscore(LEASES, NAME)
    act(redis, stale)
    assert redis.zscore(LEASES, NAME) == expiry
    act(redis, current)
    assert redis.zscore(LEASES, NAME) != expiry


def test_a_task_scheduled_again_while_it_runs_stays_pending(redis):
    add(redis)
    [lease] = schedule.take(redis, QUICK)
    add(redis)
    schedule.finish(redis, lease)
    [again] = schedule.take(redis, QUICK)
    schedule.finish(redis, again)
    assert (again.attempt, schedule.take(redis, QUICK), schedule.backlog(redis, QUICK)) == (1, [], 0)
    assert set(redis.keys("queue:*")) == {b"queue:quick:clock", b"queue:quick:used"}


def test_a_task_scheduled_twice_runs_once_on_the_later_account(redis):
    add(redis, account="ada")
    add(redis, account="bo")
    assert (run(redis, 1), schedule.take(redis, QUICK)) == ([Flow("bo")], [])


def test_a_task_scheduled_again_keeps_its_place(redis):
    for subject in "bab":
        add(redis, subject)
    assert [lease.subject for lease in schedule.take(redis, QUICK, 3)] == ["b", "a"]


@pytest.mark.parametrize(
    "end",
    [
        schedule.finish,
        lambda redis, lease: schedule.retry_later(redis, lease, 600, counted=True),
        lambda redis, lease: redis.zadd(LEASES, {lease.name: 0}),
    ],
    ids=["finished", "failed", "expired"],
)
def test_a_flow_at_its_limit_is_passed_over_until_one_of_its_leases_ends(redis, end):
    flood(redis, "busy", 5)
    first, _ = schedule.take(redis, QUICK, 10, per_flow=2)
    add(redis, account="busy")
    add(redis, "y", account="other")
    assert [lease.flow for lease in schedule.take(redis, QUICK, 10, per_flow=2)] == [Flow("other")]
    end(redis, first)
    assert [lease.flow for lease in schedule.take(redis, QUICK, 10, per_flow=2)] == [Flow("busy")]


def test_the_lease_of_a_task_that_keeps_killing_its_worker_doubles(redis):
    add(redis)
    for seconds in (5, 5, 5, 8, 16, 32, 64):
        schedule.take(redis, QUICK)
        assert seconds - 5 < seconds_left(redis) < seconds + 1
        redis.zadd(LEASES, {NAME: 0})


def test_a_persons_task_goes_ahead_of_every_backlog(redis):
    for account in "abc":
        flood(redis, account)
        flood(redis, account, urgent=True)
    run(redis, 20)
    add(redis, account="zoe", urgent=True)
    assert run(redis, 1) == [Flow("zoe", urgent=True)]


def test_accounts_share_the_time_whatever_the_number_and_length_of_their_tasks(redis):
    flood(redis, "long", 20)
    flood(redis, "short", 200)
    served = Counter(run(redis, 55, lambda flow: 100 if flow.account == "long" else 10))
    assert abs(served[Flow("long")] - 5) <= 1


def test_urgent_tasks_get_four_fifths_of_the_time_and_starve_nobody(redis):
    flood(redis, "people", urgent=True)
    flood(redis, "bots")
    assert abs(Counter(run(redis, 50))[Flow("bots")] - 10) <= 1


def test_an_account_saves_up_nothing_by_being_idle(redis):
    flood(redis, "early")
    run(redis, 30)
    flood(redis, "late")
    assert abs(Counter(run(redis, 20))[Flow("late")] - 10) <= 1
