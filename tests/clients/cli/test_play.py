import io
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from tests.clients.games import ME, position, start
from tests.support.server import COMMAND, environment, eventually
from tripleword_client import Client, sign_in
from tripleword_client.cli.play import _LISTED, command
from tripleword_client.terminal.screen import FullScreenInterface
from tripleword_client.terminal.session import Session


def play(server, typed, *arguments):
    done = subprocess.run(
        [COMMAND, "play", *arguments],
        env=environment(url=server.url),
        input=typed,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture
def seated(server, monkeypatch):
    """Runs the command as far as the table, and gives the game that it sat down at."""

    def run(*arguments):
        games = []
        monkeypatch.setattr(
            "tripleword_client.cli.play._run_terminal", lambda client, game, *_: games.append(game)
        )
        result = CliRunner().invoke(command, [*arguments, "--url", server.url])
        assert result.exit_code == 0, result.output
        return games[0]

    return run


def test_a_game_against_the_computer_is_left_resumed_and_finished_in_plain_text(server):
    first = play(server, "8h cat\n", "--name", "ada", "--position", position("CATSXYE/"))
    assert "[C][A][T]" in first or " C  A  T " in first
    game_id = re.search(r"Resume it with: tripleword play (\w+)", first)[1]
    rest = play(server, "moves\n1\naccept\n-\n" * 2 + "pass\n" * 60)
    assert f"Game {game_id}." in rest and "casual won" in rest
    assert (first + rest).isascii() and "\x1b" not in first + rest


def test_a_friend_joins_a_private_game_by_its_link(server, seated):
    game = seated("--name", "ada", "--friend", "--private")
    link = f"{server.url}/games/{game.id}?invite={game.seats[1].invite}"
    assert seated("--name", "bob", link).status == "playing"
    assert seated("--name", "bob", link).my_seats == (1,)


def test_an_open_game_is_joined_by_its_id_unless_one_only_watches(seated):
    game = seated("--name", "ada", "--against", "anyone")
    assert seated("--name", "ada", game.id).status == "waiting"
    assert seated("--name", "bob", game.id, "--watch").my_seats == ()
    assert seated("--name", "bob", game.id).my_seats == (1,)
    assert seated("--name", "eve", game.id).my_seats == ()


def test_the_list_has_scores_only_for_games_that_have_started(server, seated):
    waiting = seated("--name", "ada", "--against", "anyone", "--against", "friend")
    playing = seated("--name", "ada", "--solo")
    lines = play(server, "", "--name", "ada", "--list").splitlines()
    assert f"  {waiting.id}  waiting    ada, (free seat), (free seat)" in lines
    assert f"  {playing.id}  your turn  ada 0" in lines


def test_the_list_begins_with_an_old_game_that_awaits_the_player(server, ada, bob):
    awaiting = start(ada, bob, racks="A/B")
    for _ in range(_LISTED):
        ada.pass_turn(start(ada, bob, racks="A/B"))
    lines = play(server, "", "--token", ada.token, "--list").splitlines()
    assert lines[lines.index("Your games") + 1].startswith(f"  {awaiting.id}  your turn")


def test_seats_teams_and_settings_are_as_asked(seated, ada, bob):
    team = f"{ada.get_me().id}+{bob.get_me().id}"
    game = seated(
        *("--name", "eve", "--against", team, "--against", "beginner", "--pass-and-play"),
        *("--clock", "10+5", "--overtime", "2", "--rules", "tournament", "--challenge", "five_point"),
    )
    assert [seat.name for seat in game.seats] == ["eve", "eve", "ada & bob", "beginner"]
    assert (game.clock.bank_seconds, game.clock.increment_seconds, game.clock.overtime_minutes) == (600, 5, 2)
    assert (game.rules.preset, game.rules.challenge) == ("tournament", "five_point")


def test_a_player_is_remembered_under_a_new_name_and_deleted_only_after_asking(server, seated):
    def run(*arguments, typed=None):
        return CliRunner().invoke(command, [*arguments, "--url", server.url], input=typed).output

    assert "no such player" in run("--delete-me")
    ada, _ = (seated("--name", name, "--solo").seats[0].players[0] for name in ("ada", "bob"))
    assert "Choose another" in run("--rename", "bob") and run("--rename", "Ada L") == "You are now Ada L.\n"
    assert "Aborted" in run("--name", "Ada L", "--delete-me", typed="n\n")
    assert f"You are Ada L, player {ada.id}." in run("--list")
    assert "Ada L has been deleted" in run("--delete-me", typed="y\n") and "You are bob" in run("--list")


def test_plain_text_shows_what_was_said(server, ada, bob):
    game = start(ada, bob, racks="A/B")
    bob.send_message(game.id, "Good luck")
    arguments = [COMMAND, "play", game.id, "--url", server.url, "--token", ada.token]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as shown:
        assert "bob says: Good luck\n" in shown.stdout
        assert "Good luck" not in shown.communicate("say You too\nquit\n")[0]
    assert bob.list_messages(game.id).messages[-1].text == "You too"


def test_a_token_is_not_sent_to_the_server_of_a_link(server):
    link = f"{server.url.replace('127.0.0.1', 'localhost')}/games/abc"
    result = CliRunner().invoke(command, [link, "--url", server.url, "--token", "secret"])
    assert result.exit_code == 2 and "another server" in result.output


def test_the_shell_completes_my_games_and_the_levels(server):
    client = Client(server.url)
    sign_in(client, "ada")
    game = client.create_game([ME])

    def complete(*words):
        variables = {"_PLAY_COMPLETE": "bash_complete", "TRIPLEWORD_URL": server.url}
        variables |= {"COMP_WORDS": " ".join(("play", *words)), "COMP_CWORD": str(len(words))}
        return CliRunner().invoke(command, env=variables).output.split()

    assert complete("") == [f"plain,{game.id}"]
    assert complete("--level", "gr") == ["plain,greedy"]


def test_the_screen_scores_a_play_as_it_is_typed_and_shows_the_answer_unasked(ada, bob):
    game, shown = start(ada, bob, racks="CATSXYE/SBDEFGH"), io.StringIO()
    output = Vt100_Output(shown, lambda: Size(rows=24, columns=80), enable_cpr=False)

    def run():
        with create_app_session(keys, output):
            FullScreenInterface(Session(ada, game)).run()

    def appears(text):
        keys.send_text("\x0c")  # Ctrl-L draws it all again, rather than only what changed
        return running.result() if running.done() else text in shown.getvalue()

    with create_pipe_input() as keys, ThreadPoolExecutor() as pool:
        running = pool.submit(run)
        try:
            keys.send_text("1a cat\r")
            eventually(lambda: appears("H8"))
            keys.send_text("\x158h cat")
            eventually(lambda: appears("10 points"))
            keys.send_text("\r")
            bob.make_move(bob.wait_for_game(game), "8H CATS")
            eventually(lambda: appears("bob played 8H CATS for 6."))
            bob.send_message(game.id, "Thanks" + "!" * 200)
            eventually(lambda: appears("bob says: Thanks!") and appears("(type chat)"))
        finally:
            keys.send_text("\x03")
        running.result()
