"""Another frontend's side of the code flow, against a `Backend`."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.backend import Caller

# RFC 7636, appendix B.
VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
CHALLENGE = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
CLIENT = {"client_id": "inbox", "redirect_uri": "https://app.example/back?tab=1"}


def query(**changes):
    """An authorization request. None leaves a parameter out."""
    usual = {"response_type": "code", "scope": "play", "state": "a b&c"}
    return _encoded(CLIENT | usual | {"code_challenge": CHALLENGE, "code_challenge_method": "S256"} | changes)


def _encoded(parameters):
    return urlencode({name: value for name, value in parameters.items() if value is not None}, doseq=True)


def parameters_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def consent(player, allowed="play", **changes):
    """The code that the frontend is sent."""
    reply = player.post("/me/authorizations", query=query(**changes), scope=allowed)
    return parameters_of(reply["redirect_url"])["code"]


def post_form(backend, path, **form):
    kind = "application/x-www-form-urlencoded"
    return backend.app.test_client().post(path, data=_encoded(form), content_type=kind)


def exchange(backend, code, **changes):
    form = CLIENT | {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}
    return post_form(backend, "/oauth/token", **form | changes)


def granted(player, scope="play"):
    """The frontend, acting as the player."""
    reply = exchange(player.backend, consent(player, scope))
    return Caller(player.backend, player.id, reply.json["access_token"])
