"""Finds the best plays without listing them all.

Each span gets a bound on the equity of any play there. Spans are visited best first, and in each one
only the parts of the rack that could still beat the sink's floor are looked up in the word map.
"""

from tripleword.engine._board cimport Line, anchors_of, line_at
from tripleword.engine._rack cimport is_first_of_its_kind, repeats
from tripleword.engine._sink cimport offer_word
from tripleword.engine._spans cimport LineSpans, spans_of
from tripleword.engine._walk cimport walk_line
from tripleword.engine._word_map cimport RECORD_HEAD, may_spell, record_key

cdef enum:
    SHELVES = 64
    SHELF_SHIFT = 8  # a shelf holds bounds that are within 2.56 points
    MOST_BLANKS = 2  # with more, trying every letter for each costs more than walking the graph


cdef void _sort_parts(Finder* finder) noexcept nogil:
    cdef const Hand* hand = finder.hand
    cdef Part* known[PARTS]
    cdef Part nothing
    cdef Part* part
    cdef const Part* smaller
    cdef int size, factor, places, at, tile, value, rest, repeated = repeats(&hand.rack)
    nothing.key = nothing.top[0] = nothing.top[1] = nothing.top[2] = nothing.blanks = 0
    known[0] = &nothing
    for size in range(RACK + 1):
        finder.sizes[size] = 0
        for factor in range(FACTORS):
            finder.most[size][factor] = NEVER
        for at in range(RACK):
            finder.holding[size][at] = 0
    for places in range(1, hand.whole + 1):
        if not is_first_of_its_kind(places, repeated):
            continue
        size, at = count_bits(places), highest_bit(places)
        tile = hand.rack.tiles[at]
        value = finder.setup.values[tile]
        smaller = known[places ^ 1 << at]
        part = known[places] = &finder.parts[size][finder.sizes[size]]
        part.key = smaller.key + (finder.setup.keys[tile] if tile != BLANK else 0)
        part.blanks = smaller.blanks + (tile == BLANK)
        part.places, part.worth, part.face = places, hand.worth[places], hand.face[places]
        part.top[0] = max(smaller.top[0], value)
        part.top[1] = max(smaller.top[1], min(smaller.top[0], value))
        part.top[2] = max(smaller.top[2], min(smaller.top[1], value))
        for factor in range(1, FACTORS):
            finder.most[size][factor] = max(finder.most[size][factor], part.worth + factor * POINT * part.face)
        for at in range(RACK):
            finder.holding[size][at] |= <u64>(places >> at & 1) << finder.sizes[size]
        finder.sizes[size] += 1


cdef inline i64 _extras(const Span* span, const Part* part) noexcept nogil:
    return span.base + span.extra[0] * part.top[0] + span.extra[1] * part.top[1] + span.extra[2] * part.top[2]


cdef bint _look_up(Finder* finder, const Span* span, const Part* part, u64 key) noexcept nogil:
    """Offers the words with this key that fit the span. Says whether the key has any words at all."""
    cdef const Anagrams* anagrams = finder.anagrams
    cdef const u32* bucket = anagrams.buckets + (key >> anagrams.bucket_shift)
    cdef const u8* record = anagrams.records + bucket[0]
    cdef const u8* word
    cdef const Line* line = &finder.board.lines[span.line]
    cdef int at, count, start = lowest_bit(span.covered), length = count_bits(span.covered)
    cdef u64 letters
    cdef bint found = False
    while record < anagrams.records + bucket[1]:
        word = record + RECORD_HEAD
        if record_key(record) == key and record[8] == length:
            found, letters, count = True, 0, 0
            for at in range(length):
                if line.tiles[start + at]:
                    if line.tiles[start + at] & LETTER != word[at]:
                        break
                elif line.allowed[start + at] & bit(word[at]):
                    letters |= <u64>word[at] << 8 * count
                    count += 1
                else:
                    break
            else:
                offer_word(finder.sink, finder.setup, finder.hand, line, span.line, span.covered, letters, part.places)
        record = word + record[8]
    return found


cdef bint _look_up_blanks(Finder* finder, const Span* span, const Part* part, u64 key, u64 letters, int blanks) noexcept nogil:
    cdef const u64* keys = finder.setup.keys
    cdef bint found = False
    cdef u64 likely = 0
    cdef int letter
    while letters:
        letter = lowest_bit(letters)
        if blanks > 1:
            found |= _look_up_blanks(finder, span, part, key + keys[letter], letters, blanks - 1)
        else:
            likely |= <u64>may_spell(finder.anagrams, key + keys[letter]) << letter
        letters &= letters - 1
    while likely:
        found |= _look_up(finder, span, part, key + keys[lowest_bit(likely)])
        likely &= likely - 1
    return found


cdef inline Memo* _recall(Finder* finder, const Span* span) noexcept nogil:
    cdef u64 name = span.key + (finder.searches * 8 + span.count) * 0x9E3779B97F4A7C15ULL, parts = 0
    cdef Memo* memo = &finder.memos[name >> 56]
    cdef const Part* part = finder.parts[span.count]
    cdef int number
    if memo.key != name:
        for number in range(finder.sizes[span.count]):
            parts |= <u64>(may_spell(finder.anagrams, span.key + part[number].key) | (part[number].blanks > 0)) << number
        memo.key, memo.parts = name, parts
    return memo


cdef void _search_span(Finder* finder, const Span* span) noexcept nogil:
    cdef const Line* line = &finder.board.lines[span.line]
    cdef const Hand* hand = finder.hand
    cdef Memo* memo = _recall(finder, span)
    cdef u64 parts = memo.parts, fitting, allowed
    cdef u32 crossed = span.crossed
    cdef const Part* part
    cdef int at, number
    cdef bint found
    while crossed and parts:
        allowed, fitting = line.allowed[lowest_bit(crossed)] | bit(BLANK), 0
        crossed &= crossed - 1
        for at in range(hand.rack.count):
            fitting |= finder.holding[span.count][at] & -(allowed >> hand.rack.tiles[at] & 1)
        parts &= fitting
    while parts:
        number = lowest_bit(parts)
        parts &= parts - 1
        part = &finder.parts[span.count][number]
        if (_extras(span, part) + <i64>span.factor * part.face) * POINT + part.worth < finder.sink.floor:
            continue
        if part.blanks:
            found = _look_up_blanks(finder, span, part, span.key + part.key, finder.setup.alphabet, part.blanks)
        else:
            found = _look_up(finder, span, part, span.key + part.key)
        if not found:
            memo.parts &= ~bit(number)


cdef void find_best(Finder* finder, const Board* board, const Hand* hand, Sink* sink) noexcept nogil:
    """Leaves the sink as if it had been offered every play, but for mirror images of an opening."""
    cdef const Setup* setup = finder.setup
    cdef int lines = setup.size if setup.symmetric and not board.tile_count else 2 * setup.size
    cdef int shelves[SHELVES]
    cdef int number, index, at, shelf, count = 0
    cdef const LineSpans* spans
    cdef const Span* span
    cdef const Line* line
    cdef u32 dead, rest
    cdef i64 bound, floor = sink.floor, lowest = max(floor, -20 * POINT)
    if not hand.whole or not finder.anagrams or count_bits(hand.blanks) > MOST_BLANKS:
        for number in range(lines):
            walk_line(setup, board, line_at(setup, number), hand, sink)
        return
    finder.board, finder.hand, finder.sink = board, hand, sink
    finder.searches += 1
    _sort_parts(finder)
    cdef const Part* whole = finder.parts[hand.rack.count]
    for shelf in range(SHELVES):
        shelves[shelf] = -1
    for number in range(lines):
        index = line_at(setup, number)
        if not anchors_of(setup, board, index):
            continue
        line, spans = &board.lines[index], spans_of(&finder.cache, setup, board, index)
        dead, rest = 0, line.crossed
        while rest:
            at = lowest_bit(rest)
            rest &= rest - 1
            dead |= <u32>(not line.allowed[at] & hand.letters[hand.whole]) << at
        for at in range(spans.count):
            span = &spans.spans[at]
            bound = _extras(span, whole) * POINT
            if span.factor < FACTORS:
                bound += finder.most[span.count][span.factor]
            else:
                bound += finder.most[span.count][1] + <i64>(span.factor - 1) * POINT * whole.face
            if bound < floor or span.crossed & dead or span.count > hand.rack.count:
                continue
            shelf = min(max(bound - lowest, 0) >> SHELF_SHIFT, SHELVES - 1)
            finder.prospects[count] = Prospect(span, bound, shelves[shelf])
            shelves[shelf] = count
            count += 1
    for shelf in range(SHELVES - 1, -1, -1):
        at = shelves[shelf]
        while at >= 0:
            if finder.prospects[at].bound >= sink.floor:
                _search_span(finder, finder.prospects[at].span)
            at = finder.prospects[at].next
        if lowest + (shelf << SHELF_SHIFT) <= sink.floor and shelf:
            return
