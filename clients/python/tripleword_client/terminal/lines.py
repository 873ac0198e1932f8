"""The game as lines of text, one after another: for small or colourless terminals, and for pipes."""

import shutil
import sys
import threading
from collections.abc import Iterable
from queue import SimpleQueue

import click

from tripleword_client.printable import printable
from tripleword_client.terminal import drawing
from tripleword_client.terminal.chat import message_text
from tripleword_client.terminal.commands import execute
from tripleword_client.terminal.drawing import Line, line
from tripleword_client.terminal.narration import narrate_all, score_breakdown
from tripleword_client.terminal.session import Reply, Session, Show

_WIDTH = 36


class LineInterface:
    """A person may type at any moment. From a pipe, a line is taken only when there is a turn to take."""

    def __init__(self, session: Session, colour: bool) -> None:
        self._session, self._colour = session, colour
        self._interactive = sys.stdin.isatty()
        # Each item is a line, "" at the end of input, or None for a change in the game.
        self._input_queue: SimpleQueue[str | None] = SimpleQueue()
        self._wanted = threading.Semaphore(0)
        self._shown: tuple[str, int, bool] | None = None
        self._heard = ("", 0, False)  # the game, its last message, and whether a rematch was offered
        self._connection_error: str | None = None
        session.on_change = lambda: self._input_queue.put(None)

    def run(self) -> None:
        session, reading = self._session, False
        threading.Thread(target=self._read, daemon=True).start()
        self._print(
            [line(f"Game {session.game.id}. Type 8h word to play across, h8 word to play down, or help.")]
        )
        while not session.closed.is_set():
            game = session.game
            printed = self._print_changes() | self._print_chat()
            if game.status == "over" and (not self._interactive or session.seat is None):
                return
            if self._interactive or (game.my_turn and not session.watching):
                if not reading:
                    self._wanted.release()
                if printed or not reading:
                    click.echo("> ", nl=False)
                reading = True
            text = self._input_queue.get()
            if text == "" or not (self._interactive or text is None):
                click.echo(printable(text.strip()))
            if text == "":
                return
            if text is not None:
                reading = False
                self._answer(execute(session, text, game))

    def _read(self) -> None:
        # Unbuffered, because a daemon thread that holds the lock of a buffer aborts the program's exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
            while self._wanted.acquire():
                self._input_queue.put(source.readline().decode(sys.stdin.encoding, "replace"))

    def _print_changes(self) -> bool:
        session = self._session
        (game, events), before = session.state, self._shown
        if session.connection_error != self._connection_error:
            self._connection_error = session.connection_error
            self._print([line(""), line(session.connection_error or "Connected again.", "error")])
            self._input_queue.put(None)
            return True
        self._shown = (game.id, game.version, session.rack_hidden)
        if self._shown == before:
            return False
        if session.rack_hidden and before and not before[2] and self._interactive:
            click.echo("\n" * shutil.get_terminal_size().lines)  # the last player's rack scrolls away
        same_game = before is not None and before[0] == game.id
        fresh = (
            [event for event in events if event.version > before[1]] if before and same_game else events[-3:]
        )
        # The computer answers at once, so the board is drawn after its move rather than twice.
        computer_to_move = (
            game.turn is not None and game.seats[game.turn].computer and session.seat is not None
        )
        self._print([line("")])
        if game.status != "waiting" and not (computer_to_move and same_game):
            self._draw()
        self._print(map(line, [*narrate_all(game, fresh), *score_breakdown(game), *session.invitations()]))
        if game.status != "over" or (self._interactive and session.seat is not None):
            self._print([line(session.status(), "turn" if game.my_turn else "faint")])
        return True

    def _print_chat(self) -> bool:
        session = self._session
        game_id, messages, offered = (
            session.game.id,
            session.listener.messages,
            session.listener.rematch_offered,
        )
        _, last, told = self._heard if self._heard[0] == game_id else ("", 0, False)
        fresh = [line(message_text(each), "strong") for each in messages if each.number > last]
        fresh += [line(session.status(), "turn")] * (offered and not told)
        self._heard = (game_id, max([last, *(each.number for each in messages)]), offered)
        self._print([line(""), *fresh] if fresh else [])
        return bool(fresh)

    def _answer(self, reply: Reply) -> None:
        if reply.show is Show.BOARD:
            self._draw()
        elif reply.show is Show.RACK:
            self._print([drawing.draw_rack(self._session.game, self._session.rack, self._colour)])
        self._print(line(text, "error" if reply.show is Show.ERROR else "") for text in reply.lines)

    def _draw(self) -> None:
        game, rack = self._session.game, self._session.rack
        self._print(drawing.draw_board(game, self._colour))
        if not self._colour:
            self._print([line(drawing.plain_key(game))])
        self._print([line(""), *drawing.draw_scores(game, _WIDTH), line("")])
        if rack and game.status == "playing":
            self._print([drawing.draw_rack(game, rack, self._colour)])

    def _print(self, lines: Iterable[Line]) -> None:
        drawing.print_lines(lines, self._colour)
