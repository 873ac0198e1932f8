"""Positions with one answer that is clearly best: finding them, and judging attempts."""
