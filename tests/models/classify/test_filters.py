import numpy as np
import pytest

from oresort_models.classify.filters import FILTER_NAMES, apply_filters


def speckle():
    return np.random.default_rng(0).integers(90, 160, (21, 34, 3), np.uint8)


def dot():
    pixels = np.full((9, 9, 3), 100, np.uint8)
    pixels[4, 4] = 200
    return pixels


def test_denoise_flattens_noise():
    assert apply_filters(speckle(), ["denoise"]).std() < speckle().std() / 3


def test_smooth_spreads_a_dot_to_its_neighbours():
    assert apply_filters(dot(), ["smooth"])[4, 2:7, 0].tolist() == [100, 112, 127, 112, 100]


def test_grey_is_luma_of_rgb_in_three_channels():
    primaries = np.eye(3, dtype=np.uint8)[None] * 255
    assert apply_filters(primaries, ["grey"]).tolist() == [[[76] * 3, [150] * 3, [29] * 3]]


def test_median_removes_a_dot_and_keeps_a_stripe():
    pixels = dot()
    pixels[:, 6:8] = 30
    expected = pixels.copy()
    expected[4, 4] = 100
    assert np.array_equal(apply_filters(pixels, ["median"]), expected)


def test_sharpen_raises_contrast_and_saturates():
    row = apply_filters(dot(), ["sharpen"])[4, :, 0]
    assert (row[0], row[4]) == (100, 255)
    assert row[3] < 95


def test_filters_run_in_the_order_given():
    assert apply_filters(dot(), ["median", "smooth"]).max() == 100
    assert apply_filters(dot(), ["smooth", "median"]).max() > 100
    assert np.array_equal(apply_filters(dot(), []), dot())


@pytest.mark.parametrize("names", [*([name] for name in FILTER_NAMES), FILTER_NAMES])
def test_a_view_is_filtered_like_a_copy_and_neither_is_changed(names):
    view = speckle().swapaxes(0, 1)[::-1, ::2]
    copy, before = view.copy(), view.copy()
    result = apply_filters(view, names)
    assert (result.shape, result.dtype) == (view.shape, np.uint8)
    assert np.array_equal(result, apply_filters(copy, names))
    assert np.array_equal(view, before) and np.array_equal(copy, before)


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'gray'.*grey"):
        apply_filters(dot(), ["gray"])
