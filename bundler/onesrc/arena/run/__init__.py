"""Play many seeds, and store each result."""
