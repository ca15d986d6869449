"""Completes a bundle: its graph, its threshold, its scores and its card."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from oresort_models.bundle import CARD_FILE, MANIFEST_FILE, Bundle, Manifest
from oresort_models.detect import Detector
from oresort_models.fitting import pad
from oresort_models.nets.weights import load_net, save_net
from oresort_training.card import model_card
from oresort_training.dataset import Sample, count_boxes
from oresort_training.evaluation import Evaluation, evaluate
from oresort_training.examples import load_example
from oresort_training.loop import Say
from oresort_training.out_folder import REPORT, claim, publish
from oresort_training.split import Parts

_CALIBRATION_PICTURES = 128
_MOST_INT8_LOSS_AP50 = 0.01


def export_bundle(bundle: Bundle, out: Path, parts: Parts | None, say: Say) -> Bundle:
    """A copy that needs neither torch nor the hub. With `parts`, it is also scored anew."""
    with claim(out), tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        publish(bundle.folder, folder)
        if not bundle.manifest.holds_trunk:
            save_net(load_net(bundle), folder, with_trunk=True)
            bundle.manifest.model_copy(update={"holds_trunk": True}).write(folder)
        if parts:
            finish(folder, parts, with_graph=True, device="cpu", say=say)
        elif not bundle.manifest.is_exported:
            _add_graph(folder, None, say)
            _write_card(folder)
        exported = publish(folder, out)
        if exported.folder != bundle.folder:
            shutil.rmtree(out / REPORT, ignore_errors=True)  # of the model that was replaced
        return exported


def finish(folder: Path, parts: Parts, *, with_graph: bool, device: str, say: Say) -> Evaluation:
    """Make every choice on the held-out part, as it is served, and return that part's scores."""
    if with_graph:
        trials, device = _add_graph(folder, parts, say), "cpu"
    bundle = Bundle.open(folder)
    detector = Detector.load(bundle, device=device)
    if not with_graph:
        trials = {None: evaluate(detector, parts.held_out, parts.classes)}
    held_out = trials[bundle.manifest.number_format]
    threshold = held_out.best_threshold()
    scores = {
        f"{parts.held_out_title}, {name}" if name else parts.held_out_title: trial.scores(threshold)
        for name, trial in trials.items()
    }
    if count_boxes(parts.val):
        scores["val"] = evaluate(detector, parts.val, parts.classes).scores(threshold)
    bundle.manifest.model_copy(update={"threshold": threshold, "scores": scores}).write(folder)
    _write_card(folder)
    return held_out


def _add_graph(folder: Path, parts: Parts | None, say: Say) -> dict[str | None, Evaluation]:
    """Returns the held-out scores of each number format that was tried."""
    from oresort_training import graphs  # a machine that only trains needs no OpenVINO

    bundle = Bundle.open(folder)
    to = bundle.manifest.input
    made = {"float": graphs.to_graph(load_net(bundle), to)}

    def use(name: str) -> None:
        graphs.save_graph(made[name], folder)
        bundle.manifest.model_copy(update={"number_format": name}).write(folder)

    trials: dict[str | None, Evaluation] = {}
    kept = "float"
    if parts:
        samples = thinned(parts.learn, _CALIBRATION_PICTURES)
        pixels = [pad(load_example(sample, to).pixels, to) for sample in samples]
        made["int8"] = graphs.quantise(made["float"], pixels)
        for name in made:
            use(name)
            detector = Detector.load(Bundle.open(folder), device="cpu")
            trials[name] = evaluate(detector, parts.held_out, parts.classes)
        if trials["float"].ap50 - trials["int8"].ap50 < _MOST_INT8_LOSS_AP50:
            kept = "int8"
        say(
            f"Held-out AP50 is {trials['float'].ap50:.3f} in float and {trials['int8'].ap50:.3f} "
            f"in int8: keeping {kept}"
        )
    use(kept)
    return trials


def thinned(samples: Sequence[Sample], most_count: int) -> list[Sample]:
    count = min(len(samples), most_count)
    return [samples[index * len(samples) // count] for index in range(count)]


def _write_card(folder: Path) -> None:
    manifest = Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())
    (folder / CARD_FILE).write_text(model_card(manifest), "utf-8")
