"""Runs a network with torch: one piece of code for CUDA and for the CPU."""

import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from oresort_models.backends import Found
from oresort_models.boxes import Floats
from oresort_models.bundle import Bundle, Preprocessing
from oresort_models.fitting import pad
from oresort_models.nets.base import Net
from oresort_models.nets.devices import device_title, has_bfloat16, torch_device
from oresort_models.nets.overlaps import merge_overlaps
from oresort_models.nets.weights import load_net
from oresort_models.pictures import Pixels

_GPU_BATCH = 8
_CPU_BATCH = 2
_FAST_HALF_FROM = (7, 0)  # Pascal cards, the Tesla P4 among them, are slower in 16 bits

Forward = Callable[[Tensor], tuple[Tensor, ...]]


class Frame(NamedTuple):
    pixels: Pixels
    min_score: float


def find_all(forward: Forward, to: Preprocessing, frames: Sequence[Frame]) -> list[Found]:
    """`forward` takes a batch from the CPU. Only the winning boxes come back from its device."""
    pixels = torch.from_numpy(np.concatenate([pad(frame.pixels, to) for frame in frames]))
    limits = torch.tensor([(*frame.pixels.shape[1::-1], frame.min_score) for frame in frames])
    with torch.inference_mode():
        scores, boxes = forward(pixels)
        rows = merge_overlaps(scores, boxes, limits.to(boxes)).cpu().numpy()
    parts = (rows[rows[:, 0] == index] for index in range(len(frames)))
    return [Found(part[:, 1:5], part[:, 5:]) for part in parts]


def _place(device: str, threads: int) -> torch.device:
    place = torch_device(device)
    if place.type == "cuda":
        threads = 1  # idle threads spin, and would take the cores from the JPEG decoders
    if threads:
        torch.set_num_threads(threads)
    return place


class TorchRunner:
    """Runs a network as it stands, in the caller's thread. So it can score one that is learning."""

    frames_at_once = 1

    def __init__(self, net: Net, to: Preprocessing, device: torch.device) -> None:
        self._net, self._to, self._device = net, to, device
        self.name = f"torch on {device_title(device)}, 32-bit"

    @classmethod
    def load(cls, bundle: Bundle, device: str, threads: int) -> Self:
        place = _place(device, threads)
        return cls(load_net(bundle).to(place), bundle.manifest.input, place)

    @torch.inference_mode()
    def run(self, *inputs: NDArray[Any]) -> Sequence[Floats]:
        return [values.cpu().numpy() for values in self._serve(*map(torch.from_numpy, inputs))]

    def find(self, pixels: Pixels, min_score: float, *, is_lone: bool = False) -> Found:
        return find_all(self._serve, self._to, [Frame(pixels, min_score)])[0]

    def _serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._net.serve(*(values.to(self._device) for values in inputs))


class TorchBackend:
    """One thread owns a detector, and takes all the frames that are waiting as one batch.

    No frame waits for a batch to fill. A fixed thread also keeps torch's memory from growing.
    """

    def __init__(
        self, net: Net, to: Preprocessing, device: torch.device, *, cpu_half: bool = False
    ) -> None:
        on_gpu = device.type == "cuda"
        self._most = _GPU_BATCH if on_gpu else _CPU_BATCH
        self._half, self._half_type = cpu_half, torch.bfloat16
        if on_gpu:
            self._half = torch.cuda.get_device_capability(device) >= _FAST_HALF_FROM
            self._half_type = torch.float16
        self._net, self._to, self._device = net, to, device
        self.name = f"torch on {device_title(device)}, {16 if self._half else 32}-bit"
        self.frames_at_once = self._most
        self._waiting: queue.SimpleQueue[tuple[Frame, Future[Found]]] = queue.SimpleQueue()

        net.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for layer in net.modules():
            if self._half and isinstance(layer, nn.Conv2d):
                layer.to(self._half_type)
        self.fastest = self._recorded() if on_gpu else self.forward
        threading.Thread(target=self._work, name="torch", daemon=True).start()

    @classmethod
    def load(cls, bundle: Bundle, device: str, threads: int) -> Self:
        place = _place(device, threads)
        # Full filters gain from 16 bits, and depthwise ones lose.
        cpu_half = device == "cpu" and bundle.manifest.arch == "ssd512" and has_bfloat16(place)
        return cls(load_net(bundle), bundle.manifest.input, place, cpu_half=cpu_half)

    def find(self, pixels: Pixels, min_score: float, *, is_lone: bool = False) -> Found:
        answer: Future[Found] = Future()
        self._waiting.put((Frame(pixels, min_score), answer))
        return answer.result()

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        with torch.autocast(self._device.type, self._half_type, self._half, cache_enabled=False):
            return self._net.serve(pixels.to(self._device))

    def _work(self) -> None:
        while True:
            jobs = [self._waiting.get()]
            while len(jobs) < self._most and not self._waiting.empty():
                jobs.append(self._waiting.get())
            frames, answers = zip(*jobs, strict=True)
            try:
                results = find_all(self.fastest, self._to, frames)
            except Exception as error:
                for answer in answers:
                    answer.set_exception(error)
            else:
                for answer, found in zip(answers, results, strict=True):
                    answer.set_result(found)

    @torch.inference_mode()
    def _recorded(self) -> Forward:
        """`forward` as a CUDA graph for each size of batch: a launch in place of hundreds."""
        shape = (self._most, self._to.height, self._to.width, 3)
        inputs = torch.zeros(shape, dtype=torch.uint8, device=self._device)
        graphs, outputs = {}, {}
        with torch.cuda.device(self._device):
            pool = torch.cuda.graph_pool_handle()  # they never run together, so they share memory
            for count in range(self._most, 0, -1):
                self.forward(inputs[:count])  # cuDNN makes its choices outside the recording
                graphs[count] = torch.cuda.CUDAGraph()
                with torch.cuda.graph(graphs[count], pool, capture_error_mode="thread_local"):
                    outputs[count] = self.forward(inputs[:count])

        def replay(pixels: Tensor) -> tuple[Tensor, ...]:
            inputs[: len(pixels)].copy_(pixels)
            graphs[len(pixels)].replay()
            return outputs[len(pixels)]

        return replay
