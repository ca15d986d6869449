import numpy as np

from oresort_training.detect.batches import collate
from oresort_training.detect.examples import Example


def batch(*labels):
    """One picture, with a (class, box) for each object."""
    boxes = np.array([box for _, box in labels], np.float32).reshape(-1, 4)
    classes = np.array([number for number, _ in labels], np.int64)
    return collate([Example(np.zeros((64, 64, 3), np.uint8), boxes, classes)])
