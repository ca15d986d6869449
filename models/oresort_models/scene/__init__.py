"""Each object's class, outline, area and place from near to far."""
