"""All that a run has learnt and logged so far, and the checkpoint that outlives a kill."""

import copy
import os
from pathlib import Path
from typing import Generic, TypeVar

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError
from safetensors.torch import load, save
from torch import Tensor, nn

from oresort_models.errors import InputError
from oresort_models.nets.base import in_trunk, is_filter
from oresort_training.history import History
from oresort_training.recipe import Recipe

_AVERAGE_DECAY = 0.998
_SGD_MOMENTUM = 0.9

Net = TypeVar("Net", bound=nn.Module)


class _Notes(BaseModel):
    identity: str
    history: History


class State(Generic[Net]):
    """`identity` stands for all that must be the same for a run to go on from a checkpoint."""

    def __init__(self, net: Net, recipe: Recipe, identity: str) -> None:
        self.net = net.train()
        self.average = copy.deepcopy(net).eval()  # a moving one: this is what is scored and kept
        self.optimiser = _optimiser(net, recipe)
        self.history = History()
        self._identity = identity
        self._decay = _AVERAGE_DECAY * recipe.average_weights
        self._weights = {"live": _changing(net), "average": _changing(self.average)}
        self._weights["best"] = copy.deepcopy(self._weights["average"])

    def blend(self) -> None:
        step = self.history.step
        average, live = (list(self._weights[name].values()) for name in ("average", "live"))
        torch._foreach_lerp_(average, live, 1 - min(self._decay, step / (step + 20)))

    def keep_as_best(self) -> None:
        _copy(self._weights["best"], self._weights["average"])

    def return_to_best(self) -> None:
        _copy(self._weights["average"], self._weights["best"])

    def write(self, path: Path) -> None:
        moments = self.optimiser.state_dict()["state"]
        tensors = {
            f"{group}/{name}": values.cpu().contiguous()
            for group, part in (self._weights | moments).items()
            for name, values in part.items()
        }
        notes = _Notes(identity=self._identity, history=self.history).model_dump_json()
        tensors["notes/json"] = torch.frombuffer(bytearray(notes, "utf-8"), dtype=torch.uint8)
        with (draft := path.with_suffix(".draft")).open("wb") as file:
            file.write(save(tensors))
            os.fsync(file.fileno())
        draft.replace(path)

    def restore(self, data: bytes, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        try:
            for key, values in load(data).items():
                group, name = key.split("/")
                groups.setdefault(group, {})[name] = values
            notes = _Notes.model_validate_json(groups.pop("notes")["json"].numpy().tobytes())
        except (SafetensorError, ValidationError) as error:
            raise InputError(f"{path} is damaged: add --restart to begin again") from error
        if notes.identity != self._identity:
            raise InputError(
                f"{path.parent} holds a run with other data or options: repeat its command to "
                "finish it, add --restart to discard it, or give --out another folder"
            )
        self.history = notes.history
        for name, weights in self._weights.items():
            _copy(weights, groups.pop(name))
        # A fused optimiser reads each moment in its parameter's memory order.
        parameters = [one for group in self.optimiser.param_groups for one in group["params"]]
        moments = {
            int(index): {
                name: torch.empty_like(parameters[int(index)]).copy_(values)
                if values.ndim
                else values
                for name, values in part.items()
            }
            for index, part in groups.items()
        }
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})


def _optimiser(net: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    kinds: dict[tuple[float, float], list[Tensor]] = {}
    for name, values in net.named_parameters():
        if values.requires_grad:
            share = recipe.trunk_rate_share if in_trunk(name) else 1.0
            kinds.setdefault((share, recipe.weight_decay * is_filter(values)), []).append(values)
    groups = [
        {"params": members, "rate_share": share, "weight_decay": decay}
        for (share, decay), members in kinds.items()
    ]
    if recipe.optimiser == "sgd":
        return torch.optim.SGD(groups, momentum=_SGD_MOMENTUM)
    return torch.optim.AdamW(groups, fused=True)


def _changing(net: nn.Module) -> dict[str, Tensor]:
    frozen = {name for name, values in net.named_parameters() if not values.requires_grad}
    return {
        name: values
        for name, values in net.state_dict().items()
        if values.is_floating_point() and name not in frozen
    }


def _copy(target: dict[str, Tensor], source: dict[str, Tensor]) -> None:
    for name, values in target.items():
        values.copy_(source[name])
