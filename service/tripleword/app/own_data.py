"""The kinds of personal data that every player has."""

from tripleword.app import personal_data
from tripleword.app.webhooks import hooks
from tripleword.store.accounts import presence, ratings

personal_data.declare("profile", keys=["profile"])
personal_data.declare("blocks", keys=["blocks", "mutes"])
personal_data.declare(
    "rating", forget=lambda service, transaction, player: ratings.forget(service.archive, transaction, player)
)
personal_data.declare(
    "presence",
    keys=["availability", "online", "ladders"],
    forget=lambda service, transaction, player: presence.unlist_bot(transaction, player),
)
personal_data.declare(
    "webhooks",
    keys=["webhooks"],
    forget=lambda service, transaction, player: hooks.stage_deleting_all(transaction, player),
)
