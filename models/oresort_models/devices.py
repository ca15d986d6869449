"""Names of devices, and whether there is a GPU."""

import ctypes
import importlib.util
import re


def checked_device(name: str) -> str:
    """`torch-cpu` runs the GPU's code on the CPU, in place of the exported graph."""
    if not re.fullmatch(r"auto|cpu|torch-cpu|cuda(:\d+)?", name):
        raise ValueError(f"{name} is not auto, cpu, cuda, cuda:N or torch-cpu")
    return name


def has_cuda() -> bool:
    """Importing torch takes seconds, so a machine without NVIDIA's driver is spared it."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    if importlib.util.find_spec("torch") is None:
        return False
    from oresort_models.nets.devices import cuda_count

    return cuda_count() > 0
