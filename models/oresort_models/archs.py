"""The tasks, and the networks that do each. The command line reads this to print its help."""

from typing import Literal

Task = Literal["detect", "classify", "grade", "scene"]

# A task's first network is its default, and the others are as published.
ARCHS: dict[Task, tuple[str, ...]] = {
    "detect": ("dsc-ssd", "ssd512"),
    "classify": ("efficientnet", "coal-cnn", "parcel-cnn", "alexnet"),
    "grade": ("froth-cues", "froth-vgg16", "froth-resnet50", "froth-mobilenetv2"),
    "scene": ("dino-deeplab", "dsc-deeplab"),
}
TASK_OF: dict[str, Task] = {arch: task for task, archs in ARCHS.items() for arch in archs}

Filter = Literal["denoise", "smooth", "grey", "median", "sharpen"]
