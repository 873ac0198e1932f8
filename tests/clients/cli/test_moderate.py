import json

from click.testing import CliRunner

from tripleword_client.cli import moderate, report


def run(command, url, token, *arguments):
    return CliRunner().invoke(command, [*arguments, "--url", url, "--token", token])


def test_a_report_is_made_and_dealt_with_from_a_terminal(server, sign_up, ada, bob):
    mod, bob_id = sign_up("mo"), bob.get_me().id

    def lines(*arguments, token=mod.token):
        result = run(moderate.command, server.url, token, *arguments)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()

    assert "Only a moderator" in run(moderate.command, server.url, mod.token, "reports").stderr
    assert f"mo ({mod.get_me().id})" in lines(
        "moderators", "--add", mod.get_me().id, token=server.operator_token
    )
    game = bob.take_seat(ada.create_game([{"players": ["me"]}, {"players": [bob_id]}]).id)
    bob.send_message(game.id, "You stink")
    made = run(report.command, server.url, ada.token, "message", f"{game.id}:1", "Rude").stdout.strip()
    [line] = [each for each in lines("reports") if each.startswith(made)]
    assert f'message {game.id}:1 of bob ({bob_id})  "You stink"  from ada' in line
    assert lines("chat", made) == [f"1  bob ({bob_id}): You stink"]
    assert lines("remove-message", made, "1", "--reason", "Rude") == lines("close", made) == []

    assert (
        "such as 30m"
        in run(moderate.command, server.url, mod.token, "mute", bob_id, "--reason", "x", "--for", "7").stderr
    )
    [suspension] = map(json.loads, lines("suspend", bob_id, "--reason", "Rude", "--for", "7d", "--json"))
    assert bob.call("get_me")["suspension"]["until"] == suspension["until"] > suspension["at"]
    lines("undo", suspension["id"])
    lines("mute", bob_id, "--reason", "Rude")
    lines("lift", "mute", bob_id)
    lines("void", bob_id, "--reason", "Engine", "--since", "2020-01-01")
    assert '"bob" -> "rose"' in lines("rename", "player", bob_id, "rose", "--reason", "Rude")[0]
    lines("remove", "game", game.id, "--reason", "Rude")
    tournament = bob.call("create_tournament", format="swiss", name="Stink cup")["id"]
    assert '"A tournament"' in lines("rename", "tournament", tournament, "--reason", "Rude")[0]
    lines("remove", "tournament", tournament, "--reason", "Rude")
    done = [line.split()[3] for line in lines("log", "--moderator", mod.get_me().id)][::-1]
    assert " ".join(done) == (
        "read_chat remove_message close_report suspend undo mute lift_mute void_games replace_name "
        "remove_game replace_title remove_tournament"
    )
