from tripleword.api.http.caller import reader, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.word_help import check_may_look_up
from tripleword.api.schemas.positions import (
    GamePositionQuery,
    PositionRequestSchema,
    PositionSchema,
    ScoresheetRequestSchema,
    ScoresheetSchema,
)
from tripleword.app.analysis import positions, scoresheets
from tripleword.app.errors import ApiCode
from tripleword.rules.errors import PLACEMENT_ERRORS, Code

blueprint = Resource("positions", "The referee, for positions and games that are not played here.")

BAD_PLAYS = [*PLACEMENT_ERRORS, Code.BAG_TOO_SMALL]


@blueprint.operation(
    "POST /positions",
    Access.PUBLIC,
    cost=10,
    body=PositionRequestSchema,
    reply=PositionSchema,
    errors=[*BAD_PLAYS, ApiCode.ASSISTANCE_OFF],
)
def describe_position(body: positions.PositionRequest) -> positions.Described:
    """Check a position, or make a move in it

    Nothing is stored. After a move the next seat comes first, and the tiles drawn are unknown until the
    bag is empty. A mover whose rack is not all known may use any unseen tile.
    """
    check_may_look_up()
    return positions.describe(service(), body)


@blueprint.operation(
    "GET /games/<game_id>/position",
    Access.ANYONE,
    cost=20,
    query=GamePositionQuery,
    reply=PositionSchema,
    errors=[ApiCode.GAME_NOT_OVER],
)
def get_game_position(game_id: str, query: dict[str, int]) -> positions.Described:
    """Get a turn of a finished or imported game as a position

    Its racks have every tile that the record shows or implies.
    """
    return positions.of_game(service(), reader(), game_id, query["version"])


@blueprint.operation(
    "POST /scoresheets",
    Access.PUBLIC,
    cost=30,
    body=ScoresheetRequestSchema,
    reply=ScoresheetSchema,
    errors=[*BAD_PLAYS, ApiCode.ASSISTANCE_OFF],
)
def score_scoresheet(body: scoresheets.SheetRequest) -> scoresheets.Sheet:
    """Turn the moves on a scoresheet into a GCG record

    Nothing is stored. It scores each turn, and the tiles left if the game ends. Import `gcg` to review it.
    """
    check_may_look_up()
    return scoresheets.score(service(), body)
