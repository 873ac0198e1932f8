"""A person's notifications. Each is listed only while its cause stands."""

from msgspec import Struct

from tripleword.app import blocking, visibility
from tripleword.app.games import chat, clock_warnings
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications, players
from tripleword.store.accounts.notifications import Entry, Type
from tripleword.store.games import messages
from tripleword.store.tournaments import admissions, tournaments

_LATEST_MESSAGES = 20  # those that are searched for one that the reader may see


class Notification(Struct, frozen=True):
    id: str
    type: Type
    at: int
    about: str  # whom it is from or with, or the tournament's name
    text: str | None = None
    game: str | None = None
    tournament: str | None = None


def wait_for_change(service: Service, reader: Player, after: int | None, seconds: float) -> int:
    """The version, once it is not `after` or the time is up. It falls to 0 after a quiet day."""
    return service.changes.wait_for(
        notifications.version_key(reader.id),
        lambda: notifications.version(service.redis, reader.id),
        lambda version: version != after,
        seconds,
    )


def current(service: Service, reader: Player) -> list[Notification]:
    entries = notifications.load(service.redis, reader.id, service.now())
    wanted = {each.subject.game for each in entries if each.subject.game and not each.subject.tournament}
    games = {game.id: game for game in service.games.load_many(list(wanted)) if game.seats_of(reader.id)}

    def resolve(entry: Entry) -> Notification | None:
        if entry.type is Type.MODERATION:
            return _of_moderator(entry.at, entry.subject.text)
        if entry.subject.tournament:
            return _of_tournament(service, reader, entry, entry.subject.tournament)
        if not (game := games.get(entry.subject.game or "")):
            return None
        return of_game(service, reader, entry, game)

    sanctions = restrictions.on(service, reader.id).values()
    standing = [_of_moderator(each.at, restrictions.describe(each, reader.id)) for each in sanctions]
    return [*standing, *filter(None, map(resolve, _without_overruled(entries)))]


def _of_moderator(at: int, text: str | None) -> Notification:
    return Notification(f"{Type.MODERATION}:{at}", Type.MODERATION, at, "A moderator", text)


def _without_overruled(entries: list[Entry]) -> list[Entry]:
    """Only the latest ruling on a game stands."""
    latest = {each.subject.game: each for each in reversed(entries) if each.type is Type.RULING}
    return [
        each
        for each in entries
        if each.type is not Type.RULING or not each.subject.game or each is latest[each.subject.game]
    ]


def others_in(game: Game, reader: Player) -> str:
    names = [each.name for seat in game.seats for each in seat.players if each.id != reader.id]
    return ", ".join(names + [seat.computer.title() for seat in game.seats if seat.computer])


def is_invited(game: Game, player_id: str) -> bool:
    awaited = any(not game.seats[seat].taken for seat in game.seats_of(player_id))
    return game.status is Status.WAITING and awaited


def is_unwanted(service: Service, reader: Player, game: Game) -> bool:
    """Whether the reader was only named in a team, by a player whom they have blocked."""
    unasked = all(seat.taken_by != reader.id for seat in game.seats)
    return unasked and bool(blocking.blocked_among(service, reader.id, [game.terms.creator]))


def of_game(service: Service, reader: Player, entry: Entry, game: Game) -> Notification | None:
    """None once its cause no longer stands."""
    if entry.type is Type.MESSAGE:
        return _of_chat(service, reader, entry, game)
    name = f"{entry.type}:{game.id}"
    if entry.type is Type.GAME_STARTED:
        stands = game.status is Status.PLAYING and not is_unwanted(service, reader, game)
        about = others_in(game, reader)
    elif entry.type is Type.CLOCK_WARNING:
        stands = game.turn in game.seats_of(reader.id) and clock_warnings.is_due(game, service.now())
        name, about = f"{name}:{entry.at}", others_in(game, reader) or reader.name
    else:
        stands = is_invited(game, reader.id)
        stands = stands and not blocking.blocked_among(service, reader.id, [game.terms.creator])
        about = (
            creator.name if stands and (creator := players.load(service.redis, game.terms.creator)) else ""
        )
    if not (stands and about):
        return None
    return Notification(name, entry.type, entry.at, about, None, game.id, game.terms.tournament)


def _of_chat(service: Service, reader: Player, entry: Entry, game: Game) -> Notification | None:
    """The last message, unless the reader has answered it."""
    after = max(messages.count(service.redis, game.id) - _LATEST_MESSAGES, 0)
    said = chat.read(service, reader, game, after).messages if chat.is_open(game, service.now()) else []
    if not said or (last := said[-1]).player.id == reader.id:
        return None
    name = f"{entry.type}:{game.id}:{last.number}"
    return Notification(name, entry.type, last.at, last.player.name, last.text, game.id)


def _of_tournament(service: Service, reader: Player, entry: Entry, tournament_id: str) -> Notification | None:
    if not (tournament := tournaments.load(service.redis, tournament_id)) or tournament.removed:
        return None
    is_organisers_text = entry.type is not Type.WARNING
    if is_organisers_text and blocking.blocked_among(service, reader.id, [tournament.organiser.id]):
        return None
    if entry.type is Type.TOURNAMENT_INVITATION and (
        tournament.finished or not admissions.is_invited(service.redis, tournament_id, reader.id)
    ):
        return None
    text, at = entry.subject.text, entry.at
    if entry.type is Type.TOURNAMENT_INVITATION:  # worded now, as the name may have been replaced
        text = f"{tournament.organiser.name} invites you to enter."
    if entry.type is Type.ANNOUNCEMENT:
        if not tournament.announcement or not visibility.may_see(service, reader, tournament):
            return None
        text, at = tournament.announcement.text, tournament.announcement.at
    name = f"{entry.type}:{tournament_id}:{at}"
    return Notification(name, entry.type, at, tournament.name, text, entry.subject.game, tournament_id)
