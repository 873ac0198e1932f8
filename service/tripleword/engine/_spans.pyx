"""Finds the stretches of a line that a word could cover. They do not depend on the rack."""

from tripleword.engine._board cimport Line, anchors_of, is_repeat
from tripleword.engine._graph cimport TURN, follow, symbols

cdef enum:
    OPENING_KEY = 1


cdef void _find_limits(const Setup* setup, const Line* line, u32* no_prefix, u32* no_start) noexcept nogil:
    """Marks the first square of each run of tiles that no letter can precede, or no longer word starts with."""
    cdef u32 edge = setup.root, rest = line.taken
    cdef int at
    no_prefix[0] = no_start[0] = 0
    while rest:
        at = highest_bit(rest)
        rest ^= bit(at)
        edge = follow(setup.cells, edge, line.tiles[at] & LETTER)
        if not rest << 1 & bit(at):
            no_prefix[0] |= <u32>(not symbols(setup.cells, edge) & ~bit(TURN)) << at
            no_start[0] |= <u32>(not symbols(setup.cells, edge) & bit(TURN)) << at
            edge = setup.root


cdef void _find_spans(LineSpans* found, const Setup* setup, const Line* line, int index, u32 anchors) noexcept nogil:
    cdef int start, at, count, factor, through, crosses, cross_factor
    cdef int first, second, third, extra
    cdef u32 no_prefix, no_start, covered, premium, rest, usable = ~line.taken & (bit(setup.size) - 1)
    cdef u64 key
    cdef Span* span
    found.count = 0
    _find_limits(setup, line, &no_prefix, &no_start)
    rest = line.crossed
    while rest:
        at = lowest_bit(rest)
        rest &= rest - 1
        usable ^= <u32>(not line.allowed[at]) << at
    usable &= ~(no_prefix >> 1)
    for start in range(setup.size - 1):
        if (line.taken << 1 | no_start) & bit(start) or not anchors >> start:
            continue
        if not line.tiles[start] and not anchors >> start & (bit(RACK) - 1):
            continue
        at, count, factor, through, crosses, key, premium = start, 0, 1, 0, 0, 0, 0
        while True:
            while line.tiles[at]:
                through += setup.values[line.tiles[at]]
                key += setup.keys[line.tiles[at] & LETTER]
                at += 1
            covered = bit(at) - bit(start)
            if covered & anchors and at - start > 1 and not is_repeat(line, index, covered & ~line.taken):
                first = second = third = 0
                rest = premium
                while rest:
                    cross_factor = setup.word_factor[index][lowest_bit(rest)] * (line.crossed >> lowest_bit(rest) & 1)
                    extra = setup.letter_factor[index][lowest_bit(rest)] * (factor + cross_factor) - factor
                    rest &= rest - 1
                    third += min(extra, second)
                    second = max(second, min(extra, first))
                    first = max(first, extra)
                span = &found.spans[found.count]
                found.count += 1
                span.key, span.covered, span.crossed = key, covered, covered & line.crossed
                span.base = through * factor + crosses + (BINGO if count == RACK else 0)
                span.factor, span.count, span.line = factor, count, index
                span.extra[0], span.extra[1], span.extra[2] = first, second, third
            if count == RACK or not usable & bit(at):
                break
            factor *= setup.word_factor[index][at]
            crosses += line.cross_score[at] * setup.word_factor[index][at]
            premium |= (line.crossed & bit(at)) | <u32>(setup.letter_factor[index][at] > 1) << at
            count += 1
            at += 1


cdef const LineSpans* spans_of(SpanCache* cache, const Setup* setup, const Board* board, int index) noexcept nogil:
    cdef const Line* line = &board.lines[index]
    cdef u64 key = line.key if board.tile_count else <u64>OPENING_KEY
    cdef LineSpans* ways = cache.ways[index]
    cdef LineSpans* oldest = ways
    cdef int way
    cache.clock += 1
    for way in range(WAYS):
        if ways[way].key == key:
            ways[way].last_used = cache.clock
            return ways + way
        if ways[way].last_used < oldest.last_used:
            oldest = ways + way
    oldest.key, oldest.last_used = key, cache.clock
    _find_spans(oldest, setup, line, index, anchors_of(setup, board, index))
    return oldest
