"""The commands of one front end. They are read on the calling thread, and a search runs on another."""

import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import dropwhile

from tripleword.cli.siu import info
from tripleword.cli.siu.go import Go, Mode
from tripleword.cli.siu.options import EngineOptions
from tripleword.cli.siu.position import BadMove, view_after
from tripleword.cli.siu.search import NO_MOVE, Search
from tripleword.engine.table import Table
from tripleword.formats.opcodes import parse_opcodes
from tripleword.formats.text import printable, quoted
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seat_view import SeatView


class Session:
    """`write` is given whole lines, and must send them at once."""

    def __init__(self, options: EngineOptions, write: Callable[[str], None]) -> None:
        self._options, self._write = options, write
        self._writing = threading.RLock()
        self._position: tuple[Table, SeatView] | None = None
        self._search: Search | None = None  # until its `bestmove` is sent
        self._thread: threading.Thread | None = None
        self._commands: dict[str, Callable[[Sequence[str]], None]] = {
            "siu": self._identify,
            "isready": self._answer_ready,
            "setoption": self._set_option,
            "siunewgame": lambda _: None,  # nothing is kept from one search to the next
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self._stop(),
        }

    def run(self, lines: Iterable[str]) -> None:
        """Until `quit`. If the lines end first, a search that will end by itself is left to."""
        try:
            for line in lines:
                tokens = line.split()
                known = list(dropwhile(lambda token: token != "quit" and token not in self._commands, tokens))
                if known[:1] == ["quit"]:
                    return
                if known:
                    self._commands[known[0]](known[1:])
                elif tokens:
                    self._send([f"info string error unknown-command {quoted(tokens[0])}"])
            if (search := self._search) and self._thread and not search.is_endless:
                self._thread.join()
        finally:
            self._stop()

    def _send(self, lines: Iterable[str]) -> None:
        if text := "".join(f"{printable(line)}\n" for line in lines):
            with self._writing:
                self._write(text)

    def _identify(self, _: Sequence[str]) -> None:
        self._send(
            [
                f"id name {info.NAME} {info.release()}",
                f"id author the {info.NAME} authors",
                f"capability {' '.join(Mode)} stream stop",
                *self._options.declarations(),
                "siuok",
            ]
        )

    def _answer_ready(self, _: Sequence[str]) -> None:
        if not self._search and not self._position:
            with suppress(Refusal, OSError):  # a position may yet name what is missing, or else reports it
                self._options.table()
        self._send(["readyok"])

    def _set_option(self, tokens: Sequence[str]) -> None:
        named, value = _split_at("value", _split_at("name", tokens)[1])
        name = " ".join(named)
        try:
            self._options.set(name, " ".join(value))
        except Refusal as refusal:
            self._send([f"info string ignored {name[:80]} {refusal.detail}"])

    def _set_position(self, tokens: Sequence[str]) -> None:
        self._position = None  # the one before must not be searched in its place
        fields, moves = _split_at("moves", _split_at("cgp", tokens)[1])
        cgp = " ".join(fields)
        try:
            if not fields:
                raise invalid("Write it as: position cgp BOARD RACKS SCORES ZEROS [moves MOVE ...]")
            table = self._options.table(parse_opcodes(cgp))
            self._position = table, view_after(table, cgp, moves)
        except (Refusal, OSError) as error:
            self._send(
                [f"info string error {'bad-move' if isinstance(error, BadMove) else 'bad-position'} {error}"]
            )

    def _go(self, tokens: Sequence[str]) -> None:
        with self._writing:
            if self._search:
                self._send(["info string ignored go A search is under way."])
            elif not self._position:
                self._send(["info string error no-position Send a position first."])
            else:
                self._search = Search(*self._position, Go.parse(tokens), self._options.defaults, self._send)
                self._thread = threading.Thread(target=self._finish, args=[self._search])
                self._thread.start()

    def _finish(self, search: Search) -> None:
        best = NO_MOVE
        with suppress(BrokenPipeError):  # the front end has gone
            try:
                best = search.run()
            finally:
                with self._writing:  # so that a `go` which answers this line finds the engine idle
                    self._search = None
                    self._send([f"bestmove {best}"])

    def _stop(self) -> None:
        if search := self._search:
            search.stopped.set()
        if self._thread:
            self._thread.join()


def _split_at(word: str, tokens: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The tokens before the word, and those after it."""
    at = tokens.index(word) if word in tokens else len(tokens)
    return tokens[:at], tokens[at + 1 :]
