"""Fetches a trunk's pretrained weights from Hugging Face."""

import logging
from typing import Any

import huggingface_hub
import timm

from oresort_models.errors import BundleError


def timm_model(name: str, *, pretrained: bool, **options: Any) -> Any:
    source = {"file": download(name)} if pretrained else None
    return timm.create_model(name, pretrained, pretrained_cfg_overlay=source, **options)


def credit(name: str, licence: str, data: str = "ImageNet-1k") -> str:
    return (
        f"the {data} weights of [timm/{name}](https://huggingface.co/timm/{name}) "
        f"(Ross Wightman, PyTorch Image Models; licence {licence})"
    )


def download(name: str) -> str:
    """The path of the model's safetensors. timm's own loader would fall back to a pickle."""
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it narrates each retry
    try:
        return huggingface_hub.hf_hub_download(f"timm/{name}", "model.safetensors")
    except Exception as error:  # its HTTP library's errors share no base with its own
        raise BundleError(
            f"Cannot fetch the trunk timm/{name} from Hugging Face: connect once, or copy "
            "~/.cache/huggingface from a machine that has it. To serve, `oresort export` there "
            "makes a bundle that needs neither"
        ) from error
