INPUTS_VERSION: int
INPUTS: dict[str, int]
