"""The Open Graph tags by which a chat app shows a link to a public game."""

from markupsafe import Markup
from redis import RedisError

from tripleword.api.http.caller import public_url, service
from tripleword.app.games import reading
from tripleword.formats.pictures.diagram import diagram_of
from tripleword.rules.errors import Refusal
from tripleword.rules.view import view_of


def preview_tags(game_id: str) -> str:
    """Nothing for a game that is private or missing, or while the store is away: the page still loads."""
    try:
        game = reading.game_for(service(), None, game_id)
    except (Refusal, RedisError):
        return ""
    diagram = diagram_of(view_of(game, None))
    tags = {
        "og:site_name": "Tripleword",
        "og:title": ", ".join(f"{each.name} {each.points}" for each in diagram.scores),
        "og:description": diagram.caption,
        "og:url": f"{public_url()}/games/{game.id}",
        "og:image": f"{public_url()}/v1/games/{game.id}/board.png?version={game.version}",
        "og:image:alt": "The board",
        "twitter:card": "summary_large_image",
    }
    return "".join(Markup('<meta property="{}" content="{}" />').format(*tag) for tag in tags.items())
