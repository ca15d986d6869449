"""The processes that torchrun started for one run. Without torchrun there is one."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import Tensor, distributed, nn

from oresort_models.nets.devices import torch_device

_PATIENCE = timedelta(hours=2)  # the others wait while the first rank scores


@dataclass(frozen=True)
class Ranks:
    device: torch.device
    index: int = 0
    count: int = 1

    @property
    def is_first(self) -> bool:
        """The first rank alone reports, scores and writes."""
        return self.index == 0

    def joined(self, module: nn.Module) -> nn.Module:
        """The module, with its gradients averaged over the ranks."""
        return nn.parallel.DistributedDataParallel(module) if self.count > 1 else module

    def sum(self, values: Tensor) -> Tensor:
        if self.count > 1:
            distributed.all_reduce(values)
        return values

    def wait(self) -> None:
        """Until every rank has come this far."""
        self.sum(torch.zeros(1, device=self.device)).item()

    def from_first(self, data: bytes) -> bytes:
        """The machines need share no disk."""
        if self.count == 1:
            return data
        size = int(self.sum(torch.tensor(len(data) * self.is_first, device=self.device)))
        values = torch.zeros(size, dtype=torch.uint8, device=self.device)
        if size and self.is_first:
            values.copy_(torch.frombuffer(bytearray(data), dtype=torch.uint8))
        return self.sum(values).cpu().numpy().tobytes()


@contextmanager
def join_ranks(device_name: str) -> Iterator[Ranks]:
    device = torch_device(device_name)
    if not distributed.is_torchelastic_launched():
        yield Ranks(device)
        return
    if device.type == "cuda":
        device = torch_device(f"cuda:{os.environ['LOCAL_RANK']}")
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield Ranks(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        # A DDP wrapper keeps gloo's threads alive, and they abort a Python that is shutting down.
        gc.collect()
        distributed.destroy_process_group()
