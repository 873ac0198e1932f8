"""Describes a move in numbers, for the network. None of them names a letter or a square."""

from libc.math cimport sqrtf
from libc.string cimport memcpy, memset

from tripleword.engine.core.board cimport Board, copy_board, line_at, place
from tripleword.engine.core.game cimport list_unseen
from tripleword.engine.core.rack cimport Rack, repeats, without
from tripleword.engine.core.threats cimport expect_rack, line_threats
from tripleword.engine.core.word_map cimport may_spell

cdef enum:
    BY_LEAVE_SIZE = 27  # where the features start that are 1 for one size of leave,
    BY_BAG = 35  # and for one number of tiles left in the bag


cdef void _draw(PositionFeatures* position, const SearchContext* context, const Game* game) noexcept nogil:
    """The draws depend only on which tiles are unseen, and not on where they are."""
    cdef u8 unseen[MAX_TILES + RACK]
    cdef Draw* draw
    cdef u64 rng = 0
    cdef int number, at, other, count = list_unseen(&game.state, unseen)
    for number in range(1, count):
        at = number
        while at and unseen[at - 1] > unseen[at]:
            unseen[at - 1], unseen[at] = unseen[at], unseen[at - 1]
            at -= 1
    memset(position.draws, 0, sizeof(position.draws))
    for number in range(DRAWS):
        draw = &position.draws[number]
        for at in range(min(count, <int>RACK)):
            other = at + random_below(&rng, count - at)
            unseen[at], unseen[other] = unseen[other], unseen[at]
            draw.keys[at + 1] = draw.keys[at] + context.setup.keys[unseen[at]]
            draw.blanks[at + 1] = draw.blanks[at] + (unseen[at] == BLANK)


cdef hot_void _count_bingos(
    const PositionFeatures* position, const SearchContext* context, const Rack* leave, float* values
) noexcept nogil:
    """How often a leave fills up to a word of seven, and how many letters would make it one of eight."""
    cdef const u64* keys = context.setup.keys
    cdef const Draw* draw
    cdef u64 key, kept = 0
    cdef int number, letter, blanks, longer, held = 0, sevens = 0, eights = 0
    for number in range(leave.count):
        kept += keys[leave.tiles[number]]
        held += leave.tiles[number] == BLANK
    for number in range(DRAWS):
        draw = &position.draws[number]
        key, blanks, longer = kept + draw.keys[RACK - leave.count], held + draw.blanks[RACK - leave.count], 0
        for letter in range(1, highest_bit(context.setup.alphabet) + 1):
            longer += may_spell(context.finder.anagrams, key + keys[letter])
        if blanks:  # looking up every pair of letters would take too long
            sevens += blanks > 1 or longer > 0
            eights += 10 if blanks > 1 else min(2 * longer, 10)
        else:
            sevens += may_spell(context.finder.anagrams, key)
            eights += longer
    values[0], values[1] = sevens * <float>(4.0 / DRAWS), eights * <float>(0.5 / DRAWS)


cdef void describe_position(PositionFeatures* position, const WordShapes* shapes, SearchContext* context, const Game* game) noexcept nogil:
    """`evaluate_leaves` must have been called."""
    cdef int number, index, at
    cdef Rack nothing
    nothing.count, position.shapes = 0, shapes
    _draw(position, context, game)
    _count_bingos(position, context, &nothing, position.their_bingos)
    expect_rack(&context.setup, shapes, context.pool.share, &position.theirs)
    memset(position.total, 0, sizeof(position.total))
    for number in range(2 * context.setup.size):
        index = line_at(&context.setup, number)
        line_threats(&context.setup, shapes, &context.finder.cache, &game.board, index, &position.theirs, position.lines[index])
        for at in range(THREATS):
            position.total[at] += position.lines[index][at]


cdef inline float _square_root(float amount) noexcept nogil:
    return sqrtf(amount + <float>0.02)


cdef void _describe_board(
    const PositionFeatures* position, SearchContext* context, const Board* before, const Board* after, const LikelyRack* rack, float* values
) noexcept nogil:
    """The opponent's threats before the move, how the move changes them, and the mover's own next turn."""
    cdef float changed[THREATS]
    cdef float own[THREATS]
    cdef const float* theirs
    cdef int number, index, at
    for number in range(2 * context.setup.size):
        index = line_at(&context.setup, number)
        theirs = position.lines[index]
        if before.lines[index].key != after.lines[index].key or not before.tile_count:
            line_threats(&context.setup, position.shapes, &context.finder.cache, after, index, &position.theirs, changed)
            theirs = changed
        line_threats(&context.setup, position.shapes, &context.finder.cache, after, index, rack, own)
        for at in range(THREATS):
            values[THREATS + at] += theirs[at]
            values[2 * THREATS + at] += own[at] * (1 - theirs[at])  # they may get there first
    for at in range(THREATS):
        values[at] = _square_root(position.total[at])
        values[THREATS + at] = 4 * (_square_root(values[THREATS + at]) - values[at])
        values[2 * THREATS + at] = _square_root(values[2 * THREATS + at])


cdef void _describe_tiles(
    const PositionFeatures* position, SearchContext* context, const Game* game, const Move* move, const Rack* leave,
    float* values,
) noexcept nogil:
    """The leave, the unseen tiles, the bag, and what `strong` makes of them. Each is scaled to about 1."""
    cdef const i16* vowel = context.values.leaves.vowel
    cdef int at, tile, bag = game.state.bag_count, worth = context.kept[context.rack_table.whole ^ move.used]
    cdef int left = max(bag - move.count, 0) if move.squares else bag
    for at in range(leave.count):
        tile = leave.tiles[at]
        values[0 if tile == BLANK else 1 if vowel[tile] else 2] += 1
        values[3] += context.setup.values[tile] * <float>0.2
        values[4] = max(values[4], context.setup.values[tile] * <float>0.2)
    values[5] = count_bits(repeats(leave))
    values[6] = worth * <float>(0.1 / POINT)
    values[7] = (context.rack_table.worth[move.used] - worth) * <float>(0.2 / POINT)
    values[8] = (move.equity - move.score * POINT - context.rack_table.worth[move.used]) * <float>(0.2 / POINT)
    values[9] = not move.squares
    values[10] = context.pool.share[BLANK] * RACK
    values[11] = context.pool.quality
    values[12] = context.pool.vowels
    values[13] = context.pool.affinity[context.rack_table.whole ^ move.used]
    values[14] = context.pool.lean[context.rack_table.whole ^ move.used]
    for tile in range(1, KINDS):
        values[15] += context.pool.share[tile] * context.setup.values[tile]
        values[16] += context.pool.share[tile] * RACK * (context.setup.values[tile] > 5)
        values[17] += context.pool.share[tile] * context.pool.share[tile] * 10
    values[18] = sqrtf(min(bag, 90)) * <float>0.3
    values[19] = sqrtf(min(left, 90)) * <float>0.3
    values[20] = max(move.count - bag, 0) if move.squares else 0
    values[21] = not game.board.tile_count
    values[22] = <float>RACK / (bag + RACK)
    values[23], values[24] = position.their_bingos[0], position.their_bingos[1]
    if leave.count + min(<int>move.count, bag) == RACK:
        _count_bingos(position, context, leave, values + 25)
    values[BY_LEAVE_SIZE + leave.count] = 1
    if BY_BAG + left < SCALARS:
        values[BY_BAG + left] = 1


cdef void describe_move(const PositionFeatures* position, SearchContext* context, const Game* game, const Move* move, i16* features) noexcept nogil:
    """The move's equity must be the one that `strong` gives it."""
    cdef Board after
    cdef LikelyRack next_rack
    cdef Rack leave = without(&context.rack_table.rack, move.used)
    cdef float values[FEATURES]
    cdef float share[KINDS]
    cdef int at, drawn = min(<int>move.count, game.state.bag_count)
    for at in range(KINDS):
        share[at] = context.pool.share[at] * drawn * <float>(1.0 / RACK)
    for at in range(leave.count):
        share[leave.tiles[at]] += <float>(1.0 / RACK)
    expect_rack(&context.setup, position.shapes, share, &next_rack)
    copy_board(&context.setup, &after, &game.board)
    if move.squares:
        place(&context.setup, &after, move)
    memset(values, 0, sizeof(values))
    _describe_board(position, context, &game.board, &after, &next_rack, values)
    _describe_tiles(position, context, game, move, &leave, values + 3 * THREATS)
    for at in range(FEATURES):
        features[at] = <i16>(min(max(values[at], <float>-8), <float>8) * UNIT)
