"""Runs as real processes: killed and resumed, diverging, and spread over two ranks."""

import json
import os
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

from benchmarks.nginx import free_port
from oresort.cli.training import train
from oresort_models.bundle import WEIGHTS_FILE, Bundle
from oresort_models.errors import InputError
from oresort_training.detect import task
from tests.server.service.support import ORESORT, eventually
from tests.training.discs import run, write_discs
from tests.training.test_recipe import PAPER

ONE_THREAD = os.environ | {"OMP_NUM_THREADS": "1"}


def options(folder, text):
    (folder / "recipe.toml").write_text(f"export = false\n{text}")
    return ["--recipe", folder / "recipe.toml", "--device", "cpu"]


def torchrun(*arguments):
    launch = "-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port"
    command = [sys.executable, *launch.split(), str(free_port()), *arguments]
    return subprocess.run(
        command, env=ONE_THREAD | {"GLOO_SOCKET_IFNAME": "lo"}, capture_output=True, text=True
    )


def test_a_killed_run_goes_on_to_the_weights_of_an_unbroken_one(data, tmp_path):
    same = [data, *options(tmp_path, "steps = 400\nbatch_size = 4\nscore_every_epochs = 100")]
    whole, broken = ([*ORESORT, "train", *same, "--out", tmp_path / name] for name in "ab")
    with subprocess.Popen(whole, env=ONE_THREAD):
        with subprocess.Popen(broken, env=ONE_THREAD) as victim:
            eventually((tmp_path / "b/oresort-unfinished/checkpoint.safetensors").exists, 120)
            victim.kill()
        with pytest.raises(InputError, match=r"other data or options.*--restart"):
            run(train, *same, "--out", tmp_path / "b", "--seed", 1)
        said = subprocess.run(broken, env=ONE_THREAD, capture_output=True, text=True).stderr
    assert "Resuming at step" in said
    one, other = (load_file(tmp_path / name / WEIGHTS_FILE) for name in "ab")
    torch.testing.assert_close(one, other, rtol=0, atol=0)


def test_a_damaged_checkpoint_is_named_and_restart_discards_it(data, tmp_path):
    (tmp_path / "out/oresort-unfinished").mkdir(parents=True)
    (tmp_path / "out/oresort-unfinished/checkpoint.safetensors").write_bytes(b"half")
    arguments = [data, "--out", tmp_path / "out", *options(tmp_path, "steps = 1")]
    with pytest.raises(InputError, match=r"checkpoint.safetensors is damaged"):
        run(train, *arguments)
    assert run(train, *arguments, "--restart").exit_code == 0


def test_a_diverging_run_fails_and_leaves_its_last_good_weights(data, tmp_path, monkeypatch):
    loss, factors = task.task_aligned_loss, iter([1, 1, 1, torch.nan])
    monkeypatch.setattr(task, "task_aligned_loss", lambda *given: loss(*given) * next(factors))
    with pytest.raises(InputError, match=r"step 4 because the loss is not finite.*last good"):
        run(train, data, "--out", tmp_path / "out", *options(tmp_path, "steps = 50"))
    assert Bundle.open(tmp_path / "out").manifest.trained_on.steps <= 3
    assert all(one.isfinite().all() for one in load_file(tmp_path / "out" / WEIGHTS_FILE).values())


def test_two_cpu_ranks_follow_the_papers_recipe(tmp_path):
    data = write_discs(tmp_path / "data", train=3)

    text = PAPER.read_text().replace("batch_size = 16", "batch_size = 2")
    arguments = [*options(tmp_path, text), "--steps", "2", "--out", tmp_path / "out"]
    done = torchrun("-m", "oresort", "train", data, *arguments)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Wrote") == 1
    manifest = Bundle.open(tmp_path / "out").manifest
    assert manifest.trained_on.device == "the CPU, 2 ranks"
    assert manifest.holds_trunk
    history = json.loads((tmp_path / "out/report/history.json").read_text())
    assert history["epoch"] == 2 * 2 / manifest.trained_on.pictures


def test_two_ranks_share_their_gradients_their_clock_and_the_first_ones_checkpoint(tmp_path):
    done = torchrun("-m", "tests.training.two_ranks", tmp_path)
    assert done.returncode == 0, done.stderr
    first, second = (json.loads((tmp_path / f"{rank}.json").read_text()) for rank in (0, 1))
    assert first == second
    assert first["steps"] > 1
    assert first["weight"] > 0, "alone, the first rank would push it down"
    assert first["shared"] == "from 0"
