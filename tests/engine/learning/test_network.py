import zlib
from itertools import pairwise

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from tests.engine.worlds import STANDARD, english, game_views
from tripleword.engine.core.features import INPUTS
from tripleword.engine.core.network import FEATURE_UNIT, MOST_UNITS, OUTPUTS, WEIGHT_UNIT, Evaluator
from tripleword.engine.learning.network import FEATURES, LARGEST_WEIGHT
from tripleword.engine.learning.values import read_values, shipped_network, write_values
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.rules.errors import Refusal
from tripleword.rules.options import PRESETS


def evaluator(network):
    return Evaluator(english().new_searcher(STANDARD, PRESETS["tournament"]), network.matrices())


def as_json():
    return msgspec.json.decode(write_values(replace(english().values, network=shipped_network())))


def exact_outputs(layers, features):
    """In Python's integers, which cannot overflow."""
    units = features.tolist()
    for layer in layers:
        sums = [sum(map(int.__mul__, row, [*units, FEATURE_UNIT])) for row in layer]
        scaled = [abs(total) // WEIGHT_UNIT * (1 if total > 0 else -1) for total in sums]
        least = -10 * FEATURE_UNIT if layer is layers[-1] else 0
        units = [min(max(each, least), 1024 * FEATURE_UNIT) for each in scaled]
    return tuple(min(each, 10 * FEATURE_UNIT) for each in units)


@pytest.mark.parametrize("largest", [300, LARGEST_WEIGHT])
@pytest.mark.parametrize("hidden", [(), (5,), (64, 32), (MOST_UNITS, 7, 9)])
def test_a_network_of_any_size_is_exact_in_integers_whatever_its_weights(hidden, largest):
    rng = np.random.default_rng(0)
    shapes = [(units, width + 1) for width, units in pairwise((FEATURES, *hidden, OUTPUTS))]
    layers = [rng.integers(-largest, largest + 1, shape).tolist() for shape in shapes]
    network = replace(shipped_network(), inputs=list(INPUTS), layers=layers)
    network.check()
    for features in rng.integers(-8 * FEATURE_UNIT, 8 * FEATURE_UNIT, (5, FEATURES), np.int16):
        assert evaluator(network).outputs(features) == exact_outputs(layers, features)


def test_a_weight_goes_with_the_input_that_the_file_names():
    layers = [[[WEIGHT_UNIT, 0, 0], [0, WEIGHT_UNIT, 0], [0, 0, 0]]]
    features = np.concatenate(
        [np.full(size, name == "is_exchange", np.int16) for name, size in INPUTS.items()]
    )
    for inputs, outputs in (
        (["is_exchange", "bag_after"], (1, 0, 0)),
        (["bag_after", "is_exchange"], (0, 1, 0)),
    ):
        assert (
            evaluator(replace(shipped_network(), inputs=inputs, layers=layers)).outputs(features) == outputs
        )


def test_a_network_that_0_2_0_trained_judges_as_it_did():
    """It names no inputs, and has one stretch. The checksum is of its equities before inputs had names."""
    rng, values = np.random.default_rng(0), as_json()
    layers = [rng.integers(-400, 401, shape).tolist() for shape in ((64, 173), (32, 65), (2, 33))]
    values["network"] = {"board_size": 15, "tiles": 100, "points": 187, "layers": layers}
    lexicon = Lexicon(english().path, english().tile_set, english().digest, msgspec.json.encode(values))
    views = [view for view in game_views(0) if view.bag > 7]
    equities = [
        [each.equity for each in LEVELS["sharp"].analyze(lexicon, view, count=3).candidates] for view in views
    ]
    assert zlib.crc32(repr(equities).encode()) == 2281883941


def test_the_shipped_network_applies_to_every_shipped_tile_set_but_those_that_the_manual_names():
    unlike = {
        name for name, each in shipped_tile_sets().items() if not shipped_network().applies(STANDARD, each)
    }
    assert unlike == {"danish", "english_super", "italian", "pinyin", "slovak", "tuvan"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda network: network["layers"].pop(), "do not fit"),
        (lambda network: network["layers"].clear(), "1 to 4 layers"),
        (lambda network: network["layers"][0].pop(), "do not fit"),
        (lambda network: network["layers"][1][3].append(0), "do not fit"),
        (lambda network: network["layers"][2][0].__setitem__(0, LARGEST_WEIGHT + 1), "too large"),
        (lambda network: network["layers"][2][0].__setitem__(0, 0.5), "Expected `int`"),
        (lambda network: network.update(tiles=10**400), "range|no possible board"),
        (lambda network: network.update(inputs_version=2), "version 2 of the inputs"),
        (lambda network: network["inputs"].__setitem__(3, "kept_dragons"), "reads kept_dragons"),
        (lambda network: network["inputs"].__setitem__(3, "kept_vowels"), "names an input twice"),
        (lambda network: network["inputs"].pop(), "do not fit"),
    ],
)
def test_a_bad_network_is_refused(change, cause):
    values = as_json()
    change(values["network"])
    with pytest.raises(Refusal, match=f"lexicon train.*({cause})"):
        read_values(msgspec.json.encode(values), english().tile_set)
