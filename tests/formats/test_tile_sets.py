import re
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.table import refused
from tripleword.formats.tile_sets import read_tile_set, shipped_tile_sets
from tripleword.rules.errors import Code, Refusal

TILES = (Path(__file__).parent / "samples/tiles.txt").read_text(encoding="utf-8")


def test_the_shipped_sets_have_the_tiles_and_points_of_their_boxes():
    found = {name: (each.total, each.value(each.without(()))) for name, each in shipped_tile_sets().items()}
    assert found == {
        "english": (100, 187),
        "catalan": (100, 189),
        "dutch": (102, 230),
        "french": (102, 197),
        "german": (102, 202),
        "polish": (100, 190),
        "spanish": (100, 192),
    }


@pytest.mark.parametrize(
    "saved",
    [
        TILES.lower().replace("\n", "\r\n").encode("cp1252"),
        unicodedata.normalize("NFD", TILES).encode("utf-16"),
        ("Letter;Count;Value\n" + TILES.replace(" ", ";")).encode(),
        ("Letter,Points,Count\n" + re.sub(r" (\d+) (\d+)", r",\2,\1", TILES)).encode(),
        TILES.replace("A 14 1", "A,a,14,1,1").replace("CH 1 5", "[CH] 1/5  # one tile").encode(),
        (TILES.partition("\n")[2] + "blank 2 0").encode(),
    ],
)
def test_a_tile_set_reads_the_same_however_it_was_saved(saved):
    assert read_tile_set(saved, "own") == read_tile_set(TILES.encode(), "own")
    assert read_tile_set(saved, "own").letters == ("A", "CH", "E", "N", "Ñ")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Z ten 1", "Line 7: Write"),
        ("A 1 1", "Line 7: 'A' is listed twice"),
        ("Z 0 1", "count of 1 or more"),
        ("Z Y 1 1", "Line 7: Write"),
    ],
)
def test_a_faulty_tile_set_is_refused_with_the_cause(line, cause):
    with refused(Code.BAD_FILE) as caught:
        read_tile_set((TILES + line).encode(), "own")
    assert cause in caught.value.detail


@given(
    st.dictionaries(
        st.sampled_from(["B", "Ł", "LL", "L·L", "Ж"]), st.tuples(st.integers(1, 9), st.integers(0, 50))
    )
)
def test_any_tile_set_round_trips(extra):
    text = TILES + "".join(f"{letter} {count} {value}\n" for letter, (count, value) in extra.items())
    kinds = read_tile_set(text.encode(), "own").kinds
    assert "".join(f"{kind.letter} {kind.count} {kind.value}\n" for kind in kinds) == text


@given(
    st.binary(max_size=60) | st.text("Aß?[]·² 019\n#", max_size=20).map(lambda end: (TILES + end).encode())
)
def test_garbage_raises_only_refusals(data):
    with suppress(Refusal):
        read_tile_set(data, "own")
