"""SSD's trunk: VGG-16, with its two hidden fully connected layers thinned into convolutions."""

import hashlib
import tempfile
from pathlib import Path

import huggingface_hub
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torchvision.models.vgg import cfgs, make_layers

from oresort_models.errors import BundleError
from oresort_models.nets import hub
from oresort_models.nets.base import IMAGENET_MEAN, IMAGENET_STD

NAME = "vgg16.tv_in1k"
MEAN_BGR = (104.0, 117.0, 123.0)
# Of the tensors as `_convert` leaves them, so it holds however the hub packs its file.
SHA256 = "096c248bfbb8f61234eba1afeb9dd68473505bdec1c968c00bcdc2e541f1e8ff"

_CONV4_3_END = 23


class Trunk(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mean: Tensor
        self.register_buffer("mean", torch.tensor(MEAN_BGR).view(3, 1, 1), persistent=False)
        self.features: nn.Sequential = make_layers(cfgs["D"])[:-1]
        self.top = nn.Sequential(
            nn.MaxPool2d(3, stride=1, padding=1),
            nn.Conv2d(512, 1024, 3, padding=6, dilation=6),
            nn.ReLU(inplace=True),
            nn.Conv2d(1024, 1024, 1),
            nn.ReLU(inplace=True),
        )
        # Folding made these filters 58 times smaller, so any useful learning rate would wreck them.
        self.features[0].requires_grad_(False)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """The maps conv4_3 and fc7, at strides 8 and 16."""
        bgr = pixels.flip(-1).permute(0, 3, 1, 2).float()
        fine = self.features[:_CONV4_3_END](bgr - self.mean)
        return fine, self.top(self.features[_CONV4_3_END:](fine))


def cached_path() -> Path:
    return huggingface_hub.cached_assets_path("oresort") / f"vgg16-{SHA256[:12]}.safetensors"


def fetch() -> dict[str, Tensor]:
    """The trunk's weights. The hub is asked once: the 41 MB that SSD uses are then kept."""
    path = cached_path()
    try:
        weights = load_file(path)
        if _sha256(weights) == SHA256:
            return weights
    except (OSError, SafetensorError):
        pass  # not fetched yet, or damaged since
    weights = _convert(hub.download(NAME))
    if _sha256(weights) != SHA256:
        raise BundleError(
            f"timm/{NAME} is not the trunk that Oresort was built with (its hash differs): delete "
            "it from Hugging Face's cache and try again, or use an exported bundle"
        )
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        save_file(weights, whole := Path(scratch) / path.name)
        whole.replace(path)
    return weights


def _convert(path: str) -> dict[str, Tensor]:
    with safe_open(path, "pt") as file:
        names = file.keys()
        weights = {name: file.get_tensor(name) for name in names if name.startswith("features.")}
        # Every fourth unit, and every third tap of the 7x7 window.
        weights["top.1.weight"] = file.get_tensor("pre_logits.fc1.weight")[::4, :, ::3, ::3]
        weights["top.1.bias"] = file.get_tensor("pre_logits.fc1.bias")[::4]
        weights["top.3.weight"] = file.get_tensor("pre_logits.fc2.weight")[::4, ::4]
        weights["top.3.bias"] = file.get_tensor("pre_logits.fc2.bias")[::4]

    # They were trained on (RGB / 255 - mean) / std, and are to be given BGR - MEAN_BGR.
    # In 64 bits, every CPU rounds the result to the same 16.
    mean, std, offset = (
        torch.tensor(values, dtype=torch.float64).view(3, 1, 1)
        for values in (IMAGENET_MEAN, IMAGENET_STD, MEAN_BGR[::-1])
    )
    first = weights["features.0.weight"] / (255 * std)
    shift = (first * (offset - 255 * mean)).sum(dim=(1, 2, 3))
    weights["features.0.weight"] = first.flip(1)
    weights["features.0.bias"] = weights["features.0.bias"] + shift
    return {name: values.half().contiguous() for name, values in weights.items()}


def _sha256(weights: dict[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(name.encode() + weights[name].numpy().tobytes())
    return digest.hexdigest()
