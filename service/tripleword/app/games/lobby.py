"""Creating games, and taking and leaving their seats."""

from collections.abc import Sequence

from msgspec import Struct

from tripleword.app import blocking, payers
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import saving, seeks
from tripleword.app.games.reading import check_readable
from tripleword.app.games.terms import TermsRequest, new_terms
from tripleword.app.hosting.seats import program_for, with_program
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules import seating
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.store.accounts import players, presence
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.games import listings, teams


class SeatRequest(Struct, frozen=True):
    players: Sequence[str] = ()
    computer: str | None = None
    invite: bool = False


class GameRequest(TermsRequest, frozen=True, kw_only=True):
    seats: Sequence[SeatRequest]


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise invalid(f"There is no level named {level!r}. The levels are {', '.join(LEVELS)}.")


def computer_seat(level: str) -> Seat:
    check_level(level)
    return Seat(SeatKind.COMPUTER, computer=level, taken=True)


def create(service: Service, caller: Player, request: GameRequest, receipt: Receipt | None = None) -> Game:
    if request.position:  # its hints, or a computer on turn, would analyse any position
        check_may_analyse(service, caller)
    seats = [_seat(service, caller, seat) for seat in request.seats]
    change = seating.create(new_terms(service, caller.id, request), seats, service.now())
    if change.game.has_person:
        seating.check_unassisted(change.game.terms)
    blocking.check_invitations(service, change.game)
    change = decline_for_bots(service, change)
    saving.save(service, None, change, receipt)
    return change.game


def decline_for_bots(service: Service, change: Change) -> Change:
    for index, seat in enumerate(change.game.seats):
        invited = [player.id for player in seat.players if player.bot and player.id != seat.taken_by]
        for bot in presence.availabilities(service.redis, invited, change.at):
            playing = listings.size(service.redis, listings.of_player(bot.player.id, Status.PLAYING))
            if reason := bot.accepts.objection(change.game.terms, playing):  # it may quote its `lexicons`
                reason = restrictions.unless_silenced(service, bot.player.id, reason) or "I decline."
            if reason and seat.taken:  # by a team mate or by its host, so the game may have started
                raise invalid(f"{bot.player.name} does not accept this game. {reason}")
            if reason and change.game.status is Status.WAITING:
                change = seating.leave(change, bot.player, index, reason)
    return change


def join(
    service: Service,
    caller: Player,
    game_id: str,
    seat: int | None,
    invite: str | None,
    receipt: Receipt | None = None,
) -> Game:
    def decide(stored: Game, change: Change) -> Change:
        try:
            change = seating.join(change, caller, seat, invite, program_for(service, caller, caller))
        except Refusal:
            check_readable(stored, caller)
            raise
        if stored.terms.seek:
            seeks.check_opponent(service, stored, caller)
        else:
            blocking.check_seats(service, stored, change.game, caller)
        return change

    game = saving.update(service, game_id, decide, receipt)
    teams.note_playing(service.redis, game, caller.id)
    return game


def leave(service: Service, caller: Player, game_id: str, seat: int, reason: str | None = None) -> Game:
    reason = restrictions.unless_silenced(service, caller.id, reason)

    def decide(stored: Game, change: Change) -> Change:
        check_readable(stored, caller)
        if seat >= len(stored.seats):
            raise not_found(f"This game has no seat {seat}.")
        if seat not in stored.seats_of(caller.id):
            raise Refusal(Code.NOT_YOUR_SEAT, "That is not your seat.")
        return seating.leave(change, caller, seat, reason)

    return saving.update(service, game_id, decide)


def cancel(service: Service, caller: Player, game_id: str) -> Game:
    def decide(stored: Game, change: Change) -> Change:
        check_readable(stored, caller)
        if caller.id != stored.terms.creator:
            raise Refusal(Code.NOT_YOUR_SEAT, "Only the player who created a game can cancel it.")
        return seating.cancel(change)

    return saving.update(service, game_id, decide)


def _seat(service: Service, caller: Player, request: SeatRequest) -> Seat:
    if request.computer is not None:
        return computer_seat(request.computer)
    if request.invite:
        return Seat(SeatKind.INVITE, invite=new_id(16))
    if not request.players:
        return Seat(SeatKind.OPEN)
    members = []
    for player_id in dict.fromkeys(caller.id if each == "me" else each for each in request.players):
        player = caller if player_id == caller.id else players.load(service.redis, player_id)
        if not player:
            raise invalid(f"There is no player with the code {player_id!r}.")
        members.append(player)
    return reserved_seat(service, caller, members)


def reserved_seat(service: Service, caller: Player, members: Sequence[Player]) -> Seat:
    """It is taken at once if it is for the caller, or for a player that the caller manages."""
    ids = [member.id for member in members]
    suspended = restrictions.suspended_among(service, [each for each in ids if each != caller.id])
    if absent := next((member for member in members if member.id in suspended), None):
        raise Refusal(ApiCode.BLOCKED, f"{absent.name} cannot take an invitation at present.")
    managed = (each for each in ids if payers.account_of(service, each) == caller.id)
    taker = caller.id if caller.id in ids else next(managed, None)
    seat = Seat(SeatKind.RESERVED, players=tuple(members), taken=taker is not None, taken_by=taker)
    return with_program(service, caller, seat)
