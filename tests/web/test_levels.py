from playwright.sync_api import expect

from tripleword.engine.levels import LEVELS


def test_the_levels_are_offered_weakest_first_with_what_they_score(visit, account):
    ada = visit("/", account("Ada"))
    by_strength = sorted(LEVELS.values(), key=lambda level: level.elo)
    expect(ada.page.locator(".levels .chip")).to_have_text(
        [f"{n}. {each.name.title()} {each.average_score} a game" for n, each in enumerate(by_strength, 1)]
    )
    ada.page.get_by_label("Club").check()
    expect(ada.page.locator(".levels")).to_contain_text(f"about {LEVELS['club'].average_score} a game")
