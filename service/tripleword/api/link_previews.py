"""The Open Graph tags by which a chat app shows a link to a game or a tournament that anybody may see."""

from textwrap import shorten

from flask import request
from markupsafe import Markup
from redis import RedisError

from tripleword.api.http.caller import service
from tripleword.app import visibility
from tripleword.app.games import reading
from tripleword.formats.pictures.diagram import diagram_of
from tripleword.rules.errors import Refusal
from tripleword.rules.view import view_of


def preview_tags(section: str, item_id: str) -> str:
    """Nothing for what is private or missing, or while the store is away: the page still loads."""
    try:
        own = _of_game(item_id) if section == "games" else _of_tournament(item_id)
    except (Refusal, RedisError):
        return ""
    tags = {"og:site_name": "Tripleword", "og:url": request.base_url} | own
    return "".join(Markup('<meta property="{}" content="{}" />').format(*tag) for tag in tags.items())


def _of_game(game_id: str) -> dict[str, str]:
    game = reading.game_for(service(), None, game_id)
    diagram = diagram_of(view_of(game, None))
    # A chat app may keep a picture under its address for good, and a name in it may have been replaced.
    query = f"version={game.version}" + (f"&revision={game.terms.revision}" if game.terms.revision else "")
    return {
        "og:title": ", ".join(f"{each.name} {each.points}" for each in diagram.scores),
        "og:description": diagram.caption,
        "og:image": f"{request.url_root}v1/games/{game.id}/board.png?{query}",
        "og:image:alt": "The board",
        "twitter:card": "summary_large_image",
    }


def _of_tournament(tournament_id: str) -> dict[str, str]:
    tournament = visibility.tournament_for(service(), None, tournament_id)
    about = tournament.description or f"A tournament organised by {tournament.organiser.name}."
    return {"og:title": tournament.name, "og:description": shorten(about, 200, placeholder="…")}
