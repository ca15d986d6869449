import errno
import shutil

import pytest
import torch

from oresort.cli.training import export, train
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_training.detect import task
from oresort_training.out_folder import claim
from tests.models.support import write_colour_bundle
from tests.training.discs import run
from tests.training.test_processes import options


@pytest.fixture
def older(tmp_path):
    (tmp_path / "out").mkdir()
    return write_colour_bundle(tmp_path / "out")


def test_a_second_command_is_kept_out(data, tmp_path):
    with claim(tmp_path), pytest.raises(InputError, match="Another command is still writing"):
        run(train, data, "--out", tmp_path, "--steps", 1)


def test_a_full_disk_leaves_the_older_bundle_whole(older, monkeypatch):
    def copy(source, target, real=shutil.copyfile):
        if older.folder in target.parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    monkeypatch.setattr(shutil, "copyfile", copy)
    with pytest.raises(InputError, match=r"No space left.*make room"):
        run(export, "mud", "--out", older.folder)
    assert Bundle.open(older.folder) == older


def test_a_run_that_diverges_leaves_the_older_bundle_alone(data, older, tmp_path, monkeypatch):
    loss, factors = task.task_aligned_loss, iter([1, torch.nan])
    monkeypatch.setattr(task, "task_aligned_loss", lambda *given: loss(*given) * next(factors))
    with pytest.raises(InputError, match=r"failed holds the last good weights.*is unchanged"):
        run(train, data, "--out", older.folder, *options(tmp_path, "steps = 50"))
    assert Bundle.open(older.folder) == older
    assert Bundle.open(older.folder / "failed").manifest.classes == ["mud", "ice"]


def test_weights_that_blew_up_are_not_called_good(data, tmp_path):
    recipe = options(tmp_path, "steps = 30\nlearning_rate = 1e9")
    with pytest.raises(InputError, match="the loss is not finite: try"):
        run(train, data, "--out", tmp_path / "out", *recipe)
    assert not list((tmp_path / "out").iterdir())
