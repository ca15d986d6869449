from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from oresort_training.dataset import Dataset, Label, Sample
from oresort_training.detect.task import Detect

LABELS = (Label(0, (0, 0, 1, 1)),)


def split(dataset, val_share):
    return Detect(dataset).split(val_share)


def dataset(train, val=()):
    return Dataset(
        folder=Path(), classes=("mud",), train=train, val=val, unlabelled=(), rendered=False
    )


def frames(count, labels=LABELS):
    return tuple(Sample(Path(str(number)), labels) for number in range(count))


def numbers(samples):
    return {int(sample.picture.name) for sample in samples}


@given(st.integers(2, 6000))
def test_a_made_split_is_eight_to_two_in_a_few_unbroken_runs(count):
    parts = split(dataset(frames(count)), 0.2)
    learn, held_out, val = map(numbers, (parts.learn, parts.held_out, parts.val))
    assert sorted([*learn, *held_out, *val]) == list(range(count))
    assert learn and held_out
    assert len(val) == round(count / 5)
    assert abs(len(held_out) - min(400, count * 0.08)) <= 1
    assert sum(number - 1 not in val for number in val) <= 5
    assert sum(number - 1 not in learn for number in learn) <= 10


def test_a_given_val_is_kept_as_it_is():
    everything = frames(50)
    parts = split(dataset(everything[3:], everything[:3]), 0.2)
    assert parts.val == everything[:3]
    assert len(parts.learn) + len(parts.held_out) == 47


def test_rare_objects_reach_both_the_learnt_and_the_held_out_part():
    parts = split(dataset(frames(4) + frames(300, ())[4:]), 0.2)
    assert numbers(parts.learn) >= {0, 1, 2}
    assert 3 in numbers(parts.held_out) - numbers(parts.learn)


@given(st.integers(5, 200), st.integers(1, 200))
def test_files_named_by_class_leave_each_class_mostly_to_be_learnt(mud_count, wood_count):
    wood = frames(mud_count + wood_count, (Label(1, (0, 0, 1, 1)),))[mud_count:]
    parts = split(dataset(frames(mud_count) + wood), 0.2)
    assert len(set(wood) & set(parts.learn)) >= wood_count / 4
    assert len(parts.learn) + len(parts.held_out) + len(parts.val) == mud_count + wood_count
