"""For the routes that judge or find words, which need no token."""

from contextlib import suppress

from tripleword.api.http.caller import reader, service
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.rules.errors import Refusal


def check_may_look_up() -> None:
    """Refuses a player whose tournament forbids it. A token that is not valid is ignored."""
    player = None
    with suppress(Refusal):
        player = reader()
    check_may_analyse(service(), player)
