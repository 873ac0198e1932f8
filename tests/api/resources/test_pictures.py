import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from tripleword.formats.pictures.shapes import font
from tripleword.formats.tile_sets import shipped_tile_sets

FORMATS = ("svg", "png", "txt")
LAST = (0xFF, 0xB6, 0x48)


@pytest.fixture
def table(backend):
    game, first, second = backend.table("ACTQVVW", "DGOEEU?")
    first.post(f"{game}/moves", play="8H CAT")
    second.post(f"{game}/moves", play="K8 sOD")
    return game, first, second


def fetch(caller, path):
    reply = caller.call("GET", path)
    reply.expect(200)
    return reply.data


def labels(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_the_text_has_the_board_the_last_play_the_scores_and_the_readers_rack(table):
    game, first, _ = table
    lines = fetch(first, f"{game}/board.txt").decode().splitlines()
    assert lines[0] == "    A  B  C  D  E  F  G  H  I  J  K  L  M  N  O"
    assert lines[8] == " 8  =  .  .  '  .  .  .  C  A  T [s] '  .  .  ="
    rack = " ".join(first.get(f"{game}/racks/0")["tiles"])
    assert lines[17:] == [
        ">   10  p0",
        "     8  p1",
        "Last play: K8 SOD for 8 points. 80 in the bag.",
        f"Rack: {rack}",
    ]
    assert fetch(first, f"{game}/board.txt?rack=false&scores=false").decode().splitlines() == lines[:16]


def test_a_past_version_is_drawn_as_it_stood_and_may_be_cached(backend, table):
    game, first, _ = table
    path = f"{game}/board.txt?version={first.get(game)['version'] - 1}"
    assert b"[C][A][T] . " in fetch(first, path)
    assert first.call("GET", path).headers["Cache-Control"] == "private, max-age=300"
    assert backend.visitor.call("GET", path).headers["Cache-Control"] == "public, max-age=300"
    assert (
        backend.visitor.call("GET", f"{path}&scores=false").headers["Cache-Control"]
        == "public, max-age=86400"
    )
    etag = first.call("GET", f"{game}/board.png").headers["ETag"]
    assert first.call("GET", f"{game}/board.png", headers={"If-None-Match": etag}).status == 304
    first.post(f"{game}/passes")
    assert first.call("GET", f"{game}/board.png", headers={"If-None-Match": etag}).status == 200


@pytest.mark.parametrize("kind", FORMATS)
def test_no_picture_depends_on_a_hidden_rack(backend, kind):
    games = [backend.table("ACTQVVW", rack) for rack in ("DGOEEUU", "JKXZ??S")]
    assert len({fetch(first, f"{game}/board.{kind}") for game, first, _ in games}) == 1
    assert len({fetch(backend.visitor, f"{game}/board.{kind}") for game, _, _ in games}) == 1
    assert len({fetch(second, f"{game}/board.{kind}") for game, _, second in games}) == 2

    game, first, second = games[0]
    first.call("GET", f"{game}/board.{kind}?seat=1").expect(403, "not_your_seat")
    first.post(f"{game}/resignations")
    assert fetch(backend.visitor, f"{game}/board.{kind}?seat=1") == fetch(second, f"{game}/board.{kind}")


@pytest.mark.parametrize("kind", FORMATS)
def test_a_private_game_has_no_picture_for_a_stranger(backend, kind):
    game, _, _ = backend.table("ACTQVVW", "DGOEEUU", private=True)
    backend.visitor.call("GET", f"{game}/board.{kind}").expect(404, "not_found")


def test_the_png_marks_the_last_play_and_follows_the_theme(table):
    game, first, _ = table
    light, dark = (
        Image.open(BytesIO(fetch(first, f"{game}/board.png?scores=false&theme={theme}")))
        for theme in ("light", "dark")
    )
    squares = [(row, col) for row in range(15) for col in range(15)]
    marked = [(row, col) for row, col in squares if light.getpixel((34 + col * 42, 36 + row * 42)) == LAST]
    assert marked == [(7, 10), (8, 10), (9, 10)]
    assert sum(dark.getpixel((0, 0))) < 100 < 600 < sum(light.getpixel((0, 0)))


def test_a_name_stays_text_in_a_picture_and_in_a_links_preview(backend):
    name = '"><script>&\uffff'
    game = backend.player(name).create({"players": ["me"]})
    assert name[:-1] in labels(fetch(backend.visitor, f"{game}/board.svg"))
    page = backend.app.test_client().get(game).text
    assert 'content="&#34;&gt;&lt;script&gt;&amp; 0"' in page and "<script>" not in page


def test_a_public_games_link_unfurls_with_its_latest_picture_and_a_private_ones_does_not(backend, table):
    game, first, _ = table
    browser = backend.app.test_client()
    page = browser.get(game)
    [address] = re.findall(r'"og:image" content="(.*?)"', page.text)
    assert browser.get(address).data == fetch(backend.visitor, f"{game}/board.png")
    first.post(f"{game}/passes")
    assert browser.get(game, headers={"If-None-Match": page.headers["ETag"]}).status_code == 200

    private, _, _ = backend.table("ACTQVVW", "DGOEEUU", private=True)
    assert browser.get(private).text == browser.get("/games/none").text == browser.get("/").text


def test_the_font_has_every_letter_of_the_tile_sets_that_ship():
    missing = bytes(font(24).getmask("\u0e01"))  # Thai, which it lacks
    letters = {char for tiles in shipped_tile_sets().values() for char in "".join(tiles.letters)}
    assert [char for char in letters if bytes(font(24).getmask(char)) == missing] == []


def test_a_file_can_be_asked_for_as_plain_bytes(table):
    game, first, _ = table
    for accepted, given in (("application/octet-stream",) * 2, ("*/*", "image/png")):
        reply = first.call("GET", f"{game}/board.png", headers={"Accept": accepted})
        assert (reply.headers["Content-Type"], reply.data[:4]) == (given, b"\x89PNG")
