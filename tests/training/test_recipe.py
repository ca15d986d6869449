from pathlib import Path

import pytest

from oresort_models.errors import InputError
from oresort_training.recipe import make_recipe

PAPER = Path(__file__).parents[2] / "configs/ssd512-paper.toml"


@pytest.mark.parametrize("on_gpu", [False, True])
def test_the_papers_recipe_is_the_same_on_any_machine(on_gpu):
    recipe = make_recipe(PAPER, {}, on_gpu=on_gpu)
    assert (recipe.batch_size, recipe.steps, recipe.val_share) == (16, 30_000, 0.2)
    assert (recipe.optimiser, recipe.frozen_trunk) == ("sgd", False)
    rates = [recipe.rate_at(step / 30_000) for step in (19_999, 20_000, 25_000)]
    assert rates == pytest.approx([1e-3, 1e-4, 1e-5])


def test_minutes_on_the_command_line_replace_the_files_steps():
    assert make_recipe(PAPER, {"minutes": 5.0}, on_gpu=True).steps is None


def test_ssd512_has_a_frozen_trunk_by_default_only_on_a_cpu():
    cpu, gpu = (make_recipe(None, {"arch": "ssd512"}, on_gpu=on) for on in (False, True))
    assert cpu.frozen_trunk and cpu.uses_per_view > 1
    assert not gpu.frozen_trunk


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bach_size = 4", "bach_size"),
        ("learning_rate = nan", "learning_rate"),
        ("steps = 30,000", "not TOML.*line 1"),
        ("frozen_trunk = true", "only ssd512"),
    ],
)
def test_a_wrong_recipe_names_the_file_and_the_cause(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InputError, match=f"mine.toml.*{message}"):
        make_recipe(tmp_path / "mine.toml", {}, on_gpu=False)
