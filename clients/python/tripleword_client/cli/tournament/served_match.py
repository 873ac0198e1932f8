"""A match on a server: a tournament of new players, with a process for each bot that it does not host."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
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
        self.check()
        return next(self._states)

    def check(self) -> None:
        for check in self.checks:
            check()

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
        for count, side in enumerate(bots, len(computers) + 1):
            create_player_like(entrant := copy.copy(client), side.name, bot=True)
            if side.wasm:
                _submit(entrant, side.wasm, tournament.id)
            else:
                arguments = [*flags, *side.bot_arguments]
                bot = running_bot(side.name, arguments, client.url, entrant.token or "", say)
                match.checks.append(stack.enter_context(bot))
            # A bot enters once it has loaded, so no clock runs before then. The first in is the first seed.
            while tournament.entrant_count < count:
                match.check()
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


def _submit(client: Client, file: str, tournament_id: str) -> None:
    version = client.call("upload_program", Path(file).read_bytes(), player_id="me")
    while version["status"] == "compiling":
        version = client.call("get_version", player_id="me", number=version["number"], wait=20)
    if version["status"] != "ready":
        raise TriplewordError(f"{file}: {version['error']}")
    client.call("enter_tournament", tournament_id=tournament_id)
