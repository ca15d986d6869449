import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_models import boxes as numpy_boxes
from oresort_models.bundle import Bundle
from oresort_models.detect import Detector
from oresort_models.errors import InputError
from oresort_models.nets.devices import torch_device
from oresort_models.nets.overlaps import merge_overlaps
from tests.models.agreement import assert_agree
from tests.server.service.support import belt_frame


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6), guess_count=st.integers(1, 200))
def test_a_batch_is_merged_as_numpy_merges_each_frame(device, seed, guess_count):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(-20, 90, (3, guess_count, 2))
    boxes = np.dstack([corners, corners + rng.uniform(0, 50, corners.shape)]).astype("f4")
    scores = rng.random((3, guess_count, 2), "f4")
    limits = np.array([[100, 80, 0], [60, 100, rng.random()], [100, 100, 1]], "f4")
    tensors = (torch.from_numpy(one).to(torch_device(device)) for one in (scores, boxes, limits))
    rows = merge_overlaps(*tensors).cpu().numpy()
    for frame, (width, height, min_score) in enumerate(limits):
        clipped, best = numpy_boxes.clip(boxes[frame], width, height), scores[frame].max(axis=1)
        winners, merged = numpy_boxes.merge_overlaps(clipped, best, min_score)
        expected = np.column_stack([merged, scores[frame, winners]])
        np.testing.assert_allclose(rows[rows[:, 0] == frame, 1:], expected, atol=1e-3)


def test_waiting_frames_share_a_batch_and_each_gets_its_own_boxes(device):
    detector = Detector.load(Bundle.open("mud"), device=device)
    backend, count = detector.backend, 1 + detector.backend.frames_at_once
    jobs = [(belt_frame(n)[0], (0.3, 0.6)[n % 2]) for n in range(count)]
    alone = [detector.inspect(*job) for job in jobs]
    forward, sizes, entered = backend.fastest, [], threading.Event()

    def held_up(pixels):
        entered.set()
        while not sizes and backend._waiting.qsize() < count - 1:
            threading.Event().wait(0.01)
        sizes.append(len(pixels))
        return forward(pixels)

    backend.fastest = held_up
    with ThreadPoolExecutor(count) as pool:
        first = pool.submit(detector.inspect, *jobs[0])
        entered.wait()
        rest = list(pool.map(lambda job: detector.inspect(*job), jobs[1:]))
    assert sizes == [1, count - 1]
    for together, single in zip([first.result(), *rest], alone, strict=True):
        assert_agree(together, single, px=1, score=0.02)


def test_a_batch_that_fails_does_not_end_the_back_end(device):
    detector = Detector.load(Bundle.open("mud"), device=device)
    with pytest.raises(ValueError, match="broadcast"):
        detector.backend.find(np.zeros((999, 999, 3), np.uint8), 0.5)
    assert detector.inspect(belt_frame()[0]).detections


@pytest.mark.parametrize("model", ["mud", "mud-ssd512"])
def test_auto_takes_the_gpu_and_its_16_bits_agree_with_the_cpu(cuda, model):
    gpu, cpu = (Detector.load(Bundle.open(model), device=name) for name in ("auto", "torch-cpu"))
    assert torch.cuda.get_device_name() in gpu.backend.name
    for number in range(4):
        jpeg = belt_frame(number)[0]
        assert_agree(gpu.inspect(jpeg, 0.2), cpu.inspect(jpeg, 0.2), px=2, score=0.03)


def test_a_gpu_that_is_not_there_is_refused_and_not_swapped_for_the_cpu():
    with pytest.raises(InputError, match=r"no device cuda:99.*can use \d+ CUDA GPUs"):
        Detector.load(Bundle.open("mud"), device="cuda:99")


@pytest.mark.parametrize(("capability", "chosen"), [((6, 1), "cpu"), ((8, 6), "cuda")])
def test_auto_passes_over_a_card_that_is_too_old_for_torch(monkeypatch, capability, chosen):
    answers = {
        "is_available": True,
        "device_count": 1,
        "get_arch_list": ["sm_75", "sm_90a", "compute_120"],
        "get_device_capability": capability,
    }
    for name, answer in answers.items():
        monkeypatch.setattr(torch.cuda, name, lambda answer=answer: answer)
    assert torch_device("auto").type == chosen


def test_the_int8_graph_agrees_with_the_weights_that_it_was_made_from():
    graph, net = (Detector.load(Bundle.open("mud"), device=name) for name in ("cpu", "torch-cpu"))
    for number in range(4):
        jpeg = belt_frame(number)[0]
        assert_agree(graph.inspect(jpeg, 0.2), net.inspect(jpeg, 0.2), px=5, score=0.08)


def test_ssd512_in_a_cpus_16_bits_agrees_with_its_32():
    rough, exact = (
        Detector.load(Bundle.open("mud-ssd512"), device=d) for d in ("cpu", "torch-cpu")
    )
    if "16-bit" not in rough.backend.name:
        pytest.skip("this CPU has no bfloat16")
    for number in range(2):
        jpeg = belt_frame(number)[0]
        assert_agree(rough.inspect(jpeg, 0.2), exact.inspect(jpeg, 0.2), px=2, score=0.03)
