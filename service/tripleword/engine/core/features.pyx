"""Describes a move in numbers, for the network. None of them names a letter or a square."""

from libc.math cimport sqrtf
from libc.string cimport memcpy, memset

from tripleword.engine.core.bingos cimport Bingos, Lanes, add_lanes, count_bingos, deal_pool
from tripleword.engine.core.board cimport Board, copy_board, line_at, place
from tripleword.engine.core.game cimport list_unseen
from tripleword.engine.core.openings cimport find_openings
from tripleword.engine.core.rack cimport Rack, repeats, without
from tripleword.engine.core.threats cimport expect_rack, line_threats
from tripleword.engine.core.word_map cimport may_spell

cdef enum:
    SHORT_KINDS = 3  # the kinds of play that are no bingo


def _sizes():
    cdef Inputs inputs
    memset(&inputs, 0, sizeof(inputs))
    sizes = {name: len(each) if isinstance(each, list) else 1 for name, each in (<dict>inputs).items()}
    assert sum(sizes.values()) == FEATURES and &inputs.their_best_score[0] - <float*>&inputs == FIRST_FEATURES
    assert (sizeof(inputs.own_bingos), sizeof(inputs.openings)) == (sizeof(Bingos), sizeof(Openings))
    return sizes


INPUTS_VERSION = 1
INPUTS = _sizes()  # how many numbers each has, in order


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
    if position.all_inputs:
        deal_pool(&position.deals, &context.setup, unseen, count)
    memset(position.draws, 0, sizeof(position.draws))
    for number in range(DRAWS):
        draw = &position.draws[number]
        for at in range(min(count, <int>RACK)):
            other = at + random_below(&rng, count - at)
            unseen[at], unseen[other] = unseen[other], unseen[at]
            draw.keys[at + 1] = draw.keys[at] + context.setup.keys[unseen[at]]
            draw.blanks[at + 1] = draw.blanks[at] + (unseen[at] == BLANK)


cdef hot_void _count_words(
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


cdef void describe_position(PositionFeatures* position, const WordShapes* shapes, bint all_inputs, SearchContext* context, const Game* game) noexcept nogil:
    """`evaluate_leaves` must have been called."""
    cdef int number, index, at
    cdef Rack nothing
    nothing.count, position.shapes, position.all_inputs = 0, shapes, all_inputs
    _draw(position, context, game)
    _count_words(position, context, &nothing, position.their_words)
    expect_rack(&context.setup, shapes, context.pool.share, &position.theirs)
    memset(position.total, 0, sizeof(position.total))
    for number in range(2 * context.setup.size):
        index = line_at(&context.setup, number)
        line_threats(&context.setup, shapes, &context.finder.cache, &game.board, index, &position.theirs, &position.lines[index])
        if all_inputs:
            find_openings(&context.setup, &context.finder.cache, &game.board, index, &position.openings[index])
        for at in range(THREATS):
            position.total[at] += position.lines[index].plays[at]


cdef inline float _square_root(float amount) noexcept nogil:
    return sqrtf(amount + <float>0.02)


cdef inline float _add_scores(const LineThreats* line, float* lower, float* hot_spots) noexcept nogil:
    """Returns what the line is worth. `lower` has the chance that no line so far offers each score."""
    cdef float chance, worth = 0, rest
    cdef int score, kind, at
    for score in range(SCORES):
        chance = 0
        for kind in range(SHORT_KINDS):
            chance = max(chance, line.plays[kind * SCORES + score])
        lower[score] *= 1 - chance
        worth += chance * (score > 1)
    rest = worth
    for at in range(HOT_SPOTS):
        hot_spots[at], rest = max(hot_spots[at], rest), min(hot_spots[at], rest)
    return worth


cdef hot_void _describe_board(
    const PositionFeatures* position, SearchContext* context, const Board* before, const Board* after,
    const LikelyRack* rack, Inputs* inputs, Lanes* their_lanes, Lanes* own_lanes,
) noexcept nogil:
    """The opponent's threats before the move, how the move changes them, and the mover's own next turn."""
    cdef LineThreats changed, own
    cdef Openings changed_openings
    cdef const LineThreats* theirs
    cdef const Openings* openings
    cdef float worth
    cdef int number, index, at
    for at in range(SCORES):
        inputs.their_best_score[at] = inputs.own_best_score[at] = 1
    for number in range(2 * context.setup.size):
        index = line_at(&context.setup, number)
        theirs, openings = &position.lines[index], &position.openings[index]
        if before.lines[index].key != after.lines[index].key or not before.tile_count:
            line_threats(&context.setup, position.shapes, &context.finder.cache, after, index, &position.theirs, &changed)
            theirs = &changed
        line_threats(&context.setup, position.shapes, &context.finder.cache, after, index, rack, &own)
        for at in range(THREATS):
            inputs.their_threats_change[at] += theirs.plays[at]
            inputs.own_threats[at] += own.plays[at] * (1 - theirs.plays[at])  # they may get there first
        if not position.all_inputs:
            continue
        if theirs == &changed:
            find_openings(&context.setup, &context.finder.cache, after, index, &changed_openings)
            openings = &changed_openings
        for at in range(<int>(sizeof(Openings) // sizeof(float))):
            inputs.openings[at] += (<const float*>openings)[at]
        worth = _add_scores(&own, inputs.own_best_score, inputs.own_hot_spots)
        worth -= _add_scores(theirs, inputs.their_best_score, inputs.their_hot_spots)
        inputs.own_setup = max(inputs.own_setup, worth)
        add_lanes(their_lanes, theirs)
        add_lanes(own_lanes, &own)
    for at in range(SCORES):
        inputs.their_best_score[at] = 2 * (1 - inputs.their_best_score[at])
        inputs.own_best_score[at] = 2 * (1 - inputs.own_best_score[at])
    for at in range(THREATS):
        inputs.their_threats_before[at] = _square_root(position.total[at])
        inputs.their_threats_change[at] = 4 * (_square_root(inputs.their_threats_change[at]) - inputs.their_threats_before[at])
        inputs.own_threats[at] = _square_root(inputs.own_threats[at])


cdef void _describe_tiles(
    const PositionFeatures* position, SearchContext* context, const Game* game, const Move* move, const Rack* leave,
    Inputs* inputs,
) noexcept nogil:
    """The leave, the unseen tiles, the bag, and what `strong` makes of them."""
    cdef const i16* vowel = context.values.leaves.vowel
    cdef int at, tile, bag = game.state.bag_count, worth = context.kept[context.rack_table.whole ^ move.used]
    cdef int left = max(bag - move.count, 0) if move.squares else bag
    for at in range(leave.count):
        tile = leave.tiles[at]
        inputs.kept_blanks += tile == BLANK
        inputs.kept_vowels += tile != BLANK and vowel[tile] != 0
        inputs.kept_consonants += tile != BLANK and vowel[tile] == 0
        inputs.kept_points += context.setup.values[tile] * <float>0.2
        inputs.kept_highest = max(inputs.kept_highest, context.setup.values[tile] * <float>0.2)
    inputs.kept_repeats = count_bits(repeats(leave))
    inputs.leave_value = worth * <float>(0.1 / POINT)
    inputs.bag_value = (context.rack_table.worth[move.used] - worth) * <float>(0.2 / POINT)
    inputs.board_value = (move.equity - move.score * POINT - context.rack_table.worth[move.used]) * <float>(0.2 / POINT)
    inputs.is_exchange = not move.squares
    inputs.unseen_blanks = context.pool.share[BLANK] * RACK
    inputs.unseen_quality = context.pool.quality
    inputs.unseen_vowels = context.pool.vowels
    inputs.unseen_affinity = context.pool.affinity[context.rack_table.whole ^ move.used]
    inputs.kept_vowel_lean = context.pool.lean[context.rack_table.whole ^ move.used]
    for tile in range(1, KINDS):
        inputs.unseen_points += context.pool.share[tile] * context.setup.values[tile]
        inputs.unseen_heavy += context.pool.share[tile] * RACK * (context.setup.values[tile] > 5)
        inputs.unseen_repeats += context.pool.share[tile] * context.pool.share[tile] * 10
    inputs.bag_before = sqrtf(min(bag, 90)) * <float>0.3
    inputs.bag_after = sqrtf(min(left, 90)) * <float>0.3
    inputs.short_draw = max(move.count - bag, 0) if move.squares else 0
    inputs.is_opening = not game.board.tile_count
    inputs.their_share_of_unseen = <float>RACK / (bag + RACK)
    inputs.their_words[0], inputs.their_words[1] = position.their_words[0], position.their_words[1]
    if leave.count + min(<int>move.count, bag) == RACK:
        _count_words(position, context, leave, inputs.own_words)
    inputs.leave_size[leave.count] = 1
    if left < <int>(sizeof(inputs.bag_left) // sizeof(float)):
        inputs.bag_left[left] = 1


cdef void describe_move(const PositionFeatures* position, SearchContext* context, const Game* game, const Move* move, i16* features) noexcept nogil:
    """The move's equity must be the one that `strong` gives it."""
    cdef Board after
    cdef LikelyRack next_rack
    cdef Rack leave = without(&context.rack_table.rack, move.used), nothing
    cdef Inputs inputs
    cdef Lanes their_lanes, own_lanes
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
    memset(&inputs, 0, sizeof(inputs))
    their_lanes.letters = own_lanes.letters = nothing.count = 0
    _describe_board(position, context, &game.board, &after, &next_rack, &inputs, &their_lanes, &own_lanes)
    _describe_tiles(position, context, game, move, &leave, &inputs)
    if position.all_inputs:
        count_bingos(&position.deals, context, &their_lanes, &nothing, <Bingos*>inputs.their_bingos)
    if position.all_inputs and leave.count + drawn == RACK:
        count_bingos(&position.deals, context, &own_lanes, &leave, <Bingos*>inputs.own_bingos)
    for at in range(FEATURES):
        features[at] = <i16>(min(max((<float*>&inputs)[at], <float>-8), <float>8) * UNIT)
