import pytest


@pytest.fixture
def invited(backend):
    """A private game's creator, its path, and the codes of its two other seats."""
    ada = backend.player("Ada")
    game = ada.create({"players": ["me"]}, {"invite": True}, {"invite": True}, private=True)
    return ada, game, [seat["invite"] for seat in ada.get(game)["seats"][1:]]


def check(backend, game, code):
    return backend.visitor.call("POST", f"{game}/invitation-checks", {"invite": code})


def test_a_code_shows_its_private_game_and_no_other_code(backend, invited):
    _, game, (mine, other) = invited
    shown = check(backend, game, mine).expect(200)
    assert shown["seats"][0]["players"][0]["name"] == "Ada" and other not in str(shown)
    assert check(backend, game, "wrong").expect(404) == check(backend, "/games/none", mine).expect(404)


def test_a_code_shows_nothing_once_it_is_used_or_its_game_cancelled(backend, invited):
    ada, game, (used, other) = invited
    backend.player("Bob").post(f"{game}/seats", invite=used)
    check(backend, game, used).expect(409, "seat_taken")
    ada.call("DELETE", game).expect(200)
    check(backend, game, other).expect(409, "game_over")
