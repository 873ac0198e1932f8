import pytest

from tripleword_client import Client


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the tokens of whoever runs it."""
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for name in ("TRIPLEWORD_URL", "TRIPLEWORD_TOKEN", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def sign_up(server):
    clients = []

    def new_player(name, *, bot=False, **options):
        clients.append(Client(server.url, **options))
        clients[-1].create_player(name, bot=bot)
        return clients[-1]

    yield new_player
    for client in clients:
        client.close()


@pytest.fixture
def ada(sign_up):
    return sign_up("ada")


@pytest.fixture
def bob(sign_up):
    return sign_up("bob")
