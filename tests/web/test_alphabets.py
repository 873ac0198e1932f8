"""Tiles with accents, and tiles of several letters."""

import pytest
from playwright.sync_api import expect

from tests.support.server import eventually
from tests.web.browsing import opening


@pytest.fixture
def solitaire(server, visit, account):
    """Opens a game with that tile set, those words and that rack."""
    operator, names = account("Operator"), []
    operator.token = server.operator_token

    def start(tile_set, words, rack):
        names.append(name := f"browser-{tile_set}")
        upload = operator.call("PUT", f"/lexicons/{name}", params={"tile_set": tile_set}, data=words.encode())
        eventually(lambda: operator.get(f"/uploads/{upload['id']}")["status"] != "queued")
        ada = account("Ada")
        return visit(ada.new_game(lexicon=name, position=opening(rack), rules={"preset": "casual"}), ada)

    yield start
    for name in names:
        operator.call("DELETE", f"/lexicons/{name}")


def laid_by(visitor, keys):
    """Sent as events, because the test's keyboard has only the keys of an American one."""
    visitor.page.keyboard.press("Escape")
    visitor.hit(visitor.square("H8"))
    for key in keys:
        visitor.page.dispatch_event(":focus", "keydown", {"key": key, "shiftKey": key.isupper()})
    return [tile.get_attribute("aria-label").partition(",")[0] for tile in visitor.laid.all()]


def test_spanish_is_typed_as_it_is_written(solitaire):
    visitor = solitaire("spanish", "chorro\nniño\n", "[CH]COO[RR]Ñ?")
    assert laid_by(visitor, "coño") == ["C", "O", "Ñ", "O"]
    assert laid_by(visitor, "ón") == ["O", "Ñ"]
    assert laid_by(visitor, "llo") == ["blank as LL", "O"]
    assert laid_by(visitor, "CHo") == ["blank as CH", "O"]
    assert laid_by(visitor, "chorro") == ["CH", "O", "RR", "O"]
    visitor.press("Play")
    expect(visitor.headline).to_contain_text("You played CHORRO at 8H for 30.")


def test_catalan_tiles_are_typed_chosen_for_a_blank_and_exchanged(solitaire):
    visitor = solitaire("catalan", "any\ncol·le\n", "[L·L][QU]ÇLAE?")
    assert laid_by(visitor, "quel·la") == ["QU", "E", "L·L", "A"]
    assert laid_by(visitor, "laç") == ["L", "A", "Ç"]
    assert laid_by(visitor, "a") == ["A"]
    visitor.hit(visitor.tile("?"))
    visitor.answer("NY")
    expect(visitor.note).to_have_text("ANY for 2 points")

    visitor.press("Exchange")
    visitor.answer("L·L, 10 points")
    visitor.answer("Exchange 1 tile")
    expect(visitor.page.locator(".history")).to_contain_text("Exchanged [L·L]")
