"""Plays games by a network, and compares good moves under the same deals, for the next network to learn from."""

from libc.string cimport memcpy, memset

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.chance cimport lead_of, log_odds_a_point
from tripleword.engine.core.ending cimport is_near_end
from tripleword.engine.core.equity cimport SearchContext, evaluate_leaves
from tripleword.engine.core.features cimport FEATURES, PositionFeatures, describe_move, describe_position
from tripleword.engine.core.game cimport Game, State, list_drawn, play_move, shuffle, start_game
from tripleword.engine.core.network cimport USUAL_LEAVE, Evaluator, Network
from tripleword.engine.core.rack cimport Rack, without
from tripleword.engine.core.rollout cimport Outcome, deal_unseen, roll_out
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.sharp cimport rank_by_network
from tripleword.engine.core.strong cimport rank_by_static_eval
from tripleword.engine.core.types cimport *

cpdef enum:
    MOVES = 6  # compared in each position: the best, and others out of the best few
    DEALS = 4

cdef enum:
    BEST_FEW = 4 * MOVES
    MARGIN = 14 * POINT
    # Late in a game there is more to learn, and the best move may be further down the list.
    LATE = 21  # tiles in the bag
    LATE_MARGIN = 30 * POINT
    EARLY_TURNS = 3  # before that, only one turn in so many is compared
    MOST_TURNS = 60
    PLIES = 2

cdef double AT_THE_END = 0.2  # log odds for each point of a game that was played out, since that play was rough

# Where a rollout ended, as in `Judgement`, if the scores were level before the move.
cdef struct Trial:
    float lead, ahead, behind

cdef struct Compared:
    Trial trials[DEALS]
    float lead  # that the move's equity alone would give
    i32 used
    i16 features[FEATURES]

cdef struct Comparison:
    i32 count
    float slope  # the log odds of a win for each point, before any stretch
    Compared moves[MOVES]

# What the opponent kept with its last move. The game knows that, so the deals need not guess it.
cdef struct Leave:
    Rack tiles
    double points


cdef void _deal(const State* state, const Rack* kept, u64* rng, u8* order) noexcept nogil:
    """An order of the unseen tiles that leaves `kept` on the opponent's rack."""
    cdef int count = state.bag_count
    memcpy(order, state.bag, count)
    count += list_drawn(&state.racks[1 - state.turn], kept, order + count)
    shuffle(rng, order, count)
    memcpy(order + count, kept.tiles, kept.count)


cdef Trial _try(SearchContext* context, const Network* network, const Game* after, const Move* move) noexcept nogil:
    """`after` has the move on its board, and the state before it."""
    cdef Outcome outcome = roll_out(context, after, &after.state, move, PLIES, NULL, network)
    if outcome.judged.ahead:
        return Trial(outcome.judged.lead, outcome.judged.ahead, outcome.judged.behind)
    # The game is over, or is about to end by scoreless turns.
    cdef double slope = log_odds_a_point(&after.state) if outcome.unseen else AT_THE_END
    return Trial(outcome.lead, slope, slope)


cdef bint _compare(
    SearchContext* context, const Network* network, const Game* game, const Leave* theirs, u64* rng, Comparison* record
) noexcept nogil:
    cdef const Move* listed
    cdef Move moves[MOVES]
    cdef u8 orders[DEALS][MAX_TILES + RACK]
    cdef u8 picks[BEST_FEW]
    cdef PositionFeatures position
    cdef Compared* compared
    cdef Game after
    cdef int number, deal, count = 0, margin = LATE_MARGIN if game.state.bag_count <= LATE else MARGIN
    rank_by_static_eval(context, game, BEST_FEW >> random_below(rng, 3))
    listed = context.move_list.moves
    while count < context.move_list.count and listed[count].equity >= listed[0].equity - margin:
        picks[count] = count
        count += 1
    if not count:
        return False
    shuffle(rng, picks + 1, count - 1)
    after.state = game.state
    after.state.scores[0] = after.state.scores[1] = 0
    memset(record, 0, sizeof(Comparison))
    record.count, record.slope = min(count, <int>MOVES), log_odds_a_point(&game.state)
    describe_position(&position, &network.shapes, True, context, game)
    for number in range(record.count):
        moves[number], compared = listed[picks[number]], &record.moves[number]
        compared.lead = (lead_of(&after.state) + moves[number].equity) / <double>POINT + USUAL_LEAVE - theirs.points
        compared.used = moves[number].used
        describe_move(&position, context, game, moves + number, compared.features)
    for deal in range(DEALS):
        _deal(&game.state, &theirs.tiles, rng, orders[deal])
    for number in range(record.count):
        copy_board(&context.setup, &after.board, &game.board)
        if moves[number].squares:
            place(&context.setup, &after.board, moves + number)
        for deal in range(DEALS):
            deal_unseen(&after.state, orders[deal])
            record.moves[number].trials[deal] = _try(context, network, &after, moves + number)
    return True


def compare_moves(Searcher searcher not None, Evaluator evaluator not None, u64 seed):
    """One game's worth of `Comparison`s."""
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    cdef Leave theirs
    cdef Move move
    cdef int count = 0
    if not context.finder.anagrams:
        raise ValueError("The searcher needs the word map.")
    data = bytearray(MOST_TURNS * sizeof(Comparison))
    cdef Comparison* records = <Comparison*><char*>data
    searcher.by_score(1)  # the move list now has room for a move
    theirs.tiles.count, theirs.points = 0, 0
    with nogil:
        start_game(&context.setup, game, 2, seed)
        for _ in range(MOST_TURNS):
            if game.state.over or not game.state.bag_count:
                break
            if (game.state.bag_count <= LATE or not random_below(&seed, EARLY_TURNS)) and not is_near_end(&context.setup, &game.state):
                count += _compare(context, &evaluator.network, game, &theirs, &seed, records + count)
            rank_by_network(context, game, &evaluator.network)
            move = context.move_list.moves[0]
            evaluate_leaves(context, &game.state)
            theirs.tiles = without(&game.state.racks[game.state.turn], move.used)
            theirs.points = context.kept[context.rack_table.whole ^ move.used] / <double>POINT
            play_move(&context.setup, game, &move)
    searcher.found_count()
    return data[:count * sizeof(Comparison)]
