"""Builds a network by its name, and moves its weights to and from a bundle."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from oresort_models.bundle import WEIGHTS_FILE, Bundle
from oresort_models.errors import BundleError
from oresort_models.nets import classifiers, deeplab, froth
from oresort_models.nets.base import Net, in_trunk, is_filter
from oresort_models.nets.dsc_ssd import DscSsd
from oresort_models.nets.ssd512 import Ssd512

NETS: dict[str, type[Net]] = {
    "dsc-ssd": DscSsd,
    "ssd512": Ssd512,
    "efficientnet": classifiers.EfficientNet,
    "coal-cnn": classifiers.CoalCnn,
    "parcel-cnn": classifiers.ParcelCnn,
    "alexnet": classifiers.AlexNet,
    "froth-cues": froth.CueNet,
    "froth-vgg16": froth.StackVgg16,
    "froth-resnet50": froth.StackResNet50,
    "froth-mobilenetv2": froth.StackMobileNetV2,
    "dino-deeplab": deeplab.DinoDeepLab,
    "dsc-deeplab": deeplab.DscDeepLab,
}


def load_net(bundle: Bundle) -> Net:
    manifest, path = bundle.manifest, bundle.folder / WEIGHTS_FILE
    net = NETS[manifest.arch](len(manifest.classes))
    trunk = {}
    if not manifest.holds_trunk:
        net.load_trunk()
        trunk = {name: values for name, values in net.state_dict().items() if in_trunk(name)}
    try:
        net.load_state_dict(trunk | load_file(path))
    except (SafetensorError, RuntimeError) as error:
        raise BundleError(
            f"{path} does not hold the {manifest.arch} that its manifest describes: copy the "
            "whole bundle again"
        ) from error
    return net.eval()


def can_be_saved(net: Net) -> bool:
    return all(_stored(values).isfinite().all() for values in net.state_dict().values())


def save_net(net: Net, folder: Path, *, with_trunk: bool) -> None:
    weights = {
        name: _stored(values)
        for name, values in net.state_dict().items()
        if with_trunk or not in_trunk(name)
    }
    (folder / WEIGHTS_FILE).write_bytes(save(weights))


def _stored(values: torch.Tensor) -> torch.Tensor:
    """Filters are stored in 16 bits, as a GPU runs them. Biases and norms keep 32."""
    return values.to("cpu", torch.float16 if is_filter(values) else values.dtype).contiguous()
