"""The network of `sharp`, in integers.

For a move it gives a correction to the equity, and a stretch: how much more firmly than usual the lead after
the move will hold. A stretch above 0 is good for whoever is ahead, and one below 0 for whoever is behind.
"""

from tripleword.engine.core.chance cimport deviation, lead_of
from tripleword.engine.core.features cimport UNIT, PositionFeatures, describe_move, describe_position
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.threats cimport count_shapes

cpdef enum:
    WEIGHT_UNIT = 4096  # a weight of 1, as an integer
    FEATURE_UNIT = UNIT
    POINTS_PER_OUTPUT = 5
    OUTPUTS_PER_STRETCH = 20

cdef enum:
    LARGEST_UNIT = 1024 * UNIT  # so that no weights can overflow a sum
    LARGEST_OUTPUT = 10 * UNIT

LAYERS = ((FIRST, FEATURES + 1), (SECOND, FIRST + 1), (OUTPUTS, SECOND + 1))


cdef hot_void _layer(const i32* weights, const i32* inputs, int width, i32* units, int count, i32 least) noexcept nogil:
    cdef i64 total
    cdef int unit, at
    for unit in range(count):
        total = <i64>weights[width] * UNIT
        for at in range(width):
            total += <i64>weights[at] * inputs[at]
        units[unit] = min(max(total // WEIGHT_UNIT, least), <i64>LARGEST_UNIT)
        weights += width + 1


cdef void _forward(const Weights* weights, const i16* features, i32* outputs) noexcept nogil:
    cdef i32 inputs[FEATURES]
    cdef i32 first[FIRST]
    cdef i32 second[SECOND]
    cdef int at
    for at in range(FEATURES):
        inputs[at] = features[at]
    _layer(&weights.first[0][0], inputs, FEATURES, first, FIRST, 0)
    _layer(&weights.second[0][0], first, FIRST, second, SECOND, 0)
    _layer(&weights.last[0][0], second, SECOND, outputs, OUTPUTS, -LARGEST_OUTPUT)
    for at in range(OUTPUTS):
        outputs[at] = min(outputs[at], <i32>LARGEST_OUTPUT)


cdef class Evaluator:
    """A network, with what it needs to know of the searcher's word list. Threads may share one."""

    def __cinit__(self, Searcher searcher not None, weights):
        self.weights = Buffer(weights)
        if self.weights.view.len != sizeof(Weights):
            raise ValueError("The network is not of the right size.")
        with nogil:
            count_shapes(&searcher.context.setup, &self.shapes)

    def outputs(self, features):
        """The network's answer to one move's features."""
        cdef Buffer row = Buffer(features)
        cdef i32 outputs[OUTPUTS]
        if row.view.len != FEATURES * sizeof(i16):
            raise ValueError("The features are not of the right size.")
        _forward(<const Weights*>self.weights.view.buf, <const i16*>row.view.buf, outputs)
        return tuple(outputs)

    cdef void revalue(self, SearchContext* context, const Game* game, Move* moves, Py_ssize_t count) noexcept nogil:
        """Turns the equities that `strong` has just given some moves into points that rank by chance of winning.

        The game has two seats and tiles in the bag, and the context has the word map.
        """
        cdef PositionFeatures position
        cdef i16 features[FEATURES]
        cdef i32 outputs[OUTPUTS]
        cdef Py_ssize_t number
        cdef i64 lead, best = moves[0].equity, decided = <i64>(1.7 * deviation(&game.state))
        for number in range(count):
            best = max(best, moves[number].equity)
        # Once a game is as good as decided, a greater lead is no reason to give up more points.
        lead = min(max(lead_of(&game.state) + best, -decided), decided) - best
        describe_position(&position, &self.shapes, context, game)
        for number in range(count):
            describe_move(&position, context, game, moves + number, features)
            _forward(<const Weights*>self.weights.view.buf, features, outputs)
            moves[number].equity += outputs[0] * POINTS_PER_OUTPUT * POINT // UNIT
            moves[number].equity += (lead + moves[number].equity) * outputs[1] // (OUTPUTS_PER_STRETCH * UNIT)
