"""Completes a bundle: its graph, its threshold, its scores and its card."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from oresort_models.bundle import CARD_FILE, MANIFEST_FILE, Bundle, Manifest
from oresort_models.nets.weights import load_net, save_net
from oresort_models.tasks import load_model
from oresort_training.card import model_card
from oresort_training.loop import Say
from oresort_training.out_folder import REPORT, claim, publish
from oresort_training.split import Parts
from oresort_training.task import Evaluation, Task

_MOST_INT8_LOSS = 0.01


def export_bundle(bundle: Bundle, out: Path, task: Task[Any] | None, say: Say) -> Bundle:
    """A copy that needs neither torch nor the hub. With data, it is also scored anew."""
    parts = task.parts_for_export(bundle.manifest) if task else None
    with claim(out), tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        publish(bundle.folder, folder)
        if not bundle.manifest.holds_trunk:
            save_net(load_net(bundle), folder, with_trunk=True)
            bundle.manifest.model_copy(update={"holds_trunk": True}).write(folder)
        if task and parts:
            finish(folder, task, parts, with_graph=True, device="cpu", say=say)
        elif not bundle.manifest.is_exported:
            _Graphs(folder).use("float")
            _write_card(folder)
        exported = publish(folder, out)
        if exported.folder != bundle.folder:
            shutil.rmtree(out / REPORT, ignore_errors=True)  # of the model that was replaced
        return exported


def finish(
    folder: Path, task: Task[Any], parts: Parts[Any], *, with_graph: bool, device: str, say: Say
) -> Evaluation:
    """Make every choice on the held-out part, as it is served, and return that part's scores."""

    def evaluated(samples: Any) -> Evaluation:
        model = load_model(Bundle.open(folder), device="cpu" if with_graph else device)
        return task.evaluate(model, samples)

    graphs = _Graphs(folder) if with_graph else None
    if graphs:
        graphs.use("float")
    trials = {parts.held_out_title: (held_out := evaluated(parts.held_out))}
    if graphs and (inputs := task.calibration(parts.learn, _manifest(folder).input)):
        graphs.use("int8", inputs)
        tried = {"float": held_out, "int8": evaluated(parts.held_out)}
        (name, exact), (_, rough) = (next(iter(one.headline().items())) for one in tried.values())
        graphs.use(kept := "int8" if exact - rough < _MOST_INT8_LOSS else "float")
        say(f"Held-out {name} is {exact:.3f} in float and {rough:.3f} in int8: keeping {kept}")
        trials = {f"{parts.held_out_title}, {form}": trial for form, trial in tried.items()}
        held_out = tried[kept]
    (manifest := held_out.chosen(_manifest(folder))).write(folder)
    if task.can_score(parts.val):
        trials["val"] = evaluated(parts.val)
    scores = {title: trial.scores(manifest) for title, trial in trials.items()}
    manifest.model_copy(update={"scores": scores}).write(folder)
    _write_card(folder)
    return held_out


class _Graphs:
    """A bundle's network in each number format."""

    def __init__(self, folder: Path) -> None:
        from oresort_training import graphs  # a machine that only trains needs no OpenVINO

        self._tools, self._bundle = graphs, (bundle := Bundle.open(folder))
        self._made = {"float": graphs.to_graph(load_net(bundle), bundle.manifest.input)}

    def use(self, number_format: str, calibration: Any = None) -> None:
        if number_format not in self._made:
            self._made[number_format] = self._tools.quantise(self._made["float"], calibration)
        folder, manifest = self._bundle.folder, self._bundle.manifest
        self._tools.save_graph(self._made[number_format], folder)
        manifest.model_copy(update={"number_format": number_format}).write(folder)


def _manifest(folder: Path) -> Manifest:
    return Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())


def _write_card(folder: Path) -> None:
    (folder / CARD_FILE).write_text(model_card(_manifest(folder)), "utf-8")
