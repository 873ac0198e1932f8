from functools import partial

from tripleword.api.http.caller import caller, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.pauses import PauseRequestSchema, PauseSchema
from tripleword.app.games import pausing
from tripleword.store.accounts.players import Scope

blueprint = Resource("pauses", "Stopping your clocks while you are away.")

_change = partial(
    blueprint.operation, access=Access.PLAYER, needs=Scope.PLAY, while_suspended=True, reply=PauseSchema
)


@blueprint.operation("GET /me/pause", Access.PLAYER, reply=PauseSchema)
def get_pause() -> pausing.Allowance:
    """See until when you have paused, and how many days you have left"""
    return pausing.allowance(service(), caller())


@_change("PUT /me/pause", at_most="20/day", body=PauseRequestSchema)
def pause_games(body: dict[str, int]) -> pausing.Allowance:
    """Pause your games that are played by the day

    Those are the games with no clock, or with one that starts at a day or more, outside tournaments. In a
    moment each has a `paused` event, and your seat has `paused_until`. Your clock does not run before then.
    Both sides can still move. A seat that you share with a team is not paused.
    """
    pausing.pause(service(), caller(), body["days"])
    return pausing.allowance(service(), caller())


@_change("DELETE /me/pause")
def resume_games() -> pausing.Allowance:
    """End your pause early

    You get back the days that have not begun.
    """
    pausing.resume(service(), caller())
    return pausing.allowance(service(), caller())
