"""Learning class maps, boxes and depth from masks."""
