"""Word lists as people get them: in a gzip or a zip, or as a word graph."""

import gzip
import io
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.table import ENGLISH, refused
from tripleword.formats import word_list
from tripleword.formats.kwg import is_kwg
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import ReadOptions, read_word_list
from tripleword.rules.errors import Code, Refusal

WORDS = ("AT", "CAT", "CATS", "DOG")
TEXT = "\n".join(WORDS).encode()
LAST, ACCEPTS = 1 << 22, 1 << 23


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def graph(*nodes):
    return struct.pack(f"<{len(nodes) + 2}I", LAST | 2, LAST, *nodes)


def kwg(words, tile_set=ENGLISH):
    nodes = []

    def add(endings):
        firsts, start = sorted({word[0] for word in endings}), len(nodes)
        nodes.extend([0] * len(firsts))
        for place, tile in enumerate(firsts):
            rests = [word[1:] for word in endings if word[0] == tile]
            flags = LAST * (tile == firsts[-1]) | ACCEPTS * (not all(rests))
            nodes[start + place] = tile_set.rank[tile] << 24 | flags | add(list(filter(None, rests)))
        return start + 2 if firsts else 0

    add(words)
    return graph(*nodes)


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(TEXT),
        zipped({"list/words.txt": TEXT, "README.txt": "Hello", "__MACOSX/._words.txt": "\0"}),
        kwg(WORDS),
        gzip.compress(kwg(WORDS)),
        TEXT.decode().encode("utf-16"),
    ],
    ids=range(5),
)
def test_a_list_is_the_same_however_it_is_packed(data):
    assert read_word_list(data, ENGLISH).digest == read_word_list(TEXT, ENGLISH).digest


def test_text_with_many_zero_bytes_is_not_taken_for_a_word_graph():
    assert not is_kwg(TEXT.decode().encode("utf-16-le"))


def test_a_word_graph_keeps_its_own_split_into_tiles_and_has_no_names():
    welsh = shipped_tile_sets()["welsh"]
    data = kwg([tuple("BANGOR"), ("RH", "A", "N")], welsh)
    assert read_word_list(data, welsh, ReadOptions(skip_names=True)).words == ("BA[N]GOR", "RHAN")


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"words.txt": data})])
def test_the_limit_is_on_the_unpacked_size(pack, monkeypatch):
    monkeypatch.setattr(word_list, "MAX_BYTES", 2**12)
    with refused(Code.TOO_LARGE):
        read_word_list(pack(b"cat\n" * 2**12), ENGLISH)


def test_a_small_graph_of_billions_of_words_is_refused_before_they_are_listed():
    nodes = [
        tile << 24 | ACCEPTS | LAST * (tile == 26) | (2 + 26 * (level + 1)) * (level < 14)
        for level in range(15)
        for tile in range(1, 27)
    ]
    with refused(Code.TOO_LARGE):
        read_word_list(graph(*nodes), ENGLISH)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(TEXT)[:-9], "cannot be unpacked"),
        (zipped({"a.txt": TEXT, "b.txt": TEXT}), "2 files, such as 'a.txt' and 'b.txt'"),
        (zipped({"a.txt": TEXT}, zipfile.ZIP_BZIP2), "Unzip it first"),
        (kwg(WORDS)[:-4], "cut short"),
        (graph(1 << 24 | ACCEPTS | LAST | 2), "damaged"),
        (graph(30 << 24 | ACCEPTS | LAST), "Name the tile set"),
    ],
    ids=range(6),
)
def test_a_faulty_file_is_refused_with_the_cause(data, cause):
    with refused(Code.BAD_FILE) as caught:
        read_word_list(data, ENGLISH)
    assert cause in caught.value.detail


@given(st.sampled_from([kwg(WORDS), gzip.compress(TEXT, mtime=0), zipped({"a": TEXT})]), st.data())
def test_a_damaged_file_raises_only_refusals(whole, data):
    place = data.draw(st.integers(0, len(whole) - 1))
    with suppress(Refusal):
        read_word_list(whole[:place] + data.draw(st.binary(max_size=2)) + whole[place + 1 :], ENGLISH)
