"""Runs a bundle's exported graph on the CPU with OpenVINO."""

import threading

import openvino as ov

from oresort_models.boxes import Floats
from oresort_models.bundle import GRAPH_FILE, Bundle
from oresort_models.errors import BundleError
from oresort_models.pictures import Pixels


class Graph:
    """A compiled graph that any number of threads may run."""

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
        path = bundle.folder / GRAPH_FILE
        try:
            self._compiled = ov.Core().compile_model(path, "CPU", settings)
        except RuntimeError as error:
            raise BundleError(
                f"OpenVINO cannot load {path}: copy the whole bundle again, or upgrade OpenVINO"
            ) from error
        self._local = threading.local()

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """Of the inputs and outputs, by name."""
        ports = [*self._compiled.inputs, *self._compiled.outputs]
        return {name: tuple(port.shape) for port in ports for name in port.names}

    def run(self, batch: Pixels) -> dict[str, Floats]:
        """The outputs by name, valid until this thread's next run."""
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        outputs = self._local.request.infer([batch], share_inputs=True, share_outputs=True)
        return {name: values for port, values in outputs.items() for name in port.names}
