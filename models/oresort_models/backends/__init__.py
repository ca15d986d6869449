"""What runs a network: OpenVINO on a CPU, or torch. Each is imported only once it is chosen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from oresort_models.bundle import Bundle
from oresort_models.devices import has_cuda
from oresort_models.extras import require

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from oresort_models.boxes import Floats
    from oresort_models.pictures import Pixels


class Found(NamedTuple):
    """One frame's objects, best first."""

    boxes: "Floats"  # in input pixels
    scores: "Floats"  # objects x classes


class Backend(Protocol):
    """Safe to call from several threads."""

    name: str
    frames_at_once: int  # the callers that keep it busy


class Finder(Backend, Protocol):
    """Runs a detector, and merges its boxes where that is quickest."""

    def find(self, pixels: "Pixels", min_score: float, *, is_lone: bool = False) -> Found:
        """`pixels` are fitted to the input but not padded. A lone frame may take more cores."""


class Runner(Backend, Protocol):
    """Runs any network."""

    def run(self, *inputs: "NDArray[Any]") -> Sequence["Floats"]:
        """On a batch of one."""


def open_finder(bundle: Bundle, device: str, threads: int) -> Finder:
    if torch_device := _torch_device(bundle, device):
        from oresort_models.backends.torch_net import TorchBackend

        return TorchBackend.load(bundle, torch_device, threads)
    from oresort_models.backends.openvino_graph import Graph

    return Graph(bundle, threads)


def open_runner(bundle: Bundle, device: str, threads: int) -> Runner:
    if torch_device := _torch_device(bundle, device):
        from oresort_models.backends.torch_net import TorchRunner

        return TorchRunner.load(bundle, torch_device, threads)
    from oresort_models.backends.openvino_graph import Graph

    return Graph(bundle, threads)


def _torch_device(bundle: Bundle, device: str) -> str | None:
    """None where the exported graph is to run."""
    if device == "auto":
        device = "cuda" if has_cuda() else "cpu"
    if not bundle.manifest.is_exported:
        require("gpu", f"{bundle.folder.name}, until `oresort export` has been run on it,")
    elif device == "cpu":
        return None
    require("gpu", f"The device {device}")
    return device
