"""Signing in through a browser, whose part is played here by requests. tests/web has a real one."""

from urllib.parse import urlsplit

import pytest
import requests
from click.testing import CliRunner

from tripleword_client import ApiError, Client, TriplewordError, sign_in, sign_in_with_browser
from tripleword_client.cli.play import command


def browser_of(player, alter=lambda address: address):
    def allow(address):
        back = player.call("create_authorization", query=urlsplit(address).query, scope="play")[
            "redirect_url"
        ]
        assert requests.get(back.replace("state=", "state=x"), timeout=30).status_code == 404
        requests.get(alter(back), timeout=30)

    return allow


def grants(player):
    return [each for each in player.call("list_tokens")["items"] if each["client"]]


def test_the_browsers_player_is_the_usual_one_until_signing_out(server, ada):
    local = sign_in(Client(server.url), "ada")
    earlier, later = Client(server.url), Client(server.url)
    assert sign_in_with_browser(earlier, browser_of(ada)) == ada.get_me() != local
    assert sign_in(Client(server.url)) == ada.get_me()
    assert sign_in(Client(server.url), "ada") == local
    sign_in_with_browser(later, browser_of(ada))
    with pytest.raises(ApiError, match="not valid"):
        earlier.get_me()
    assert CliRunner().invoke(command, ["--sign-out", "--url", server.url]).exit_code == 0
    assert grants(ada) == [] and sign_in(Client(server.url)) == local


def test_a_revoked_grant_is_reported_and_makes_no_new_player(server, ada):
    sign_in_with_browser(Client(server.url), browser_of(ada))
    ada.call("revoke_token", token_id=grants(ada)[0]["id"])
    for name in (None, "ada"):
        with pytest.raises(TriplewordError, match="--sign-in"):
            sign_in(Client(server.url), name)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("code=", "error=", "not allowed"),
        ("iss=", "iss=x", "another server"),
        ("code=", "code=x", "invalid_grant"),
    ],
)
def test_a_refusal_or_a_false_answer_signs_nobody_in(server, ada, old, new, said):
    with pytest.raises(TriplewordError, match=said):
        sign_in_with_browser(Client(server.url), browser_of(ada, lambda back: back.replace(old, new)))
    assert grants(ada) == []
