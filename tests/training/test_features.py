import torch

from oresort_training import features


def cache(folder, calls):
    """A view is its own number, with as many boxes as that."""

    def view(number):
        calls.append(number)
        return [torch.tensor([number]), torch.ones(number, 4)]

    return features.CachedViews(view, folder, uses_per_view=10)


def test_a_view_is_made_once_for_ten_uses_and_not_again_after_a_kill(tmp_path):
    calls = []
    first = cache(tmp_path, calls)
    numbers, boxes = [first.draw(step, 2) for step in range(51)][-1]
    assert calls == list(range(4 + 10))
    assert torch.equal(cache(tmp_path, calls).draw(50, 2)[0], numbers)
    assert len(calls) == 14
    assert boxes[..., 0].sum(dim=1).tolist() == numbers.flatten().tolist()


def test_the_cache_stays_within_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(features, "_MOST_VIEWS", 6)
    small = cache(tmp_path, [])
    for step in range(51):
        small.draw(step, 2)
    assert sorted(int(path.stem) for path in tmp_path.iterdir()) == list(range(8, 14))
