"""Classifiers on darkened, noisy copies of a data set's val: does a filter help?

    python -m benchmarks.dim DATA MODEL...

Train the models with and without `--filters denoise` first. The copies are JPEGs, as uploads are.
"""

import argparse
import io
from pathlib import Path

import numpy as np
from PIL import Image

from oresort_models.bundle import Bundle
from oresort_models.tasks import load_model
from oresort_training.classify.folders import read_folders
from oresort_training.dataset import picture_of

# The share of the light that is left, and the noise in levels of 255.
CONDITIONS = ((1, 0), (0.3, 5), (0.15, 10), (0.15, 20))


def dimmed(pixels: np.ndarray, light: float, noise: float, rng: np.random.Generator) -> bytes:
    values = pixels * light + rng.normal(0, noise, pixels.shape)
    Image.fromarray(values.clip(0, 255).astype(np.uint8)).save(
        jpeg := io.BytesIO(), "JPEG", quality=90
    )
    return jpeg.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="+")
    options = parser.parse_args()
    dataset = read_folders(options.data, val_is_enough=True)
    models = [load_model(Bundle.open(name)) for name in options.models]
    print("Light, noise: top-1 of", ", ".join(options.models))
    for light, noise in CONDITIONS:
        rng, right = np.random.default_rng(0), []
        for sample in dataset.val:
            jpeg = dimmed(picture_of(sample).pixels, light, noise, rng)
            truth = dataset.classes[sample.class_index]
            right.append([model.inspect(jpeg, 0).label == truth for model in models])
        print(f"{light:.0%}, {noise}:", *(f"{share:.3f}" for share in np.mean(right, axis=0)))


if __name__ == "__main__":
    main()
