from tripleword.engine.core.game cimport State
from tripleword.engine.core.types cimport *

cdef double logistic(double x) noexcept nogil
cdef double log_odds_a_point(const State* state) noexcept nogil
cdef double deviation(const State* state) noexcept nogil
cdef i64 lead_of(const State* state) noexcept nogil
cdef double chance_after(const State* state, i64 equity) noexcept nogil
cdef i64 equity_for(const State* state, double chance) noexcept nogil
