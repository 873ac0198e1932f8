"""Hosted bots: their versions and logs in Redis, and their programs in the archive."""
