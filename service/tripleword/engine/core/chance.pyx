"""The chance of winning that a move's equity gives, and the reverse, in a game of two seats or more.

Only operations that IEEE 754 defines exactly are used, since `exp` and `log` may round differently from one C
library to the next.
"""

from libc.math cimport sqrt

cpdef enum:
    REPLY = 22  # what it is worth to the opponent to be on turn with a rack of their choosing
    VARIANCE = 1300  # of the rest of a game's spread, with an empty bag
    VARIANCE_PER_TILE = 85

cdef double STEEPNESS = 1.7  # which makes a logistic curve fit a normal one


cdef inline double _exp(double x) noexcept nogil:
    """For an `x` of 0 or more."""
    cdef double power = 1 + min(x, 30) / 1024
    for _ in range(10):
        power *= power
    return power


cdef inline double _log(double power) noexcept nogil:
    """The inverse of `_exp`."""
    for _ in range(10):
        power = sqrt(power)
    return (power - 1) * 1024


cdef double logistic(double x) noexcept nogil:
    cdef double odds = _exp(abs(x))
    return odds / (1 + odds) if x > 0 else 1 / (1 + odds)


cdef double deviation(const State* state) noexcept nogil:
    return sqrt(VARIANCE + VARIANCE_PER_TILE * state.bag_count) * POINT


cdef double log_odds_a_point(const State* state) noexcept nogil:
    return STEEPNESS * POINT / deviation(state)


cdef i64 lead_of(const State* state) noexcept nogil:
    """Of the seat on turn, after a move that is worth nothing. Several rivals count as one with a higher score."""
    cdef i64 best = state.scores[(state.turn + 1) % state.seats]
    cdef double rivals = 0, scale = deviation(state) / STEEPNESS
    cdef int seat
    if state.seats > 2:
        for seat in range(state.seats):
            if seat != state.turn:
                best = max(best, state.scores[seat])
        for seat in range(state.seats):
            if seat != state.turn:
                rivals += 1 / _exp((best - state.scores[seat]) * POINT / scale)
        best += <i64>(_log(rivals) * scale / POINT)
    return (state.scores[state.turn] - best - REPLY) * POINT


cdef double chance_after(const State* state, i64 equity) noexcept nogil:
    return logistic(STEEPNESS * (lead_of(state) + equity) / deviation(state))


cdef i64 equity_for(const State* state, double chance) noexcept nogil:
    """The chance must be above 0 and below 1."""
    cdef double x = _log(chance / (1 - chance)) if chance > 0.5 else -_log((1 - chance) / chance)
    return <i64>(x * deviation(state) / STEEPNESS) - lead_of(state)
