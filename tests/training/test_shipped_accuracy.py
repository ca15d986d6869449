from oresort_models.bundle import Bundle
from oresort_models.detect import Detector
from oresort_sim.dataset import write_dataset
from oresort_training.evaluation import evaluate
from oresort_training.formats import read_dataset


def test_mud_still_finds_the_clods_of_freshly_rendered_belts(tmp_path):
    """Fails when the renderer, the decoder or the runtime has moved away from the bundle."""
    write_dataset(tmp_path, 32, 2000)
    dataset, bundle = read_dataset(tmp_path), Bundle.open("mud")
    outcome = evaluate(Detector(bundle, threads=1), dataset.train + dataset.val, dataset.classes)
    assert outcome.ap50 > 0.95
    assert min(outcome.precision_recall(bundle.manifest.threshold)) > 0.9
