import pytest

from tripleword.store.core.codec import FORMAT, Codec
from tripleword.store.core.errors import Unavailable
from tripleword.store.core.transaction import Conflict

NUMBERS = Codec[list[int]](list[int])


def test_a_value_of_a_later_format_is_refused():
    with pytest.raises(Unavailable, match="newer"):
        NUMBERS.unpack(f"[{FORMAT + 1},[1]]")


@pytest.mark.parametrize("stored", [None, "[1,[7]]", "[2, [ 7 ]]", NUMBERS.pack([7])])
@pytest.mark.parametrize("expected", [None, [7], [8]])
def test_a_guard_compares_values_and_not_their_bytes(backend, stored, expected):
    if stored:
        backend.redis.set("numbers", stored)
    transaction = backend.service.transaction()
    transaction.expect_value("numbers", NUMBERS, expected)
    transaction.do("SET", "done", 1)
    if expected == (stored and [7]):
        transaction.commit()
        assert backend.redis.get("done")
    else:
        with pytest.raises(Conflict):
            transaction.commit()


@pytest.mark.parametrize("earlier", range(1, FORMAT))
def test_a_player_of_an_earlier_format_can_get_a_token_and_a_new_name(backend, earlier):
    ada = backend.player("ada")
    key = f"player:{{{ada.id}}}:profile"
    backend.redis.set(key, b"[%d" % earlier + backend.redis.get(key)[2:])
    assert ada.post("/me/tokens")["token"]
    assert ada.call("PATCH", "/me", {"name": "eve"}).body["name"] == "eve"
