import pytest

from tripleword.store.archive.database import sqlite_url


@pytest.fixture
def backend(make_backend, tmp_path):
    return make_backend(archive_url=sqlite_url(tmp_path / "archive.sqlite"))
