"""Move generation, evaluation and the computer levels."""
