"""What runs a network: OpenVINO on a CPU, or torch. Each is imported only once it is chosen."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from oresort_models.bundle import Bundle
from oresort_models.devices import has_cuda
from oresort_models.extras import require

if TYPE_CHECKING:
    from oresort_models.boxes import Floats
    from oresort_models.pictures import Pixels


class Found(NamedTuple):
    """One frame's objects, best first."""

    boxes: "Floats"  # in input pixels
    scores: "Floats"  # objects x classes


class Backend(Protocol):
    name: str
    frames_at_once: int  # the callers that keep it busy

    def find(self, pixels: "Pixels", min_score: float) -> Found:
        """`pixels` are fitted to the input but not padded. Safe to call from several threads."""


def open_backend(bundle: Bundle, device: str, threads: int) -> Backend:
    if device == "auto":
        device = "cuda" if has_cuda() else "cpu"
    if device == "cpu" and bundle.manifest.is_exported:
        from oresort_models.backends.openvino_graph import Graph

        return Graph(bundle, threads)
    if bundle.manifest.is_exported:
        require("gpu", f"The device {device}")
    else:
        require("gpu", f"{bundle.folder.name}, until `oresort export` has been run on it,")
    from oresort_models.backends.torch_net import TorchBackend

    return TorchBackend.load(bundle, device, threads)
