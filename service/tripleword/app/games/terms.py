"""The terms of a new game, from what a request for a game or a tournament says."""

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.lexicons.positions import basic_terms
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.formats.cgp import parse_cgp
from tripleword.formats.cgp_view import read_view
from tripleword.formats.opcodes import parse_opcodes
from tripleword.rules.clock import SECOND, Clock
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options
from tripleword.rules.terms import Terms
from tripleword.store.core.ids import new_id
from tripleword.store.lexicons import lexicons
from tripleword.store.moderation.sanctions import Kind


class TermsRequest(Struct, frozen=True, kw_only=True):
    lexicon: str | None = None
    layout: str | Layout | None = None
    rules: Options | None = None
    clock: Clock | None = None
    challenge_window: int = 5 * SECOND
    assistance: bool | None = None
    private: bool = False
    rated: bool = False
    seed: str | None = None
    position: str | None = None
    metadata: str | None = None


def new_terms(service: Service, creator: str, request: TermsRequest) -> Terms:
    if request.seed and not request.seed.removeprefix("-").isdecimal():  # others are shown it at the end
        restrictions.check(service, creator, [Kind.MUTE])
    terms = basic_terms(service.lexicons, request.position, request.lexicon, request.layout, request.rules)
    terms = replace(
        terms,
        id=new_id(),
        creator=creator,
        values_version=lexicons.values_version(service.redis, terms.lexicon_digest),
        seed=terms.seed if request.seed is None else request.seed,
        seed_chosen=request.seed is not None,
        position=None if request.position is None else parse_cgp(request.position, terms.tile_set),
        clock=request.clock,
        challenge_window=request.challenge_window,
        assistance=request.assistance,
        private=request.private,
        rated=request.rated,
        metadata=request.metadata,
        metadata_owner=request.metadata and creator,
    )
    if request.position and parse_opcodes(request.position).last_move:
        words = service.lexicons.of_game(terms)
        view = read_view(request.position, terms.layout, terms.tile_set, terms.options, words)
        return replace(terms, position_last_move=view.last_move)
    return terms
