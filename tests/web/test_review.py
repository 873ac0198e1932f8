from playwright.sync_api import expect

from tests.web.browsing import opening

RECORD = """#player1 ada Ada
#player2 bob Bob
>ada: AEINRST 8H TEA +6 6
>bob: CDGOOUW H8 .OW +7 7
"""


def choose(visitor, record):
    file = {"name": "club.gcg", "mimeType": "text/plain", "buffer": record.encode()}
    visitor.page.get_by_label("Review a game record").set_input_files(file)


def test_a_finished_game_is_stepped_through_reviewed_and_played_on(visit, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, position=opening("AEINRST", "CDGOOUW"))
    ada.post(f"{path}/moves", play="8H TEA")
    bob.post(f"{path}/moves", play="H8 .OW")
    ada.post(f"{path}/resignations")
    visitor = visit(path, ada)
    page, tiles = visitor.page, visitor.page.locator(".board .tile")
    expect(tiles).to_have_count(5)

    page.keyboard.press("Home")
    expect(tiles).to_have_count(0)
    visitor.press("Next turn")
    expect(tiles).to_have_text(list("TEA"))
    expect(visitor.rack).to_have_text(list("AEINRST"))

    visitor.press("Review")
    expect(page.get_by_role("img", name="Ada’s chance of winning after each turn")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("Can you find a better move?")
    expect(page.locator(".candidates")).to_have_count(0)
    visitor.press("Try again")
    for word, verdict in [("tea", "the move that was made"), ("tsr", "TSR is not in"), ("stair", "gives up")]:
        expect(visitor.note).to_have_text("Find a better move.")
        visitor.type_word("H8", word)
        visitor.press("Try this")
        expect(visitor.note).to_contain_text(verdict)
        visitor.press("Recall tiles")
    visitor.type_play(ada.get(f"{path}/review")["turns"][0]["better"][0]["tiles"])
    visitor.press("Try this")
    expect(page.locator(".verdict")).to_contain_text(["best move", "Missed bingo"])
    page.locator(".candidates button").first.click()
    expect(page.locator(".board .better")).to_have_count(7)
    expect(tiles).to_have_count(7)

    page.keyboard.press("ArrowRight")
    expect(visitor.headline).to_have_text("Bob played TOW at H8 for 6.")
    visitor.press("Play on from here")
    visitor.answer("Start game")
    expect(visitor.headline).to_contain_text("Your turn")
    expect(visitor.rack).to_have_text(list("CDGOOUW"))
    expect(tiles).to_have_text(list("TEA"))


def test_a_dropped_record_is_reviewed_and_can_be_downloaded(visit):
    visitor = visit("/")
    page = visitor.page
    dropped = page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "club.gcg"));
            return data;
        }""",
        RECORD,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    visitor.dialog.get_by_label("Your name").fill("Cy")
    visitor.answer("Open the record")

    expect(page.get_by_role("group", name="Review totals")).to_contain_text("Bob")
    page.get_by_text("on this record").click()
    expect(page.get_by_text("Line 4:")).to_be_visible()
    with page.expect_download() as download:
        visitor.press("Download GCG")
    assert "8H TEA +6 6" in download.value.path().read_text()

    address = page.url
    visitor.press("Delete")
    visitor.answer("Delete")
    expect(page).not_to_have_url(address)
    expect(visitor.open(address).page.get_by_role("heading", name="Not found")).to_be_visible()


def test_a_file_that_is_no_record_gets_its_line_and_cause(visit, account):
    visitor = visit("/games", account("Ada"))
    choose(visitor, RECORD.replace("8H TEA", "99Z TEA"))
    expect(visitor.page.locator(".problem:not(:empty)")).to_contain_text("ine 3")


def test_the_replay_shows_a_records_title_and_each_note_as_text(visit, account):
    ada = account("Ada")
    record = RECORD.replace(">bob", "#note <b>RETAINS</b> was there\n>bob").replace(
        ">ada", "#title Round 3\n>ada"
    )
    visitor = visit(f"/games/{ada.call('POST', '/imports', data=record)['id']}", ada)
    notes = visitor.page.locator(".notes")
    expect(notes).to_have_text("Round 3")
    visitor.page.get_by_role("button", name="TEA · note").click()
    expect(notes.locator("p")).to_have_text("<b>RETAINS</b> was there")
    visitor.press("Next turn")
    expect(notes).to_have_text("Round 3")


def test_a_review_keeps_its_place_its_answers_and_the_remarks_through_back_and_reload(visit, account):
    visitor = visit("/games", account("Ada"))
    page = visitor.page
    choose(visitor, RECORD)
    visitor.press("Retry 2 mistakes")
    visitor.slow_down().hit_twice(visitor.button("Show the answer"))
    expect(visitor.button("Next mistake")).to_be_visible()
    page.get_by_role("link", name="Analyse this turn").click()
    expect(visitor.button("Analyse")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".candidates")).to_be_visible()
        expect(visitor.headline).to_have_text("Ada played TEA at 8H for 6.")
        expect(page.get_by_text("1 remark on this record")).to_be_visible()

    visitor.press("Next mistake")
    expect(visitor.button("Try this")).to_be_visible()
    visitor.press("Show the answer")
    visitor.press("End")
    visitor.press("Retry the mistakes again")
    expect(visitor.rack).to_have_text(list("AEINRST"))

    first = page.url
    page.get_by_text("1 remark on this record").click()
    visitor.press("Try other tiles")
    visitor.dialog.get_by_label("Tiles").select_option("english")
    visitor.answer("Open the record")
    expect(page).not_to_have_url(first)
    expect(page.get_by_role("group", name="Review totals")).to_contain_text("Bob")


def test_a_name_that_is_corrected_after_a_refusal_is_the_one_kept(visit):
    visitor = visit("/games")
    choose(visitor, RECORD.replace("8H TEA", "99Z TEA"))
    for name in ("Adda", "Ada"):
        visitor.dialog.get_by_label("Your name").fill(name)
        visitor.answer("Open the record")
        expect(visitor.page.locator("#account")).to_have_text(name)
        expect(visitor.problem).to_contain_text("ine 3")
    visitor.open("/me")
    expect(visitor.page.get_by_label("Name", exact=True)).to_have_value("Ada")
