"""Reads labelled data sets."""

from oresort_training.formats.yolo import read_yolo as read_dataset

__all__ = ["read_dataset"]
