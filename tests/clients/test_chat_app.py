"""The example app, run as docs/frontends/apps.md says."""

import subprocess
import sys

from tests.support.manual import ROOT
from tripleword_client import Client, sign_in


def client_of(app, user):
    return app.acting_as(app.find_managed_player("user", user).id)


def test_the_example_app_serves_several_users_from_webhooks(server):
    command = [sys.executable, ROOT / "clients/examples/chat_app.py", server.url]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as app:

        def say(line, answer):
            """Returns the user who is given the answer, and the lines up to it."""
            app.stdin.write(line + "\n")
            heard = []
            for each in app.stdout:
                heard.append(each)
                if answer in each:
                    return each.split()[0].removeprefix("@"), "".join(heard)
            raise AssertionError(heard)

        assert say("ada: play bob", "ada offers you a game")[0] == "bob"
        first, _ = say("bob: accept", "Your turn")
        [second] = {"ada", "bob"} - {first}
        user, board = say(f"{second}: pass", "not your turn")
        sign_in(owner := Client(server.url), "chat app")
        game = next(client_of(owner, first).list_my_games())
        assert user == second and "".join(game.rack) in board.replace(" ", "")

        assert say("eve: play computer", "Your turn")[0] == "eve"
        eve = client_of(owner, "eve")
        for best in eve.list_legal_moves(next(eve.list_my_games()), limit=1):
            say(f"eve: {best.play}", "@eve Your turn")
            assert next(eve.list_my_games()).seats[0].score == best.score
        assert say(f"{first}: pass", "Your turn")[0] == second
        assert say(f"{second}: say Well played", f"{second} says: Well played")[0] == first
        told = {say(line, "The game is over")[0] for line in (f"{second}: resign", "")}
        assert told == {"ada", "bob"}
        assert say("bob: rematch", "bob offers you a rematch")[0] == "ada"
        assert say("ada: accept", "Your turn")[0] == second
    assert app.returncode == 0 and len(owner.call("list_managed_players")["items"]) == 3
