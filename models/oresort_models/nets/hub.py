"""Fetches a trunk's ImageNet weights from Hugging Face."""

import logging

import huggingface_hub

from oresort_models.errors import BundleError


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
