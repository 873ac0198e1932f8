"""Answering a repeated POST with its first outcome.

A route that writes hands `receipt()` to its use case, whose transaction keeps it along with the write,
and its `recall` makes the reply again from what was kept. A refusal or a preview is short, and is kept
here as it is.
"""

from collections.abc import Callable
from contextlib import suppress

from flask import Response, g, request

from tripleword.api.http.caller import reader, service
from tripleword.api.http.problems import PROBLEM, STATUS, refused
from tripleword.app import payers, quotas
from tripleword.rules.errors import Refusal, invalid
from tripleword.store.accounts import receipts
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.errors import Unavailable
from tripleword.store.core.transaction import Repeated

MAX_KEY_LENGTH = 255

# Not stored under the key, as the same request may succeed later.
_TRANSIENT = (429, 503)


def receipt() -> Receipt | None:
    found: Receipt | None = g.get("receipt")
    return found


def once(act: Callable[[], Response], recall: Callable[[str], Response]) -> Response:
    key, player = request.environ.get("HTTP_IDEMPOTENCY_KEY"), reader()
    if key is None or player is None:
        return act()
    if not 0 < len(key) <= MAX_KEY_LENGTH:
        raise invalid(f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters.")
    backend = service()
    g.receipt = mine = Receipt(
        receipts.key(player.id, request.path, key),
        receipts.fingerprint(request.query_string + b"\n" + request.get_data()),
        payers.account_of(backend, player.id),
        quotas.default_storage(backend),
    )
    with suppress(Repeated):
        try:
            response = act()
        except Refusal as refusal:
            if STATUS[refusal.code] in _TRANSIENT and not receipts.load(backend.redis, mine):
                raise
            response = refused(refusal)
        if not mine.kept:
            transaction = backend.transaction()
            transaction.keep_receipt(mine, None, response.status_code, response.get_data(as_text=True))
            transaction.commit()
        return response
    if not (first := receipts.load(backend.redis, mine)):
        raise Unavailable("That Idempotency-Key has just expired. Try again.")
    if first.fingerprint != mine.fingerprint:
        raise invalid("That Idempotency-Key was used with another body.")
    if first.outcome is not None:
        return recall(first.outcome)
    return Response(
        first.body, first.status, content_type="application/json" if first.status < 400 else PROBLEM
    )
