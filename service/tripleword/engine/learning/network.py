"""The network of `sharp`, as it is kept in a file of values and as the compiled search reads it."""

from itertools import accumulate, chain

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from tripleword.engine.core.features import INPUTS, INPUTS_VERSION
from tripleword.engine.core.network import MOST_LAYERS, MOST_UNITS, OUTPUTS
from tripleword.rules.layout import Layout
from tripleword.rules.tiles import TileSet

FEATURES = sum(INPUTS.values())
LARGEST_WEIGHT = 2**20
_ALIKE = 1.3  # tile sets are alike if their tiles, and their points, differ in number by no more than this
_PLACES = {
    name: range(end - size, end)
    for (name, size), end in zip(INPUTS.items(), accumulate(INPUTS.values()), strict=True)
}
# What a network reads if its file, as those of 0.2.0, does not say.
_UNNAMED_INPUTS = """
    their_threats_before their_threats_change own_threats kept_blanks kept_vowels kept_consonants kept_points
    kept_highest kept_repeats leave_value bag_value board_value is_exchange unseen_blanks unseen_quality
    unseen_vowels unseen_affinity kept_vowel_lean unseen_points unseen_heavy unseen_repeats bag_before
    bag_after short_draw is_opening their_share_of_unseen their_words own_words leave_size bag_left
"""


class Network(Struct, frozen=True, kw_only=True):
    """What it was trained on, what it reads, and its layers.

    A layer has each unit's weights and then its bias, in 4,096ths. The last gives a correction and two
    stretches, or one stretch that serves for both.
    """

    board_size: int
    tiles: int
    points: int  # of all the tiles together
    inputs_version: int = 1
    inputs: list[str] = field(default_factory=_UNNAMED_INPUTS.split)
    layers: list[list[list[int]]]

    def applies(self, layout: Layout, tile_set: TileSet) -> bool:
        pairs = ((self.tiles, tile_set.total), (self.points, total_points(tile_set)))
        return layout.size == self.board_size and all(max(pair) <= _ALIKE * min(pair) for pair in pairs)

    def check(self) -> None:
        if self.inputs_version != INPUTS_VERSION:
            raise ValueError(
                f"its network reads version {self.inputs_version} of the inputs, "
                f"and this release gives version {INPUTS_VERSION}"
            )
        if unknown := set(self.inputs) - set(INPUTS):
            raise ValueError(f"its network reads {min(unknown)}, which this release does not give")
        if len(set(self.inputs)) < len(self.inputs):
            raise ValueError("its network names an input twice")
        units = [len(layer) for layer in self.layers]
        if not 1 <= len(units) <= MOST_LAYERS or max(units) > MOST_UNITS:
            raise ValueError(f"a network has 1 to {MOST_LAYERS} layers, of up to {MOST_UNITS} units")
        widths = [{width + 1} for width in (len(self._columns()), *units[:-1])]
        if widths != [set(map(len, layer)) for layer in self.layers] or units[-1] not in (2, OUTPUTS):
            raise ValueError("the layers of its network do not fit its inputs and each other")
        if any(abs(weight) > LARGEST_WEIGHT for layer in self.layers for weight in chain(*layer)):
            raise ValueError("a weight of its network is too large")
        if not all(0 <= number < 10**6 for number in (self.board_size, self.tiles, self.points)):
            raise ValueError("its network is for no possible board and tiles")

    def matrices(self) -> list[NDArray[np.int32]]:
        """As an `Evaluator` takes them: with a weight for every input, and a row for every output."""
        layers = [np.array(layer, np.int32) for layer in self.layers]
        first = np.zeros((len(layers[0]), FEATURES + 1), np.int32)
        first[:, [*self._columns(), FEATURES]] = layers[0]
        layers[0] = first
        layers[-1] = layers[-1][[0, 1, -1]]
        return layers

    def _columns(self) -> list[int]:
        return [place for name in self.inputs for place in _PLACES[name]]


def total_points(tile_set: TileSet) -> int:
    return sum(tile_set.values[tile] * count for tile, count in tile_set.counts.items())
