"""Each loss gives a tensor of two: the part for classes and the part for boxes."""
