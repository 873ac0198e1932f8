import io
import json

import pytest
import requests
from click.testing import CliRunner

from tests.clients.games import Network, start
from tripleword_client import Unreachable
from tripleword_client.cli.export import command


def play(client, count):
    """Returns the ids, newest first."""
    games = [client.make_move(start(client, racks="CATSXYE"), "8H CAT") for _ in range(count)]
    return [client.resign(game).id for game in games][::-1]


def export(client, *arguments):
    return CliRunner().invoke(command, [*map(str, arguments), "--url", client.url, "--token", client.token])


def test_games_are_written_as_lines_or_as_records(ada, tmp_path):
    ids = play(ada, 2)
    assert [json.loads(line)["id"] for line in export(ada).stdout.splitlines()] == ids
    assert export(ada, "--rated").stderr == "Wrote 0 games.\n"
    assert export(ada, ada.get_me().id, "--gcg", "-o", tmp_path / "records").exit_code == 0
    for each in ids:
        assert (tmp_path / f"records/{each}.gcg").read_bytes() == ada.call("get_gcg", game_id=each)


def test_an_export_that_fails_says_why_and_leaves_the_last_one(ada, tmp_path):
    (file := tmp_path / "games.ndjson").write_text("earlier")
    result = export(ada, "--since", "May", "-o", file)
    assert result.exit_code == 1 and "since: Must be like 2027-01-09" in result.stderr
    assert (file.read_text(), list(tmp_path.glob("*.partial"))) == ("earlier", [])


@pytest.mark.parametrize("kept", [0, 50])
@pytest.mark.parametrize("patience", [0, 30])
def test_a_download_that_is_cut_short_goes_on_or_says_so(sign_up, patience, kept):
    def cut_in_the_second_line(request, deliver):
        reply, lines = requests.Response(), deliver().content.splitlines(keepends=True)
        reply.status_code, reply.raw = 200, io.BytesIO(lines[0] + b"".join(lines[1:])[:kept])
        return reply

    network = Network()
    ada = sign_up("ada", session=network.session, patience=patience)
    ids = play(ada, 3)
    network.fault = cut_in_the_second_line
    if patience:
        assert [game["id"] for game in ada.export_games()] == ids
    else:
        with pytest.raises(Unreachable, match="cut short"):
            list(ada.export_games())
