import re

import pytest

from tests.support.wordnet import CREDIT, LICENCE, write_wordnet
from tripleword.formats.definitions import read_definitions, write_definitions
from tripleword.formats.word_list import shipped_word_list
from tripleword.formats.wordnet import DEBIAN_FOLDER, read_wordnet
from tripleword.rules.errors import Refusal

LABEL = r"\((?:noun|verb|adjective|adverb)(?:, from (\w+))?\)"


@pytest.fixture(scope="module")
def debian():
    return read_wordnet(DEBIAN_FOLDER)


def bases(debian, word):
    """The words whose senses it is given."""
    labels = re.findall(LABEL, debian[0].meanings.get(word, ""))
    return {base or word for base in labels}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_word_and_its_inflections_get_its_sense_without_the_examples(tmp_path, line_end):
    write_wordnet(tmp_path / "dict", line_end)
    found, credit = read_wordnet(tmp_path)
    assert (credit, found.licence) == (CREDIT, LICENCE)
    assert {word: found.meanings.get(word) for word in ("cat", "geese", "zapping", "biggest", "paris")} == {
        "cat": "(noun) a purring pet.",
        "geese": "(noun, from goose) a loud bird.",
        "zapping": '(verb, from zap) to hit with a "ray".',
        "biggest": "(adjective, from big) large.",
        "paris": None,
    }
    assert read_definitions(write_definitions(found)) == found


def test_a_folder_without_wordnet_or_with_a_damaged_one_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"is not in .*no data\.noun.*wordnet-base"):
        read_wordnet(tmp_path)
    cut = write_wordnet(tmp_path / "cut") / "data.noun"
    cut.write_text(cut.read_text().rpartition("00000002")[0])
    with pytest.raises(Refusal, match="cut are damaged"):
        read_wordnet(cut.parent)


def test_each_kind_of_inflection_leads_to_its_base_and_to_no_lookalike(debian):
    pairs = """foxes:fox ponies:pony women:woman monarchs:monarch geese:goose was:be vetoes:veto vying:vie
        panicking:panic quizzed:quiz hoping:hope hopping:hop singed:singe cried:cry wittiest:witty nicer:nice
        offer:offer seed:seed bed:bed news:news"""
    for word, base in (pair.split(":") for pair in pairs.split()):
        assert bases(debian, word) == {base}, word
    assert bases(debian, "leaves") == {"leave", "leaf"}


def test_names_and_abbreviations_define_nothing(debian):
    assert [word for word in ("or", "us", "its", "paris") if bases(debian, word)] == []


def test_an_offensive_sense_is_given_only_for_a_word_with_no_other(debian):
    marked = [meaning for meaning in debian[0].meanings.values() if "[offensive]" in meaning]
    assert len(marked) > 20
    assert [each for each in marked if re.search(rf"{LABEL} (?!\[offensive])|Also:", each)] == []


def test_nearly_every_common_word_is_defined_and_the_whole_licence_is_kept(debian):
    (found, credit), common = debian, shipped_word_list("common")
    assert len(found.of_words(set(common.words), common.tile_set, None)) > 0.96 * len(common.words)
    assert re.fullmatch(r"WordNet \S+ Copyright \d+ by Princeton University", credit)
    assert credit in found.licence and "NO REPRESENTATIONS OR WARRANTIES" in found.licence
