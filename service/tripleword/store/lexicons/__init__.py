"""Word lists, their uploads and their training."""
