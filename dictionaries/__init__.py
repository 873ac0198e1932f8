"""The word lists, tile sets, boards and leave values that ship with Tripleword."""
