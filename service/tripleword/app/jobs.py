"""The life cycle of a job: it is submitted, a worker runs it, and it ends as `done` or `failed`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tripleword.app import payers, quotas
from tripleword.app.errors import not_found
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.errors import Refusal, invalid
from tripleword.store.accounts import storage
from tripleword.store.core.schedule import SERVICE_FLOW, Flow, Task
from tripleword.store.core.transaction import Transaction
from tripleword.store.jobs import J, Job, JobStatus, JobStore

_ATTEMPTS = 3

# Returns the job with its result. What it adds to the transaction commits with that result.
# A long job may do one step and return as `running`. It then waits its turn in the queue for the next.
Work = Callable[[Service, J, Transaction], J]


def submit(service: Service, transaction: Transaction, store: JobStore[J], task: Task, job: J) -> J:
    """Commits the transaction, with the new job and its task."""
    if job.owner:
        quotas.hold_job(service, transaction, job.owner, job.id)
        quotas.check_storage(service, transaction, job.owner, job.expected_bytes)
        storage.charge_item(transaction, job.owner, job.expected_bytes, store.reservation_key(job.id))
    store.write(transaction, job)
    transaction.schedule(task, job.id, flow=_flow(service, job))
    transaction.commit()
    return job


def _flow(service: Service, job: Job) -> Flow:
    return Flow(payers.account_of(service, job.owner)) if job.owner else SERVICE_FLOW


def wait_for(
    service: Service,
    store: JobStore[J],
    job_id: str,
    wait: float,
    *,
    missing: str,
    owner: str | None = None,
    has_news: Callable[[J], bool] = lambda job: False,
) -> J:
    """The job, once it is over or has news, or the time is up. With `owner`, nobody else's is found."""

    def read() -> J:
        job = store.load(service.redis, job_id)
        if not job or owner not in (None, job.owner):
            raise not_found(missing)
        return job

    return service.changes.wait_for(store.key(job_id), read, lambda job: job.is_over or has_news(job), wait)


def runs(store: JobStore[J], *tasks: Task) -> Callable[[Work[J]], Work[J]]:
    """Registers the function that does a kind of job. A `Refusal` from it fails the job at once."""

    def register(work: Work[J]) -> Work[J]:
        def handler(task: Task, service: Service, job_id: str, attempt: int) -> None:
            job, transaction = store.load(service.redis, job_id), service.transaction()
            if not job:  # it was deleted, or it expired
                storage.refund_item(transaction, store.reservation_key(job_id))
                transaction.commit()
            if not job or job.is_over:
                return
            try:
                if attempt > _ATTEMPTS:
                    raise invalid("The workers could not finish this. They may be short of memory.")
                job = work(service, replace(job, status=JobStatus.QUEUED), transaction)
                if job.status is JobStatus.RUNNING:
                    transaction.schedule(task, job_id, flow=_flow(service, job))
                else:
                    job = replace(job, status=JobStatus.DONE)
            except Refusal as refusal:
                job = replace(job, status=JobStatus.FAILED, error=refusal.detail)
                transaction = service.transaction()
            save(service, transaction, store, job)

        for task in tasks:
            handles(task)(partial(handler, task))
        return work

    return register


def save(service: Service, transaction: Transaction, store: JobStore[J], job: J) -> None:
    """Commits a job's progress or result, unless another worker has finished it or it has been deleted."""
    stored = store.load(service.redis, job.id, guard=transaction)
    if stored and not stored.is_over:
        size = store.write(transaction, job)
        if job.is_over and job.owner:
            quotas.release_job(transaction, job.owner, job.id)
            storage.refund_item(transaction, store.reservation_key(job.id))
            storage.charge_until(transaction, job.owner, size, service.now() + store.lifetime * 1000)
        transaction.commit()
