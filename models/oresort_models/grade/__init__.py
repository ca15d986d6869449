"""A concentrate's grade from a clip of its froth."""
