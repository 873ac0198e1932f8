from typing import Any

from tripleword.api.http.caller import service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.rules import LevelPage, RuleBookSchema
from tripleword.engine.levels import LEVELS, Level
from tripleword.presenters.games import present_layout, present_tile_set
from tripleword.rules.options import PRESETS
from tripleword.rules.scoring import BINGO_BONUS
from tripleword.rules.tiles import RACK_SIZE
from tripleword.store.core.paging import Page

blueprint = Resource("rules", "What a frontend needs to offer a new game.")


@blueprint.operation("GET /levels", Access.PUBLIC, query=ShortListQuery, reply=LevelPage)
def list_levels(query: dict[str, int]) -> Page[Level]:
    """List the built-in computer levels, weakest first"""
    return short_page(list(LEVELS.values()), query)


@blueprint.operation("GET /rules", Access.PUBLIC, reply=RuleBookSchema)
def get_rules() -> dict[str, Any]:
    """Get the presets, tile sets and boards"""
    return {
        "presets": PRESETS.values(),
        "rack_size": RACK_SIZE,
        "bingo_bonus": BINGO_BONUS,
        "tile_sets": list(map(present_tile_set, service().lexicons.tile_sets().values())),
        "layouts": list(map(present_layout, service().lexicons.layouts().values())),
    }
