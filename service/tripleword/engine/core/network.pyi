import numpy as np
from numpy.typing import NDArray

from tripleword.engine.core.searcher import Searcher

WEIGHT_UNIT: int
FEATURE_UNIT: int
POINTS_PER_OUTPUT: int
OUTPUTS_PER_STRETCH: int
LAYERS: tuple[tuple[int, int], ...]

class Evaluator:
    def __init__(self, searcher: Searcher, weights: NDArray[np.int32]) -> None: ...
    def outputs(self, features: NDArray[np.int16]) -> tuple[int, int]: ...
