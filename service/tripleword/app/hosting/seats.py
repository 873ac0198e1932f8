"""Which program plays a hosted bot's seat in a game outside any tournament."""

from collections.abc import Sequence

from msgspec.structs import replace

from tripleword.app.hosting import allowances
from tripleword.app.service import Service
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Hosted, Player, Seat
from tripleword.store.accounts import presence
from tripleword.store.hosting import versions


def programs_of(service: Service, player_ids: Sequence[str]) -> dict[str, Hosted]:
    """Of those that the server plays for. While hosting is off, they are bots like any other."""
    return versions.current(service.redis, player_ids) if service.settings.hosted_bots else {}


def program_for(service: Service, caller: Player, bot: Player) -> Hosted | None:
    """For a seat that the caller asks for, and whose CPU the caller's account pays for."""
    if program := programs_of(service, [bot.id] if bot.bot else []).get(bot.id):
        allowances.check_cpu(service, caller.id)
    return program


def with_program(service: Service, caller: Player, seat: Seat) -> Seat:
    """A hosted bot accepts a seat at once. In a team, the other members play.

    It does not count as having taken the seat, so an invitation uses only its sender's quotas.
    """
    if len(seat.players) != 1 or not (program := program_for(service, caller, bot := seat.players[0])):
        return seat
    if not seat.taken and not presence.availabilities(service.redis, [bot.id], service.now()):
        raise invalid(f"{bot.name} takes no invitations.")
    return replace(seat, taken=True, program=program)
