import json
import socket

import pytest

from tests.support.receiver import Receiver
from tests.support.spec import contract
from tripleword.api.app import openapi_spec


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """Stands in for DNS: a name has the addresses that a test puts here, and no look-up leaves the host."""
    known, real = {}, socket.getaddrinfo

    def look_up(host, port, family=0, type=0, proto=0, flags=0):
        addresses = known.get(host, [host])
        return [
            each for one in addresses for each in real(one, port, family, type, proto, socket.AI_NUMERICHOST)
        ]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return known


@pytest.fixture
def receive():
    """Makes receivers. Afterwards, all that they were sent is held to the spec."""
    made = []

    def make(*arguments, **options):
        made.append(Receiver(*arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()
    for event in (json.loads(body) for each in made for body, _ in each.got):
        described = openapi_spec()["webhooks"][event["type"]]["post"]["requestBody"]
        contract().validator(described["content"]["application/json"]["schema"]).validate(event)
