"""The data folder: one SQLite database and the pictures."""
