"""Exporting a game's record, and continuing from a turn of a finished game."""

from msgspec.structs import replace

from tripleword.app.analysis.positions import position_of, turn_of_finished_game
from tripleword.app.games import lobby, reading, saving
from tripleword.app.service import Service
from tripleword.formats.cgp import write_cgp
from tripleword.formats.gcg.export import write_gcg
from tripleword.formats.gcg.portable import Program
from tripleword.rules.errors import invalid
from tripleword.rules.game import Game
from tripleword.rules.options import Options
from tripleword.rules.seats import Player
from tripleword.rules.view import visible_seats
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id


def export(service: Service, reader: Player | None, game_id: str, program: Program | None = None) -> str:
    game = reading.game_for(service, reader, game_id)
    events = service.games.events(game.id)[: game.version]
    if not events:
        raise saving.no_such_game()
    seats = visible_seats(game, reading.id_of(reader))
    return reading.replaying(events, lambda: write_gcg(events, seats, program))


def continue_game(
    service: Service,
    caller: Player,
    game_id: str,
    version: int,
    request: lobby.GameRequest,
    rules: Options | None,
    receipt: Receipt | None,
) -> Game:
    """A new game from the position at a version. Its seat 0 has the rack that was on turn."""
    game = turn_of_finished_game(service, caller, game_id, version)
    terms, mover = game.terms, game.seats[game.turn or 0]
    if len(mover.rack) < mover.tile_count:
        raise invalid("The record does not have the whole rack for that turn.")
    request = replace(
        request,
        position=write_cgp(position_of(game, request.seed or new_id())),
        lexicon=terms.lexicon_digest,
        layout=terms.layout,
        rules=rules or terms.options,
        private=request.private or terms.private,
    )
    return lobby.create(service, caller, request, receipt)
