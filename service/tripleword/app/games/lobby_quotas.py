"""How much of other players' attention one account may ask for: places in the lobby, and invitations."""

from functools import partial

from tripleword.app import personal_data
from tripleword.app.payers import account_of
from tripleword.app.quotas import allowance, over_quota
from tripleword.app.service import Service
from tripleword.rules.game import Game
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import invitations, lobby
from tripleword.store.games.invitations import Invitation

MAX_PLACES = 5
MAX_PLACES_OF_MANAGED = 2  # so that one of an app's users leaves some to the others
MAX_PENDING = 5  # invitations to one player
MAX_UNANSWERED = 20  # invitations to one player in an hour, which bounds inviting and cancelling
MAX_INVITED = 100  # players in an hour who do not accept


def count_game(service: Service, transaction: Transaction, before: Game | None, game: Game) -> None:
    _count_place(service, transaction, before, game)
    _count_invitations(service, transaction, before, game)


def _count_place(service: Service, transaction: Transaction, before: Game | None, game: Game) -> None:
    held, holds = bool(before and lobby.holds_place(before)), lobby.holds_place(game)
    if held == holds:
        return
    creator = game.terms.creator
    account = account_of(service, creator)
    if held:
        lobby.free_place(transaction, account, game)
        return
    lobby.take_place(transaction, account, game)
    if not service.settings.limited:
        return
    most, rest = (
        allowance(service, account, MAX_PLACES),
        "seeks and open games waiting, which is the most allowed.",
    )
    if account == creator:
        refusal = over_quota(f"You have {most} {rest} Cancel one first.")
    else:
        own = over_quota(f"You have {MAX_PLACES_OF_MANAGED} {rest} Cancel one first.")
        lobby.limit_places(transaction, account, creator, MAX_PLACES_OF_MANAGED, own)
        refusal = over_quota(f"Your app's players have {most} {rest} Join one, or try later.")
    lobby.limit_places(transaction, account, None, most, refusal)


def _count_invitations(service: Service, transaction: Transaction, before: Game | None, game: Game) -> None:
    accounts = partial(account_of, service)
    pending = invitations.pending(game, accounts)
    if not before:
        for invitation in pending:
            invitations.add(transaction, invitation)
            if service.settings.limited:
                _limit(service, transaction, game, invitation, len(pending))
        return
    for invitation in invitations.pending(before, accounts) - pending:
        invitations.remove(transaction, invitation)
        if any(seat.taken_by == invitation.guest for seat in game.seats):
            invitations.note_accepted(transaction, invitation)


def _limit(
    service: Service, transaction: Transaction, game: Game, invitation: Invitation, guests: int
) -> None:
    name = next(each.name for seat in game.seats for each in seat.players if each.id == invitation.guest)
    refusal = over_quota(f"{name} has {MAX_PENDING} of your invitations already. Wait, or cancel one.")
    invitations.limit_pending(transaction, invitation, MAX_PENDING, refusal)
    refusal = over_quota(
        f"{name} has accepted none of your last {MAX_UNANSWERED} invitations. Try in an hour."
    )
    invitations.limit_unanswered(transaction, invitation, MAX_UNANSWERED, refusal)
    most = allowance(service, invitation.sender, MAX_INVITED)
    refusal = over_quota(f"You may invite {most} players in an hour, besides those who accept.")
    invitations.limit_invited(transaction, invitation.sender, most - guests + 1, game.created_at, refusal)
    invitations.count_unanswered(transaction, invitation, game.created_at)


# Places are freed as the player's games are cancelled, and `unanswered` counts expire within the hour.
personal_data.declare("invitations", keys=["invitations", "invited", "unanswered:*", "places"])
