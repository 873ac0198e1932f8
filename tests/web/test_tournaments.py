import re

from playwright.sync_api import expect

from tests.support.server import eventually
from tests.web.browsing import DESKTOP, PHONE
from tripleword_client import Client, Runner

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
FORENAMES = ("Alexandra", "Christopher", "Li", "Oluwaseun", "Margaret", "Bartholomew")
SURNAMES = ("Montgomery", "Fernández-García", "Wu", "Richardson")


def test_a_tournament_is_created_entered_played_and_rated(visit, account):
    olive = account("Olive")
    organiser = visit("/tournaments", olive)
    page = organiser.page
    page.get_by_label("Tournament name").fill("Friday league")
    page.get_by_label("Games per pairing").fill("1")
    for option in ("Greedy", "Strong", "Rated"):
        page.get_by_role("checkbox", name=option).check()
    organiser.press("Create tournament")
    expect(page.get_by_role("heading", name="2 entrants")).to_be_visible()

    entrant = visit(page.url)
    entrant.press("Enter")
    entrant.page.keyboard.type("Enid\n")
    expect(page.get_by_role("heading", name="3 entrants")).to_be_visible()
    organiser.press("Start")

    for _ in range(2):  # the tournament's page takes an entrant to each game
        entrant.press("Resign")
        entrant.answer("Resign")
        expect(entrant.headline).to_contain_text("won by resignation")
        entrant.page.get_by_role("link", name="Tournament", exact=True).click()

    expect(page.get_by_text("Finished after 3 games.")).to_be_visible()
    standings = page.get_by_role("group", name="Standings")
    winner = standings.get_by_role("link").first.inner_text()
    expect(page.get_by_text(f"First place: {winner}")).to_be_visible()
    expect(standings.get_by_role("row").last).to_contain_text("Enid")
    expect(standings.get_by_role("img")).to_have_count(3)
    expect(
        page.get_by_role("group", name="Crosstable").get_by_role("row").last.get_by_role("cell")
    ).to_have_text(["0–1", "0–1", ""])
    page.locator("section", has_text="Finished games").get_by_role("link").first.click()
    expect(page.get_by_role("heading", name="Result")).to_be_visible()

    enid = entrant.page.evaluate("JSON.parse(localStorage['tripleword.v1.identity']).id")
    eventually(lambda: olive.get(f"/ratings/{enid}")["games"] == 2)
    page.get_by_role("link", name="Leaders").click()
    page.get_by_role("radio", name="People").check()
    page.get_by_role("link", name="Enid").click()
    expect(page.locator(".figures").first).to_contain_text("0–2–0")


def test_a_bots_faults_are_shown_in_the_standings(visit, server):
    answers = iter([7, 7, "1A CAT"])
    with Client(server.url) as bot:
        bot.create_player("flaky", bot=True)
        settings = {"format": "gauntlet", "computers": ["greedy"], "games_per_pairing": 1}
        # Passes must not end the game, though greedy may have no play.
        made = bot.call("create_tournament", **settings, rules={"scoreless_rounds": 4})["id"]
        for operation in ("enter_tournament", "start_tournament"):
            bot.call(operation, tournament_id=made)
        with Runner(bot, lambda game: next(answers, "resign")) as runner:
            runner.enter(made)
    standings = visit(f"/tournaments/{made}").page.get_by_role("group", name="Standings")
    expect(standings.get_by_role("row").last).to_contain_text("3 illegal moves")


def check(visitor):
    """The page as it stands, wide and light, and then narrow and dark."""
    for scheme, device in (("dark", SMALL_PHONE), ("light", DESKTOP)):
        visitor.look(scheme, device)
        assert (visitor.barriers(), visitor.overflow()) == ([], 0), (visitor.page.url, scheme)


def test_an_organiser_runs_a_round_from_the_desk_while_an_entrant_and_the_wall_follow(axe, visit, account):
    olive, *players = (account(name) for name in ("Olive", "Ann", "Ben", "Cat", "Dev", "Eve"))
    settings = {"format": "swiss", "rounds": 2, "games_per_pairing": 1, "manual_rounds": True}
    path = f"/tournaments/{olive.post('/tournaments', **settings, clock={'bank_seconds': 900})['id']}"
    for player in players:
        player.post(f"{path}/entrants")
    desk, ann = visit(f"{path}/desk", olive), visit(path, players[0])
    page = desk.page
    desk.press("Start the tournament")
    page.get_by_label("To all entrants").fill("Welcome, <b>all</b>")

    desk.press("Sit out: Eve")
    desk.answer("Save")
    expect(desk.button("Sit out: Eve")).to_be_focused()
    expect(page.get_by_text("Bye", exact=True)).to_have_count(0)
    page.get_by_role("button", name=re.compile("^Change")).first.press("Enter")
    for label in ("Moves first", "Opponent"):
        desk.dialog.get_by_label(label).select_option(label="Ann")
    desk.answer("Pair them")
    expect(desk.dialog.get_by_role("alert")).to_have_text("An entrant cannot play itself.")
    desk.dialog.get_by_label("Opponent").select_option(label="Dev")
    desk.answer("Pair them")
    expect(desk.dialog).to_have_count(0)
    page.get_by_label("To all entrants").press("Enter")
    expect(ann.page.locator(".announcement")).to_have_text("Welcome, <b>all</b>")
    expect(ann.page.locator(".next-game")).to_contain_text(
        "Round 1: you play Dev. The organiser will start it."
    )
    check(desk)
    check(ann)

    desk.press("Start round 1 now")
    ann.type_word("H8", "")
    watcher = visit(f"{path}/boards")
    expect(watcher.page.locator(".small-board")).to_have_count(2)
    desk.press("Award: Ann v Dev")
    desk.dialog.get_by_label("Winner").select_option(label="Dev")
    desk.dialog.get_by_label("Reason").fill("Ann had to go")
    desk.answer("Award the game")
    expect(ann.headline).to_have_text("The organiser awarded Dev the win.")
    expect(watcher.page.locator(".small-board", has_text="Ann")).to_contain_text("Cancelled")
    check(watcher)

    top = watcher.open(f"{path}/wall").page.get_by_role("row").nth(1)
    expect(top).to_contain_text("Dev")
    desk.press("Correct: Ann v Dev")
    desk.dialog.get_by_label("Winner").select_option(label="Ann")
    desk.dialog.get_by_label("Reason").fill("Wrong way round")
    desk.answer("Correct the result")
    expect(top).to_contain_text("Ann v Dev1–0+50")
    check(watcher)
    expect(ann.headline).to_have_text("The organiser awarded you the win.")
    expect(ann.page.locator(".side")).to_contain_text("It counts by 50 points. Reason: Wrong way round")
    check(ann)

    expect(watcher.page.locator(".announcement")).to_have_text("Welcome, <b>all</b>")
    desk.press("Take down: Welcome, <b>all</b>")
    desk.answer("Take it down")
    expect(watcher.page.locator(".announcement")).to_be_empty()
    page.get_by_label("Starts at").fill("2001-01-01T10:00")
    desk.press("Set the time")
    expect(desk.problem).to_contain_text("That time has passed.")

    # Ann is still on the page of her first game when the second begins.
    olive.call("PUT", f"{path}/results/1-0", json={"winner": None, "reason": "Agreed"})
    desk.press("Start round 2 now")
    second = eventually(lambda: players[0].get(f"{path}/entrants/me/next")["game"])
    expect(ann.page).to_have_url(re.compile(second))


def started(organiser, *entrants, **settings):
    path = f"/tournaments/{organiser.post('/tournaments', clock={'bank_seconds': 900}, **settings)['id']}"
    for entrant in entrants:
        entrant.post(f"{path}/entrants")
    organiser.post(f"{path}/start")
    return path


def test_a_person_on_a_ladder_is_dealt_only_the_games_that_they_ask_for(axe, visit_slowly, account):
    pat, quinn = account("Pat"), account("Quinn")
    path = started(account("Olive"), format="ladder", computers=["casual"], keep_games=1000)
    person = visit_slowly(path, pat, device=SMALL_PHONE)
    expect(person.page.get_by_text("Only its latest 1,000 games are kept")).to_be_visible()
    person.hit_twice(person.button("Enter, ready to play"))
    expect(person.button("Resign")).to_be_visible()

    other = visit_slowly(path, quinn)
    expect(other.page.locator(".next-game:visible")).to_contain_text("Pat is in a game.")
    check(other)
    other.press("Wait for a person")
    expect(other.page.locator(".next-game:visible")).to_contain_text("Waiting for another person.")
    check(other)

    person.press("Resign")
    person.answer("Resign")
    expect(person.button("I’m ready for another")).to_be_visible()
    assert (person.barriers(), person.overflow()) == ([], 0)
    for page in ("/", f"{path}/wall", path):
        person.another_tab(page).page.close()
    assert pat.get(path)["games_playing"] == 0
    person.press("I’m ready for another")
    for visitor in (person, other):
        expect(visitor.page).to_have_title(re.compile("Pat v Quinn|Quinn v Pat"))


def test_a_person_who_is_waiting_on_a_ladder_takes_a_break(visit, account):
    pat = account("Pat")
    path = started(account("Olive"), pat, format="ladder")
    person = visit(path, pat)
    person.press("Take a break")
    expect(person.button("I’m ready")).to_be_focused()
    expect(person.page.get_by_role("group", name="Standings")).to_contain_text("Pat Resting")


def test_an_award_does_not_overwrite_a_result_that_came_while_its_form_was_open(axe, visit_slowly, account):
    olive, ann, ben = (account(name) for name in ("Olive", "Ann", "Ben"))
    path = started(olive, ann, ben, format="swiss", rounds=1, games_per_pairing=1, rated=True)
    desk = visit_slowly(f"{path}/desk", olive, device=SMALL_PHONE)
    desk.press("Award: Ann v Ben")
    desk.dialog.get_by_label("Reason").fill("Ben has gone")
    game = ann.get(f"{path}/entrants/me/next")["game"]
    ann.post(f"/games/{game}/resignations")
    eventually(lambda: olive.get(path)["status"] == "over")
    desk.answer("Award the game")
    expect(desk.dialog.get_by_role("alert")).to_contain_text("Ann v Ben now counts as a win for Ben by 50.")
    assert (desk.barriers(), desk.overflow()) == ([], 0)
    desk.answer("Close")
    expect(desk.button("Correct: Ann v Ben")).to_be_visible()
    assert olive.get(f"{path}/results/{game}")["ruling"] is None


def test_the_form_decides_on_hints_and_a_knockout_has_a_bracket(axe, visit, account):
    olive = account("Olive")
    organiser = visit("/tournaments", olive)
    page = organiser.page
    page.get_by_role("radio", name="Ladder").check()
    expect(page.get_by_label("Games to keep")).to_be_visible()
    check(organiser)
    page.get_by_role("radio", name="Knockout").check()
    page.get_by_label("Games per pairing").fill("1")
    for level in ("Beginner", "Casual", "Greedy", "Scrabbler", "Strong"):
        page.get_by_role("checkbox", name=level).check()
    organiser.press("Create tournament")
    organiser.press("Enter")
    expect(organiser.button("Withdraw")).to_be_visible()
    organiser.press("Start")
    expect(organiser.button("Resign")).to_be_visible()
    expect(organiser.button("Hint")).to_be_hidden()
    page.get_by_role("link", name="Tournament", exact=True).click()
    first = page.get_by_role("list", name="Quarterfinals").get_by_role("listitem")
    expect(first).to_contain_text([re.compile("Olive.*Bye"), "casual", re.compile("strong.*Bye"), "beginner"])
    expect(page.get_by_role("list", name="Semifinals").get_by_role("listitem").first).to_contain_text("Olive")
    expect(page.get_by_role("list", name="Final", exact=True)).to_contain_text("To be decided")
    check(organiser)
    organiser.press("Cancel tournament")
    organiser.answer("Cancel it")
    page.go_back()
    expect(organiser.headline).to_have_text("The tournament was cancelled.")


CUT_OFF = """() => [...document.querySelectorAll(".wall tbody :is(th, td, span)")]
  .filter((cell) => cell.scrollWidth > cell.clientWidth || cell.getBoundingClientRect().bottom > innerHeight)
  .map((cell) => cell.textContent)"""


def test_the_wall_shows_every_row_and_name_in_full_and_tells_namesakes_apart(axe, visit, account):
    names = ["John Smith", "John Smith", *(f"{a} {b}" for a in FORENAMES for b in SURNAMES)]
    olive, *players = map(account, ["Olive", *names])
    path = started(olive, *players, format="swiss", name="Autumn open", manual_rounds=True)
    wall = visit(f"{path}/wall")
    expect(wall.page.get_by_role("rowheader").first).to_have_text("John Smith (1) v John Smith (2)")
    check(wall)
    olive.post(f"{path}/announcements", text=("Lunch is in the hall across the road. " * 14)[:500])
    expect(wall.page.locator(".announcement")).to_contain_text("Lunch")
    for width, height in ((1920, 1080), (1280, 720), (1024, 768)):
        wall.page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: wall.page.evaluate(CUT_OFF) == [])
        expect(wall.page.get_by_role("rowheader")).to_have_count(24)
        assert wall.barriers() == []
    expect(visit(path, players[1]).page.get_by_text("You are listed as John Smith (2).")).to_be_visible()


def test_a_bot_is_found_online_and_its_reason_for_declining_is_shown(axe, visit, account):
    bot = account("nobody")
    bot.token = bot.post("/players", name="Hasty", bot=True)["token"]
    bot.call("PUT", "/me/availability", json={"max_move_seconds": 10})
    person = visit("/bots", account("Pat"), noting_requests=True)
    check(person)
    person.page.get_by_role("link", name="Hasty At most 10 s a move").click()
    person.press("Start game")
    expect(person.headline).to_have_text(
        "The invitation was declined: I need a clock that gives at most 10 s a move."
    )
    loaded = {
        url.rpartition("/")[2] for url in person.requests if re.search("tournament|desk|wall|boards", url)
    }
    assert loaded <= {"table.js"}  # which a game's review draws with
