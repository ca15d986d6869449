import cv2
import numpy as np
import pytest

from oresort_models.classify.wavelets import Pyramid, denoise, inverse, transform

# The six subbands at one row and column of each level, as dtcwt 0.14.0 gives them on NumPy 1.26:
# Transform2d("near_sym_a", "qshift_a").forward(plane, 3), for the plane in the test below.
DTCWT_SUBBANDS = {
    (0, 5): "12.28-18.93j -8.96-28.79j 25.86+14.66j 71.74-11.25j 47.02-4.53j 17.61+2.5j",
    (4, 11): "-46.82+8.64j 54.65+47.25j -66.61-10.78j 8.72+69.76j -8.14-93.2j -0.09+1.9j",
    (3, 2): "-61.06-30.03j 47.14+57.01j 47.75+13.39j 28.52-58.06j 18.93-43.5j -8.45-9.51j",
}
DTCWT_LOWPASS = [482.48, 464.82, 493.27, 554.7]  # the start of its first row


def parcel():
    pixels = np.full((121, 163, 3), (70, 80, 90), np.uint8)
    cv2.rectangle(pixels, (20, 25), (100, 95), (170, 130, 80), -1)
    cv2.circle(pixels, (125, 60), 22, (60, 150, 190), -1)
    cv2.line(pixels, (25, 90), (95, 30), (210, 210, 200), 2)
    return cv2.GaussianBlur(pixels, (0, 0), 0.7)


def noisy(pixels, levels, channels=3):
    noise = np.random.default_rng(0).normal(0, levels, (*pixels.shape[:2], channels))
    return (pixels + noise).round().clip(0, 255).astype(np.uint8)


def test_coefficients_match_the_dtcwt_package():
    plane = (np.arange(32 * 48).reshape(32, 48) ** 2 * 7919 % 251).astype(np.float32)
    pyramid = transform(plane, 3)
    for subbands, ((row, column), text) in zip(pyramid.levels, DTCWT_SUBBANDS.items(), strict=True):
        assert subbands[:, row, column] == pytest.approx(list(map(complex, text.split())), abs=0.01)
    assert pyramid.lowpass[0, :4] == pytest.approx(DTCWT_LOWPASS, abs=0.01)


@pytest.mark.parametrize("depth", [1, 2, 4])
@pytest.mark.parametrize("shape", [(8, 8), (9, 31), (64, 48), (1, 5)])
def test_the_inverse_restores_the_plane(shape, depth):
    plane = np.random.default_rng(0).uniform(0, 255, shape).astype(np.float32)
    assert inverse(transform(plane, depth)) == pytest.approx(plane, abs=1e-3)


def test_a_depth_of_zero_is_refused():
    with pytest.raises(ValueError, match="1 or more"):
        transform(np.zeros((8, 8), np.float32), 0)


@pytest.mark.parametrize("level", [0, 1, 2])
def test_one_level_of_an_edge_moves_with_the_edge(level):
    responses = []
    for edge_px in range(60, 68):
        plane = np.zeros((16, 128), np.float32)
        plane[:, edge_px:] = 1
        whole = transform(plane, 3)
        levels = [bands * (index == level) for index, bands in enumerate(whole.levels)]
        alone = inverse(Pyramid(whole.lowpass * 0, levels, whole.shape))
        responses.append(alone[8, edge_px - 24 : edge_px + 24])
    mean = np.mean(responses, 0)
    assert np.linalg.norm(responses - mean, axis=1).max() < 0.2 * np.linalg.norm(mean)


@pytest.mark.parametrize("band", range(6))
def test_stripes_fall_in_the_subband_of_their_angle(band):
    angle = np.radians(15 + 30 * band)
    rows, columns = np.mgrid[:96, :96]
    period_px = 4 if band in (1, 4) else 5.5
    plane = np.sin((columns * np.sin(angle) + rows * np.cos(angle)) * 2 * np.pi / period_px)
    energies = (abs(transform(plane.astype(np.float32), 2).levels[1]) ** 2).sum((1, 2))
    assert energies[band] > 0.8 * energies.sum()


@pytest.mark.parametrize("levels", [4, 12, 25])
def test_denoising_finds_the_noise_level_itself(levels):
    clean = parcel()
    spoilt = noisy(clean, levels)
    assert cv2.PSNR(clean, denoise(spoilt)) > cv2.PSNR(clean, spoilt) + 8


def test_a_grey_picture_is_denoised_and_stays_grey():
    clean = parcel()[..., [0, 0, 0]]
    spoilt = noisy(clean, 12, channels=1)
    result = denoise(spoilt)
    assert cv2.PSNR(clean, result) > cv2.PSNR(clean, spoilt) + 8
    assert (result == result[..., :1]).all()


def test_fine_texture_over_most_of_a_clean_picture_is_kept():
    pixels = noisy(parcel(), 1)
    pixels[:, :90] = noisy(pixels[:, :90], 15)
    assert cv2.PSNR(pixels, denoise(pixels)) > 45


@pytest.mark.parametrize("pixels", [parcel(), parcel() * 0, parcel() | 255])
def test_a_clean_picture_is_unchanged(pixels):
    assert np.array_equal(denoise(pixels), pixels)


@pytest.mark.parametrize("size", [(8, 8), (9, 11), (8, 67), (33, 8)])
@pytest.mark.parametrize("level", [3, 128, 252])
def test_small_and_odd_pictures_are_denoised_without_wrapping_round(size, level):
    clean = np.full((*size, 3), level, np.uint8)
    spoilt = noisy(clean, 10)
    result = denoise(spoilt)
    assert (result.shape, result.dtype) == (clean.shape, np.uint8)
    assert cv2.PSNR(clean, result) > cv2.PSNR(clean, spoilt)
