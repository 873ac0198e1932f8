"""Accounts' storage, and tasks that have failed."""

from marshmallow import Schema, fields

from tripleword.api.schemas.base import Time, about, integer, page_of


class UsageSchema(Schema):
    account = fields.String(required=True, metadata=about("The player who is charged.", "p7GmX2cQ4a"))
    name = fields.String(required=True, allow_none=True, metadata=about("Null once removed.", "ada"))
    stored_bytes = fields.Integer(
        required=True, metadata=about("Games, imports, tournaments, analyses and reviews.", 1_250_000)
    )
    quota_bytes = fields.Integer(
        required=True,
        allow_none=True,
        metadata=about("Null for a managed player, and if the server has no quotas.", 250_000_000),
    )
    receipt_bytes = fields.Integer(
        required=True,
        metadata=about("Idempotency keys, which may take a tenth of the quota besides.", 40_000),
    )
    unfinished_games = fields.Integer(required=True, metadata=about(example=2))


class QuotaSchema(Schema):
    quota_bytes = integer(
        0, 10**15, "Null restores the default.", 2_000_000_000, required=True, allow_none=True
    )


class FailedTaskSchema(Schema):
    name = fields.String(
        required=True, metadata=about("Its queue, kind and subject.", "quick:rating:k3Vq8mZr2T")
    )
    account = fields.String(
        attribute="flow.account", required=True, metadata=about("Empty for the service's own.", "p7GmX2cQ4a")
    )
    error = fields.String(required=True, metadata=about("Of the last attempt.", "Its worker died."))
    failed_at = Time(required=True)


UsagePage = page_of(UsageSchema)
FailedTaskPage = page_of(FailedTaskSchema)
