"""Plays games against itself and compares good moves under the same deals, for the network to learn from."""

from libc.string cimport memset

from tripleword.engine.core.board cimport copy_board, place
from tripleword.engine.core.equity cimport SearchContext, rank_by_equity
from tripleword.engine.core.features cimport FEATURES, PositionFeatures, describe_move, describe_position
from tripleword.engine.core.game cimport Game, list_unseen, play_move, shuffle, start_game, take_turn
from tripleword.engine.core.network cimport Evaluator
from tripleword.engine.core.rollout cimport deal_unseen, roll_out
from tripleword.engine.core.searcher cimport Searcher
from tripleword.engine.core.strong cimport rank_by_static_eval
from tripleword.engine.core.types cimport *

cpdef enum:
    MOVES = 6  # compared in each position: the best, and others out of the best few
    DEALS = 8
    PLAYED_OUT = 14  # with no more tiles than this in the bag, each deal is also played to the end

cdef enum:
    BEST_FEW = 12
    MARGIN = 14 * POINT
    MOST_TURNS = 60

cdef struct Trial:
    float reply  # the equity of the opponent's next move
    float follow_up  # and of the mover's
    float bag  # after both
    float final  # the mover's gain in spread by the end of the game

cdef struct Compared:
    Trial trials[DEALS]
    float equity, score
    i32 used
    i16 features[FEATURES]

cdef struct Comparison:
    i32 count, bag
    Compared moves[MOVES]


cdef Trial _try(SearchContext* context, const Game* after, const Move* move) noexcept nogil:
    """`after` has the move on its board, and the state before it."""
    cdef Trial trial = Trial(0, 0, 0, 0)
    cdef Game ahead = after[0]
    cdef Move reply
    take_turn(&context.setup, &ahead.state, move)
    if ahead.state.bag_count and not ahead.state.over:
        rank_by_equity(context, &ahead, 1, -1)
        reply = context.move_list.moves[0]
        play_move(&context.setup, &ahead, &reply)
        trial.reply = reply.equity / <float>POINT
    if ahead.state.bag_count and not ahead.state.over:
        rank_by_equity(context, &ahead, 1, -1)
        take_turn(&context.setup, &ahead.state, context.move_list.moves)
        trial.follow_up, trial.bag = context.move_list.moves[0].equity / <float>POINT, ahead.state.bag_count
    if after.state.bag_count <= PLAYED_OUT:
        trial.final = roll_out(context, after, &after.state, move, MOST_TURNS, NULL).spread
    return trial


cdef bint _compare(SearchContext* context, Evaluator evaluator, const Game* game, u64* rng, Comparison* record) noexcept nogil:
    cdef const Move* listed
    cdef Move moves[MOVES]
    cdef u8 orders[DEALS][MAX_TILES + RACK]
    cdef u8 picks[BEST_FEW]
    cdef PositionFeatures position
    cdef Compared* compared
    cdef Game after
    cdef int number, deal, count = 0
    rank_by_static_eval(context, game, BEST_FEW)
    listed = context.move_list.moves
    while count < context.move_list.count and listed[count].equity >= listed[0].equity - MARGIN:
        picks[count] = count
        count += 1
    if count < 2:
        return False
    shuffle(rng, picks + 1, count - 1)
    memset(record, 0, sizeof(Comparison))
    record.count, record.bag = min(count, <int>MOVES), game.state.bag_count
    describe_position(&position, &evaluator.shapes, context, game)
    for number in range(record.count):
        moves[number], compared = listed[picks[number]], &record.moves[number]
        compared.equity, compared.score = moves[number].equity / <float>POINT, moves[number].score
        compared.used = moves[number].used
        describe_move(&position, context, game, moves + number, compared.features)
    for deal in range(DEALS):
        shuffle(rng, orders[deal], list_unseen(&game.state, orders[deal]))
    after.state = game.state
    after.state.scores[0] = after.state.scores[1] = 0
    for number in range(record.count):
        copy_board(&context.setup, &after.board, &game.board)
        if moves[number].squares:
            place(&context.setup, &after.board, moves + number)
        for deal in range(DEALS):
            deal_unseen(&after.state, orders[deal])
            record.moves[number].trials[deal] = _try(context, &after, moves + number)
    return True


def compare_moves(Searcher searcher not None, Evaluator evaluator not None, u64 seed):
    """One game's worth of `Comparison`s. The evaluator only lends what it knows of the word list."""
    cdef SearchContext* context = searcher.context
    cdef Game* game = &searcher.game
    cdef int count = 0
    if not context.finder.anagrams:
        raise ValueError("The searcher needs the word map.")
    data = bytearray(MOST_TURNS * sizeof(Comparison))
    cdef Comparison* records = <Comparison*><char*>data
    searcher.by_score(1)  # the move list now has room for a move
    with nogil:
        start_game(&context.setup, game, 2, seed)
        for _ in range(MOST_TURNS):
            if game.state.over or not game.state.bag_count:
                break
            if game.state.scoreless + 1 < 2 * context.setup.scoreless_rounds:  # or else `strong` chooses
                count += _compare(context, evaluator, game, &seed, records + count)
            rank_by_static_eval(context, game, 1)
            play_move(&context.setup, game, context.move_list.moves)
    searcher.found_count()
    return data[:count * sizeof(Comparison)]
