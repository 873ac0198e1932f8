from tripleword.engine.core.graph import Graph

ONE: int
RUN: int

def find_words(
    graph: Graph,
    pattern: bytes,
    rack: bytes | None,
    whole_rack: bool,
    limit: int,
    by_length: bool,
    counts: bytes | None,
    after: bytes,
) -> list[bytes]: ...
