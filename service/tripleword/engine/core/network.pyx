"""The network of `sharp`, in integers.

For a move it gives a correction to the equity, and two stretches: how much more firmly than usual a lead will hold
after the move, and how much more firmly a deficit will.
"""

from tripleword.engine.core.chance cimport deviation, lead_of, log_odds_a_point
from tripleword.engine.core.features cimport FEATURES, FIRST_FEATURES, UNIT, PositionFeatures, describe_move, describe_position
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport add_play_terms
from tripleword.engine.core.terms cimport TermSum
from tripleword.engine.core.threats cimport count_shapes

cpdef enum:
    WEIGHT_UNIT = 4096  # a weight of 1, as an integer
    FEATURE_UNIT = UNIT
    POINTS_PER_OUTPUT = 5
    OUTPUTS_PER_STRETCH = 20
    LARGEST_OUTPUT = 10 * UNIT

cdef enum:
    LARGEST_UNIT = 1024 * UNIT  # so that no weights can overflow a sum
    CORRECTION = 0
    AHEAD = 1
    BEHIND = 2


cdef hot_void _layer(const i32* weights, const i32* inputs, int width, i32* units, int count, i32 least) noexcept nogil:
    cdef i64 total
    cdef int unit, at
    for unit in range(count):
        total = <i64>weights[width] * UNIT
        for at in range(width):
            total += <i64>weights[at] * inputs[at]
        units[unit] = min(max(total // WEIGHT_UNIT, least), <i64>LARGEST_UNIT)
        weights += width + 1


cdef void _forward(const Network* network, const i16* features, i32* outputs) noexcept nogil:
    cdef i32 units[2][MOST_UNITS]
    cdef const i32* weights = network.weights
    cdef int at, layer, width = FEATURES
    for at in range(FEATURES):
        units[0][at] = features[at]
    for layer in range(network.layers - 1):
        _layer(weights, units[layer % 2], width, units[1 - layer % 2], network.units[layer], 0)
        weights += (width + 1) * network.units[layer]
        width = network.units[layer]
    _layer(weights, units[1 - network.layers % 2], width, outputs, OUTPUTS, -LARGEST_OUTPUT)
    for at in range(OUTPUTS):
        outputs[at] = min(outputs[at], <i32>LARGEST_OUTPUT)


cdef class Evaluator:
    """A network, with what it needs to know of the searcher's word list. Threads may share one."""

    def __cinit__(self, Searcher searcher not None, layers):
        """Each layer is an array of 32-bit integers, with a row for each unit. The first reads every input."""
        cdef int number, width = FEATURES
        if not 1 <= len(layers) <= MOST_LAYERS or len(layers[-1]) != OUTPUTS:
            raise ValueError("The network is not of a possible size.")
        for number, layer in enumerate(layers):
            if len(layer) > MOST_UNITS or layer.shape != (len(layer), width + 1) or layer.itemsize != sizeof(i32):
                raise ValueError("The network is not of a possible size.")
            width = self.network.units[number] = len(layer)
        self.weights = Buffer(b"".join([layer.tobytes() for layer in layers]))
        self.network.weights, self.network.layers = <const i32*>self.weights.view.buf, len(layers)
        self.network.all_inputs = layers[0][:, FIRST_FEATURES:FEATURES].any()
        with nogil:
            count_shapes(&searcher.context.setup, &self.network.shapes)

    def outputs(self, features):
        """The network's answer to one move's features."""
        cdef Buffer row = Buffer(features)
        cdef i32 outputs[OUTPUTS]
        if row.view.len != FEATURES * sizeof(i16):
            raise ValueError("The features are not of the right size.")
        _forward(&self.network, <const i16*>row.view.buf, outputs)
        return tuple(outputs)


cdef void revalue(const Network* network, SearchContext* context, const Game* game, Move* moves, Py_ssize_t count) noexcept nogil:
    """Turns the equities that `strong` has just given some moves into points that rank by chance of winning.

    The game has two seats and tiles in the bag, and the context has the word map.
    """
    cdef PositionFeatures position
    cdef i16 features[FEATURES]
    cdef i32 outputs[OUTPUTS]
    cdef Py_ssize_t number
    cdef i64 lead, after, best = moves[0].equity, decided = <i64>(1.7 * deviation(&game.state))
    for number in range(count):
        best = max(best, moves[number].equity)
    # Once a game is as good as decided, a greater lead is no reason to give up more points.
    lead = min(max(lead_of(&game.state) + best, -decided), decided) - best
    describe_position(&position, &network.shapes, network.all_inputs, context, game)
    for number in range(count):
        describe_move(&position, context, game, moves + number, features)
        _forward(network, features, outputs)
        moves[number].equity += outputs[CORRECTION] * POINTS_PER_OUTPUT * POINT // UNIT
        after = lead + moves[number].equity
        moves[number].equity += after * outputs[AHEAD if after > 0 else BEHIND] // (OUTPUTS_PER_STRETCH * UNIT)


cdef Judgement judge_move(const Network* network, SearchContext* context, const Game* game, const Move* move, double their_leave) noexcept nogil:
    """Of a move that has just been found by score and leave. `their_leave` is what the opponent last kept, in points."""
    cdef TermSum terms = TermSum(&context.values.weights[0], NULL, 1, 0)
    cdef PositionFeatures position
    cdef i16 features[FEATURES]
    cdef i32 outputs[OUTPUTS]
    cdef Move valued = move[0]
    cdef double slope = log_odds_a_point(&game.state), each = slope / (OUTPUTS_PER_STRETCH * UNIT)
    add_play_terms(&terms, context, game, move)
    valued.equity += <i64>terms.total
    describe_position(&position, &network.shapes, network.all_inputs, context, game)
    describe_move(&position, context, game, &valued, features)
    _forward(network, features, outputs)
    valued.equity += outputs[CORRECTION] * POINTS_PER_OUTPUT * POINT // UNIT
    return Judgement(
        (lead_of(&game.state) + valued.equity) / <double>POINT + USUAL_LEAVE - their_leave,
        slope + outputs[AHEAD] * each,
        slope + outputs[BEHIND] * each,
    )
