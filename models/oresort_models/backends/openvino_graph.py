"""Runs a bundle's exported graph on the CPU with OpenVINO."""

import os
import queue
from collections.abc import Sequence
from typing import Any

import openvino as ov
from numpy.typing import NDArray

from oresort_models.backends import Found
from oresort_models.boxes import Floats, clip, merge_overlaps
from oresort_models.bundle import GRAPH_FILE, Bundle
from oresort_models.errors import BundleError
from oresort_models.fitting import pad
from oresort_models.pictures import Pixels

# A second core would save such a frame a quarter of its time, and then spin for longer than that.
_LIGHT = ("dsc-ssd",)
_MOST_COPIES = 16


class Graph:
    """A copy for each frame that is inferred at once. Each runs in its caller's thread."""

    def __init__(self, bundle: Bundle, threads: int) -> None:
        manifest, core_count = bundle.manifest, len(os.sched_getaffinity(0))
        threads = min(threads or (1 if manifest.arch in _LIGHT else core_count), core_count)
        copy_count = min(core_count // threads, _MOST_COPIES)
        self.frames_at_once = max(copy_count, 2)  # one is decoded while the other is inferred
        self.name = f"OpenVINO on the CPU, {manifest.number_format}"
        self._to = to = manifest.input
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()  # the warmest goes first
        # OpenVINO's own streams would hand each frame to another thread, which costs a tenth.
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads,
            # The cores are shared with the web workers and the line.
            "ENABLE_CPU_PINNING": False,
            # CPUs with AMX or Arm cores default to 16-bit floats, too coarse for coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        core, path = ov.Core(), bundle.folder / GRAPH_FILE
        try:
            graph = core.read_model(path)
            for _ in range(copy_count):
                self._idle.put(core.compile_model(graph, "CPU", settings).create_infer_request())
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
        request = self._idle.get()
        try:
            return list(request.infer(inputs, share_inputs=True).values())
        finally:
            self._idle.put(request)

    def find(self, pixels: Pixels, min_score: float) -> Found:
        (class_scores,), (boxes,) = self.run(pad(pixels, self._to))  # guesses x classes, and x 4
        boxes = clip(boxes, *pixels.shape[1::-1])
        winners, boxes = merge_overlaps(boxes, class_scores.max(axis=1), min_score)
        return Found(boxes, class_scores[winners])
