"""A small classifier of feature rows. It is plain NumPy, as a plant's PC has no torch."""

from itertools import pairwise

import numpy as np

from oresort_training.teach.passes import Grid

_WIDTHS = (32, 16, 1)
_BATCH = 1024
_RATE = 0.01


class Perceptron:
    def __init__(self, yes: Grid, no: Grid, steps: int, rng: np.random.Generator) -> None:
        """Learns from as many rows of each, so that its logit is a ratio of likelihoods."""
        mean, deviation = yes.mean(axis=0), yes.std(axis=0) + 1e-6
        self._layers = [
            (
                rng.standard_normal((inputs, outputs), np.float32) * (2 / inputs) ** 0.5,
                np.zeros(outputs, np.float32),
            )
            for inputs, outputs in pairwise((yes.shape[1], *_WIDTHS))
        ]
        truth = np.repeat(np.array([[1], [0]], np.float32), _BATCH // 2, axis=0)
        values = [array for layer in self._layers for array in layer]
        moments = [np.zeros((2, *array.shape), np.float32) for array in values]
        for step in range(steps):
            rows = np.vstack(
                [side[rng.integers(len(side), size=_BATCH // 2)] for side in (yes, no)]
            )
            gradients = self._gradients((rows - mean) / deviation, truth)
            rate = _RATE * min((step + 1) / 50, 1 - step / steps)
            for array, gradient, (first, second) in zip(values, gradients, moments, strict=True):
                first += 0.1 * (gradient - first)  # Adam
                second += 0.01 * (gradient**2 - second)
                array -= rate * first / (np.sqrt(second) + 1e-6)
        # The first layer takes over the scaling, which saves a pass over each picture.
        weights, biases = self._layers[0]
        weights /= deviation[:, None]
        biases -= mean @ weights

    def logits(self, rows: Grid) -> Grid:
        return self._activations(rows)[-1][:, 0]

    def _activations(self, rows: Grid) -> list[Grid]:
        found = [rows]
        for weights, biases in self._layers:
            if len(found) > 1:
                np.maximum(found[-1], 0, out=found[-1])
            found.append(found[-1] @ weights)
            found[-1] += biases
        return found

    def _gradients(self, rows: Grid, truth: Grid) -> list[Grid]:
        *inputs, logits = self._activations(rows)
        error = (0.5 + 0.5 * np.tanh(logits / 2) - truth) / len(rows)
        gradients: list[Grid] = []
        for (weights, _), given in zip(self._layers[::-1], inputs[::-1], strict=True):
            gradients[:0] = given.T @ error, error.sum(axis=0)
            error = error @ weights.T * (given > 0)
        return gradients
