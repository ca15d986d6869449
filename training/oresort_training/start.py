"""The network that a run starts from: a pretrained trunk, or an earlier bundle."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn

from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_models.nets.base import BACKGROUND, Net
from oresort_models.nets.classifiers import AlexNet
from oresort_models.nets.weights import NETS, load_net
from oresort_training.dataset import class_key
from oresort_training.recipe import FROM_SCRATCH, Recipe


@torch.no_grad()
def starting_net(recipe: Recipe, classes: Sequence[str], parent: Bundle | None) -> Net:
    """A class that the parent knows, by name, keeps its weights. A new one starts afresh."""
    arch = recipe.arch
    net = NETS[arch](len(classes))
    if parent is None:
        if not recipe.trunk_weights:
            net.load_trunk()
        elif recipe.trunk_weights != FROM_SCRATCH:
            assert isinstance(net, AlexNet)
            net.load_trunk_from(Path(recipe.trunk_weights))
        return net
    if parent.manifest.arch != arch:
        raise InputError(
            f"{parent.folder} is a {parent.manifest.arch} and cannot become a {arch}: leave the "
            "architecture out, or start from another bundle"
        )
    old = load_net(parent)
    by_class = {id(values) for values, _ in old.class_rows(0)}
    weights = old.state_dict(keep_vars=True)
    net.load_state_dict({k: v for k, v in weights.items() if id(v) not in by_class}, strict=False)
    known = {class_key(name): index for index, name in enumerate(parent.manifest.classes)}
    pairs = [(index, known.get(class_key(name))) for index, name in enumerate(classes)]
    for index, old_index in [(BACKGROUND, BACKGROUND), *pairs]:
        if old_index is not None:
            parts = zip(net.class_rows(index), old.class_rows(old_index), strict=True)
            for (values, rows), (old_values, old_rows) in parts:
                values[rows] = old_values[old_rows]
    return net


def speed_up_one_thread(net: Net) -> None:
    """On one thread, torch gives 1x1 filters to a slow routine unless they are dilated.

    Dilating a single tap changes no result, and saves a quarter of a step's time.
    """
    if torch.get_num_threads() == 1:
        for layer in net.modules():
            if isinstance(layer, nn.Conv2d) and layer.kernel_size == (1, 1):
                layer.dilation = (2, 2)
