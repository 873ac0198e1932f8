"""The referee: the game as an immutable value. No I/O, no clock and no randomness of its own."""
