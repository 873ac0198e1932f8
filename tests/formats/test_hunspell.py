"""The right answers here are those of `hunspell -G` for the same files."""

import pytest

from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.user_files import open_word_list
from tripleword.formats.word_list import Reason, read_word_list

DICTIONARY = """9
cat/{s}
knive/{needs_affix}
aero/{compound}
teh/{forbidden}
teh
lead/{needs_affix}
lead/{s} po:noun
of
the\tpo:det
"""
SETTINGS = "NEEDAFFIX {1}\nONLYINCOMPOUND {2}\nFORBIDDENWORD {3}\nSFX {0} Y 1\nSFX {0} 0 s .\n"
FLAGS = {
    "one byte": ("", "SNCF", ("S", "SN", "C", "F")),
    "long": ("FLAG long\n", ("Sa", "aS", "Cc", "Ff"), ("SaSa", "SaaS", "Cc", "Ff")),
    "numbers": ("FLAG num\n", ("12", "1", "2", "21"), ("12", "12,1", "2", "21")),
    "Unicode": ("FLAG UTF-8\n", "ŠŇČŽ", ("Š", "ŠŇ", "Č", "Ž")),
    "aliases": ("AF 4\nAF S # 1\nAF SN # 2\nAF C\nAF F\n", "SNCF", "1234"),
}


def opened(folder, dictionary, affixes, tiles="english"):
    (folder / "own.dic").write_bytes(dictionary)
    (folder / "own.aff").write_bytes(affixes)
    return open_word_list(str(folder / "own.dic"), shipped_tile_sets()[tiles], shipped_layouts()["standard"])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("setting", "flags", "written"), FLAGS.values(), ids=FLAGS)
def test_only_stems_that_are_words_by_themselves_are_kept(tmp_path, line_end, setting, flags, written):
    names = ("s", "needs_affix", "compound", "forbidden")
    files = (
        DICTIONARY.format(**dict(zip(names, written, strict=True))),
        f"SET UTF-8\n{setting}{SETTINGS.format(*flags)}",
    )
    found = opened(tmp_path, *(each.replace("\n", line_end).encode() for each in files))
    assert (found.words, found.definitions) == (("CAT", "LEAD", "OF", "THE"), {})
    assert [(each.reason, each.examples) for each in found.skipped] == [
        (Reason.NOT_A_WORD, ("aero", "knive", "teh"))
    ]
    assert len(found.notes) == 1 and "lexicon languages" in found.notes[0]


def test_the_affix_file_gives_the_encoding(tmp_path):
    found = opened(tmp_path, "2\nčas\nžaba\n".encode("iso8859-2"), b"SET ISO8859-2\n", "slovene")
    assert (found.words, found.notes) == (("ČAS", "ŽABA"), ())


def test_without_its_affix_file_every_stem_is_kept_and_the_report_says_so():
    found = read_word_list(b"4\ncat/SM\ndog/SMG po:noun\nthe\tpo:det\nof\n", shipped_tile_sets()["english"])
    assert (found.words, found.definitions) == (("CAT", "DOG", "OF", "THE"), {})
    assert "without its .aff" in found.notes[0]
