from functools import partial

import pytest

from tripleword.store.archive.database import sqlite_url


@pytest.fixture
def make_host(make_backend, tmp_path):
    return partial(make_backend, hosted_bots=True, archive_url=sqlite_url(tmp_path / "archive.sqlite"))


@pytest.fixture
def backend(make_host):
    return make_host()
