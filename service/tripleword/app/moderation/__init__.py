"""Keeping order: reports, what moderators do about them, and undoing that."""
