"""Runs a bundle's exported graph on the CPU with OpenVINO."""

import queue
from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from oresort_models.backends import Found
from oresort_models.boxes import VOTING_SHARE, Floats, clip, merge_overlaps
from oresort_models.bundle import GRAPH_FILE, Bundle
from oresort_models.errors import BundleError
from oresort_models.fitting import pad
from oresort_models.parallel import core_count
from oresort_models.pictures import Pixels

# A second core saves such a network a quarter of its time, so frames do better with one each.
_LIGHT = ("dsc-ssd",)
_LONE_THREADS = 2
_MOST_COPIES = 4  # of 14 MB each. They keep ten cores busy, since decoding takes the most


class _Copies:
    """Each runs in its caller's thread. OpenVINO's own streams would cost a tenth in handovers."""

    def __init__(self, core: ov.Core, graph: ov.Model, count: int, threads: int) -> None:
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads,
            # The cores are shared with the web workers and the line.
            "ENABLE_CPU_PINNING": False,
            # CPUs with AMX or Arm cores default to 16-bit floats, too coarse for coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()  # the warmest goes first
        for _ in range(count):
            self._idle.put(core.compile_model(graph, "CPU", settings).create_infer_request())

    def run(self, *inputs: NDArray[Any]) -> Sequence[Floats]:
        request = self._idle.get()
        try:
            for index, values in enumerate(inputs):
                request.get_input_tensor(index).data[:] = values
            request.infer(share_outputs=True)
            return [tensor.data.copy() for tensor in request.output_tensors]
        finally:
            self._idle.put(request)


class Graph:
    def __init__(self, bundle: Bundle, threads: int) -> None:
        manifest, cores = bundle.manifest, core_count()
        is_shared_out = not threads and manifest.arch in _LIGHT and cores > 1
        threads = 1 if is_shared_out else min(threads or cores, cores)
        count = min(cores // threads, _MOST_COPIES)
        self.frames_at_once = min(max(cores // threads, 2), 10)  # some are being decoded
        self.name = f"OpenVINO on the CPU, {manifest.number_format}"
        self._to = to = manifest.input
        core, path = ov.Core(), bundle.folder / GRAPH_FILE
        try:
            graph = core.read_model(path)
            self._usual = _Copies(core, graph, count, threads)
            self._lone = _Copies(core, graph, 1, _LONE_THREADS) if is_shared_out else self._usual
        except RuntimeError as error:
            raise BundleError(
                f"OpenVINO cannot load {path}: copy the whole bundle again, or upgrade OpenVINO"
            ) from error
        ports = [*graph.inputs, *graph.outputs]
        shapes = {name: tuple(port.shape) for port in ports for name in port.names}
        ends = {"pixels": (to.height, to.width, 3), "scores": (len(manifest.classes),)}
        if any(shapes.get(name, end)[-len(end) :] != end for name, end in ends.items()):
            raise BundleError(
                f"The input size or the classes in {bundle.folder} are not those of its graph: "
                "restore the manifest that was written with it"
            )

    def run(self, *inputs: NDArray[Any]) -> Sequence[Floats]:
        return self._usual.run(*inputs)

    def find(self, pixels: Pixels, min_score: float, *, is_lone: bool = False) -> Found:
        copies = self._lone if is_lone else self._usual
        (class_scores,), (boxes,) = copies.run(pad(pixels, self._to))  # guesses x classes, and x 4
        scores = class_scores.max(axis=1)
        likely = np.flatnonzero(scores >= min_score * VOTING_SHARE)
        boxes = clip(boxes[likely], *pixels.shape[1::-1])
        winners, boxes = merge_overlaps(boxes, scores[likely], min_score)
        return Found(boxes, class_scores[likely[winners]])
