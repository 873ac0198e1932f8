from collections import Counter

from tests.support.table import ENGLISH, Table, person, refused
from tripleword.rules import seating
from tripleword.rules.clock import DAY
from tripleword.rules.seats import Player, Seat, SeatKind

GUEST, MATE = Player("guest", "guest"), Player("mate", "mate")
OPEN = Seat(SeatKind.OPEN)
COMPUTER = Seat(SeatKind.COMPUTER, computer="greedy", taken=True)


def test_the_best_tile_starts_and_those_who_tie_draw_again():
    starters, ties = Counter(), 0
    for seed in range(200):
        table = Table(seats=[person(n) for n in range(4)], seed=str(seed))
        started, contenders = table.events[-1], [0, 1, 2, 3]
        for draws in started.draws:
            assert [draw.seat for draw in draws] == contenders
            best = min(draw.tile for draw in draws)  # "?" sorts before "A"
            contenders = [draw.seat for draw in draws if draw.tile == best]
        assert contenders == [started.seat] == [table.game.turn]
        assert table.game.bag_count == len(table.game.unseen) == 72
        starters[started.seat] += 1
        ties += len(started.draws) > 1
    assert ties > 5 and min(starters.values()) > 30


def test_the_same_seed_deals_the_same_tiles_in_every_release():
    table = Table(seats=[person(0), person(1)], seed="fixed")
    assert (table.game.turn, table.rack(0), table.rack(1)) == (1, "AAEHIOO", "ADEIJMW")


def test_short_racks_in_a_position_are_filled_from_the_bag():
    table = Table("QZ", "")
    assert Counter(table.rack(0)) >= Counter("QZ")
    assert (len(table.rack(0)), len(table.rack(1)), table.game.turn) == (7, 7, 0)


def test_a_position_that_the_tiles_cannot_make_is_refused():
    with refused("invalid_request") as caught:
        Table("QZ", "Q")
    assert "2 of Q" in caught.value.detail


def test_solitaire_is_always_void():
    table = Table("CATEEEE", preset="tournament")
    with refused("invalid_words"):
        table.play("8H TAC")


def test_a_game_starts_when_its_last_seat_is_taken():
    table = Table(seats=[person(0), OPEN, OPEN])
    assert table.apply(seating.join, GUEST) == ["joined"]
    assert table.apply(seating.join, MATE) == ["joined", "started"]
    with refused("seat_taken"):
        table.apply(seating.join, Player("late", "late"))


def test_any_member_takes_a_teams_seat_and_the_others_may_still_turn_up():
    table = Table(seats=[person(0), Seat(SeatKind.RESERVED, (GUEST, MATE))])
    assert table.apply(seating.join, MATE) == ["joined", "started"]
    assert table.apply(seating.join, GUEST) == []
    assert table.game.seats_of("guest") == table.game.seats_of("mate") == (1,)


def test_a_seat_by_invitation_needs_its_code():
    table = Table(seats=[person(0), Seat(SeatKind.INVITE, invite="code")])
    with refused("seat_taken"):
        table.apply(seating.join, GUEST)
    with refused("not_your_seat"):
        table.apply(seating.join, GUEST, 1)
    with refused("not_your_seat"):
        table.apply(seating.join, GUEST, None, "wrong")
    assert table.apply(seating.join, GUEST, None, "code") == ["joined", "started"]


def test_an_open_seat_that_is_left_is_open_again():
    table = Table(seats=[person(0), OPEN, OPEN])
    table.apply(seating.join, GUEST)
    table.apply(seating.leave, GUEST, 1)
    table.apply(seating.join, MATE)
    assert table.game.seats[1].players == (MATE,)


def test_a_team_keeps_its_seat_when_a_member_who_did_not_take_it_declines():
    table = Table(seats=[person(0), Seat(SeatKind.RESERVED, (GUEST, MATE)), OPEN])
    table.apply(seating.join, MATE)
    table.apply(seating.leave, GUEST, 1)
    assert table.apply(seating.join, Player("third", "third")) == ["joined", "started"]


def test_declining_a_reserved_seat_cancels_the_game():
    table = Table(seats=[person(0), Seat(SeatKind.RESERVED, (GUEST,))])
    assert table.apply(seating.leave, GUEST, 1) == ["left", "ended"]
    assert table.ending == ("cancelled", [])


def test_a_game_that_has_started_cannot_be_cancelled():
    with refused("game_started"):
        Table("A", "B").apply(seating.cancel)


def test_a_game_left_waiting_expires():
    table = Table(seats=[person(0), OPEN])
    assert table.wait(7 * DAY / 1000 - 1) == []
    assert table.wait(1) == ["ended"]
    assert table.ending == ("abandoned", [])


def test_assistance_is_off_only_when_different_people_face_each_other():
    bot = Seat(SeatKind.RESERVED, (Player("bot", "bot", bot=True),), taken=True)
    team = Seat(SeatKind.RESERVED, (GUEST, MATE), taken=True)
    for seats, assistance in [
        ([person(0), person(1)], False),
        ([person(0), person(0)], True),
        ([person(0), COMPUTER], True),
        ([person(0), bot], True),
        ([team, COMPUTER], True),
    ]:
        assert Table(seats=seats).game.assistance is assistance
    assert Table(seats=[person(0), person(1)], assistance=True).game.assistance


def test_only_a_fair_game_between_different_players_is_rated():
    pair = [person(0), person(1)]
    assert Table(seats=pair, rated=True).game.rated
    assert Table(seats=[person(0), COMPUTER], rated=True).game.rated
    assert not Table(seats=pair, rated=True, seed_chosen=True).game.rated
    assert not Table("A", "B", rated=True).game.rated
    assert not Table(seats=[person(0), person(0)], rated=True).game.rated
    assert not Table(seats=[person(0)], rated=True).game.rated


def test_the_english_set_is_the_one_in_the_box():
    assert (ENGLISH.total, ENGLISH.value(ENGLISH.without([]))) == (100, 187)
