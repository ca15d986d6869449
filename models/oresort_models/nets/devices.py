"""From a device's name to torch's device."""

import re

import torch

from oresort_models.errors import InputError


def cuda_count() -> int:
    """A card that is too old for this build of torch is listed by it, but can run nothing."""
    if not torch.cuda.is_available():
        return 0
    oldest = min(map(int, re.findall(r"\d+", " ".join(torch.cuda.get_arch_list()))), default=0)
    major, minor = torch.cuda.get_device_capability()
    return torch.cuda.device_count() if 10 * major + minor >= oldest else 0


def device_title(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else "the CPU"


def torch_device(name: str) -> torch.device:
    if name.endswith("cpu") or (name == "auto" and not cuda_count()):
        return torch.device("cpu")
    index = int(name.partition(":")[2] or 0)
    if index >= cuda_count():
        raise InputError(
            f"There is no device {name}: torch {torch.__version__} can use {cuda_count()} CUDA "
            "GPUs. Install NVIDIA's driver and a build of torch that supports the card, or choose "
            "the device `cpu`"
        )
    return torch.device("cuda", index)


def has_bfloat16(device: torch.device) -> bool:
    """In its hardware."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
