"""Hosted bots: programs that their authors upload, and that the workers run in a sandbox."""
