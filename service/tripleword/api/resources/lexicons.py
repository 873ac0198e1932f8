from functools import partial
from typing import Any

from flask import Response, request

from tripleword.api.http.caller import address_of, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.http.word_help import check_may_look_up
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.lexicons import (
    FoundWordsSchema,
    JudgementQuery,
    JudgementSchema,
    LexiconPage,
    LexiconSchema,
    SearchQuery,
    TrainingSchema,
)
from tripleword.app.errors import ApiCode
from tripleword.app.lexicons import words
from tripleword.app.threads import in_thread
from tripleword.store.core.paging import Page, paginate
from tripleword.store.lexicons import lexicons, trainings
from tripleword.store.lexicons.lexicons import LexiconRecord
from tripleword.store.lexicons.trainings import Training

blueprint = Resource("lexicons", "The dictionaries, and the words in them.")


def _named(name: str) -> LexiconRecord:
    return service().lexicons.named(name, ApiCode.NOT_FOUND)


@blueprint.operation("GET /lexicons", Access.PUBLIC, query=ShortListQuery, reply=LexiconPage)
def list_lexicons(query: dict[str, int]) -> Page[LexiconRecord]:
    """List the dictionaries, the default first"""
    return short_page(service().lexicons.every(), query)


@blueprint.operation("GET /lexicons/<name>", Access.PUBLIC, reply=LexiconSchema)
def get_lexicon(name: str) -> LexiconRecord:
    """Get a dictionary's size, tiles and board"""
    return _named(name)


@blueprint.operation("GET /lexicons/<name>/training", Access.PUBLIC, reply=TrainingSchema)
def get_training(name: str) -> Training:
    """See how the computer's training for a dictionary is going

    A list whose tiles have no learned values is trained in the background. If the new values win their
    trial they are `in_use` for new games, and otherwise they are `no_better`.
    """
    return trainings.load(service().redis, _named(name).digest)


@blueprint.operation(
    "GET /lexicons/<name>/words", Access.PUBLIC, cost=15, gives={"text/plain": "AA\nAAH\nAAHED\n"}
)
def download_words(name: str) -> Response:
    """Download a dictionary

    One word a line, in upper case and UTF-8. Ask by digest for the very list that a game is played with.
    """
    digest = _named(name).digest
    if request.if_none_match.contains_weak(digest):
        response = Response(status=304)
    else:
        response = Response(lexicons.stream_words(service().redis, digest), mimetype="text/plain")
    response.set_etag(digest)
    return response


@blueprint.operation(
    "GET /lexicons/<name>/judgement",
    Access.PUBLIC,
    query=JudgementQuery,
    reply=JudgementSchema,
    errors=[ApiCode.ASSISTANCE_OFF],
)
def judge_words(name: str, query: dict[str, Any]) -> dict[str, Any]:
    """Judge one or several words, with their definitions"""
    check_may_look_up()
    verdicts = words.judge(service(), _named(name), query["words"])
    return {"valid": all(verdict.valid for verdict in verdicts), "words": verdicts}


@blueprint.operation(
    "GET /lexicons/<name>/search",
    Access.PUBLIC,
    cost=10,
    query=SearchQuery,
    reply=FoundWordsSchema,
    errors=[ApiCode.ASSISTANCE_OFF],
)
def search_words(name: str, query: dict[str, Any]) -> dict[str, Any]:
    """Find anagrams, or the words that match a pattern

    The words are put in order before they are cut into pages.
    """
    check_may_look_up()
    record, limit = _named(name), query["limit"]
    spelling = record.tile_set, record.drop_accents
    pattern = words.pattern_of(query["pattern"], *spelling) if "pattern" in query else None
    rack = words.rack_of(query["rack"], *spelling) if "rack" in query else None
    lexicon = service().lexicons.open(record.digest, record.tile_set)
    search = partial(
        lexicon.search,
        pattern,
        rack,
        limit + 1,
        query["whole_rack"],
        order=query["order"],
        after=query["cursor"],
    )
    found = in_thread(address_of(request.environ), search)  # it may walk every word
    page = paginate(found, limit, str)
    return {"words": page.items, "next": page.next, "truncated": page.next is not None}
