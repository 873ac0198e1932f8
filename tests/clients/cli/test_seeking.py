"""Each test seeks a clock of its own, as the server is shared."""

import signal
import subprocess
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from tests.support.server import COMMAND, environment, eventually
from tripleword_client.cli import commands
from tripleword_client.cli.game_options import clock_text, parse_clock
from tripleword_client.models import Clock


def run(server, client, *arguments):
    return CliRunner().invoke(commands, [*arguments, "--url", server.url, "--token", client.token])


@contextmanager
def started(server, client, *arguments):
    variables, pipe = environment(url=server.url, token=client.token), subprocess.PIPE
    with subprocess.Popen(
        [COMMAND, *arguments], env=variables, stdin=pipe, stdout=pipe, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def waiting_game(client):
    return eventually(lambda: next(client.list_my_games(status="waiting"), None))


def test_the_terminal_seeks_is_listed_with_its_terms_and_plays_whoever_comes(server, ada, bob):
    with started(server, ada, "play", "--seek", "--clock", "11+3", "--rated", "--min-rating", "1400") as play:
        game = waiting_game(ada)
        assert (
            f"{game.id}  ada (1500?): 11+3, english, rated, from 1400"
            in run(server, bob, "play", "--list").output
        )
        eventually(lambda: "Looking for an opponent" in play.stdout.readline())
        bob.resign(bob.create_seek(clock=parse_clock("11+3"), rated=True))
        assert "You won" in play.stdout.read()


@pytest.mark.parametrize(
    ("command", "clock", "status"),
    [("play", "12", "over"), ("play", "12d/move", "waiting"), ("bot", "13", "over")],
)
def test_leaving_withdraws_a_timed_seek(server, ada, command, clock, status):
    with started(server, ada, command, "--seek", "--clock", clock) as process:
        game = waiting_game(ada)
        eventually(lambda: "ooking for an opponent" in process.stdout.readline())
        process.send_signal(signal.SIGINT)
        process.wait(60)
    assert ada.get_game(game.id).status == status


def test_a_bot_seeks_one_game_after_another_and_meets_only_people_who_allow_it(server, sign_up, ada, bob):
    bot, clock = sign_up("seeker", bot=True), parse_clock("14")
    with started(server, bot, "bot", "--seek", "--clock", "14", "--games", "2") as process:
        waiting_game(bot)
        bob.cancel_game(bob.create_seek(clock=clock).id)  # which is refused if it has been paired
        for _ in range(2):
            game = waiting_game(bot)
            assert ada.create_seek(clock=clock, bots=True).id == game.id
            ada.call("resign", game_id=game.id)
        assert "Won 2 of 2" in process.stdout.read()


@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "--seek", "--friend"],
        ["play", "--seek", "k3Vq"],
        ["play", "--bots"],
        ["bot", "--seek", "--level", "x"],
    ],
)
def test_options_that_do_not_go_with_a_seek_are_refused(server, ada, arguments):
    assert run(server, ada, *arguments).exit_code == 2 and not list(ada.list_my_games())


def test_players_are_found_and_followed(server, sign_up, ada):
    other = sign_up("Quillon Ash")
    code = other.get_me().id
    assert run(server, ada, "players").output == "You follow nobody.\n"
    assert run(server, ada, "players", "quillon").output.split() == [code, "1500?", "Quillon", "Ash"]
    other.wait_for_my_games()
    assert "online, followed" in run(server, ada, "players", "--follow", code).output
    assert run(server, ada, "players", "--unfollow", code).output == "You follow nobody.\n"


def test_the_client_waits_on_the_lobby(ada, bob):
    before = bob.wait_for_lobby(clock="days", rated=True)
    game = ada.create_seek(clock={"move_seconds": 15 * 86400}, rated=True, max_rating=1600)
    lobby = bob.wait_for_lobby(before.version, clock="days", rated=True)
    assert (lobby.games[0].id, lobby.games[0].seek.max_rating) == (game.id, 1600)
    assert lobby.ratings[ada.get_me().id].rating == 1500


@pytest.mark.parametrize("text", ["25+0", "0.5+2", "90s/move", "2m/move", "3d/move"])
def test_a_clock_is_shown_as_it_is_typed(text):
    assert clock_text(Clock(**parse_clock(text))) == text
