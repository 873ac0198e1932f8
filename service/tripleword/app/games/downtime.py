"""Noticing that the service was down, and giving that time back to the clocks."""

from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles, schedule_now
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.games import listings
from tripleword.store.worker import uptime

_CREDIT_CLOCKS = Task("credit", QueueName.QUICK)


def heartbeat(service: Service, role: uptime.Role) -> None:
    if uptime.heartbeat(service.redis, role, service.now()):
        schedule_now(service, _CREDIT_CLOCKS)


@handles(_CREDIT_CLOCKS)
def _credit_clocks(service: Service, subject: str, attempt: int) -> None:
    """Moves deadlines on by the length of an outage, without waiting for an action to do so."""
    for game_id in listings.everything(service.redis, listings.CLOCKED):
        saving.update(service, game_id, lambda stored, change: change)
