"""Says in one line which optional install is missing."""

import importlib.util
from typing import Literal

from oresort_models.errors import InputError

_TORCH = ("torch", "torchvision", "timm", "safetensors", "huggingface_hub")
_MODULES = {
    "gpu": _TORCH,
    "train": (*_TORCH, "lxml", "matplotlib", "pycocotools", "yaml"),
    "cluster": ("ray", "fastapi"),
}


def require(extra: Literal["gpu", "train", "cluster"], subject: str) -> None:
    for module in _MODULES[extra]:
        if importlib.util.find_spec(module) is None:
            raise InputError(
                f"{subject} needs {module}, which is not installed: run "
                f"`pip install '.[{extra}]'` in Oresort's source folder"
            )
