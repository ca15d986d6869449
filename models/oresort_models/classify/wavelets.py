"""Kingsbury's 2-D dual-tree complex wavelet transform, and denoising in its subbands."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from oresort_models.boxes import Floats
from oresort_models.pictures import Pixels

Subbands = NDArray[np.complex64]  # 6 x height x width: edges at 15, 45, ... 165 degrees

# Level 1: the near-symmetric 5/7-tap pair. Undecimated, its odd and even samples are the trees.
_LOW = np.divide([-1, 5, 12, 5, -1], 20, dtype=np.float32)
_HIGH = np.divide([3, -15, -73, 170, -73, -15, 3], 280, dtype=np.float32)
_INVERSE_LOW = np.divide([-3, -15, 73, 170, 73, -15, -3], 280, dtype=np.float32)
_INVERSE_HIGH = np.divide([-1, -5, 12, -5, -1], 20, dtype=np.float32)
# Higher levels: the 10-tap Q-shift lowpass. One tree takes it forwards, the other backwards.
_Q_SHIFT = (
    *(0.0511304053, -0.0139753702, -0.1098360517, 0.2638395611, 0.7666284678),
    *(0.5636557101, 0.0008736227, -0.1002312195, -0.0016896813, -0.0061818819),
)

_DENOISED_LEVELS = 4
_NEIGHBOURHOOD = (7, 7)  # the coefficients over which the signal's strength is judged
_NOISE_PATCH = 4  # coefficients a side
_QUARTILE_OF_NOISE = 0.8  # in white noise, the lower quartile of patch energies over their mean
_LEAST_NOISE_LEVELS = 0.5  # rounding to 8 bits alone leaves 0.29
# Orthonormal, so white noise stays white while most of the signal gathers in the first plane.
_TO_OPPONENT = np.array([[1, 1, 1], [1, 0, -1], [1, -2, 1]]) / np.sqrt([[3], [2], [6]])


@dataclass(frozen=True)
class Pyramid:
    """The transform of a plane of `shape`. `levels` run from fine to coarse, halving in size."""

    lowpass: Floats
    levels: list[Subbands]
    shape: tuple[int, int]


def transform(plane: Floats, depth: int) -> Pyramid:
    """Split a height x width plane into `depth` levels, mirrored out to a multiple of 2**depth."""
    if depth < 1:
        raise ValueError(f"The depth is {depth}: use 1 or more")
    height, width = plane.shape
    plane = _mirrored(plane, 0, -height % 2**depth, -width % 2**depth)
    low = _filtered(plane, _LOW, _LOW)
    details = [_filtered(plane, *taps) for taps in ((_LOW, _HIGH), (_HIGH, _HIGH), (_HIGH, _LOW))]
    levels = [_to_subbands(details)]
    for _ in range(depth - 1):
        smooth_across, sharp_across = _split_rows(_transposed(low))
        low, horizontal = _split_rows(_transposed(smooth_across))
        vertical, diagonal = _split_rows(_transposed(sharp_across))
        levels.append(_to_subbands([horizontal, diagonal, vertical]))
    return Pyramid(low, levels, (height, width))


def inverse(pyramid: Pyramid) -> Floats:
    low = pyramid.lowpass
    for subbands in pyramid.levels[:0:-1]:
        horizontal, diagonal, vertical = _to_details(subbands)
        smooth_across = _transposed(_merge_rows(low, horizontal))
        sharp_across = _transposed(_merge_rows(vertical, diagonal))
        low = _transposed(_merge_rows(smooth_across, sharp_across))
    horizontal, diagonal, vertical = _to_details(pyramid.levels[0])
    plane = _filtered(low, _INVERSE_LOW, _INVERSE_LOW)
    plane += _filtered(horizontal, _INVERSE_LOW, _INVERSE_HIGH)
    plane += _filtered(diagonal, _INVERSE_HIGH, _INVERSE_HIGH)
    plane += _filtered(vertical, _INVERSE_HIGH, _INVERSE_LOW)
    return plane[: pyramid.shape[0], : pyramid.shape[1]]


def denoise(pixels: Pixels) -> Pixels:
    """Remove white noise, whose level in brightness and in colour is read from the picture."""
    opponent = cv2.transform(pixels.astype(np.float32, order="C"), _TO_OPPONENT)
    planes = [_denoised(np.asarray(plane, np.float32)) for plane in cv2.split(opponent)]
    rgb = cv2.transform(cv2.merge(planes), _TO_OPPONENT.T)
    return np.asarray(np.rint(rgb, out=rgb).clip(0, 255, out=rgb), np.uint8)


def _denoised(plane: Floats) -> Floats:
    if np.ptp(plane) < _LEAST_NOISE_LEVELS:  # such as the colour planes of a grey picture
        return plane
    pyramid = transform(plane, _DENOISED_LEVELS)
    energies = [_energy(subbands) for subbands in pyramid.levels]
    noise_energy = _noise_energy(energies[0])
    if noise_energy < _LEAST_NOISE_LEVELS**2 / 2:
        return plane
    parents = [*energies[1:], None]
    for subbands, energy, parent_energy in zip(pyramid.levels, energies, parents, strict=True):
        subbands *= _shrinkage(energy, parent_energy, noise_energy)
    return inverse(pyramid)


def _noise_energy(finest_energy: Floats) -> float:
    """The mean energy that noise gives a coefficient: about half its variance, in every subband.

    It is read from the quieter diagonal patches, since a median would take texture for noise.
    """
    diagonal = (finest_energy[1] + finest_energy[4]) / 2
    size = diagonal.shape[1] // _NOISE_PATCH, diagonal.shape[0] // _NOISE_PATCH
    patches = cv2.resize(diagonal, size, interpolation=cv2.INTER_AREA)
    rank = patches.size // 4
    return float(np.partition(patches, rank, axis=None)[rank]) / _QUARTILE_OF_NOISE


def _shrinkage(energy: Floats, parent_energy: Floats | None, noise_energy: float) -> Floats:
    """Sendur and Selesnick's bivariate rule, as a factor from 0 to 1 for each coefficient."""
    signal, joint = np.empty_like(energy), energy.copy()
    for band in range(6):
        cv2.blur(energy[band], _NEIGHBOURHOOD, signal[band])
        if parent_energy is not None:
            size = energy.shape[2], energy.shape[1]
            joint[band] += cv2.resize(parent_energy[band], size, interpolation=cv2.INTER_LINEAR)
    signal -= noise_energy
    signal *= joint
    # The threshold is sqrt(3) noise variance / signal deviation, and a variance is half an energy.
    threshold = noise_energy * 1.5**0.5
    np.sqrt(np.maximum(signal, threshold**2, out=signal), out=signal)
    np.divide(threshold, signal, out=signal)
    return np.subtract(1, signal, out=signal)


def _energy(subbands: Subbands) -> Floats:
    magnitude: Floats = np.abs(subbands)
    return np.square(magnitude, out=magnitude)


def _to_subbands(details: list[Floats]) -> Subbands:
    """Each 2 x 2 of a detail plane holds four trees, whose sums and differences lean either way."""
    height, width = details[0].shape
    subbands = np.empty((6, height // 2, width // 2), np.complex64)
    for band, detail in enumerate(details):
        pairs = detail.view(np.complex64)
        upper, lower = pairs[0::2] * 0.5**0.5, pairs[1::2] * (0.5**0.5 * 1j)
        np.add(upper, lower, out=subbands[band])
        np.subtract(upper, lower, out=subbands[5 - band])
    return subbands


def _to_details(subbands: Subbands) -> list[Floats]:
    _, height, width = subbands.shape
    details = []
    for band in range(3):
        pairs = np.empty((2 * height, width), np.complex64)
        np.multiply(subbands[band] + subbands[5 - band], 0.5**0.5, out=pairs[0::2])
        np.multiply(subbands[band] - subbands[5 - band], 0.5**0.5 * -1j, out=pairs[1::2])
        details.append(pairs.view(np.float32))
    return details


@cache
def _q_shift_bank() -> tuple[Floats, Floats]:
    """Analysis and synthesis matrices, lowpass then highpass, for rows that alternate by tree."""
    analysis = np.zeros((2, 2, 20), np.float32)
    analysis[0, 0, 0::2] = _Q_SHIFT
    analysis[1, 0, 1::2] = np.multiply(_Q_SHIFT, [-1, 1] * 5)
    analysis[:, 1] = analysis[:, 0, ::-1]
    # The bank is orthogonal: synthesis is its transpose, regrouped by the four rows it yields.
    synthesis = analysis.reshape(2, 2, 5, 4)[:, :, ::-1].transpose(0, 3, 2, 1).reshape(2, 4, 10)
    return analysis, np.ascontiguousarray(synthesis)


def _split_rows(plane: Floats) -> tuple[Floats, Floats]:
    """The lowpass and highpass of each column, at half the height."""
    windows = _row_windows(plane, step=4)
    low, high = ((taps @ windows).reshape(-1, plane.shape[1]) for taps in _q_shift_bank()[0])
    return low, high


def _merge_rows(low: Floats, high: Floats) -> Floats:
    low_taps, high_taps = _q_shift_bank()[1]
    blocks: Floats = low_taps @ _row_windows(low, step=2)
    blocks += high_taps @ _row_windows(high, step=2)
    return blocks.reshape(-1, low.shape[1])


def _row_windows(plane: Floats, step: int) -> Floats:
    """Five steps of rows around each step: a matrix product then filters and resamples at once."""
    padded = _mirrored(plane, 2 * step, 2 * step, 0)
    shape = len(plane) // step, 5 * step, plane.shape[1]
    return as_strided(padded, shape, (step * padded.strides[0], *padded.strides), writeable=False)


def _mirrored(plane: Floats, top: int, bottom: int, right: int) -> Floats:
    border = cv2.BORDER_REFLECT | cv2.BORDER_ISOLATED
    return np.asarray(cv2.copyMakeBorder(plane, top, bottom, 0, right, border), np.float32)


def _filtered(plane: Floats, across: Floats, down: Floats) -> Floats:
    filtered = cv2.sepFilter2D(plane, -1, across, down, borderType=cv2.BORDER_REFLECT)
    return np.asarray(filtered, np.float32)


def _transposed(plane: Floats) -> Floats:
    return np.asarray(cv2.transpose(plane), np.float32)
