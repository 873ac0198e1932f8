"""What the holder of an invitation's code may learn before taking the seat."""

from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.game import Status
from tripleword.rules.view import View, view_of


def check(service: Service, game_id: str, invite: str) -> View:
    game = saving.load(service, game_id)
    if not (seat := next((each for each in game.seats if each.invite == invite), None)):
        raise saving.no_such_game()
    if seat.taken:
        raise Refusal(Code.SEAT_TAKEN, "This invitation has already been used.")
    if game.status is not Status.WAITING:
        raise Refusal(Code.GAME_OVER, "This game was cancelled before it began.")
    return view_of(game, None)
