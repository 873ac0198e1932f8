"""Estimates which plays an unknown rack will have in a line, without looking up a word.

The squares of a span are taken to be independent: each multiplies the expected number of words by how
well its tile, or the letters that its cross-word allows, suit that place in a word of that length.
"""

from libc.string cimport memset

from tripleword.engine.core.board cimport Line, anchors_of, crossing, offset
from tripleword.engine.core.graph cimport SEPARATOR, follow, follow_forwards, symbols
from tripleword.engine.core.spans cimport LineSpans, Span, spans_of

cdef float BLANK_USE = 0.15  # a blank can be any letter, but only in one place of a word
cdef float[RACK + 1] ORDERS = [1, 7, 42, 210, 840, 2520, 5040, 5040]  # ways to take so many tiles from a rack


cdef void _visit(const Setup* setup, WordShapes* shapes, u32 edge, u8* word, int length, float chance, float each) noexcept nogil:
    cdef u64 letters = symbols(setup.cells, edge) & ~bit(SEPARATOR)
    cdef int at, letter, before
    if edge & 1:
        shapes.words[length] += chance
        for at in range(length):
            shapes.letters[length][at][word[at]] += chance
    while letters and length < LONGEST:
        letter = word[length] = lowest_bit(letters)
        letters &= letters - 1
        before = 0
        for at in range(length):
            before += word[at] == letter
        if before < setup.counts[letter]:
            _visit(
                setup, shapes, follow_forwards(setup.cells, edge, letter, length), word, length + 1,
                chance * (setup.counts[letter] - before) * each / (before + 1), each,
            )


cdef void count_shapes(const Setup* setup, WordShapes* shapes) noexcept nogil:
    cdef u8 word[LONGEST]
    cdef int length, at, letter, total = 0
    for letter in range(KINDS):
        total += setup.counts[letter]
    memset(shapes, 0, sizeof(WordShapes))
    _visit(setup, shapes, setup.root, word, 0, 1, <float>1 / total)
    for length in range(LONGEST + 1):
        for at in range(length):
            for letter in range(KINDS):
                if shapes.letters[length][at][letter]:
                    shapes.letters[length][at][letter] *= total / (shapes.words[length] * setup.counts[letter])


cdef inline int _value_band(int points) noexcept nogil:
    return (points > 2) + (points > 5)


cdef inline SquareFit _fit(const Setup* setup, const LikelyRack* rack, const float* suits, u64 letters) noexcept nogil:
    cdef SquareFit fit
    cdef float amount, blank = 0, points = 0, medium = 0, high = 0, total = 0
    cdef int letter
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        amount = suits[letter] * rack.share[letter]
        blank += suits[letter]
        total += amount
        points += amount * setup.values[letter]
        medium += amount * (_value_band(setup.values[letter]) == 1)
        high += amount * (_value_band(setup.values[letter]) == 2)
    fit.total = total + blank * rack.blank + <float>1e-6
    fit.by_band[0], fit.by_band[1], fit.by_band[2] = max(fit.total - medium - high, 0), medium, high
    fit.points = points / fit.total
    return fit


cdef void expect_rack(const Setup* setup, const WordShapes* shapes, const float* share, LikelyRack* rack) noexcept nogil:
    cdef float amounts[VALUE_BANDS]
    cdef int length, at, letter, band
    for band in range(VALUE_BANDS):
        amounts[band], rack.points[band] = 1e-6, 0
    for letter in range(1, KINDS):
        rack.share[letter] = share[letter]
        amounts[_value_band(setup.values[letter])] += share[letter]
        rack.points[_value_band(setup.values[letter])] += share[letter] * setup.values[letter]
    for band in range(VALUE_BANDS):
        rack.points[band] /= amounts[band]
    rack.blank = share[BLANK] * BLANK_USE
    for length in range(2, LONGEST + 1):
        for at in range(length):
            rack.open_squares[length][at] = _fit(setup, rack, shapes.letters[length][at], setup.alphabet)


cdef inline void _note(float* counts, int tiles, int length, float score, float amount) noexcept nogil:
    """Shares the amount between the two nearest scores of its kind of play."""
    cdef int kind = (tiles - 1) // 2 + (tiles == RACK and length > RACK)
    cdef float place = (score - 62) * <float>0.1 if tiles == RACK else (score - 12) * <float>0.14
    place = min(max(place, <float>0), <float>(SCORES - 1.001))
    cdef int lower = <int>place
    counts[kind * SCORES + lower] += amount * (lower + 1 - place)
    counts[kind * SCORES + lower + 1] += amount * (place - lower)


cdef inline void _note_lane(
    LineThreats* threats, const WordShapes* shapes, const Line* line, u32 covered, float fit, float score
) noexcept nogil:
    """`fit` is the share of words that the empty squares allow."""
    cdef int at, letter = BLANK
    cdef float anywhere = 1e-6
    if covered & line.taken:
        letter = line.tiles[lowest_bit(covered & line.taken)] & LETTER
        for at in range(RACK + 1):
            anywhere += shapes.letters[RACK + 1][at][letter]
        fit *= shapes.letters[RACK + 1][lowest_bit(covered & line.taken) - lowest_bit(covered)][letter] / anywhere
    if not threats.lanes & bit(letter):
        threats.lanes |= bit(letter)
        threats.fits[letter] = threats.scores[letter] = 0
    threats.fits[letter] += fit
    threats.scores[letter] += fit * score


cdef hot_void _count_plays(
    const Setup* setup, const WordShapes* shapes, const Board* board, int index, const LineSpans* spans,
    const LikelyRack* rack, LineThreats* threats,
) noexcept nogil:
    cdef float* counts = threats.plays
    cdef const Line* line = &board.lines[index]
    cdef const Span* span
    cdef u64 allowed[MAX_SIZE]
    cdef u64 after[MAX_SIZE + 1]
    cdef u64 letters
    cdef u32 edge = setup.root, squares
    cdef SquareFit fit, best_fit
    cdef float amount, score, allowed_share
    cdef int number, at, start, length, times, best, band, run = 0
    for at in range(setup.size - 1, -1, -1):
        if line.tiles[at]:
            edge = follow(setup.cells, edge, line.tiles[at] & LETTER)
            run += 1
            if not line.taken << 1 & bit(at):
                after[at] = symbols(setup.cells, follow(setup.cells, edge, SEPARATOR)) if run > 1 else setup.alphabet
        else:
            allowed[at] = line.allowed[at] & symbols(setup.cells, edge) if run > 1 else line.allowed[at]
            edge, run = setup.root, 0
    for number in range(spans.count):
        span = &spans.spans[number]
        start, length = lowest_bit(span.covered), count_bits(span.covered)
        squares = span.covered & ~line.taken
        if span.count == 1:  # here the cross-sets give the very letters
            at = lowest_bit(squares)
            letters = line.allowed[at] & board.lines[crossing(index, at)].allowed[offset(index)]
            times = (span.factor + setup.word_factor[index][at] * (line.crossed >> at & 1)) * setup.letter_factor[index][at]
            while letters:
                at = lowest_bit(letters)
                letters &= letters - 1
                _note(counts, 1, length, span.base + times * setup.values[at], RACK * rack.share[at])
            continue
        if length > LONGEST:
            continue
        amount, score, best, allowed_share = shapes.words[length] * ORDERS[span.count], span.base, 0, 1
        for at in range(start, start + length):
            if line.tiles[at]:
                amount *= shapes.letters[length][at - start][line.tiles[at] & LETTER]
                continue
            letters = allowed[at]
            if line.tiles[start] and at == lowest_bit(squares):
                letters &= after[start]
            if letters == setup.alphabet:
                fit = rack.open_squares[length][at - start]
            else:
                fit = _fit(setup, rack, shapes.letters[length][at - start], letters)
                allowed_share *= fit.total / rack.open_squares[length][at - start].total
            times = (span.factor + setup.word_factor[index][at] * (line.crossed >> at & 1)) * setup.letter_factor[index][at]
            amount *= fit.total
            score += times * fit.points
            if times > best:
                best, best_fit = times, fit
        if span.count == RACK and length <= RACK + 1:
            _note_lane(threats, shapes, line, span.covered, allowed_share, score)
        if best == span.factor:
            _note(counts, span.count, length, score, amount)
            continue
        # The tile on the square that counts most decides the score, so each band of it is a play apart.
        amount /= best_fit.total
        for band in range(VALUE_BANDS):
            _note(counts, span.count, length, score + best * (rack.points[band] - best_fit.points), amount * best_fit.by_band[band])


cdef void line_threats(
    const Setup* setup, const WordShapes* shapes, SpanCache* cache, const Board* board, int index,
    const LikelyRack* rack, LineThreats* threats,
) noexcept nogil:
    cdef float* plays = threats.plays
    cdef int kind, at
    cdef float higher
    memset(plays, 0, THREATS * sizeof(float))
    threats.lanes = 0
    if not anchors_of(setup, board, index):
        return
    _count_plays(setup, shapes, board, index, spans_of(cache, setup, board, index), rack, threats)
    for kind in range(PLAY_KINDS):
        higher = 0
        for at in range((kind + 1) * SCORES - 1, kind * SCORES - 1, -1):
            higher += plays[at]
            plays[at] = higher
    for at in range(THREATS):  # the plays of a line come together or not at all
        plays[at] /= 1 + plays[at] * (1 if at < 3 * SCORES else 2)
