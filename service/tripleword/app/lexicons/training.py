"""Trains values for a list that has none, while the workers have nothing else to do."""

from msgspec.structs import replace

from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.engine.learning.stepwise import take_step
from tripleword.rules.clock import SECOND
from tripleword.rules.options import PRESETS
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction
from tripleword.store.lexicons import lexicons, trainings
from tripleword.store.lexicons.lexicons import LexiconRecord
from tripleword.store.lexicons.trainings import Training, TrainingStatus

FEWEST_WORDS = 1000  # with fewer, games are mostly passes

_TRAIN = Task("training", QueueName.BULK)
_PAUSE = 2 * SECOND


def begin(service: Service, transaction: Transaction, record: LexiconRecord) -> None:
    """Unless the list has learned values already: its own, or those that ship for its tiles."""
    has_values = service.lexicons.open(record.digest, record.tile_set).values.word_list
    status = trainings.load(service.redis, record.digest).status
    if (
        not has_values
        and record.word_count >= FEWEST_WORDS
        and status in (TrainingStatus.NONE, TrainingStatus.STOPPED)
    ):
        trainings.write(transaction, record.digest, Training(TrainingStatus.TRAINING))
        transaction.schedule(_TRAIN, record.digest)


@handles(_TRAIN)
def _train(service: Service, digest: str, attempt: int) -> None:
    redis, transaction = service.redis, service.transaction()
    training = trainings.load(redis, digest, guard=transaction)
    if training.status is not TrainingStatus.TRAINING:
        return
    record = next((each for each in service.lexicons.every() if each.digest == digest), None)
    if not record or lexicons.values_version(redis, digest):
        _end(transaction, digest, training, TrainingStatus.STOPPED)
    elif schedule.others_need_worker(redis):  # another list's training counts too
        transaction.schedule(_TRAIN, digest, at=service.now() + _PAUSE)
    elif training.checkpoint.progress < 1:
        lexicon = service.lexicons.open(digest, record.tile_set, version=0)
        checkpoint = take_step(training.checkpoint, lexicon, record.layout, PRESETS["classic"])
        trainings.write(transaction, digest, replace(training, checkpoint=checkpoint))
        transaction.schedule(_TRAIN, digest)
    elif training.checkpoint.is_better and training.checkpoint.values:
        lexicons.put_values(redis, transaction, digest, training.checkpoint.values, only_first=True)
        _end(transaction, digest, training, TrainingStatus.IN_USE)
    else:
        _end(transaction, digest, training, TrainingStatus.NO_BETTER)
    transaction.commit()


def _end(transaction: Transaction, digest: str, training: Training, status: TrainingStatus) -> None:
    trainings.write(transaction, digest, Training(status, replace(training.checkpoint, values=None)))
