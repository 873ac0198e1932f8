"""A ladder: a tournament with no end, which pairs bots that are online and people who are ready.

It keeps one pairing, with its totals, for each two entrants who have met. So its size depends on the
field and not on the games.
"""
