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
        "afrikaans": (102, 179),
        "bulgarian": (102, 227),
        "czech": (100, 205),
        "danish": (100, 247),
        "english_super": (200, 381),
        "finnish": (100, 210),
        "greek": (104, 206),
        "hungarian": (100, 235),
        "italian": (120, 293),
        "norwegian": (100, 202),
        "pinyin": (100, 431),
        "portuguese": (120, 204),
        "romanian": (100, 211),
        "russian": (104, 224),
        "slovak": (100, 267),
        "slovene": (100, 180),
        "swedish": (100, 194),
        "turkish": (100, 201),
        "tuvan": (100, 395),
        "welsh": (105, 194),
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
        ("Z 1 51", "a value from 0 to 50"),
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


QUACKLE = "A\ta\t1\t9\t1\nE\te\t1\t12\t1\nT\tt\t1\t6\t0\nQ\tq\t0\t0\t0\nZ\tz\t10\t1\t0\n"


@pytest.mark.parametrize(
    "saved",
    [
        QUACKLE + "blank\t0\t2",
        "blank 0 2\n#char blank score count vowel\n" + re.sub(r"\t([a-z])", r" [\1]", QUACKLE),
        "tile value count\n" + QUACKLE + "? 0 2",
        "?,2,0,0\nA,9,1,1\nE,12,1,10\nT,6,1,0\nQ,0,0,0\nZ,1,10,0",
        "?,?,2,0,0,\uff1f,\uff1f\nA,a,9,1,1,\uff21,\uff41\nE,e,12,1,1\nT,t,6,1,0\nQ,q,0,0,0\nZ,z,1,10,0",
        "? ? 2 0 0\nA a 9 1 1\nE e 12 1 1\nT t 6 1 0\nQ q 0 0 0\nZ z 1 10 0",
    ],
)
def test_the_sets_of_other_programs_keep_their_counts_and_values(saved):
    found = read_tile_set(saved.encode(), "own")
    assert found.counts == {"?": 2, "A": 9, "E": 12, "T": 6, "Q": 0, "Z": 1}
    assert found.value("ZETA") == 13


@pytest.mark.parametrize("blank", ["", "? 2 0"])
def test_the_order_of_the_columns_is_not_guessed(blank):
    with refused(Code.BAD_FILE) as caught:
        read_tile_set((QUACKLE + blank).encode(), "own")
    assert "Name the columns" in caught.value.detail


def test_a_script_with_no_case_is_refused_with_the_cause():
    with refused(Code.BAD_FILE) as caught:
        read_tile_set("blank 0 2\n得 [得] 3 20 0\n多 [多] 3 20 0".encode(), "own")
    assert "no lower case" in caught.value.detail


@pytest.mark.parametrize(
    "saved",
    [
        "?,2.0,0.0\nA,19.0,1.0\nB,10.0,3.00",
        "tile,count,value\n?,2E+00,0\nA,1.9E+01,1\nB,10.,3",
        ",tile,count,value\n0,?,2.0,0.0\n1,A,19.0,1.0\n2,B,10.0,3.0",  # with pandas' index
        "?;2,0;0,0\nA;19,0;1,0\nB;10,0;3,0",
        "value\tcount\tletter\n0,0\t2\t?\n1,0\t19\tA\n3,0\t10\tB",
        'Tile,Tile count,Points,Remark\n?,2,0,\nA,19,1,"common, so cheap"\nB,10,3,x\nTotal,31,,',
        "tile,count,value\n?,?,2,0,0\nA,a,19,1,1\nB,b,10,3,0",
        "?,,2,0\nA,,19,1\nB,,10,3",
        "tile,count,value\n?,2,0 # the blank\nA,19,1\nB,10,3",
    ],
)
def test_a_set_is_read_as_spreadsheets_and_pandas_save_it(saved):
    kinds = read_tile_set(saved.encode(), "saved").kinds
    assert [(kind.letter, kind.count, kind.value) for kind in kinds] == [
        ("?", 2, 0),
        ("A", 19, 1),
        ("B", 10, 3),
    ]


@pytest.mark.parametrize("heading", ["", "tile,count,value,vowel"])
@pytest.mark.parametrize("row", ["?,NaN,0,0", "?,,0,0", "?,2.5,0,0", "C,,3,0", "C;2,5;3;0"])
def test_a_number_that_is_missing_or_not_whole_is_refused_by_its_line(heading, row):
    with pytest.raises(Refusal, match=r"^Line 3: "):
        read_tile_set(f"{heading}\nA,19,1,1\n{row}\nB,10,3,0".encode(), "saved")
