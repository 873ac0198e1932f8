"""Every field of an event or a game is classed as public or secret, and no secret one reaches a spectator."""

from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.table import Table, person
from tripleword.rules import events as ev
from tripleword.rules import seating
from tripleword.rules.bag import seed_hash
from tripleword.rules.game import Game
from tripleword.rules.history import replay
from tripleword.rules.returned import Returned
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.seek import Seek, Wanted
from tripleword.rules.view import audience, redact_event, seat_view, view_of

SECRET = {
    "Adjusted": "rack",
    "Exchanged": "tiles rack note",
    "Joined": "metadata",
    "Moved": "rack note",
    "Passed": "note",
    "Position": "racks",
    "Provisional": "rack",
    "Returned": "tiles drawn_since taken",
    "Seat": "rack invite returned",
    "Seek": "pool",
    "Started": "racks",
    "Terms": "seed metadata paired_metadata",
}
# A field that holds a struct is public if that struct's own secrets are removed.
PUBLIC = {
    "Adjusted": "version at seat points reason",
    "Board": "size squares",
    "Challenged": "version at seat target upheld words invalid_words points note",
    "Clock": "move bank increment overtime_minutes",
    "ClockCredited": "version at seat duration",
    "Created": "version at terms seats note",
    "Draw": "seat tile",
    "Ended": "version at result note",
    "Exchanged": "version at seat count",
    "Forfeited": "version at seat",
    "Game": "terms version created_at updated_at status board seats turn turn_began credited_at window_ends "
    "last_move scoreless_turn provisional yet_to_move tiles_drawn assistance rated result",
    "Hosted": "digest version limits",
    "Joined": "version at seat player program",
    "Limits": "fuel memory_mb help",
    "LastMove": "tiles exchanged",
    "Layout": "name rows star",
    "Left": "version at seat player reason",
    "Moved": "version at seat play tiles words score total window",
    "Options": "preset challenge exchange exchange_minimum scoreless_rounds ending",
    "Passed": "version at seat accepts fault",
    "Placed": "row col tile",
    "Player": "id name bot",
    "Position": "board scores scoreless",
    "Provisional": "move tile_count scoreless went_out accepted",
    "Paused": "version at seat until",
    "Renamed": "version at",
    "Resumed": "version at seat",
    "TimeGiven": "version at seat target duration",
    "Resigned": "version at seat",
    "Result": "reason winners racks overtime",
    "ScorelessTurn": "seat exchanged withdrawn",
    "Seat": "kind players computer taken taken_by tile_count score clock scoreless lost_turns retired faults "
    "declined program gifts paused_until",
    "Seek": "wanted rating by_bot",
    "Started": "version at seat draws assistance rated",
    "Terms": "lexicon_known_as values_version variant rules_guessed abandons_no_show assist_bots "
    "id creator lexicon lexicon_digest tile_set layout options seed_chosen position first clock "
    "challenge_window assistance private rated tournament imported title rematch_of metadata_owner "
    "paired_owner bars_analysis seek revision position_last_move",
    "TileKind": "letter count value",
    "TileSet": "name kinds",
    "TimedOut": "version at seat",
    "TurnLost": "version at seat note",
    "Wanted": "min_rating max_rating bots",
    "WindowClosed": "version at",
}
GUEST = Player("guest", "guest")


def structs_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, msgspec.Struct):
        inner = [field.type for field in msgspec.structs.fields(annotation)]
        return {annotation}.union(*map(structs_in, inner))
    return set().union(*map(structs_in, get_args(annotation)))


def is_filled(value):
    return any(value) if isinstance(value, tuple) else bool(value)


def secrets_in(value):
    """The secret fields that are filled in, however deep."""
    if isinstance(value, tuple | list):
        return set().union(*map(secrets_in, value))
    if not isinstance(value, msgspec.Struct):
        return set()
    name, fields = type(value).__name__, msgspec.structs.asdict(value)
    filled = {(name, field) for field in SECRET.get(name, "").split() if is_filled(fields[field])}
    return filled | secrets_in(list(fields.values()))


def invited(**changes):
    return Table("ACTXYZQ", "DGOSSEE", seats=[person(0), Seat(SeatKind.INVITE, invite="code")], **changes)


@pytest.mark.parametrize("struct", sorted(structs_in(ev.Event | Game), key=str), ids=lambda s: s.__name__)
def test_every_field_is_classed_as_public_or_secret(struct):
    classed = f"{PUBLIC.get(struct.__name__, '')} {SECRET.get(struct.__name__, '')}".split()
    assert sorted(classed) == sorted(struct.__struct_fields__)


def test_no_secret_field_reaches_a_spectator():
    table = invited(metadata='{"channel":7}', seek=Seek(Wanted(), "pool", 1500))
    table.apply(seating.join, GUEST, None, "code", None, '{"channel":8}')
    table.play("-Q", "8H DOG")
    *earlier, exchange, move = table.events
    noted = [*earlier, replace(exchange, note="kept ACT"), replace(move, note="kept SEE")]
    table.game, events = replay(noted), [*noted, ev.Adjusted(0, rack=("A",)), ev.Passed(0, note="stuck")]
    first, second = table.game.seats
    table.game = replace(table.game, seats=(replace(first, returned=Returned(("Q",), 3, ("Z",))), second))
    every_secret = {(name, field) for name, fields in SECRET.items() for field in fields.split()}
    assert secrets_in([table.game, *events]) == every_secret
    assert not secrets_in([redact_event(event, ()) for event in events])
    assert not secrets_in(view_of(table.game, None).game)


def test_an_event_of_an_unknown_type_is_not_passed_on():
    unknown = msgspec.defstruct("Drew", ["tiles"], bases=ev.Passed.__bases__, frozen=True)
    with pytest.raises(AssertionError):
        redact_event(unknown(("Q",)), ())


def test_a_seat_sees_its_own_tiles_and_everybody_sees_all_at_the_end():
    table = Table("ACTXYZQ", "DGOSSEE")
    table.play("-Q", "8H DOG")
    exchange, move = table.events[-2:]
    assert [redact_event(exchange, {0}), redact_event(move, {1})] == [exchange, move]
    assert redact_event(table.events[1], {1}).racks == (None, tuple("DEEGOSS"))
    own = view_of(table.game, "p1").game
    assert (own.last_move, own.provisional) == (move, table.game.provisional)
    assert own.terms.position.racks == ((), tuple("DGOSSEE"))
    earlier = table.game
    table.resign(0)
    assert view_of(table.game, None).game == table.game
    assert view_of(earlier, None, latest=table.game).game == earlier


def test_only_the_creator_sees_an_invitation_and_only_while_the_game_waits():
    table = invited(creator="host")

    def invitation(reader):
        return view_of(table.game, reader).game.seats[1].invite

    assert [invitation(reader) for reader in ("host", "p0", None)] == ["code", None, None]
    table.apply(seating.join, GUEST, None, "code")
    assert invitation("host") is None


def test_the_hash_of_a_seed_is_shown_unless_it_could_confirm_a_guess():
    shown = [view_of(invited(**terms).game, None).seed_hash for terms in ({}, {"seed_chosen": True})]
    assert shown == [seed_hash("seed"), None]
    assert view_of(invited(imported=True).game, None).seed_hash is None


def test_a_private_game_is_for_its_players_and_its_creator():
    assert audience(invited().game) is None
    assert audience(invited(private=True, creator="host").game) == {"host", "p0"}


def test_a_past_state_offers_no_actions():
    table = Table("ACTXYZQ", "DGOSSEE")
    assert view_of(table.game, "p0").actions == ("move", "exchange", "pass", "resign")
    assert view_of(table.game, "p1").actions == ("resign",)
    assert view_of(table.game, "p0", latest=replace(table.game, version=9)).actions == ()


def test_a_position_and_the_engines_view_begin_with_the_seat_on_turn():
    table = Table("ACTEEEE", "B", "D", "F")
    table.play("8H CAT")
    table.resign(2)
    assert view_of(table.game, None).position.scores == seat_view(table.game, 1).scores == (0, 0, 10)
    table.resign(1)
    table.resign(3)
    assert view_of(table.game, None).position.scores == (10, 0, 0, 0)


def test_a_spectator_sees_that_a_play_can_be_challenged():
    table = Table("ACTEEEE", "B")
    table.play("8H CAT")
    assert view_of(table.game, None).game.challengers() == [1]
