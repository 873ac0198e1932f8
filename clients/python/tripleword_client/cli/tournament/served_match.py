"""A match on a server: a tournament of new players, with a process for each bot."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from tripleword_client.bots.sides import Side
from tripleword_client.cli.tournament.processes import running_bot
from tripleword_client.client import Client
from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.identity import create_player_like
from tripleword_client.terminal import standings
from tripleword_client.tournament_models import Tournament


class ServedMatch:
    def __init__(self, client: Client, tournament_id: str) -> None:
        self._client, self._id = client, tournament_id
        self._states = standings.poll(client, tournament_id)
        self.checks: list[Callable[[], None]] = []  # each raises if its bot has stopped

    def advance(self) -> Tournament:
        for check in self.checks:
            check()
        return next(self._states)

    def stop(self) -> None:
        with suppress(ApiError):  # it is over already
            self.read("cancel_tournament")

    def read(self, operation_id: str) -> Any:
        return self._client.call(operation_id, tournament_id=self._id)


@contextmanager
def served_match(
    client: Client, sides: Sequence[Side], settings: dict[str, Any], say: Callable[[str], None]
) -> Iterator[ServedMatch]:
    computers, bots = [side.level for side in sides if side.level], [side for side in sides if not side.level]
    if len(sides) == 2 and bots and sides[0].level:
        raise TriplewordError(
            f"Name the bot first and the level second: match {bots[0].name} {sides[0].name}"
        )
    client.create_player("match")
    tournament = client.call_as(
        Tournament, "create_tournament", computers=computers, max_entrants=len(sides), **settings
    )
    match = ServedMatch(client, tournament.id)
    flags = [f"--tournament={tournament.id}", f"--threads={settings['games_at_once'] or 4}"]
    with ExitStack() as stack:
        stack.callback(match.stop)
        for side in bots:
            create_player_like(entrant := copy.copy(client), side.name, bot=True)
            token = entrant.token or ""
            bot = running_bot(side.name, [*flags, *side.bot_arguments], client.url, token, say)
            match.checks.append(stack.enter_context(bot))
            # A bot enters once it has loaded, so no clock runs before then. The first in is the first seed.
            while tournament.entrant_count < len(computers) + len(match.checks):
                match.checks[-1]()
                tournament = client.call_as(
                    Tournament,
                    "get_tournament",
                    tournament_id=tournament.id,
                    after=tournament.version,
                    wait=0.5,
                )
        match.read("start_tournament")
        say(f"Watch it at {client.url}/tournaments/{tournament.id}")
        yield match
