"""Chat messages as JSON."""

from tripleword.presenters.games import Json, present_player, timestamp
from tripleword.store.games.messages import Message


def present_message(message: Message) -> Json:
    return {
        "number": message.number,
        "player": present_player(message.player),
        "text": message.text,
        "at": timestamp(message.at),
    }
