"""Learning one class for a picture."""
