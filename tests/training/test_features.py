import torch

from oresort_models.bundle import Preprocessing
from oresort_training import features
from oresort_training.batches import Batches
from oresort_training.examples import Examples
from oresort_training.formats import read_dataset


def cache(data, folder, calls):
    """Its trunk hands the pixels on, so that a map shows which view it came from."""

    def trunk(pixels):
        calls.append(len(pixels))
        return (pixels.permute(0, 3, 1, 2),) * 2

    examples = Examples(read_dataset(data).val, Preprocessing(width=96, height=64))
    batches = Batches(examples, seed=(0,), plain=True)
    return features.CachedFeatures(trunk, batches, folder, uses_per_view=10), batches


def test_the_trunk_runs_once_for_ten_uses_and_not_again_after_a_kill(data, tmp_path):
    calls = []
    first, batches = cache(data, tmp_path, calls)
    drawn = [first.draw(step, 0, 2) for step in range(51)][-1]
    assert sum(calls) == 4 + 10
    again = cache(data, tmp_path, calls)[0].draw(50, 0, 2)
    assert sum(calls) == 14
    assert torch.equal(again.inputs[0], drawn.inputs[0])

    views = [batches.draw(number, 1, 1) for number in range(14)]
    for maps, boxes in zip(drawn.inputs[0], drawn.boxes, strict=True):
        (view,) = (one for one in views if (one.inputs[0][0] == maps.permute(1, 2, 0)).all())
        assert torch.equal(view.boxes[0], boxes[: view.boxes.shape[1]])


def test_the_cache_stays_within_its_limit(data, tmp_path, monkeypatch):
    monkeypatch.setattr(features, "_MOST_VIEWS", 6)
    small, _ = cache(data, tmp_path, [])
    for step in range(51):
        small.draw(step, 0, 2)
    assert sorted(int(path.stem) for path in tmp_path.iterdir()) == list(range(8, 14))
