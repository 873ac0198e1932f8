import pytest

from tripleword.app.names.reserved import is_reserved
from tripleword.engine.levels import LEVELS

REFUSED = [
    *LEVELS,
    *[
        "operator",
        "The Operator",
        "OPERAT0R",
        "0perator",
        "Moderator Bob",
        "ModeratorBob",
        "[ADMIN] x",
        "admin123",
    ],
    *[
        "adrnin",
        "AdmIn",
        "admln",
        "a d m i n",
        "o.p.e.r.a.t.o.r",
        "4dmin",
        "Tripleword",
        "Tripleword Team",
        "mod",
    ],
    *["Expert 2", "expert (1)", "computer:expert", "Computer (club)", "*greedy*", "3xpert", "deleted player"],
    "\u043e\u0440\u0435r\u0430t\u043er",  # Cyrillic letters
    "\u0395\u03a7\u03a1\u0395R\u03a4",  # Greek
    "\u0430\u0434\u043c\u0438\u043d",  # "admin" in Russian
    "\uff41\uff44\uff4d\uff49\uff4e",  # full width
    "\U0001d41a\U0001d41d\U0001d426\U0001d422\U0001d427",  # bold
    "\u1d00\u1d05\u1d0d\u026a\u0274",  # small capitals
    "\u00e9xp\u00e8rt",
    "ad\u200dmin",
    "expert\u3164",  # a filler that shows as nothing
    "expert \U0001f916",
]
ALLOWED = [
    *["ada", "Badminton Ace", "cooperator", "TripleWordScore", "greedy bot", "Club Secretary", "Armstrong"],
    *["Modesty", "Ann Sharp", "expertise", "player 4f2a", "1234", "???", "the team", "Vladimir", "Zoë"],
    "\u674e\u5a1c",
    "\u0418\u0432\u0430\u043d",
    "\U0001f600",
]


@pytest.mark.parametrize("name", REFUSED, ids=ascii)
def test_a_name_that_passes_for_staff_or_a_level_is_reserved(name):
    assert is_reserved(name)


@pytest.mark.parametrize("name", ALLOWED, ids=ascii)
def test_an_ordinary_name_is_not(name):
    assert not is_reserved(name)


def test_no_way_of_naming_a_player_takes_a_reserved_name_but_the_operators(backend):
    ada = backend.player()
    user = ada.post("/me/players", name="user")["id"]
    for caller, method, path in [
        (backend.visitor, "POST", "/players"),
        (ada, "PATCH", "/me"),
        (ada, "POST", "/me/players"),
        (ada, "PATCH", f"/me/players/{user}"),
    ]:
        refusal = caller.call(method, path, {"name": "M0derator"}).expect(422, "invalid_request")
        assert "could pass for the server's staff" in refusal["detail"]
    own = backend.operator.post("/players", name="Moderator")
    type(ada)(backend, own["id"], own["token"]).call("PATCH", "/me", {"name": "Moderator"}).expect(200)
