from pathlib import Path

import pytest

from oresort_models.results import Detection, DetectResult
from oresort_training.dataset import DataError, Label, Sample
from oresort_training.detect.evaluation import score

LEFT, RIGHT, NOWHERE = (0, 0, 50, 50), (100, 0, 150, 50), (0, 60, 20, 80)
TWO_CLODS = Sample(Path(), (Label(0, (0, 0, 0.25, 0.5)), Label(0, (0.5, 0, 0.75, 0.5))))
CLEAN = Sample(Path(), ())


def result(*detections):
    return DetectResult(200, 100, tuple(Detection(*one) for one in detections), 100)


def test_scores_worked_by_hand():
    # A hit, a false alarm on the clean belt, a hit: precision is 1 to recall 0.5, and then 2/3.
    results = [result(("mud", 0.9, LEFT), ("mud", 0.3, RIGHT)), result(("mud", 0.6, LEFT))]
    outcome = score(results, [TWO_CLODS, CLEAN], ["Mud", "wood"])
    assert outcome.ap50_by_class == {"Mud": pytest.approx((51 + 50 * 2 / 3) / 101)}
    assert outcome.precision_recall(0.5) == (0.5, 0.5)
    assert outcome.precision_recall(0.3) == (2 / 3, 1)


def test_a_loose_box_counts_only_at_the_lower_ious():
    loose = result(("mud", 0.9, (0, 0, 50, 36)), ("mud", 0.9, (100, 0, 150, 36)))  # IoU 0.72
    outcome = score([loose], [TWO_CLODS], ["mud"])
    assert (outcome.ap50, outcome.ap50_95) == pytest.approx((1, 0.5))


def test_the_threshold_lies_midway_between_hits_and_false_alarms():
    found = result(("mud", 0.9, LEFT), ("mud", 0.8, RIGHT), ("mud", 0.205, NOWHERE))
    assert score([found], [TWO_CLODS], ["mud"]).best_threshold() == pytest.approx(0.5, abs=0.011)


def test_finding_nothing_scores_zero():
    scores = score([result()], [TWO_CLODS], ["mud"]).scores(0.5)
    assert [scores[name] for name in ("precision", "recall", "ap50", "ap50_95")] == [0, 0, 0, 0]


def test_more_than_a_hundred_boxes_in_a_picture_all_count():
    boxes = [(x, 0, x + 1, 100) for x in range(150)]
    sample = Sample(Path(), tuple(Label(0, (x0 / 200, 0, x1 / 200, 1)) for x0, _, x1, _ in boxes))
    outcome = score([result(*(("mud", 0.9, box) for box in boxes))], [sample], ["mud"])
    assert outcome.ap50 == pytest.approx(1)


def test_pictures_without_a_box_cannot_be_scored():
    with pytest.raises(DataError, match="No picture to be scored has a box"):
        score([result()], [CLEAN], ["mud"])


def test_the_worst_mistakes_come_first():
    results = [
        result(("mud", 0.3, LEFT), ("mud", 0.6, NOWHERE)),
        result(("mud", 0.9, LEFT), ("mud", 0.4, RIGHT)),
    ]
    outcome = score(results, [TWO_CLODS, CLEAN], ["mud"])
    assert [(one.box, one.score) for one in outcome.misses(0.5)] == [(RIGHT, 0), (LEFT, 0.3)]
    false_alarms = [(one.sample, one.box) for one in outcome.false_alarms(0.5)]
    assert false_alarms == [(CLEAN, LEFT), (TWO_CLODS, NOWHERE)]
