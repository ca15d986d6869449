"""From a bundle to the model of its task."""

from collections.abc import Callable

from oresort_models.archs import Task
from oresort_models.backends import Backend, Runner, open_runner
from oresort_models.bundle import Bundle, Manifest
from oresort_models.classify.model import Classifier
from oresort_models.detect import Detector
from oresort_models.grade.model import Grader
from oresort_models.model import Model
from oresort_models.scene.model import SceneReader

RUN_MODELS: dict[Task, Callable[[Manifest, Runner], Model[Runner]]] = {
    "classify": Classifier,
    "grade": Grader,
    "scene": SceneReader,
}


def load_model(bundle: Bundle, *, device: str = "auto", threads: int = 0) -> Model[Backend]:
    """`threads` work on one input together; 0 means all cores."""
    manifest = bundle.manifest
    if manifest.task == "detect":
        return Detector.load(bundle, device=device, threads=threads)
    return RUN_MODELS[manifest.task](manifest, open_runner(bundle, device, threads))
