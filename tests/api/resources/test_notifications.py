from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backend import Caller
from tests.support.server import eventually
from tests.tournaments.events import organise
from tripleword.store.accounts.notifications import KEPT

ME = {"players": ["me"]}
PATH = "/me/notifications"


def told(player):
    return [(each["type"], each["about"], each["text"]) for each in player.get(PATH)["items"]]


def invite(host, guest):
    return f"/games/{host.post('/games', seats=[ME, {'players': [guest.id]}])['id']}"


def test_each_stage_of_a_game_is_listed_only_while_it_stands(backend):
    ada, bob = backend.player("Ada"), backend.player("Bob")
    game = invite(ada, bob)
    assert (told(ada), told(bob)) == ([], [("invitation", "Ada", None)])
    bob.post(f"{game}/seats")
    assert (told(ada), told(bob)) == ([("game_started", "Bob", None)], [("game_started", "Ada", None)])
    ada.post(f"{game}/resignations")
    assert told(ada) == told(bob) == []
    offer = bob.post(f"{game}/rematch")
    assert told(ada) == [("rematch", "Bob", None)]
    version = ada.get(PATH)["version"]
    bob.call("DELETE", f"/games/{offer['id']}").expect(200)
    assert told(ada) == [] and ada.get(PATH)["version"] > version


def test_moves_bots_and_ones_own_new_games_make_none(backend):
    ada, bot = backend.player("Ada"), backend.player("Bot", bot=True)
    game = f"/games/{ada.post('/games', seats=[ME])['id']}"
    ada.post(f"{game}/passes")
    invite(ada, bot)
    assert ada.get(PATH)["version"] == bot.get(PATH)["version"] == 0


def test_a_message_is_listed_until_it_is_answered_and_never_if_muted_or_blocked(backend):
    game, a, b = backend.table("A", "B")

    def messages():
        return [text for kind, _, text in told(b) if kind == "message"]

    for text in ("One", "Two"):
        a.post(f"{game}/messages", text=text)
    assert messages() == ["Two"]
    for path in (f"{game}/mute", f"/me/blocks/{a.id}"):
        version = b.get(PATH)["version"]
        b.call("PUT", path).expect(204)
        assert messages() == [] and b.get(PATH)["version"] > version
        b.call("DELETE", path).expect(204)
    b.post(f"{game}/messages", text="Three")
    assert messages() == []


def test_a_new_name_wakes_a_waiting_poll(backend):
    ada = backend.player("Ada")
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ada.get, f"{PATH}?after=0&wait=60")
        eventually(lambda: backend.service.changes._waiters)
        ada.call("PATCH", "/me", {"name": "Ada L"}).expect(200)
        assert poll.result(50)["player"]["name"] == "Ada L"


def test_a_flood_of_invitations_is_cut_short_and_hides_no_game_and_all_go_after_a_day(backend):
    _, ada, pest = backend.table("A", "B")
    for _ in range(KEPT + 2):
        invite(ada, pest)
    assert [kind for kind, *_ in told(pest)] == ["game_started"] + ["invitation"] * KEPT
    assert all(backend.service.redis.pttl(key) > 0 for key in backend.service.redis.keys("*:notifications*"))
    backend.wait(24 * 3600 + 1)
    assert told(pest) == []


@pytest.mark.parametrize("kind", ["invitation", "game_started", "message"])
def test_a_flood_from_one_account_pushes_out_only_its_own(backend, kind):
    ada, friend, app = (backend.player(name) for name in ("Ada", "Friend", "App"))

    def cause(sender):
        backend.wait(1)
        if kind == "invitation":
            invite(sender, ada)
        else:
            sender.post(sender.create({"players": ["me", ada.id]}) + "/messages", text="Hello")

    for _ in range(3):
        cause(friend)
    for _ in range(KEPT + 2):
        made = app.post("/me/players", name="Pest")
        cause(Caller(backend, made["id"], made["token"]))
    cause(backend.player("Other"))
    listed = [about for each, about, _ in told(ada) if each == kind]
    assert listed == ["Other", *["Pest"] * (KEPT - 4), *["Friend"] * 3]


def test_those_whose_cause_has_gone_take_no_room_and_among_many_senders_the_oldest_goes(backend):
    ada, hosts = backend.player("Ada"), [backend.player(str(number)) for number in range(KEPT + 1)]

    def send(host):
        backend.wait(1)
        return invite(host, ada)

    send(hosts[0])
    for host in hosts[1:]:
        host.call("DELETE", send(host)).expect(200)
    assert told(ada) == [("invitation", "0", None)]
    for host in hosts[1:]:
        send(host)
    assert [int(about) for _, about, _ in told(ada)] == list(range(KEPT, 0, -1))


def test_a_block_hides_that_players_invitations_announcements_and_rulings(backend):
    ada, bob = backend.player("Ada"), backend.player("Bob")
    path, pest = organise(backend, ada, bob, format="round_robin", games_per_pairing=1)
    backend.work()
    invite(pest, ada)
    pest.post(f"{path}/announcements", text="Abuse")
    pest.call("PUT", f"{path}/results/0-0", {"winner": None, "reason": "Abuse"}).expect(200)
    assert [kind for kind, *_ in told(ada)] == ["ruling", "announcement", "invitation"]
    ada.call("PUT", f"/me/blocks/{pest.id}").expect(204)
    assert told(ada) == [] and len(told(bob)) == 2
