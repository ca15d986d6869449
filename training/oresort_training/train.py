"""One run, from a data set to a bundle that is ready to serve."""

import hashlib
import shutil
import tempfile
import time
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from oresort_models.archs import TASK_OF
from oresort_models.backends.torch_net import TorchRunner
from oresort_models.bundle import MANIFEST_FILE, Bundle, Manifest, TrainedOn
from oresort_models.errors import InputError
from oresort_models.model import Model
from oresort_models.nets.base import Net
from oresort_models.nets.devices import device_title
from oresort_models.nets.dsc_ssd import DscSsd
from oresort_models.nets.weights import NETS, can_be_saved, save_net
from oresort_models.parallel import in_parallel
from oresort_training.dataset import class_key
from oresort_training.export import finish
from oresort_training.history import LEAST_LEAD
from oresort_training.lessons import Setting
from oresort_training.loop import Loop, Say
from oresort_training.out_folder import FAILED, REPORT, UNFINISHED, claim, publish
from oresort_training.pruning import prune
from oresort_training.ranks import Ranks
from oresort_training.recipe import FROM_SCRATCH, Recipe
from oresort_training.report.charts import write_history
from oresort_training.split import Parts, thinned
from oresort_training.start import speed_up_one_thread, starting_net
from oresort_training.state import State
from oresort_training.task import Task

_CHECKPOINT = "checkpoint.safetensors"
# What is kept back from the time allowed, besides that for scoring.
_EXPORT_S = 25
_REPORT_S = 10
# Shares of the time allowed that one pass over a part may take.
_MOST_HELD_OUT_SHARE = 0.04
_MOST_VAL_SHARE = 0.15
_LEAST_SCORING_S = 20


@dataclass(frozen=True, kw_only=True)
class Run:
    task: Task[Any]
    recipe: Recipe
    out: Path
    ranks: Ranks
    say: Say
    seed: int = 0
    parent: Bundle | None = None  # to fine-tune
    restart: bool = False
    started_s: float  # the time allowed counts from here

    def train(self) -> Bundle | None:
        """Train, or go on where a killed run stopped. Only the first rank returns the bundle."""
        parts = self.task.split(self.recipe.val_share)
        with claim(self.out) if self.ranks.is_first else nullcontext():
            return self._train(parts)

    def _train(self, parts: Parts[Any]) -> Bundle | None:
        task, recipe, ranks, unfinished = self.task, self.recipe, self.ranks, self.out / UNFINISHED
        draft = self._draft(parts)
        self.say(
            f"Training {recipe.arch} on {draft.trained_on.device} at {draft.input.width}x"
            f"{draft.input.height}: {len(parts.learn)} {task.unit} to learn from, "
            f"{len(parts.held_out)} held out for choices, and {len(parts.val)} in val"
        )
        if draft.classes:
            self.say(f"The classes are {', '.join(draft.classes)}")
        state = self._state(draft, parts)
        known = set(map(class_key, draft.classes))
        for name in self.parent.manifest.classes if self.parent else ():
            if class_key(name) not in known:
                self.say(f"The data has no class {name}, so the new model will not find it")
        list(in_parallel(lambda sample: task.check(sample, draft), (*parts.held_out, *parts.val)))
        setting = Setting(recipe=recipe, ranks=ranks, seed=self.seed, scratch=unfinished)
        next_losses = task.lesson(state.net, draft, parts.learn, setting)
        unfinished.mkdir(parents=True, exist_ok=True)

        def model(net: Net) -> Model[Any]:
            return task.model_of(draft, TorchRunner(net, draft.input, ranks.device))

        parts, seconds = self._share_time(parts, self._sample_s(model(state.average), parts))
        # Among few samples, a lead of one or two is chance.
        state.history.clear_lead = max(LEAST_LEAD, 2 / len(parts.held_out))
        is_sound = Loop(
            state=state,
            recipe=recipe,
            ranks=ranks,
            seconds=seconds,
            next_losses=next_losses,
            loss_names=task.loss_names,
            score=lambda net: task.evaluate(model(net), parts.held_out).headline(),
            starts_trained=self.parent is not None,
            checkpoint=unfinished / _CHECKPOINT,
            say=self.say,
        ).run()
        if not ranks.is_first:
            shutil.rmtree(unfinished / f"features-{ranks.index}", ignore_errors=True)
            return None
        return self._close(state, draft, parts, is_sound=is_sound)

    def _close(
        self, state: State[Net], draft: Manifest, parts: Parts[Any], *, is_sound: bool
    ) -> Bundle:
        """A run that failed never replaces an older bundle."""
        history = state.history
        has_older = (self.out / MANIFEST_FILE).exists()
        if is_sound and (history.kept.merit > 0 or not has_older):
            return self._write(state, draft, parts, self.out)
        problem = f"The model is of no use on the held-out {self.task.unit}"
        if not is_sound:
            problem = f"Training stopped at step {history.step + 1} because the loss is not finite"
        if history.step and can_be_saved(state.average):
            place = self.out / FAILED if has_older else self.out
            self._write(state, draft, parts, place)
            problem += f". {place} holds the last good weights"
        else:
            shutil.rmtree(self.out / UNFINISHED)
        raise InputError(
            f"{problem}{f', and the bundle in {self.out} is unchanged' * has_older}: try more "
            "time, another --seed, or a lower learning_rate in a --recipe"
        )

    def _draft(self, parts: Parts[Any]) -> Manifest:
        task, recipe, ranks, parent = self.task, self.recipe, self.ranks, self.parent
        dataset = task.dataset
        # VGG's trunk is known by its hash, so a bundle need not hold it unchanged.
        leaves_trunk = recipe.frozen_trunk and recipe.arch == "ssd512"
        fields = {
            "task": TASK_OF[recipe.arch],
            "arch": recipe.arch,
            "classes": dataset.classes,
            "threshold": 1,
            "number_format": None,
            "holds_trunk": not leaves_trunk or bool(parent and parent.manifest.holds_trunk),
            "trained_on": TrainedOn(
                data=dataset.folder.resolve().name,
                data_sha256=task.sha256(),
                val_share=None if dataset.val else recipe.val_share,
                rendered=dataset.rendered and (not parent or parent.manifest.rendered_only),
                pictures=len(parts.learn),
                boxes=task.box_count(parts.learn),
                trunk="" if recipe.trunk_weights == FROM_SCRATCH else NETS[recipe.arch].trunk_name,
                started_from=parent.folder.name if parent else None,
                pruned_share=recipe.prune,
                device=device_title(ranks.device) + f", {ranks.count} ranks" * (ranks.count > 1),
                minutes=0,
                steps=0,
                seed=self.seed,
            ),
        }
        return Manifest.model_validate(fields | task.draft(parts, recipe))

    def _state(self, draft: Manifest, parts: Parts[Any]) -> State[Net]:
        torch.manual_seed(self.seed)
        net = starting_net(self.recipe, draft.classes, self.parent)
        if not self.parent:
            self.task.prepare(net, draft, parts.learn)
        if self.recipe.prune:
            if not (self.parent and isinstance(net, DscSsd)):
                raise InputError("Only a trained model can be pruned: give it with --from")
            prune(net, self.task.calibration(parts.learn, draft.input), self.recipe.prune)
        if self.recipe.trains_stem:
            net.requires_grad_(True)
        if self.recipe.frozen_trunk:
            net.get_submodule("trunk").requires_grad_(False)
        if self.ranks.device.type == "cpu":
            speed_up_one_thread(net)
        net.to(self.ranks.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        same = (
            self.recipe.model_dump(exclude={"minutes"}),
            (draft.trained_on.data_sha256, draft.classes, draft.input, self.seed),
            self.parent and self.parent.sha256,
        )
        state = State(net, self.recipe, hashlib.sha256(repr(same).encode()).hexdigest())
        path = self.out / UNFINISHED / _CHECKPOINT
        is_there = self.ranks.is_first and not self.restart and path.exists()
        if saved := self.ranks.from_first(path.read_bytes() if is_there else b""):
            state.restore(saved, path)
            self.say(f"Resuming at step {state.history.step}, {state.history.progress:.0%} done")
        elif self.ranks.is_first:  # also the features of a run killed before its first checkpoint
            shutil.rmtree(path.parent, ignore_errors=True)
        self.ranks.wait()
        return state

    def _sample_s(self, model: Model[Any], parts: Parts[Any]) -> float:
        """About how long it takes to score a sample."""
        if not model.manifest.grade:
            return model.frame_s(most_count=3)
        started_s = time.monotonic()  # clips differ too much in size for a made-up one to tell
        self.task.evaluate(model, parts.held_out[:1])
        return time.monotonic() - started_s

    def _share_time(self, parts: Parts[Any], frame_s: float) -> tuple[Parts[Any], float]:
        """The parts that there is time to score, and the seconds that are left for learning."""
        allowed_s = self.recipe.minutes * 60
        if not self.recipe.steps:
            held_out_s, val_s = (
                max(_LEAST_SCORING_S, share * allowed_s)
                for share in (_MOST_HELD_OUT_SHARE, _MOST_VAL_SHARE)
            )
            fewer = thinned(parts.held_out, int(held_out_s / frame_s))
            if len(fewer) < len(parts.held_out) and self.task.can_score(fewer):
                self.say(f"There is time to score only {len(fewer)} of the held-out part")
                parts = replace(parts, held_out=fewer)
            if len(parts.val) * frame_s > val_s:
                self.say("There is no time to score val: run `oresort eval` afterwards")
                parts = replace(parts, val=())
        scored_count = (2 + self.recipe.export) * len(parts.held_out) + len(parts.val)
        closing_s = _EXPORT_S * self.recipe.export + _REPORT_S + frame_s * scored_count
        left_s = allowed_s - (time.monotonic() - self.started_s) - closing_s
        # A run too short for its overheads overruns, where it would otherwise learn nothing.
        return parts, max(left_s, allowed_s / 3)

    def _write(self, state: State[Net], draft: Manifest, parts: Parts[Any], out: Path) -> Bundle:
        """An older bundle in `out` is not touched until the new one is complete."""
        history = state.history
        self.say(f"Finishing after {history.step} steps")
        spent = {"minutes": round(history.elapsed_s / 60, 1), "steps": history.kept.step}
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            save_net(state.average, folder, with_trunk=draft.holds_trunk)
            trained_on = draft.trained_on.model_copy(update=spent)
            draft.model_copy(update={"trained_on": trained_on}).write(folder)
            held_out = finish(
                folder,
                self.task,
                parts,
                with_graph=self.recipe.export,
                device=str(self.ranks.device),
                say=self.say,
            )
            (out / REPORT).mkdir(parents=True, exist_ok=True)
            held_out.write_report(out / REPORT, Bundle.open(folder).manifest)
            write_history(out / REPORT, history)
            bundle = publish(folder, out)
        shutil.rmtree(self.out / UNFINISHED)
        return bundle
