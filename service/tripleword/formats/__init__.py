"""The text forms that players already use: move notation, CGP, GCG, word lists and tile sets."""
