"""Several browsers at one game."""

import re

import requests
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import Account, opening

MY_TURN = re.compile("^● Your turn")


def choose(visitor, name):
    visitor.page.get_by_role("radio", name=name).check()


def test_a_friend_joins_a_private_game_by_its_link(visit):
    ada = visit("/")
    ada.page.get_by_label("Your name").fill("Ada")
    choose(ada, "A friend")
    ada.page.get_by_text("Options").click()
    ada.page.get_by_label("Private").check()
    ada.press("Start game")
    link = ada.page.get_by_label("Send this link").input_value()

    bob = visit(link, noting_requests=True)
    bob.page.keyboard.type("Bob\n")

    for each in (ada, bob):
        expect(each.rack).to_have_count(7)
        expect(each.page.locator(".seat .who")).to_have_text(["Ada", "Bob"])
    assert any(url.endswith("/seats") for url in bob.requests)
    assert not any(link.partition("#invite=")[2] in url.partition("#")[0] for url in bob.requests)
    expect(visit(bob.page.url).page.get_by_role("heading")).to_have_text("Not found")


def test_two_browsers_play_each_other_with_challenges_while_a_third_watches(visit, account):
    players = account("Ada"), account("Bob")
    path = players[0].new_game(
        players[1], position=opening("QUIZAEE", "CATSNNR"), rules={"challenge": "double"}
    )
    ada, bob, watcher = visit(path, players[0]), visit(path, players[1]), visit(path)
    expect(ada.page).to_have_title(MY_TURN)
    expect(bob.page).not_to_have_title(MY_TURN)
    expect(bob.button("Hint")).to_have_count(0)

    bob.type_word("A1", "ran")
    ada.type_word("H8", "zqi")
    ada.press("Play")
    expect(bob.page).to_have_title(MY_TURN)
    expect(bob.laid).to_have_text(["R", "A", "N"])
    expect(watcher.page.locator(".board .last")).to_have_text(["Z", "Q", "I"])
    expect(watcher.rack).to_have_count(0)

    bob.press("Challenge")
    bob.answer("Challenge")
    expect(ada.headline).to_contain_text("Bob challenged ZQI off the board.")
    assert sorted(ada.rack.all_inner_texts()) == list("AEEIQUZ")
    expect(watcher.page.locator(".board .tile")).to_have_count(0)

    bob.press("Recall tiles")
    bob.type_word("H8", "cats")
    bob.press("Play")
    ada.press("Challenge")
    ada.answer("Challenge")
    expect(bob.headline).to_have_text("Ada challenged, but CATS is good. Ada lost a turn. Your turn.")

    ada.press("Resign")
    ada.answer("Resign")
    expect(watcher.headline).to_have_text("Bob won by resignation.")
    ada.press("Rematch")
    bob.press("Accept rematch")
    expect(ada.button("Exchange")).to_be_visible()
    expect(bob.page).to_have_url(ada.page.url)


def test_team_mates_share_a_rack_and_find_the_game_among_their_own(visit, account):
    ada, bob = account("Ada"), account("Bob")
    mate, captain = visit("/", bob), visit("/", ada)
    choose(captain, "Teams")
    captain.page.get_by_label("Your team-mates").fill(f"{ada.url}/players/{bob.id}")
    captain.page.get_by_label("Against").select_option("computer:beginner")
    captain.press("Start game")
    expect(captain.rack).to_have_count(7)

    mate.page.get_by_role("link", name="Ada & Bob v Computer").click()
    expect(mate.rack).to_have_text(captain.rack.all_inner_texts())


def test_an_open_seat_at_a_table_of_four_is_taken_from_the_lobby(visit, account):
    host = visit("/", account("Hostess"))
    choose(host, "Up to four")
    for seat, who in {2: "open", 3: "computer:beginner", 4: "computer:greedy"}.items():
        host.page.get_by_label(f"Seat {seat}").select_option(who)
    host.press("Start game")
    expect(host.page.get_by_role("heading", name="Waiting for players")).to_be_visible()

    guest = visit("/", account("Guest"))
    guest.page.get_by_role("link", name="Hostess (1500?)").click()
    guest.press("Join the game")
    expect(host.page.locator(".seat .who")).to_have_text(["Hostess", "Guest", "Beginner", "Greedy"])


def test_games_that_await_me_come_first(visit, account):
    ada, bob = account("Ada"), account("Bob")
    older, newer = (bob.new_game(ada, position=opening("", "")) for _ in range(2))
    home = visit("/", ada)
    bob.post(f"{older}/passes")
    bob.post(f"{newer}/passes")
    ada.post(f"{newer}/passes")
    mine = home.page.locator("section", has_text="Your games").locator("a.entry")
    expect(mine.locator(".tag")).to_have_text(["Your turn", "Their turn"])
    expect(mine.first).to_have_attribute("href", older)


def test_a_code_carries_an_identity_to_another_device_until_it_is_revoked(visit, account):
    first, second = visit("/me", account("Ada")), visit("/me")
    first.press("Add a device")
    second.page.get_by_label("Sign-in code").fill("nonsense")
    second.press("Sign in")
    expect(second.page.get_by_text("That is not a sign-in code")).to_be_visible()
    second.page.get_by_label("Sign-in code").fill(first.page.get_by_label("Sign-in code").input_value())
    second.press("Sign in")
    expect(second.page.locator("#account")).to_have_text("Ada")

    first.press("Revoke")
    first.answer("Revoke")
    expect(first.button("Revoke")).to_have_count(0)
    second.open("/")
    expect(second.page.get_by_label("Your name")).to_be_visible()


def test_a_move_whose_reply_is_lost_is_made_once(visit, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, position=opening("QUIZAEE", ""))
    visitor = visit(path, ada, noting_requests=True)

    def lose_reply(route):
        route.fetch()
        route.abort()

    visitor.page.route("**/moves", lose_reply, times=1)
    visitor.type_word("H8", "quiz")
    visitor.press("Play")
    expect(visitor.headline).to_contain_text("You played QUIZ")
    bob.post(f"{path}/passes")
    expect(visitor.button("Pass")).to_be_enabled()
    expect(visitor.page.locator(".note.refused")).to_have_count(0)
    assert sum(url.endswith("/moves") for url in visitor.requests) == 2
    assert len(ada.get(f"{path}/moves")["items"]) == 1


def test_a_restart_of_the_service_loses_nothing(visit, tmp_path):
    with Server(tmp_path) as server:
        ada, bob = Account(server.url, "Ada"), Account(server.url, "Bob")
        path = bob.new_game(ada, position=opening("CATSNNR", "QUIZAEE"))
        visitor = visit(path, ada)
        visitor.type_word("I9", "quiz")

        server.stop()
        expect(visitor.page.get_by_text("Connection lost")).to_be_visible()
        server.start()
        bob.post(f"{path}/moves", play="8H AT")

        expect(visitor.headline).to_contain_text("Bob played AT")
        expect(visitor.page.get_by_text("Connection lost")).to_have_count(0)
        visitor.press("Play")
        expect(visitor.headline).to_contain_text("You played QUIZ")


def test_players_chat_mute_block_and_call_the_game_off(visit, account):
    players = account("Ada"), account("Bob")
    path = players[0].new_game(players[1])
    players[0].post(f"{path}/messages", text="<b>Good luck</b>")
    bob = visit(path, players[1])
    lines = bob.page.get_by_role("log", name="Messages").locator("p")
    bob.page.get_by_label("Message", exact=True).press_sequentially("Thanks 123?\n")
    expect(lines).to_have_text(["Ada <b>Good luck</b>", "You Thanks 123?"])
    expect(bob.laid).to_have_count(0)
    bob.press("Mute")
    expect(lines).to_have_text(["You Thanks 123?"])
    bob.press("Unmute")

    bob.press("Call off")
    bob.answer("Call off")
    expect(bob.headline).to_contain_text("cancelled")
    players[0].post(f"{path}/messages", text="Coward")
    expect(lines).to_have_count(3)
    lines.get_by_role("link").first.click()
    bob.press("Block")
    bob.answer("Block")
    expect(bob.button("Unblock")).to_be_visible()
    assert len(players[1].get(f"{path}/messages")["items"]) == 1
    bob.open("/me").press("Unblock")
    expect(bob.button("Block")).to_be_visible()

    invitation = players[0].new_game({"players": [players[1].id]})
    bob.open(invitation).press("Decline and block")
    bob.answer("Block")
    assert players[0].get(invitation, after=1, wait=20)["result"]["reason"] == "cancelled"
    assert [each["name"] for each in players[1].get("/me/blocks")["items"]] == ["Ada"]


def test_a_player_is_warned_of_the_last_pass_and_can_change_their_name_or_leave(visit, account):
    player = account("Ada")
    path = player.new_game()
    player.post(f"{path}/passes")
    ada = visit(path, player)
    expect(ada.note).to_contain_text("ends the game")
    expect(ada.page.locator(".chat")).to_have_count(0)
    ada.press("Pass")
    expect(ada.dialog).to_contain_text("This pass ends the game.")

    ada.open("/me").page.get_by_label("Name", exact=True).fill("Ada L")
    ada.press("Change name")
    expect(ada.page.locator("h1")).to_have_text("Ada L")
    ada.press("Delete my player")
    ada.answer("Delete")
    expect(ada.page.get_by_role("link", name="Sign in").first).to_be_visible()
    assert requests.get(f"{player.url}/v1/players/{player.id}").status_code == 404
