"""Turning what earlier releases stored in Redis into what this one reads.

Every process calls `migrate` as it starts, and so does a restore. The key `migrations` counts the steps that
have been done. A step must be harmless to repeat, as a process may be killed in it or race another.
The archive's tables have migrations of their own, in `archive/migrations`.
"""

from collections.abc import Callable
from contextlib import suppress

from redis import Redis

from tripleword.rules.errors import invalid
from tripleword.rules.game import Status
from tripleword.store import webhooks
from tripleword.store.accounts import directory, managed, players, ratings, renamings
from tripleword.store.archive import long_lists
from tripleword.store.archive.binding import BINDING
from tripleword.store.core.ids import id_in
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.snapshot import BATCH, batches
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.games import games, invitations, listings, lobby, warnings
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.progress import Outcome
from tripleword.tournaments.tournament import Stage

DONE = "migrations"


def migrate(redis: Redis) -> None:
    done = int(redis.get(DONE) or 0)
    if done > len(_STEPS):
        raise invalid("This data was last opened by a newer Tripleword. Install that release again.")
    for number, step in enumerate(_STEPS[done:], done + 1):
        step(redis)
        redis.set(DONE, number)


def _report_results(redis: Redis) -> None:
    """Release 0.1 told a tournament of a game's result by a task, where the last action now does."""
    for name, _ in list(redis.zscan_iter("owed:quick", "quick:result:*")):
        transaction = Transaction(redis)
        if (game := games.load(redis, name.decode().rpartition(":")[2])) and game.terms.tournament:
            tournaments.post_outcome(transaction, game.terms.tournament, game.id, Outcome.of(game))
            transaction.schedule(Task("tournament", QueueName.QUICK), game.terms.tournament)
        transaction.do("ZREM", "owed:quick", name)
        transaction.commit()


def _give_tasks_flows(redis: Redis) -> None:
    """Release 0.1 kept no flows. Its RQ jobs, and those of 0.2, name a function that is gone."""
    for queue in (QueueName.QUICK, QueueName.SLOW, QueueName.BULK):
        while isinstance(job := redis.lpop(f"rq:queue:{queue}"), bytes):  # the sweeper replaces them
            redis.delete(b"rq:job:%b" % job)
        for name, _ in list(redis.zscan_iter(f"owed:{queue}")):
            _, kind, subject = name.decode().split(":", 2)
            if not redis.hexists(f"queue:{queue}:flows", name):
                transaction = Transaction(redis)
                transaction.schedule(Task(kind, queue), subject)
                transaction.commit()


def _note_what_is_due_to_be_archived(redis: Redis) -> None:
    """Release 0.1 had no archive. Release 0.2 did this later, and recorded that in a key of its own."""
    if redis.delete("archive:surveyed"):
        return
    for contestants in batches(ratings.contestants(redis)):
        redis.zadd(long_lists.DUE, dict.fromkeys(map(ratings.history_key, contestants), 0))
    for status in (Stage.OVER, Stage.CANCELLED):
        for finished in batches(tournaments.everything(redis, status)):
            redis.zadd(tournaments.FINISHED, {each.id: 0 for each in finished})


def _schedule_deliveries(redis: Redis) -> None:
    """Release 0.2 kept the deliveries of webhooks in an outbox of their own."""
    for name, _ in list(redis.zscan_iter("webhooks:due")):
        owner, hook_id = name.decode().split(":")
        transaction, key = Transaction(redis), f"webhook:{{{hook_id}}}"
        transaction.expect_exists(f"{key}:due")  # or another process has done this
        transaction.do("UNLINK", f"{key}:owed", f"{key}:due", f"{key}:bytes")
        for hook in webhooks.of_players(SharedReads(redis), [owner]):
            if hook.id == hook_id:
                webhooks.reset(transaction, hook)
                for delivery_id, at in dict(redis.zscan_iter(f"{key}:due")).items():
                    if delivery := webhooks.load_delivery(redis, hook_id, delivery_id.decode()):
                        webhooks.add_delivery(transaction, hook, delivery, int(at))
        with suppress(Conflict):
            transaction.commit()
    redis.delete("webhooks:due", "webhooks:leases")


def _list_players_tournaments(redis: Redis) -> None:
    """Release 0.2 kept no list of a player's own tournaments."""
    for status in Stage:
        for each in tournaments.everything(redis, status):
            transaction, found = Transaction(redis), tournaments.with_table(redis, each.id)
            concerned = [each.organiser.id, *(row.id for row in (found[1] if found else ()))]
            for player in filter(None, players.load_many(redis, concerned)):
                tournaments.list_for(transaction, player.id, each)
            transaction.commit()


def _index_lobby_and_invitations(redis: Redis) -> None:
    """Release 0.2 had no filters on the lobby, and counted neither places in it nor invitations."""

    def account_of(player_id: str) -> str:
        return managed.manager_of(redis, player_id) or player_id

    for status in (Status.WAITING, Status.PLAYING):
        for ids in batches(listings.everything(redis, listings.live(status))):
            for game in games.load_many(redis, ids):
                pending, transaction = invitations.pending(game, account_of), Transaction(redis)
                games.expect_unchanged(transaction, game)
                for invitation in pending:
                    invitations.add(transaction, invitation)
                if lobby.holds_place(game):
                    lobby.take_place(transaction, account_of(game.terms.creator), game)
                    lobby.game_changed(transaction, None, game)
                if pending or lobby.holds_place(game):
                    with suppress(Conflict):  # a process that has finished this step has changed it
                        transaction.commit()


def _index_names(redis: Redis) -> None:
    """Release 0.2 had no search for players."""
    for keys in batches(redis.scan_iter(players.key("*", "profile"), count=1000)):
        found = [players.unpack(data) for data in redis.mget(keys) if data]
        managers = managed.managers_of(redis, [player.id for player in found]) if found else {}
        transaction = Transaction(redis)
        for player in found:
            if not managers[player.id]:
                directory.add(transaction, player)
        transaction.commit()


def _key_corrections_by_id(redis: Redis) -> None:
    """Release 0.2 kept a tournament's corrections under the whole line, which holds names."""
    for name in list(redis.scan_iter(tournaments.key("*", "corrections"), BATCH)):
        transaction = Transaction(redis)
        for stored, corrected in redis.hscan_iter(name, "\\[*"):
            transaction.do("HDEL", name, stored)
            tournament_games.correct(transaction, id_in(name), tournament_games.unpack(corrected))
        transaction.commit()


def _survey_names(redis: Redis) -> None:
    """Release 0.2 kept the names of deleted players. A task finds them, as that reads every game."""
    if any(
        next(redis.scan_iter(keys, BATCH), None) for keys in ("game:*", "tournament:*", "rating:*", BINDING)
    ):
        transaction = Transaction(redis)
        renamings.write_survey(transaction, renamings.Place())
        transaction.commit()


def _set_clock_warnings(redis: Redis) -> None:
    """Release 0.2 gave no warnings. The task sets its own timer, if the game is to have one."""
    for batch in batches(listings.everything(redis, listings.CLOCKED)):
        transaction = Transaction(redis)
        for game_id in batch:
            transaction.schedule(warnings.WARN, game_id, 0)
        transaction.commit()


# Steps are only ever added, at the end.
_STEPS: list[Callable[[Redis], None]] = [
    _report_results,
    _give_tasks_flows,
    _note_what_is_due_to_be_archived,
    _schedule_deliveries,
    _list_players_tournaments,
    _index_lobby_and_invitations,
    _index_names,
    _key_corrections_by_id,
    _survey_names,
    _set_clock_warnings,
]
