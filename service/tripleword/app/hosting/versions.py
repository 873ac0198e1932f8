"""Uploading a bot's program, and reading, changing and deleting its versions."""

import hashlib
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec.structs import replace

from tripleword.app import accounts, payers, personal_data, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.hosting import allowances
from tripleword.app.hosting.upkeep import COMPILE, RECHECK, schedule_purge, stage_change
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.app.threads import in_thread
from tripleword.presenters.hosting import present_version
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.sandbox.programs import check_header
from tripleword.store.accounts import players
from tripleword.store.core.ids import new_id
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.hosting import programs, versions
from tripleword.store.hosting.versions import Details, Version, Versions, VersionStatus

MAX_VERSIONS = 100  # that one bot keeps
LEAST_CHARGE = 500_000  # bytes, as even a small program is compiled and cached on every host


def is_author(service: Service, reader: Player | None, bot_id: str) -> bool:
    """The bot itself, or the app that manages it."""
    return reader is not None and reader.id in (bot_id, payers.account_of(service, bot_id))


def check_author(service: Service, caller: Player, bot_id: str) -> Player:
    bot = accounts.find(service, bot_id)
    if not is_author(service, caller, bot_id):
        raise Refusal(ApiCode.FORBIDDEN, "Only the bot itself, or the player who manages it, can do this.")
    return bot


def check_may_upload(service: Service, caller: Player, bot_id: str) -> None:
    """What can be refused before the program has been sent."""
    allowances.check_hosting(service)
    if not check_author(service, caller, bot_id).bot:
        raise invalid("Only a player who signed up as a bot can be hosted.")
    allowances.check_cpu(service, bot_id)


def upload(service: Service, bot_id: str, data: bytes, details: Details) -> Version:
    """A repeat of the latest upload gives that version again."""
    check_header(data)
    flow, upload_id = Flow(payers.account_of(service, bot_id)), new_id()
    digest, pieces = in_thread(
        flow.account, lambda: (hashlib.sha256(data).hexdigest(), programs.compress(data))
    )
    name, charge = programs.name_of(digest, upload_id), max(sum(map(len, pieces)), LEAST_CHARGE)

    def begin(transaction: Transaction) -> tuple[Versions, Version | None]:
        found = versions.load(service.redis, bot_id, transaction)
        for last in found.shown[-1:]:
            if (last.digest, last.details) == (digest, details) and last.status is not VersionStatus.FAILED:
                return found, last
        _check_room(found)
        players.expect_present(transaction, accounts.find(service, bot_id))
        quotas.check_storage(service, transaction, bot_id, charge)
        return found, None

    @retried
    def prepare() -> Version | None:
        """If this process dies after writing to the archive, the purge finds a program with no version."""
        transaction = service.transaction()
        _, repeated = begin(transaction)
        if not repeated:
            schedule_purge(service, transaction, bot_id, name, service.now() + RECHECK)
            transaction.commit()
        return repeated

    @retried
    def store() -> Version:
        transaction = service.transaction()
        found, repeated = begin(transaction)
        if repeated:
            return repeated
        found.latest += 1
        version = Version(
            number=found.latest,
            digest=digest,
            size=len(data),
            upload=upload_id,
            created_at=service.now(),
            details=details,
        )
        found.kept.append(version)
        programs.put(service.archive, transaction, name, pieces)
        programs.charge(transaction, bot_id, name, charge)
        versions.write(transaction, bot_id, found)
        transaction.schedule(COMPILE, f"{bot_id}:{version.number}", flow=flow)
        transaction.commit()
        return version

    return prepare() or store()


def _check_room(found: Versions) -> None:
    if waiting := [each for each in found.shown if each.status is VersionStatus.COMPILING]:
        raise quotas.over_quota(f"Version {waiting[0].number} is still being compiled. Wait for it.")
    if len(found.kept) >= MAX_VERSIONS:
        raise quotas.over_quota(f"A bot may keep {MAX_VERSIONS} versions. Delete one first.")


def visible(service: Service, reader: Player | None, bot_id: str) -> list[Version]:
    """Newest first. Others see only those that are ready, and not the words of a bot that is muted."""
    accounts.find(service, bot_id)
    found = versions.load(service.redis, bot_id).shown[::-1]
    if is_author(service, reader, bot_id):
        return found
    if found and restrictions.on(service, bot_id):
        found = [replace(each, details=Details(published=each.details.published)) for each in found]
    return [each for each in found if each.status is VersionStatus.READY]


def wait_for(service: Service, reader: Player | None, bot_id: str, number: int, wait: float = 0) -> Version:
    """Once it has been compiled, or the time is up."""

    def read() -> Version:
        for each in visible(service, reader, bot_id):
            if each.number == number:
                return each
        raise _no_such_version(number)

    return service.changes.wait_for(
        versions.topic(bot_id), read, lambda each: each.status is not VersionStatus.COMPILING, wait
    )


def program(
    service: Service, reader: Player | None, bot_id: str, number: int
) -> tuple[Version, Iterator[bytes]]:
    version = wait_for(service, reader, bot_id, number)
    if not (version.details.published or is_author(service, reader, bot_id)):
        raise Refusal(ApiCode.FORBIDDEN, f"Its author has not published version {number}.")
    chunks = programs.read(service.archive, programs.name_of(version.digest, version.upload))
    if version.status is VersionStatus.FAILED or not (first := next(chunks, None)):
        raise not_found(f"The program of version {number} is not kept.")
    return version, chain([first], chunks)


@retried
def edit(service: Service, caller: Player, bot_id: str, number: int, changes: Mapping[str, Any]) -> Version:
    transaction, found, version = _to_change(service, caller, bot_id, number)
    found.put(version := replace(version, details=replace(version.details, **changes)))
    versions.write(transaction, bot_id, found)
    transaction.commit()
    return version


@retried
def delete(service: Service, caller: Player, bot_id: str, number: int) -> None:
    """The games and tournaments that have it keep it until they end."""
    transaction, found, version = _to_change(service, caller, bot_id, number)
    before = found.current
    found.put(replace(version, deleted=True))
    stage_change(service, transaction, accounts.find(service, bot_id), found, before)
    schedule_purge(service, transaction, bot_id, programs.name_of(version.digest, version.upload))
    transaction.commit()


def _to_change(
    service: Service, caller: Player, bot_id: str, number: int
) -> tuple[Transaction, Versions, Version]:
    check_author(service, caller, bot_id)
    transaction = service.transaction()
    found = versions.load(service.redis, bot_id, transaction)
    if not (version := found.find(number)) or version.deleted:
        raise _no_such_version(number)
    return transaction, found, version


def _no_such_version(number: int) -> Refusal:
    return not_found(f"This bot has no version {number}.")


def _export(service: Service, player: Player) -> Iterator[Any]:
    return (present_version(player.id, each) for each in versions.load(service.redis, player.id).shown)


def _forget(service: Service, transaction: Transaction, player_id: str) -> None:
    for each in versions.load(service.redis, player_id, transaction).kept:
        programs.delete(service.archive, transaction, programs.name_of(each.digest, each.upload))


personal_data.declare("bot_versions", keys=versions.KEYS, export=_export, forget=_forget)
