import pytest

from oresort_models.bundle import Bundle
from oresort_models.detect import Detector
from oresort_sim.dataset import write_dataset
from oresort_training.detect.evaluation import evaluate
from oresort_training.formats import read_dataset


@pytest.mark.parametrize(("name", "count", "least"), [("mud", 32, 0.95), ("mud-ssd512", 8, 0.85)])
def test_each_still_finds_the_clods_of_freshly_rendered_belts(name, count, least, tmp_path):
    """Fails when the renderer, the decoder or the runtime has moved away from the bundle."""
    write_dataset(tmp_path, count, 2000)
    dataset, bundle = read_dataset(tmp_path), Bundle.open(name)
    outcome = evaluate(Detector.load(bundle), dataset.train + dataset.val, dataset.classes)
    assert outcome.ap50 > least
    assert min(outcome.precision_recall(bundle.manifest.threshold)) > least - 0.05
