"""The operator names moderators, and dismisses them."""

from tripleword.app import accounts, payers
from tripleword.app.moderation import acts
from tripleword.app.moderation.authority import OPERATOR, is_moderator
from tripleword.app.service import Service
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.moderation import moderators
from tripleword.store.moderation.log import Type


def everybody(service: Service) -> list[Player]:
    return list(filter(None, players.load_many(service.redis, moderators.everybody(service.redis))))


@retried
def set_moderator(service: Service, player_id: str, named: bool) -> None:
    transaction = service.transaction()
    stage(service, transaction, player_id, named)
    if is_moderator(service, player_id) != named:
        acts.record(
            service,
            transaction,
            OPERATOR,
            Type.ADD_MODERATOR if named else Type.REMOVE_MODERATOR,
            player=player_id,
        )
        transaction.commit()


def stage(service: Service, transaction: Transaction, player_id: str, named: bool) -> None:
    players.expect_present(transaction, accounts.find(service, player_id))
    if not named:
        moderators.remove(transaction, player_id)
    elif payers.account_of(service, player_id) != player_id:
        raise invalid("A managed player cannot be a moderator, as its app can act in its name.")
    else:
        moderators.add(transaction, player_id, service.now())
