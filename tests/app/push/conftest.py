import pytest

from tests.app.webhooks.conftest import names  # noqa: F401  # no look-up leaves the host
from tests.support.push_service import PushService
from tests.support.receiver import deliver


class Phone(PushService):
    """A push service that a player has subscribed at."""

    def __init__(self, player, *arguments, **fields):
        super().__init__(*arguments)
        self._backend, self._read = player.backend, 0
        self.id = player.post("/me/push-subscriptions", **self.subscription, **fields)["id"]
        self.path = f"/me/push-subscriptions/{self.id}"

    def news(self, *fields):
        """Sends what is due, and gives these fields of the pushes that are new."""
        deliver(self._backend)
        fresh, self._read = self.messages[self._read :], len(self.got)
        return [tuple(map(each.get, fields)) if len(fields) > 1 else each[fields[0]] for each in fresh]


@pytest.fixture
def phone():
    made = []

    def make(*arguments, **fields):
        made.append(Phone(*arguments, **fields))
        return made[-1]

    yield make
    for each in made:
        each.close()
