import cv2
import numpy as np
import pytest

from oresort_models.scene.crf import refine

SETTINGS = {"appearance_weight": 4, "reach_px": 12, "colour_levels": 12, "smoothness_weight": 2}


def softmax(logits):
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def exact_mean_field(
    logits, pixels, *, appearance_weight, reach_px, colour_levels, smoothness_weight, steps=5
):
    def kernel(features):
        squares = (features**2).sum(1)
        weights = np.exp(features @ features.T - (squares[:, None] + squares) / 2)
        return weights / weights.sum(1, keepdims=True)

    positions = np.indices(pixels.shape[:2], float).reshape(2, -1).T
    features = np.hstack([positions / reach_px, pixels.reshape(-1, 3) / colour_levels])
    pairs = appearance_weight * kernel(features) + smoothness_weight * kernel(positions)
    unary = logits.reshape(len(positions), -1).astype(float)
    potts = 1 - np.eye(unary.shape[1])
    beliefs = softmax(unary)
    for _ in range(steps):
        beliefs = softmax(unary - pairs @ beliefs @ potts)
    return beliefs.reshape(logits.shape)


def patches(seed, *, grey=False, size=(27, 36), classes=4):
    """Noisy patches of colour, and a network's blurred, noisy opinion of them."""
    random = np.random.default_rng(seed)
    fields = cv2.GaussianBlur(random.normal(size=(*size, classes)), (0, 0), 4)
    labels = fields.argmax(2)
    pixels = random.uniform(80, 160, (classes, 3))[labels] + random.normal(0, 5, (*size, 3))
    logits = 2 * cv2.GaussianBlur(np.eye(classes)[labels], (0, 0), 3)
    logits += random.normal(0, 0.7, logits.shape)
    return logits.astype(np.float32), pixels[..., [0, 0, 0] if grey else [0, 1, 2]].astype(np.uint8)


@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_exact_mean_field(seed, grey):
    logits, pixels = patches(seed, grey=grey)
    exact, result = exact_mean_field(logits, pixels, **SETTINGS), refine(logits, pixels, **SETTINGS)
    # Measured: at most 0.003 in colour and 0.012 in grey, where refining itself moves them by 0.24.
    assert abs(result - exact).mean() < (0.015 if grey else 0.004)
    assert (result.argmax(2) == exact.argmax(2)).mean() > (0.97 if grey else 0.99)


@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize("name", ["reach_px", "colour_levels"])
def test_the_appearance_kernel_has_the_widths_asked_for(name, grey):
    logits, pixels = patches(0, grey=grey)
    settings = SETTINGS | {"reach_px": 6, "colour_levels": 20, "smoothness_weight": 0, "steps": 1}
    result = refine(logits, pixels, **settings)
    narrower, same, wider = (
        abs(result - exact_mean_field(logits, pixels, **settings | {name: settings[name] * factor}))
        for factor in (0.7, 1, 1.3)
    )
    assert same.mean() < min(narrower.mean(), wider.mean())


@pytest.mark.parametrize("change", [{"appearance_weight": 0}, {"steps": 0}])
def test_without_the_appearance_kernel_it_is_exact(change):
    logits, pixels = patches(0)
    exact = exact_mean_field(logits, pixels, **SETTINGS | change)
    assert abs(refine(logits, pixels, **SETTINGS | change) - exact).max() < 0.005


@pytest.mark.parametrize("colour", [(140, 140, 140), (100, 100, 160)])
def test_a_blurred_misplaced_boundary_snaps_to_the_colour_edge(colour):
    pixels = np.full((48, 128, 3), 100, np.uint8)
    pixels[:, 61:] = colour
    logits = np.zeros((48, 128, 2), np.float32)
    logits[..., 1] = 3 * np.tanh((np.arange(128) - 67) / 12)
    assert (refine(logits, pixels).argmax(2) == (np.arange(128) >= 61)).all()


def test_a_patch_hears_from_its_own_colour_far_away():
    pixels = np.full((16, 128, 3), 40, np.uint8)
    pixels[:, :30] = pixels[:, 80:84] = (200, 120, 60)
    logits = np.zeros((16, 128, 2), np.float32)
    logits[..., 0] = 0.2
    logits[:, :30, 1] = 5
    assert (refine(logits, pixels)[:, 80:84, 1] > 0.8).all()
    assert (refine(logits, pixels, reach_px=8)[:, 80:84, 1] < 0.2).all()


def test_one_class_is_certain():
    logits, pixels = patches(0)
    assert np.array_equal(refine(logits[..., :1], pixels), np.ones((27, 36, 1)))


def test_an_even_opinion_of_a_flat_picture_stays_even_up_to_the_borders():
    logits = np.full((40, 50, 3), (0.1, 0, -1), np.float32)
    result = refine(logits, np.full((40, 50, 3), 77, np.uint8))
    assert np.ptp(result, axis=(0, 1)).max() < 1e-4
    assert result[0, 0, 0] > 0.9


@pytest.mark.parametrize("size", [(1, 1), (1, 7), (5, 1), (2, 3), (13, 17)])
def test_tiny_and_odd_sizes(size):
    logits, pixels = patches(1, size=size)
    result = refine(logits, pixels, **SETTINGS)
    assert (result.shape, result.dtype) == (logits.shape, np.float32)
    assert abs(result - exact_mean_field(logits, pixels, **SETTINGS)).mean() < 0.02


def test_extreme_logits_and_widths_still_give_probabilities():
    logits, pixels = patches(0)
    logits[..., 0] = -np.inf
    result = refine(logits * 1000, pixels, reach_px=0.1, colour_levels=0.05)
    assert np.allclose(result.sum(2), 1)
    assert result[..., 0].max() < 1e-9


def test_a_view_of_a_networks_planes_is_read_and_not_changed():
    logits, pixels = patches(0)
    view = logits.transpose(2, 0, 1).copy().transpose(1, 2, 0)
    assert np.array_equal(refine(view, np.asfortranarray(pixels)), refine(logits, pixels))
    assert np.array_equal(view, logits)


def test_unlike_sizes_and_a_zero_width_are_refused():
    logits, pixels = patches(0)
    with pytest.raises(ValueError, match="same height"):
        refine(logits, pixels[1:])
    with pytest.raises(ValueError, match="more than 0"):
        refine(logits, pixels, reach_px=0)
