"""Pairings, standings and ratings, with no I/O."""
