import re

from playwright.sync_api import expect

from tests.support.server import eventually
from tests.web.browsing import DESKTOP, PHONE
from tripleword_client import Client, Runner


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
    for scheme, device in (("dark", PHONE), ("light", DESKTOP)):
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

    # Ann is still on the page of her first game when the second begins.
    olive.call("PUT", f"{path}/results/1-0", json={"winner": None, "reason": "Agreed"})
    desk.press("Start round 2 now")
    second = eventually(lambda: players[0].get(f"{path}/entrants/me/next")["game"])
    expect(ann.page).to_have_url(re.compile(second))


def test_a_person_climbs_a_ladder_and_takes_a_break(axe, visit, account):
    olive = account("Olive")
    made = olive.post("/tournaments", format="ladder", computers=["casual"])["id"]
    olive.post(f"/tournaments/{made}/start")
    person = visit(f"/tournaments/{made}", account("Pat"))
    person.press("Enter")
    expect(person.button("Resign")).to_be_visible()
    person.page.go_back()
    person.press("Take a break")
    expect(person.button("End the break")).to_be_visible()
    person.page.get_by_role("link", name="Go to your game").click()
    person.press("Resign")
    person.answer("Resign")
    person.page.get_by_role("link", name="Back to the tournament").click()
    expect(person.page.locator(".next-game")).to_have_text("You are on a break.")
    rows = person.page.get_by_role("group", name="Standings").get_by_role("row")
    expect(rows).to_contain_text(["Rating", "fixed", "Pat Resting"])
    check(person)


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
