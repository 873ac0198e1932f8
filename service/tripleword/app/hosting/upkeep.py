"""The tasks that compile a new version and drop an old one, and what follows when a bot's version changes."""

import resource

from msgspec.structs import replace

from tripleword.app import payers, presence
from tripleword.app.games.results import schedule_director
from tripleword.app.hosting import allowances
from tripleword.app.hosting.workers import program_of, sandbox
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.availability import Accepts
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Status
from tripleword.rules.seats import Hosted, Player
from tripleword.store.accounts import players
from tripleword.store.accounts import presence as listed
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, listings
from tripleword.store.hosting import cpu, programs, versions
from tripleword.store.hosting.versions import Version, Versions, VersionStatus
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.tournament import Stage

COMPILE = Task("compile-bot", QueueName.BULK)
RECHECK = 10 * MINUTE

_PURGE = Task("purge-program", QueueName.BULK)
_ATTEMPTS = 3
_LATEST_TOURNAMENTS = 100  # a bot's, among which the open ones are told of a new version


@handles(COMPILE)
def compile_version(service: Service, subject: str, attempt: int) -> None:
    bot_id, number = subject.split(":")
    version = versions.load(service.redis, bot_id).find(int(number))
    if not version or version.deleted or version.status is not VersionStatus.COMPILING:
        return
    error, began = None, _children_cpu()
    try:
        allowances.check_hosting(service)
        allowances.check_cpu(service, bot_id)
        if attempt > _ATTEMPTS:
            raise invalid("The workers could not compile this. They may be short of memory or disk.")
        sandbox(service).programs.compile(program_of(service, bot_id, Hosted(version.digest, version.number)))
    except Refusal as refusal:
        error = refusal.detail[:2000]
    _record(service, bot_id, version.number, error, _children_cpu() - began)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@retried
def _record(service: Service, bot_id: str, number: int, error: str | None, seconds: float) -> None:
    transaction = service.transaction()
    found, bot = versions.load(service.redis, bot_id, transaction), players.load(service.redis, bot_id)
    cpu.add(transaction, payers.account_of(service, bot_id), seconds)
    if bot and (version := found.find(number)) and version.status is VersionStatus.COMPILING:
        before = found.current
        found.put(
            replace(version, status=VersionStatus.FAILED if error else VersionStatus.READY, error=error)
        )
        if error:
            programs.delete(service.archive, transaction, programs.name_of(version.digest, version.upload))
        # Only the latest failure is of any use, and none is charged for.
        found.kept = [each for each in found.kept if not each.error or each.number == number]
        stage_change(service, transaction, bot, found, before)
    transaction.commit()


def stage_change(
    service: Service, transaction: Transaction, bot: Player, found: Versions, before: Version | None
) -> None:
    """Writes a bot's versions, of which `before` was the current one."""
    versions.write(transaction, bot.id, found)
    if found.current == before:
        return
    if not found.current:
        listed.unlist_bot(transaction, bot.id)
    elif not before:
        presence.stage_listing(service, transaction, bot, Accepts(), hosted=True)
    latest = tournaments.page_of_player(service.redis, bot.id, None, _LATEST_TOURNAMENTS).items
    ladders = (tournaments.load(service.redis, each) for each in listed.ladders(service.redis, bot.id))
    for each in (*filter(None, ladders), *(each for each in latest if each.status is Stage.OPEN)):
        schedule_director(service, transaction, each)


def schedule_purge(
    service: Service, transaction: Transaction, bot_id: str, name: str, at: int | None = None
) -> None:
    transaction.schedule(_PURGE, f"{bot_id}:{name}", at, flow=Flow(payers.account_of(service, bot_id)))


@handles(_PURGE)
@retried
def purge_program(service: Service, subject: str, attempt: int) -> None:
    """Drops a program that has no version, or whose version is deleted and plays no more."""
    bot_id, name = subject.split(":", 1)
    transaction = service.transaction()
    found = versions.load(service.redis, bot_id, transaction)
    version = next((each for each in found.kept if programs.name_of(each.digest, each.upload) == name), None)
    if version and not version.deleted:
        return
    if version and _is_needed(service, bot_id, version.number):
        schedule_purge(service, transaction, bot_id, name, service.now() + RECHECK)
    else:
        programs.delete(service.archive, transaction, name)
        if version:
            found.kept.remove(version)
            versions.write(transaction, bot_id, found)
    transaction.commit()


def _is_needed(service: Service, bot_id: str, number: int) -> bool:
    fixing = (
        tournaments.load(service.redis, each) for each in versions.fixed_by(service.redis, bot_id, number)
    )
    if any(each and each.in_play for each in fixing):
        return True
    for status in (Status.WAITING, Status.PLAYING):
        for game_id in listings.everything(service.redis, listings.of_player(bot_id, status)):
            seats = game.seats if (game := games.load(service.redis, game_id)) else ()
            if any(each.has(bot_id) and each.program and each.program.version == number for each in seats):
                return True
    return False
