from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game
from tripleword.engine.core.network cimport Network

cdef enum:
    SHORT_LIST = 8

cdef void rank_by_network(SearchContext* context, const Game* game, const Network* network, double* chances) noexcept nogil
