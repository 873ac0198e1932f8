"""Playing as an assistant does, through the Model Context Protocol."""
