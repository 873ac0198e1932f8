from tripleword.engine.core.equity cimport SearchContext
from tripleword.engine.core.game cimport Game
from tripleword.engine.core.network cimport Network

cdef void rank_by_network(SearchContext* context, const Game* game, const Network* network) noexcept nogil
