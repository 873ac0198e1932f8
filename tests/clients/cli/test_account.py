import json

from click.testing import CliRunner

from tests.clients.games import start
from tests.support.served import served
from tests.support.server import eventually
from tripleword_client import Client
from tripleword_client.cli import commands


def run(url, *arguments):
    return CliRunner().invoke(commands, [*map(str, arguments), "--url", url]).output


def test_a_player_downloads_their_data_to_a_file(server, ada, bob, tmp_path):
    game, file = start(ada, bob, racks="A/B"), tmp_path / "data.json"
    ada.send_message(game.id, "Good luck")
    assert "no such player" in run(server.url, "my-data", "-o", file) and not file.exists()
    assert "Wrote your data" in run(server.url, "my-data", "-o", file, "--token", ada.token)
    assert json.loads(file.read_text())["games"][0]["messages"][0]["text"] == "Good luck"
    assert "Cannot write" in run(server.url, "my-data", "-o", tmp_path / "no" / "file", "--token", ada.token)


def test_a_player_pauses_and_ends_the_pause(server, ada, bob):
    game = start(ada, bob, racks="A/B", clock={"move_seconds": 86400})
    assert run(server.url, "pause", "--token", ada.token) == "You have not paused. You have 30 days left.\n"
    assert "27 days left" in run(server.url, "pause", 3, "--token", ada.token)
    assert eventually(lambda: bob.get_game(game.id).seats[0].paused_until) == ada.get_pause().until
    assert "not paused. You have 29 days left" in run(server.url, "pause", "--end", "--token", ada.token)


def test_a_login_name_that_is_reserved_is_replaced_and_a_chosen_one_is_refused(server, monkeypatch):
    monkeypatch.setenv("LOGNAME", "admin")
    assert "could pass for" in run(server.url, "play", "--list", "--name", "admin")
    first = run(server.url, "play", "--list")
    assert (
        "You are player" in first
        and run(server.url, "play", "--list").splitlines()[0] == first.splitlines()[0]
    )


def test_a_server_that_asks_for_a_code_gets_it_from_the_option_or_the_client(make_backend):
    with served(make_backend(signup_code="sesame")) as url:
        assert "Give it with --signup-code" in run(url, "play", "--list", "--name", "ada")
        assert "You are ada" in run(url, "play", "--list", "--name", "ada", "--signup-code", "sesame")
        assert "You are ada" in run(url, "play", "--list")
        with Client(url) as app:
            app.signup_code = "sesame"
            app.create_player("app")
            assert app.create_managed_player("user").name == "user"
