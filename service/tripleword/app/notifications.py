"""A person's notifications. Each is listed only while its cause stands."""

from msgspec import Struct

from tripleword.app import blocking
from tripleword.app.games import chat
from tripleword.app.service import Service
from tripleword.app.tournaments import visibility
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
        if entry.subject.tournament:
            return _of_tournament(service, reader, entry, entry.subject.tournament)
        if not (game := games.get(entry.subject.game or "")):
            return None
        return (_of_chat if entry.type is Type.MESSAGE else _of_game)(service, reader, entry, game)

    return list(filter(None, map(resolve, _without_overruled(entries))))


def _without_overruled(entries: list[Entry]) -> list[Entry]:
    """Only the latest ruling on a game stands."""
    latest = {each.subject.game: each for each in reversed(entries) if each.type is Type.RULING}
    return [
        each
        for each in entries
        if each.type is not Type.RULING or not each.subject.game or each is latest[each.subject.game]
    ]


def _of_game(service: Service, reader: Player, entry: Entry, game: Game) -> Notification | None:
    if entry.type is Type.GAME_STARTED:
        unasked = all(seat.taken_by != reader.id for seat in game.seats)  # named in a team
        stands = game.status is Status.PLAYING
        stands = stands and not (unasked and blocking.blocked_among(service, reader.id, [game.terms.creator]))
        names = [each.name for seat in game.seats for each in seat.players if each.id != reader.id]
        about = ", ".join(names + [seat.computer.title() for seat in game.seats if seat.computer])
    else:
        awaited = any(not game.seats[seat].taken for seat in game.seats_of(reader.id))
        stands = game.status is Status.WAITING and awaited
        stands = stands and not blocking.blocked_among(service, reader.id, [game.terms.creator])
        about = (
            creator.name if stands and (creator := players.load(service.redis, game.terms.creator)) else ""
        )
    if not (stands and about):
        return None
    name = f"{entry.type}:{game.id}"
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
    if not (tournament := tournaments.load(service.redis, tournament_id)):
        return None
    is_organisers_text = entry.type is not Type.WARNING
    if is_organisers_text and blocking.blocked_among(service, reader.id, [tournament.organiser.id]):
        return None
    if entry.type is Type.TOURNAMENT_INVITATION and (
        tournament.finished or not admissions.is_invited(service.redis, tournament_id, reader.id)
    ):
        return None
    text, at = entry.subject.text, entry.at
    if entry.type is Type.ANNOUNCEMENT:
        if not tournament.announcement or not visibility.may_see(service, reader, tournament):
            return None
        text, at = tournament.announcement.text, tournament.announcement.at
    name = f"{entry.type}:{tournament_id}:{at}"
    return Notification(name, entry.type, at, tournament.name, text, entry.subject.game, tournament_id)
