import copy

import numpy as np
import pytest
import torch

from oresort_models.bundle import Bundle
from oresort_models.fitting import fit, pad
from oresort_models.nets.dsc_ssd import DscSsd
from oresort_models.nets.weights import load_net
from oresort_training.pruning import prune
from tests.server.service.support import belt_frame, oresort


@pytest.fixture(scope="module")
def inputs():
    to = Bundle.open("mud").manifest.input
    return [pad(fit(belt_frame(number)[0], to).pixels, to) for number in range(3)]


def widths(net):
    return [chain.reader.weight.shape[1] for chain in net.trunk.chains()]


@torch.no_grad()
def scores(net, pixels):
    return net.serve(torch.from_numpy(pixels))[0].numpy()


@torch.no_grad()
def test_channels_that_repeat_others_go_and_no_score_moves(inputs):
    net = load_net(Bundle.open("mud"))
    before, chain = widths(net), net.trunk.chains()[-1]
    for values in (v for layer in chain.makers for v in layer.state_dict().values() if v.ndim):
        values[16:] = values[:16].repeat_interleave(len(values) // 16 - 1, dim=0)
    expected = scores(net, inputs[0])
    prune(net, inputs, 1e-5)
    assert widths(net)[-1] == 16 < before[-1]
    np.testing.assert_allclose(scores(net, inputs[0]), expected, atol=0.02)


def test_pruned_weights_load_into_a_whole_network(inputs):
    net, fresh = load_net(Bundle.open("mud")), DscSsd(1).eval()
    prune(net, inputs, 0.1)
    fresh.load_state_dict(net.state_dict())
    assert widths(fresh) == widths(net) != widths(DscSsd(1))
    np.testing.assert_array_equal(scores(fresh, inputs[0]), scores(net, inputs[0]))


def test_the_network_that_is_trimmed_for_export_gives_the_same_scores(inputs):
    net = load_net(Bundle.open("mud"))
    (trimmed := copy.deepcopy(net)).trim_for_export()
    for pixels in inputs:
        np.testing.assert_allclose(scores(trimmed, pixels), scores(net, pixels), atol=0.005)


def test_a_run_prunes_only_what_it_starts_from(data, tmp_path):
    (recipe := tmp_path / "recipe.toml").write_text("prune = 0.2\nsteps = 2\nexport = false")
    command = ("train", data, "--recipe", recipe, "--out", tmp_path / "out")
    assert "give it with --from" in oresort(*command, ok=False)
    oresort(*command, "--from", "mud")
    old, new = (sum(widths(load_net(Bundle.open(name)))) for name in ("mud", tmp_path / "out"))
    assert new < old
