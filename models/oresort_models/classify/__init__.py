"""One class for a whole picture."""
