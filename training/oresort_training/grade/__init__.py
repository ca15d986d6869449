"""Learning a grade from clips of froth."""
