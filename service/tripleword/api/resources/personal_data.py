from flask import Response

from tripleword.api.http.caller import caller, service
from tripleword.api.http.downloads import download
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.personal_data import PersonalDataSchema
from tripleword.app import personal_data
from tripleword.store.accounts.players import Scope

blueprint = Resource("data", "All that the server holds on a player.")


@blueprint.operation("GET /me/data", Access.PLAYER, needs=Scope.FULL, cost=10, reply=PersonalDataSchema)
def download_my_data() -> Response:
    """Download all that is stored about you

    It is one JSON object, with a list for each kind of thing. More kinds may come. It holds no token or other
    secret, and no tile that is hidden from you. A download that fails is not valid JSON.
    """
    response = download(personal_data.as_json(service(), caller()), "application/json")
    response.headers["Content-Disposition"] = f'attachment; filename="tripleword-{caller().id}.json"'
    return response
