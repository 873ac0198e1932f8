"""How the client's files reach a browser."""

import gzip
import re

from tests.web.browsing import ROOT

BUDGET = 150_000
GZIP = {"Accept-Encoding": "gzip"}
WEB = ROOT / "clients/web"


def test_the_whole_client_is_sent_compressed_within_its_budget(backend):
    client, sent = backend.app.test_client(), 0
    for path in (path for path in WEB.rglob("*") if path.suffix in (".js", ".css", ".svg")):
        reply = client.get(f"/static/{path.relative_to(WEB)}", headers=GZIP)
        assert gzip.decompress(reply.data) == path.read_bytes()
        sent += len(reply.data)
    assert 0 < sent + len(client.get("/", headers=GZIP).data) < BUDGET


def test_only_an_address_that_names_the_build_is_kept_without_asking(backend):
    client = backend.app.test_client()
    page = client.get("/games/any")
    script = client.get(re.search(r"/static/\w+/js/main.js", page.text)[0])
    assert script.cache_control.immutable and script.text == (WEB / "js/main.js").read_text()
    assert page.cache_control.no_cache and client.get("/static/js/main.js").cache_control.no_cache
    assert client.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert client.get("/static/0123456789ab/js/main.js").status_code == 404
