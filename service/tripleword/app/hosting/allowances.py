"""Whether this server hosts bots, and how much CPU an account may spend on them."""

from collections.abc import Iterable

from tripleword.app import payers, personal_data, quotas
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import managed
from tripleword.store.hosting import cpu

QUOTA_CPU_SECONDS = 3600  # a day, for each account. It grows with the storage quota

personal_data.declare("hosted_cpu", keys=[cpu.KEY])


def check_hosting(service: Service) -> None:
    if not service.settings.hosted_bots:
        raise Refusal(
            ApiCode.HOSTING_OFF, "This server hosts no bots. Its operator can start it with --hosted-bots."
        )


def cpu_used(service: Service, player_id: str) -> float:
    return cpu.seconds_today(service.redis, [payers.account_of(service, player_id)])[0]


def cpu_quota(service: Service, player_id: str) -> int | None:
    return quotas.allowance(service, player_id, QUOTA_CPU_SECONDS) if service.settings.limited else None


def out_of_cpu(service: Service, player_ids: Iterable[str], times: int = 1) -> set[str]:
    """Those whose accounts have used that many times their quota."""
    ids = list(player_ids) if service.settings.limited else []
    accounts = managed.managers_of(service.redis, ids) if ids else {}
    used = zip(ids, cpu.seconds_today(service.redis, [accounts[each] or each for each in ids]), strict=True)
    heavy = ((each, seconds / times) for each, seconds in used if seconds >= times * QUOTA_CPU_SECONDS)
    return {each for each, seconds in heavy if seconds >= (cpu_quota(service, each) or 0)}


def check_cpu(service: Service, player_id: str) -> None:
    """Call this wherever something new would use a hosted bot. What is under way may go on."""
    if out_of_cpu(service, [player_id]):
        most = cpu_quota(service, player_id)
        raise quotas.over_quota(f"Hosted bots have used your {most:,} seconds of CPU for today.")
