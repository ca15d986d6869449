"""From a trained network to OpenVINO graphs."""

import contextlib
import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import openvino as ov
import torch
from nncf.quantization.range_estimator import RangeEstimatorParametersSet
from torch import Tensor, nn

from oresort_models.bundle import GRAPH_FILE, Preprocessing
from oresort_models.nets.base import Net
from oresort_models.pictures import Pixels


class _Served(nn.Module):
    """Scores and boxes leave apart: one INT8 scale for both would round every score to 0."""

    def __init__(self, net: Net) -> None:
        super().__init__()
        self.net = net

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.net.serve(*inputs)


def to_graph(net: Net, to: Preprocessing) -> ov.Model:
    """This uses the network up."""
    net.trim_for_export()
    example = net.example(to)
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it looks for CUDA
    with warnings.catch_warnings():
        # The tracer warns that the input's size becomes a constant, which is what we want.
        warnings.simplefilter("ignore")
        traced = torch.jit.trace(_Served(net).eval(), tuple(example.values()), check_trace=False)  # type: ignore[no-untyped-call]
        graph = ov.convert_model(
            traced,
            example_input=tuple(example.values()),
            input=[values.shape for values in example.values()],
        )
    ports = [*graph.inputs, *graph.outputs]
    for port, name in zip(ports, (*example, *net.output_names), strict=True):
        port.get_tensor().set_names({name})
    return graph


def quantise(graph: ov.Model, calibration: Sequence[Pixels]) -> ov.Model:
    """An INT8 copy, with its ranges taken from these inputs."""
    nncf.set_log_level(logging.ERROR)
    # With black and white among them, raw pixels keep their 256 levels and need no conversion.
    calibration = [calibration[0].copy(), *calibration[1:]]
    calibration[0].flat[-2:] = 0, 255
    settings = nncf.AdvancedQuantizationParameters(
        # Without VNNI, AVX2 sums pairs of products in 16 bits; 7-bit weights cannot saturate them.
        overflow_fix=nncf.OverflowFix.ENABLE,
        # The rare, large activations are the objects, and tighter ranges lower their scores.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
    )
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF's progress bars have no switch
        return nncf.quantize(
            graph,
            nncf.Dataset(calibration),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration),
            ignored_scope=nncf.IgnoredScope(names=_after_last_convolutions(graph)),
            advanced_parameters=settings,
        )


def save_graph(graph: ov.Model, folder: Path) -> None:
    ov.save_model(graph, folder / GRAPH_FILE, compress_to_fp16=False)


def _after_last_convolutions(graph: ov.Model) -> list[str]:
    """The steps that decode scores and boxes. In 8 bits, coordinates would move by pixels."""
    names = set()
    waiting = list(graph.get_results())
    while waiting:
        node = waiting.pop()
        sources = [value.get_node() for value in node.input_values()]
        if all(source.get_type_name() != "Convolution" for source in sources):
            if node.get_type_name() not in ("Result", "Constant"):
                names.add(node.get_friendly_name())
            waiting += sources
    return sorted(names)
