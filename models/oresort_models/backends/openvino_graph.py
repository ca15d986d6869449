"""Runs a bundle's exported graph on the CPU with OpenVINO."""

import threading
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


class Graph:
    frames_at_once = 2  # one is decoded while the other is inferred

    def __init__(self, bundle: Bundle, threads: int) -> None:
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads,
            # The cores are shared with the web workers and the line.
            "ENABLE_CPU_PINNING": False,
            # CPUs with AMX or Arm cores default to 16-bit floats, too coarse for coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        manifest, path = bundle.manifest, bundle.folder / GRAPH_FILE
        self.name = f"OpenVINO on the CPU, {manifest.number_format}"
        self._to = to = manifest.input
        self._local = threading.local()
        try:
            self._compiled = ov.Core().compile_model(path, "CPU", settings)
        except RuntimeError as error:
            raise BundleError(
                f"OpenVINO cannot load {path}: copy the whole bundle again, or upgrade OpenVINO"
            ) from error
        ports = [*self._compiled.inputs, *self._compiled.outputs]
        shapes = {name: tuple(port.shape) for port in ports for name in port.names}
        ends = {"pixels": (to.height, to.width, 3), "scores": (len(manifest.classes),)}
        if any(shapes.get(name, end)[-len(end) :] != end for name, end in ends.items()):
            raise BundleError(
                f"The input size or the classes in {bundle.folder} are not those of its graph: "
                "restore the manifest that was written with it"
            )

    def run(self, *inputs: NDArray[Any]) -> Sequence[Floats]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        outputs = self._local.request.infer(inputs, share_inputs=True, share_outputs=True)
        return list(outputs.values())

    def find(self, pixels: Pixels, min_score: float) -> Found:
        (class_scores,), (boxes,) = self.run(pad(pixels, self._to))  # guesses x classes, and x 4
        boxes = clip(boxes, *pixels.shape[1::-1])
        winners, boxes = merge_overlaps(boxes, class_scores.max(axis=1), min_score)
        return Found(boxes, class_scores[winners])
