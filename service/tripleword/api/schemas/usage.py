"""Accounts' storage, and tasks that have failed."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of


class UsageSchema(Schema):
    account = field.always(str, "The player who is charged.", "p7GmX2cQ4a")
    name = field.nullable(str, "Null once removed.", "ada")
    stored_bytes = field.always(int, "Games, imports, tournaments, analyses and reviews.", 1_250_000)
    quota_bytes = field.nullable(
        int, "Null for a managed player, and if the server has no quotas.", 250_000_000
    )
    receipt_bytes = field.always(
        int, "Idempotency keys, which may take a tenth of the quota besides.", 40_000
    )
    unfinished_games = field.always(int, example=2)


class QuotaSchema(Schema):
    quota_bytes = field.integer(
        0, 10**15, "Null restores the default.", 2_000_000_000, required=True, allow_none=True
    )


class FailedTaskSchema(Schema):
    name = field.always(str, "Its queue, kind and subject.", "quick:rating:k3Vq8mZr2T")
    account = field.always(str, "Empty for the service's own.", "p7GmX2cQ4a", attribute="flow.account")
    error = field.always(str, "Of the last attempt.", "Its worker died.")
    failed_at = field.Time()


UsagePage = page_of(UsageSchema)
FailedTaskPage = page_of(FailedTaskSchema)
