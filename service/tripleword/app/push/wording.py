"""What a push says. It is made only of what a spectator could see, and of the reader's own chat."""

from msgspec import Struct

from tripleword.app import notifications
from tripleword.app.games import clock_warnings
from tripleword.app.service import Service
from tripleword.rules import events as ev
from tripleword.rules.clock import DAY, MINUTE
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.rules.timekeeping import turn_deadline
from tripleword.store.accounts.notifications import Entry, Subject, Type
from tripleword.store.games import listings, teams
from tripleword.store.push import Push, PushType
from tripleword.store.tournaments import tournaments

_TURNS = ev.Moved | ev.Exchanged | ev.Passed | ev.TurnLost
_OPENINGS = (PushType.INVITATION, PushType.GAME_STARTED)  # bounded by the limits on invitations
_WAITING_COUNTED = 100


class Words(Struct, frozen=True):
    title: str
    body: str


def words_for(service: Service, reader: Player, owed: Push, game: Game | None) -> Words | None:
    """None once its cause no longer stands."""
    if owed.type is PushType.TEST:
        return Words("Notifications are on", "This is how you will be told.")
    if not game or not game.seats_of(reader.id) or notifications.is_unwanted(service, reader, game):
        return None
    if owed.type not in _OPENINGS and not teams.has_agreed(service.redis, game, reader.id):
        return None
    if owed.type is PushType.GAME_ENDED:
        return _ending(reader, game)
    if owed.type in (PushType.TURN, PushType.CLOCK_WARNING):
        return _turn(service, reader, owed, game)
    listed = notifications.of_game(service, reader, Entry(Type(owed.type), Subject(game.id), owed.at), game)
    if not listed:
        return None
    if owed.type is PushType.MESSAGE:  # a later message has a push of its own
        return Words(listed.about, listed.text or "") if listed.at == owed.at else None
    if owed.type is PushType.INVITATION:
        if game.terms.rematch_of:
            return Words("A rematch", f"{listed.about} offers a rematch.")
        return Words("An invitation", f"{listed.about} invites you to a game.")
    event = tournaments.load(service.redis, game.terms.tournament) if game.terms.tournament else None
    body = f"You are playing {listed.about}."
    if game.turn in game.seats_of(reader.id):
        body += f" It is your turn. {_time_left(service, game)}"
    return Words(f"Your game in {event.name} has begun" if event else "Your game has begun", body.strip())


def _turn(service: Service, reader: Player, owed: Push, game: Game) -> Words | None:
    if game.turn not in game.seats_of(reader.id):
        return None
    since = service.games.events(game.id, owed.version) if game.version > owed.version else []
    if any(isinstance(event, _TURNS) for event in since):
        return None
    against = f" against {others}" if (others := notifications.others_in(game, reader)) else ""
    left = _time_left(service, game)
    if owed.type is PushType.TURN:
        return Words(f"Your turn{against}", f"{_last_turn(game)} {left}".strip())
    if not clock_warnings.is_due(game, service.now()):
        return None
    return Words("Your time is running out", f"It is your turn{against}. {left}")


def _last_turn(game: Game) -> str:
    if not (turn := game.last_turn):
        return "You move first."
    seat = game.seats[turn.seat]
    name = seat.computer.title() if seat.computer else ", ".join(each.name for each in seat.players)
    if isinstance(turn, ev.Moved):
        return f"{name} played {turn.words[0]} for {turn.score}."
    if turn.withdrawn:
        return f"A play by {name} was challenged off."
    return f"{name} exchanged." if turn.exchanged else f"{name} did not play."


def _time_left(service: Service, game: Game) -> str:
    """Rounded down, so that nobody counts on time that they do not have."""
    if (deadline := turn_deadline(game)) is None:
        return ""
    for unit, length in (("days", DAY), ("hours", 60 * MINUTE), ("minutes", MINUTE)):
        if (count := (deadline - service.now()) // length) >= 2:
            return f"You have over {count} {unit} left."
    return "You have under 2 minutes left."


def _ending(reader: Player, game: Game) -> Words | None:
    if not (result := game.result):
        return None
    mine = game.seats_of(reader.id)
    if not result.winners or len(mine) == len(game.seats):
        title = "Your game is over"
    elif set(mine) & set(result.winners):
        title = "You tied" if len(result.winners) > 1 else "You won"
    else:
        title = "You lost"
    seats = sorted(range(len(game.seats)), key=lambda seat: seat not in mine)
    scores = " – ".join(str(game.seats[seat].score) for seat in seats)
    how = {ev.EndReason.TIME: ", on time", ev.EndReason.RESIGNATION: ", by resignation"}.get(
        result.reason, ""
    )
    against = f" against {others}" if (others := notifications.others_in(game, reader)) else ""
    return Words(title, f"{scores}{against}{how}.")


def games_awaiting(service: Service, player_id: str) -> int:
    """Those in which it is the player's turn, and invitations."""
    waiting = listings.page(
        service.redis, listings.of_player(player_id, Status.WAITING), None, _WAITING_COUNTED
    )
    invitations = sum(
        notifications.is_invited(game, player_id) for game in service.games.load_many(waiting.items)
    )
    return invitations + listings.size(service.redis, listings.of_player(player_id, listings.MY_TURN))
