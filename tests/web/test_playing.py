import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.browsing import ME, PHONE, opening

BEGINNER = {"computer": "beginner"}
CASUAL_RULES = {"preset": "casual"}


def play_to_the_end(visitor, player, path, lay):
    """Makes every move through the page. The API only suggests them."""
    while (game := player.await_turn(path))["status"] != "over":
        expect(visitor.page.locator(".seat .score")).to_have_text([str(s["score"]) for s in game["seats"]])
        expect(visitor.button("Pass")).to_be_enabled()
        if play := player.best_play(path, game):
            lay(play["tiles"])
            expect(visitor.note).to_contain_text(f" for {play['score']} point")
            visitor.press("Play")
        else:
            visitor.press("Pass")
            visitor.answer("Pass")
        assert player.get(path, after=game["version"], wait=30)["version"] > game["version"]
    return game


def test_a_newcomer_types_a_name_and_plays_a_whole_game(visit, account):
    ada = visit("/", noting_requests=True)
    ada.page.keyboard.type("Ada\n")
    expect(ada.rack).to_have_count(7)
    expect(ada.page.get_by_role("grid").get_by_role("gridcell")).to_have_count(225)
    player, path = account("unused"), "/games/" + ada.page.url.rpartition("/")[2]
    player.token = ada.page.evaluate("JSON.parse(localStorage['tripleword.v1.identity']).token")

    game = play_to_the_end(ada, player, path, ada.type_play)

    expect(ada.headline).to_contain_text(re.compile("won|tied"))
    for row, seat, change in zip(
        ada.page.locator(".result tbody tr").all(), game["seats"], game["result"]["adjustments"], strict=True
    ):
        shown = [int(cell.replace("−", "-")) for cell in row.locator("td").all_inner_texts()]
        assert shown == [seat["score"] - change, change, seat["score"]]
    assert not any(player.token in url for url in ada.requests)
    assert {urlsplit(url).netloc for url in ada.requests} == {urlsplit(player.url).netloc}

    ada.press("Rematch")
    expect(ada.button("Exchange")).to_be_visible()
    assert not ada.page.url.endswith(path)


def test_a_game_is_played_to_its_end_by_touch_on_a_phone(visit, account):
    ada = account("Ada")
    path = ada.new_game({"computer": "greedy"}, seed=3, rules=CASUAL_RULES)
    ada.play_out(path, turns=7)
    phone = visit(path, ada, device=PHONE)
    play = phone.button("Play").bounding_box()
    assert play["y"] + play["height"] <= PHONE["viewport"]["height"]

    play_to_the_end(phone, ada, path, phone.tap_play)

    expect(phone.page.get_by_role("heading", name="Result")).to_be_visible()
    assert phone.overflow() == 0


@pytest.fixture
def table(visit, account):
    """Ada, on turn with QUIZAE and a blank, against a beginner."""
    ada = account("Ada")
    return visit(ada.new_game(BEGINNER, position=opening("QUIZAE?", "NNRRTTO"), rules=CASUAL_RULES), ada)


def test_a_refused_move_says_why_and_leaves_the_tiles_even_after_a_reload(table):
    table.type_word("H8", "zqi")
    table.page.keyboard.press("Enter")
    expect(table.page.locator(".note.refused")).to_contain_text("ZQI")
    expect(table.laid).to_have_text(["Z", "Q", "I"])

    table.page.reload()
    expect(table.laid).to_have_text(["Z", "Q", "I"])
    table.press("Recall tiles")
    expect(table.rack).to_have_count(7)


def test_tiles_are_dragged_to_the_board_about_it_and_along_the_rack(table):
    table.tile("Z").drag_to(table.page.locator(".slot").first)
    expect(table.rack.first).to_have_text("Z")
    table.tile("Q").drag_to(table.square("H8"))
    table.tile("A").drag_to(table.square("H9"))
    table.square("H9").drag_to(table.page.locator(".slot").last)
    expect(table.rack.last).to_have_text("A")
    table.tile("?").drag_to(table.square("K3"))
    table.answer("I")
    table.square("K3").drag_to(table.square("I8"))
    expect(table.square("I8")).to_have_accessible_name("I8, blank as I, not yet played")
    expect(table.note).to_have_text("QI for 20 points")


def test_a_finger_drags_a_tile_without_scrolling_the_page(visit, account):
    ada = account("Ada")
    phone = visit(ada.new_game(position=opening("QUIZAE?")), ada, device=PHONE)
    tile, square = phone.tile("Q").bounding_box(), phone.square("H9").bounding_box()
    screen = phone.context.new_cdp_session(phone.page)
    for kind, box in [("touchStart", tile), ("touchMove", square), ("touchEnd", None)]:
        points = [{"x": box["x"] + 10, "y": box["y"] + 16}] if box else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    # The tile is carried above the finger, where it can be seen.
    expect(phone.square("H8")).to_have_accessible_name("H8, Q, 10 points, not yet played")
    assert phone.page.evaluate("scrollY") == 0


def test_the_keyboard_alone_is_enough(table):
    keys = table.page.keyboard
    while not table.page.evaluate("document.activeElement.role === 'gridcell'"):
        keys.press("Tab")
    expect(table.square("H8")).to_have_accessible_name("H8, star, double word")
    keys.press("ArrowUp")
    keys.press("Space")
    keys.type("quia")
    keys.press("Backspace")
    keys.type("t")
    expect(table.square("H10")).to_have_accessible_name("H10, blank as T, not yet played")
    keys.type("x")
    expect(table.note).to_have_text("You have no X.")
    keys.press("Enter")
    expect(table.page.get_by_role("log")).to_contain_text("You played QUIT at H7 for 24.")
    expect(table.button("Pass")).to_be_enabled()

    keys.press("?")
    expect(table.dialog).to_contain_text("Rules in force: casual")
    keys.press("Escape")
    keys.press("2")
    keys.type("z\n")
    expect(table.page.locator(".history")).to_contain_text("Exchanged Z")


def test_the_score_of_a_play_lies_on_an_empty_square(visit, account):
    ada = account("Ada")
    board = "/".join(["15"] * 7 + ["CREATION7"] + ["15"] * 7)
    visitor = visit(ada.new_game(position=f"{board} STAREDO 0 0"), ada)
    for start, keys, down, beside in [
        ("I8", "s", False, "J8"),
        ("D9", "te", True, "D7"),
        ("H9", "od", False, "G9"),
    ]:
        visitor.type_word(start, keys, down)
        badge, square = visitor.page.locator(".points").bounding_box(), visitor.square(beside).bounding_box()
        for axis, size in [("x", "width"), ("y", "height")]:
            assert 0 < badge[axis] + badge[size] / 2 - square[axis] < square[size]
        visitor.press("Recall tiles")


def test_shuffling_changes_only_the_order(table):
    before = table.rack.all_inner_texts()
    orders = set()
    for _ in range(4):
        table.press("Shuffle")
        orders.add(tuple(table.rack.all_inner_texts()))
    assert len(orders) > 1
    assert all(sorted(order) == sorted(before) for order in orders)


def test_a_hint_lays_its_play_on_the_board(table):
    table.press("Hint")
    expect(table.page.locator(".candidates button")).to_have_count(5)
    chosen = table.page.locator(".candidates button").nth(2)
    chosen.click()
    word = chosen.locator("strong").inner_text()
    score = chosen.locator(".number").first.inner_text().split()[-1]
    expect(table.note).to_have_text(f"{word.upper()} for {score} points")


def test_a_play_that_the_computer_challenges_off_returns_to_the_rack(visit, account):
    player = account("Ada")
    ada = visit(player.new_game({"computer": "greedy"}, position=opening("QUIZAE?", "NNRRTTO")), player)
    ada.type_word("H8", "zqi")
    ada.press("Play")
    expect(ada.headline).to_contain_text(
        re.compile("challenged ZQI off the board. Computer played .* Your turn")
    )
    expect(ada.rack).to_have_count(7)


def test_pass_and_play_gives_away_no_rack_between_turns(visit, account):
    ada = account("Ada")
    shared = visit(ada.new_game(ME, position=opening("QUIZAEE", "JXKNNRT")), ada)
    unseen = shared.page.get_by_role("list", name="Unseen tiles")
    expect(shared.rack).to_have_count(0)
    expect(unseen).to_contain_text("Q1")

    shared.press("Show Ada 1’s tiles")
    expect(unseen).not_to_contain_text("Q1")
    expect(unseen).to_contain_text("J1")
    shared.press("Exchange")
    shared.answer("Z, 10 points")
    shared.answer("Exchange 1 tile")

    expect(shared.page.locator(".history")).to_contain_text("Exchanged 1")
    expect(shared.rack).to_have_count(0)
    shared.press("Show Ada 2’s tiles")
    expect(shared.rack).to_have_text(list("JKNNRTX"))


def test_the_clock_runs_on_the_servers_time_and_ends_the_game(visit, account):
    ada = account("Ada")
    visitor = visit("/", ada)
    visitor.page.clock.set_system_time(0)
    visitor.open(ada.new_game(BEGINNER, position=opening("QUIZAE?", ""), clock={"bank_seconds": 600}))
    clocks = visitor.page.get_by_role("timer")
    expect(clocks).to_have_text([re.compile(r"^9:\d\d$"), "10:00"])

    visitor.open(ada.new_game(BEGINNER, position=opening("QUIZAE?", ""), clock={"move_seconds": 1}))
    expect(visitor.headline).to_have_text("Computer won on time.")
