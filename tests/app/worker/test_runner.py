from contextlib import suppress

import pytest
from redis import ConnectionError
from rq import Queue

from tripleword.app.worker.runner import Runner
from tripleword.app.worker.tasks import HANDLERS, THINK
from tripleword.store.core import schedule
from tripleword.store.core.schedule import MAX_ATTEMPTS, WORKER_QUEUES, Flow, QueueName, Task

ME = {"players": ["me"]}
TASK = Task("test", QueueName.QUICK)
PATH = f"/failed-tasks/{TASK.name('x')}"


@pytest.fixture
def errors(backend, monkeypatch):
    """A task is waiting. It raises each of the errors that are put in this list, and then succeeds."""
    errors = []

    def handler(service, subject, attempt):
        if errors:
            raise errors.pop()

    monkeypatch.setitem(HANDLERS, TASK.kind, handler)
    transaction = backend.service.transaction()
    transaction.schedule(TASK, "x", flow=Flow("ada"))
    transaction.commit()
    return errors


def work_through(backend):
    while True:
        with suppress(ValueError, ConnectionError):
            return backend.work()


def failed(backend):
    return [
        (each["name"], each["account"], each["error"])
        for each in backend.operator.get("/failed-tasks")["items"]
    ]


def test_a_task_that_keeps_failing_is_shown_to_the_operator_who_can_retry_it(backend, errors):
    errors += [ValueError("no good")] * (MAX_ATTEMPTS + 1)
    work_through(backend)
    assert (failed(backend), len(errors)) == ([("quick:test:x", "ada", "ValueError: no good")], 1)
    assert b"tripleword_failed_tasks 1.0" in backend.operator.call("GET", "/metrics").data
    backend.player().call("POST", f"{PATH}/retry").expect(403)
    backend.operator.call("POST", f"{PATH}/retry").expect(204)
    work_through(backend)
    assert (failed(backend), errors, schedule.backlog(backend.redis, TASK.queue)) == ([], [], 0)


def test_a_task_that_keeps_killing_its_worker_is_shown_too_and_can_be_discarded(backend, errors):
    for _ in range(MAX_ATTEMPTS):
        schedule.take(backend.redis, TASK.queue)
        backend.expire_leases()
    backend.work()
    assert failed(backend) == [("quick:test:x", "ada", "Its worker died.")]
    backend.operator.call("DELETE", PATH).expect(204)
    backend.operator.call("DELETE", PATH).expect(404)
    assert (failed(backend), backend.work()) == ([], 0)


def test_the_pause_before_a_retry_doubles(backend, errors):
    errors += [ValueError()] * 7
    for pause in (1, 2, 4, 8, 16, 32, 64):
        backend.expire_leases()
        with pytest.raises(ValueError):
            Runner(backend.service).perform_next(TASK.queue)
        left = backend.redis.zscore("queue:quick:leases", TASK.name("x")) / 1e6 - backend.redis.time()[0]
        assert pause - 5 < left < pause + 1


def test_an_outage_of_redis_uses_up_no_attempts(backend, errors):
    errors += [ConnectionError()] * 2 * MAX_ATTEMPTS
    work_through(backend)
    assert (failed(backend), errors) == ([], [])


def test_a_person_is_answered_before_another_accounts_backlog(backend):
    pest, ada, computer = backend.player("pest"), backend.player(), {"computer": "greedy"}
    for number in range(20):
        game = pest.create(ME, computer, computer, computer)
        if number % 2:
            pest.post(f"{game}/resignations")
    backend.work(3)
    game = ada.create(ME, computer, position=f"{'/'.join(['15'] * 15)} / 0/0 0")
    ada.post(f"{game}/passes")
    backend.work(1)
    assert ada.get(game)["turn"] == 0


def test_a_game_that_only_quick_levels_are_left_in_is_finished_by_one_bulk_task(backend):
    ada, computer = backend.player(), {"computer": "greedy"}
    game = ada.create(ME, computer, computer, position=f"{'/'.join(['15'] * 15)} // 0/0/0 0")
    ada.post(f"{game}/resignations")
    assert [schedule.backlog(backend.redis, queue) for queue in WORKER_QUEUES] == [0, 0, 1]
    Runner(backend.service).perform_next(QueueName.BULK)
    assert ada.get(game)["status"] == "over"


def test_one_job_runs_every_quick_task_even_past_one_that_fails(backend, monkeypatch):
    runner, task, ran = Runner(backend.service), Task("test", QueueName.QUICK), []
    monkeypatch.setitem(HANDLERS, task.kind, lambda service, subject, attempt: ran.append(1 / int(subject)))
    for number in range(10):
        transaction = backend.service.transaction()
        transaction.schedule(task, str(number))
        transaction.commit()
    assert 0 < Queue("quick", backend.redis).count <= 2
    runner.run_job(QueueName.QUICK)
    assert len(ran) == 9


@pytest.mark.parametrize("queue", WORKER_QUEUES)
def test_a_job_leaves_the_other_tasks_if_it_is_not_quick_or_has_run_out_of_time(backend, monkeypatch, queue):
    task, ran = Task("test", queue), []
    monkeypatch.setitem(HANDLERS, task.kind, lambda service, subject, attempt: ran.append(subject))
    if queue is QueueName.QUICK:
        monkeypatch.setattr("tripleword.app.worker.runner._QUICK_JOB_SECONDS", 0)
    transaction, jobs = backend.service.transaction(), Queue(queue.value, backend.redis)
    for subject in "ab":
        transaction.schedule(task, subject)
    transaction.commit()
    jobs.empty()
    Runner(backend.service).run_job(queue)
    schedule.sweep(backend.redis, 0)
    assert (len(ran), jobs.count) == (1, 1)


def test_a_turn_that_a_person_waits_for_is_played_beside_a_long_job(backend, monkeypatch):
    runner, job, ran = Runner(backend.service), Task("test", THINK.queue), []

    def schedule_task(task, subject, flow):
        transaction = backend.service.transaction()
        transaction.schedule(task, subject, flow=flow)
        transaction.commit()

    def long_job(service, subject, attempt):
        schedule_task(job, "another job", Flow("ben", urgent=True))
        schedule_task(THINK, "a bot's game", Flow("bot"))
        schedule_task(THINK, "a person's game", Flow("cy", urgent=True))
        while runner.reply_meanwhile():
            pass
        ran.append(subject)

    monkeypatch.setitem(HANDLERS, job.kind, long_job)
    monkeypatch.setitem(HANDLERS, THINK.kind, lambda service, subject, attempt: ran.append(subject))
    schedule_task(job, "the job", Flow("ada"))
    runner.perform_next(THINK.queue)
    assert ran == ["a person's game", "the job"]
    assert schedule.backlog(backend.redis, THINK.queue) == 2
    schedule_task(THINK, "with no job running", Flow("cy", urgent=True))
    assert not runner.reply_meanwhile()
