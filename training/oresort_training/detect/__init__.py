"""Learning to find boxes."""
