"""The main games again, in Firefox and in WebKit, which iPhones use."""

import pytest
from selenium.webdriver.common.keys import Keys

from tests.web.browsing import opening
from tests.web.drivers import Firefox, Person, WebKit


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def other_browser(request, tmp_path_factory):
    with request.param.start(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def person(other_browser, server):
    other_browser.set_window_rect(width=1280, height=900)
    visitor = Person(other_browser, server.url)
    yield visitor
    visitor.check()
    visitor.script("localStorage.clear()")


def play_to_the_end(person, player, path, lay):
    while (game := player.await_turn(path))["status"] != "over":
        person.sees(".seat .score", " ".join(str(seat["score"]) for seat in game["seats"]))
        person.find("button:not([aria-disabled])", "Pass")
        if play := player.best_play(path, game):
            lay(play["tiles"])
            person.sees(".note", f" for {play['score']} point")
            person.press("Play")
        else:
            person.press("Pass")
            person.answer("Pass")
        assert player.get(path, after=game["version"], wait=30)["version"] > game["version"]
    person.sees("h2", "Result")


def test_a_newcomer_types_a_whole_game_and_then_studies_it(person, account):
    person.open("/")
    person.find("main input:focus")
    person.type("Ada" + Keys.ENTER)
    person.find(".rack .tile")
    player, path = account("unused"), person.script("return location.pathname")
    player.token = person.script("return JSON.parse(localStorage['tripleword.v1.identity']).token")
    play_to_the_end(person, player, path, person.type_play)

    person.press("Review")
    person.sees(".review", "Phonies")
    person.type(Keys.HOME + Keys.ARROW_RIGHT)
    person.press("Analyse this turn")
    person.press("Analyse")
    person.sees(".ranking", "±")


def test_an_ending_is_played_by_touch_in_a_narrow_window(person, account):
    ada = account("Ada")
    path = ada.new_game({"computer": "greedy"}, seed=3, rules={"preset": "casual"})
    ada.play_out(path, turns=9)
    person.browser.set_window_rect(width=360, height=800)
    person.sign_in(ada)
    person.open(path)
    person.pointer = person.browser.finger
    assert person.script("return getComputedStyle(document.querySelector('.brand span')).display") == "none"
    play_to_the_end(person, ada, path, person.tap_play)


def test_tiles_are_dragged_against_a_person_who_challenges(person, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, position=opening("QUIZAE?", "CATSNNR"), rules={"challenge": "double"})
    person.sign_in(ada)
    person.open(path)
    for letter, square in (("Z", "H8"), ("?", "I8")):
        person.hit(person.tile(letter), drop_on=person.square(square))
    person.answer("Q")
    person.sees(".note", "ZQ for 20 points")
    person.press("Play")
    person.sees(".headline", "You played ZQ")
    bob.post(f"{path}/challenges")
    bob.post(f"{path}/moves", play="8H CATS")
    person.sees(".headline", "Bob played CATS")
    assert len(person.texts(".rack .tile")) == 7
    person.press("Challenge")
    person.answer("Challenge")
    person.sees(".headline", "CATS is good")


def test_a_double_click_acts_once_and_chat_keeps_the_keys_while_an_offer_comes(person, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, position=opening("QUIZAEE", "CATSNNR"))
    person.sign_in(ada)
    person.open(path)
    person.press("Pass", times=2)
    person.answer("Cancel")
    person.hit(person.find(".chat input"))
    person.type("hello")
    person.press("Send")
    person.type("back in 3 ")
    bob.post(f"{path}/resignations")
    bob.post(f"{path}/rematch")
    person.sees(".notifications", "Bob offers a rematch.")
    person.type("minutes" + Keys.ENTER)
    person.sees(".messages p", "You hello You back in 3 minutes")
