"""Reads a compiled word list, and judges words."""

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer


cdef class Buffer:
    """Holds on to memory that others own, such as a mapped file."""

    def __cinit__(self, data):
        PyObject_GetBuffer(data, &self.view, PyBUF_SIMPLE)

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef class Graph(Buffer):
    def __cinit__(self, data):
        if self.view.len < 12 or self.view.len % 4:
            raise ValueError("The word graph is cut short.")
        self.cells = <const u32*>self.view.buf
        self.root = self.cells[self.view.len // 4 - 1]
        if (self.root >> 1) + 2 >= self.view.len // 4:
            raise ValueError("The word graph has no root.")

    def holds(self, bytes word):
        cdef u32 edge = self.root
        cdef int letter
        for letter in reversed(word):
            if not 0 < letter < KINDS:
                return False
            edge = follow(self.cells, edge, letter)
        return bool(edge & 1)
