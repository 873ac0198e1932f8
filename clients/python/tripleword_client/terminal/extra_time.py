"""The commands that give an opponent time, and that pause the player's games."""

import re

from tripleword_client.terminal.entry import Unplayable
from tripleword_client.terminal.narration import pause_text
from tripleword_client.terminal.session import Reply, Session

_GIFT = re.compile(r"([0-9]{1,7}) ?(s|m|h|d)[a-z]*(?: (?:to )?([1-4]))?")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def give(session: Session, rest: str) -> Reply:
    if session.seat is None:
        raise Unplayable("You are only watching this game.")
    if not (typed := _GIFT.fullmatch(" ".join(rest.lower().split()))):
        raise Unplayable(
            "Say how much: give 30s, 5m, 2h or 1d. Of several opponents, name a seat: give 5m 3."
        )
    seconds, target = int(typed[1]) * _SECONDS[typed[2]], int(typed[3]) - 1 if typed[3] else None
    session.update(session.client.give_time(session.game, seconds, target=target, seat=session.seat))
    return Reply()


def pause(session: Session, rest: str) -> Reply:
    if not rest:
        return Reply([pause_text(session.client.get_pause()), "Type pause 3 for three days, or unpause."])
    if not (typed := re.fullmatch(r"([0-9]{1,4}) ?(?:d|days?)?", rest.lower())):
        raise Unplayable("Say for how many days, such as pause 3.")
    return Reply([pause_text(session.client.pause_games(int(typed[1])))])


def unpause(session: Session, rest: str) -> Reply:
    return Reply([pause_text(session.client.resume_games())])
