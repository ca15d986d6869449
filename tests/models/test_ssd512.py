import numpy as np
import pytest
import timm
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import save_file
from torch.nn import functional

from oresort_models.bundle import Preprocessing
from oresort_models.errors import BundleError
from oresort_models.fitting import fit
from oresort_models.nets import vgg16
from oresort_models.nets.ssd512 import Ssd512, decode, encode
from tests.models import support

BOX = st.tuples(*[st.floats(0, 500)] * 2, *[st.floats(2, 500)] * 2).map(
    lambda b: torch.tensor([[b[0], b[1], b[0] + b[2], b[1] + b[3]]])
)


def test_there_are_24564_priors_and_a_guess_for_each():
    net = Ssd512(3)
    logits, offsets = net(torch.rand(1, 512, 64, 64), torch.rand(1, 1024, 32, 32))
    assert net.priors.shape == offsets.shape[1:] == (24_564, 4)
    assert logits.shape == (1, 24_564, 4)


def test_a_guess_belongs_to_the_prior_at_its_place():
    net, fine, coarse = Ssd512(1), torch.zeros(1, 512, 64, 64), torch.zeros(1, 1024, 32, 32)
    fine[..., 10, 40] = 1
    moved = net(fine, coarse).offsets[0].any(dim=1)
    centres = net.priors[moved].view(-1, 2, 2).mean(dim=1)
    assert len(centres) == 9 * 4
    assert centres.mean(dim=0).tolist() == pytest.approx([40.5 * 8, 10.5 * 8])


@given(BOX, BOX)
def test_decoding_undoes_encoding(box, prior):
    torch.testing.assert_close(decode(encode(box, prior), prior), box, atol=0.01, rtol=0)


def test_bgr_minus_the_means_gives_what_timm_gets_from_normalised_rgb():
    trunk, original = vgg16.Trunk(), timm.create_model(vgg16.NAME, pretrained=True)
    trunk.load_state_dict(vgg16.fetch())
    rgb = torch.from_numpy(np.array(support.scene((160, 160), red=[(40, 40, 90, 120)])))[None]
    seen = []
    trunk.features[0].register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    mean, std = (torch.tensor(original.pretrained_cfg[name]) for name in ("mean", "std"))
    with torch.no_grad():
        ours, _ = trunk(rgb)
        theirs = original.features[:23](((rgb / 255 - mean) / std).permute(0, 3, 1, 2))
    assert seen[0][0, :, 50, 50].tolist() == [0 - 104, 0 - 117, 255 - 123]
    assert functional.l1_loss(ours, theirs) < 0.005 * theirs.mean()


def test_the_hub_is_asked_once_and_again_only_for_a_damaged_copy(tmp_path, monkeypatch):
    weights, asked = vgg16.fetch(), []
    monkeypatch.setattr(vgg16, "cached_path", lambda: tmp_path / "trunk")
    monkeypatch.setattr(vgg16, "_convert", lambda path: asked.append(path) or weights)
    vgg16.fetch(), vgg16.fetch()
    assert len(asked) == 1
    save_file(weights | {"top.3.bias": weights["top.3.bias"] + 1}, tmp_path / "trunk")
    assert torch.equal(vgg16.fetch()["top.3.bias"], weights["top.3.bias"])
    assert len(asked) == 2


def test_a_trunk_of_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(vgg16, "cached_path", lambda: tmp_path / "trunk")
    monkeypatch.setattr(vgg16, "_convert", lambda path: {"other": torch.zeros(1)})
    with pytest.raises(BundleError, match="its hash differs"):
        vgg16.fetch()
    assert not (tmp_path / "trunk").exists()


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_a_picture_of_either_shape_is_stretched_over_the_input(size):
    image = support.scene(size, red=[(0, 0, size[0] // 2, size[1] // 4)])
    fitted = fit(support.encode(image), Preprocessing(width=512, height=512, fit="stretch"))
    assert fitted.pixels.shape == (512, 512, 3)
    assert np.argwhere(fitted.pixels[..., 0] > 128).max(axis=0).tolist() == [127, 255]
    box = fitted.to_picture(np.array([[0, 0, 256, 128]], np.float32))
    assert box[0] == pytest.approx([0, 0, size[0] / 2, size[1] / 4])


def test_a_download_that_breaks_off_is_one_clear_error(tmp_path, monkeypatch):
    def break_off(*names):
        raise RuntimeError("peer closed connection")

    monkeypatch.setattr(vgg16, "cached_path", lambda: tmp_path / "trunk")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", break_off)
    with pytest.raises(BundleError, match="Cannot fetch the trunk timm/vgg16"):
        vgg16.fetch()
