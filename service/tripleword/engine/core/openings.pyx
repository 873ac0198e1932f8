"""Counts the premium squares and the lanes that are open in a line, whatever the racks are."""

from libc.string cimport memset

from tripleword.engine.core.board cimport Line, anchors_of
from tripleword.engine.core.spans cimport LineSpans, spans_of
from tripleword.engine.core.types cimport *

cdef enum:
    SHORT_PLAY = 4


cdef void find_openings(const Setup* setup, SpanCache* cache, const Board* board, int index, Openings* found) noexcept nogil:
    cdef const Line* line = &board.lines[index]
    cdef const LineSpans* spans
    cdef u32 near = 0, far = 0, bingos = 0, dead = 0, squares = line.crossed
    cdef int number, at, kind
    memset(found, 0, sizeof(Openings))
    if anchors_of(setup, board, index):
        spans = spans_of(cache, setup, board, index)
        for number in range(spans.count):
            far |= spans.spans[number].covered
            near |= spans.spans[number].covered * (spans.spans[number].count <= SHORT_PLAY)
            bingos |= spans.spans[number].count == RACK
    while squares:
        at = lowest_bit(squares)
        squares &= squares - 1
        dead |= <u32>(not line.allowed[at]) << at
    found.hooks, found.dead = count_bits(line.crossed & ~dead) / <float>32, count_bits(dead) / <float>32
    found.bingo_lanes = bingos / <float>8
    squares = setup.premiums[index] & ~line.taken & ~dead
    while squares:
        at = lowest_bit(squares)
        squares &= squares - 1
        kind = 2 + (setup.word_factor[index][at] > 2) if setup.word_factor[index][at] > 1 else setup.letter_factor[index][at] > 2
        found.empty[kind] += <float>0.0625
        found.near[kind] += (near >> at & 1) * <float>0.25
        found.far[kind] += ((far & ~near) >> at & 1) * <float>0.25
        found.hooked[kind] += ((far & line.crossed) >> at & 1) * <float>0.5
