"""One run, from a data set's folder to a bundle that is ready to serve."""

import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import save

from oresort_models.bundle import CARD_FILE, WEIGHTS_FILE, Bundle, Manifest, TrainedOn
from oresort_models.detect import Detector
from oresort_models.errors import BundleError, InputError
from oresort_models.fitting import pad
from oresort_models.nets import dsc_ssd
from oresort_training.batches import Batches
from oresort_training.card import model_card
from oresort_training.dataset import DataError, Dataset, Sample, count_boxes, hold_out
from oresort_training.evaluation import Evaluation, evaluate
from oresort_training.examples import Examples, choose_input, load_example
from oresort_training.export import quantise, save_graph, to_graph
from oresort_training.loop import Budget, optimise
from oresort_training.losses import detection_loss

_CALIBRATION_PICTURES = 128
_MOST_INT8_LOSS_AP50 = 0.01
# What is kept back from the time allowed, for export and for scoring.
_EXPORT_S = 30
_SCORING_S_PER_PICTURE = 0.025

Report = Callable[[str], None]


def train_detector(
    dataset: Dataset, out: Path, *, budget: Budget, seed: int, report: Report
) -> Bundle:
    """Train `dsc-ssd` and write it to `out`. `budget.seconds` covers export and scoring too."""
    started_s = time.monotonic()
    learn, held_out = _split(dataset)
    _claim(out)
    torch.manual_seed(seed)
    net = _pretrained_net(len(dataset.classes))
    to = choose_input(learn, dsc_ssd.SIZE_MULTIPLE_PX)
    report(
        f"Learning from {len(learn)} pictures at {to.width}x{to.height}; "
        f"{len(held_out)} are held out to choose the threshold, and {len(dataset.val)} are val"
    )
    for sample in (*held_out, *dataset.val):
        load_example(sample, to)  # a bad picture must not surface only after the training
    examples = Examples(learn, to)
    batches = Batches(examples, multiple_px=dsc_ssd.SIZE_MULTIPLE_PX, seed=seed)

    def next_loss(progress: float) -> torch.Tensor:
        batch = batches.draw(progress)
        return detection_loss(net(batch.pixels), batch)

    learning_from_s = time.monotonic()
    closing_s = _EXPORT_S + _SCORING_S_PER_PICTURE * (2 * len(held_out) + len(dataset.val))
    left_s = budget.seconds - (learning_from_s - started_s) - closing_s
    # A run too short for its overheads overruns, where it would otherwise learn nothing.
    steps = optimise(net, next_loss, Budget(max(left_s, budget.seconds / 3), budget.steps), report)

    draft = Manifest(
        arch="dsc-ssd",
        classes=list(dataset.classes),
        input=to,
        threshold=1,
        number_format="float",
        trained_on=TrainedOn(
            data=dataset.folder.resolve().name,
            rendered=dataset.rendered,
            pictures=len(learn),
            boxes=count_boxes(learn),
            trunk=dsc_ssd.TRUNK,
            minutes=round((time.monotonic() - learning_from_s) / 60, 1),
            steps=steps,
            seed=seed,
        ),
    )
    report(f"Exporting after {steps} steps")
    # An older bundle in `out` is not touched until the new one is complete.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _export(net, draft, folder, examples, held_out, dataset.val, report)
        for path in folder.iterdir():
            shutil.copyfile(path, out / path.name)
    return Bundle.open(out.resolve())


def _split(dataset: Dataset) -> tuple[list[Sample], list[Sample]]:
    """The parts to learn from and to choose on, each with a box in it."""
    learn, held_out = hold_out(dataset.train) if dataset.train else ([], [])
    if not count_boxes(held_out):  # objects are rare, or all at the start of the recording
        extra = hold_out([sample for sample in learn if sample.labels])[1]
        learn, held_out = [sample for sample in learn if sample not in extra], held_out + extra
    if not count_boxes(learn) or not count_boxes(held_out):
        raise DataError(
            f"{dataset.folder} has too few pictures with boxes outside val to learn from: "
            "label more"
        )
    return learn, held_out


def _claim(out: Path) -> None:
    """Find out now, not after the training, whether the bundle can go to `out`."""
    if out.exists() and any(out.iterdir()):
        try:
            Bundle.open(out.resolve())
        except BundleError as error:
            raise InputError(
                f"{out} is not empty and is not a bundle: give --out a new folder"
            ) from error
    out.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=out).close()


def _pretrained_net(classes: int) -> torch.nn.Module:
    try:
        net = dsc_ssd.DscSsd(classes, pretrained=True)
    except OSError as error:
        raise InputError(
            f"Cannot fetch the trunk timm/{dsc_ssd.TRUNK} from Hugging Face: connect once, or "
            "copy a machine's ~/.cache/huggingface that has it"
        ) from error
    return net.to(memory_format=torch.channels_last)


def _export(
    net: torch.nn.Module,
    draft: Manifest,
    folder: Path,
    examples: Examples,
    held_out: Sequence[Sample],
    val: Sequence[Sample],
    report: Report,
) -> None:
    """Fill `folder` with a bundle. Every choice is made on `held_out`, through the served path."""

    def measure(samples: Sequence[Sample]) -> Evaluation:
        return evaluate(Detector(Bundle.open(folder)), samples, draft.classes)

    spread = range(0, len(examples), max(1, len(examples) // _CALIBRATION_PICTURES))
    graphs = {"float": to_graph(net, draft.input)}
    graphs["int8"] = quantise(
        graphs["float"], [pad(examples[n].pixels, draft.input) for n in spread]
    )
    draft.write(folder)
    trials = {}
    for name, graph in graphs.items():
        save_graph(graph, folder)
        trials[name] = measure(held_out)
    lost_ap50 = trials["float"].ap50 - trials["int8"].ap50
    kept = "int8" if lost_ap50 < _MOST_INT8_LOSS_AP50 else "float"
    report(
        f"Held-out AP50 is {trials['float'].ap50:.3f} in float and {trials['int8'].ap50:.3f} in "
        f"int8: keeping {kept}"
    )
    save_graph(graphs[kept], folder)

    threshold = trials[kept].best_threshold()
    scores = {f"held-out, {name}": trial.scores(threshold) for name, trial in trials.items()}
    if count_boxes(val):
        scores["val"] = measure(val).scores(threshold)
    manifest = draft.model_copy(
        update={"threshold": threshold, "number_format": kept, "scores": scores}
    )
    manifest.write(folder)
    weights = {name: values.contiguous() for name, values in net.state_dict().items()}
    (folder / WEIGHTS_FILE).write_bytes(save(weights))
    card = model_card(manifest, trunk_licence=dsc_ssd.TRUNK_LICENCE)
    (folder / CARD_FILE).write_text(card, "utf-8")
