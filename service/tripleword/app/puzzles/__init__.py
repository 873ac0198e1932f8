"""Puzzles: making a stock for each word list, and solving them."""
