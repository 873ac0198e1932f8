import pytest

from tests.support.moderation import appoint


@pytest.fixture
def mod(backend):
    return appoint(backend)
