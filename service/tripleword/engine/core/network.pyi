from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tripleword.engine.core.searcher import Searcher

MOST_LAYERS: int
MOST_UNITS: int
OUTPUTS: int
WEIGHT_UNIT: int
FEATURE_UNIT: int
POINTS_PER_OUTPUT: int
OUTPUTS_PER_STRETCH: int
LARGEST_OUTPUT: int

class Evaluator:
    def __init__(self, searcher: Searcher, layers: Sequence[NDArray[np.int32]]) -> None: ...
    def outputs(self, features: NDArray[np.int16]) -> tuple[int, int, int]: ...
