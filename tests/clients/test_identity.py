import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tripleword_client import Client, TriplewordError, sign_in
from tripleword_client.identity import identities_path


def test_a_player_is_remembered_in_a_file_that_others_cannot_read(server):
    ada = sign_in(Client(server.url), "ada")
    assert sign_in(Client(f"{server.url}/"), "ada") == ada
    assert stat.S_IMODE(identities_path().stat().st_mode) == 0o600


def test_without_a_name_the_first_person_is_meant_and_never_a_bot(server):
    bot = sign_in(Client(server.url), "ada", bot=True)
    ada, bob = sign_in(Client(server.url), "ada"), sign_in(Client(server.url), "bob")
    assert len({bot.id, ada.id, bob.id}) == 3
    assert sign_in(Client(server.url)) == ada


def test_a_token_is_not_sent_to_another_address(server):
    ada = sign_in(Client(server.url), "ada")
    assert sign_in(Client(server.url.replace("127.0.0.1", "localhost")), "ada") != ada


def test_a_token_that_the_server_has_forgotten_is_replaced_but_kept(server):
    old = sign_in(Client(server.url), "ada")
    path = identities_path()
    path.write_text(path.read_text().replace('"tw_', '"tw_gone'))
    new = sign_in(Client(server.url))
    assert (new.name, new != old) == ("ada", True)
    assert sign_in(Client(server.url)) == new
    assert "tw_gone" in path.read_text()


def test_signing_in_at_the_same_moment_loses_nobody(server):
    with ThreadPoolExecutor() as pool:
        players = list(pool.map(lambda name: sign_in(Client(server.url), name), "abab"))
    assert len(set(players)) == len(json.loads(identities_path().read_text())["servers"][server.url]) == 2


@pytest.mark.parametrize("content", ["{oops", '{"format": 2, "servers": {}}'])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(server, content):
    path = identities_path()
    path.parent.mkdir(parents=True)
    path.write_text(content)
    with pytest.raises(TriplewordError, match=path.name):
        sign_in(Client(server.url), "ada")
    assert path.read_text() == content
