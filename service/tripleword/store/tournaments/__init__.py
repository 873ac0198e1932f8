"""Tournaments and their results."""
