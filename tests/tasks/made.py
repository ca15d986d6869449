"""Data of each task that can be learnt in seconds."""

import numpy as np
from PIL import Image, ImageDraw

from oresort_training.scene.masks import VOC_COLOURS

SIZE = (128, 96)
COLOURS = {"coal": (200, 60, 40), "gangue": (70, 150, 230)}


def ground(rng):
    return Image.fromarray(rng.integers(30, 70, (*SIZE[::-1], 3), np.uint8))


def disc(name, middle, rng=None):
    image = ground(rng or np.random.default_rng(0))
    ImageDraw.Draw(image).circle(middle, 20, COLOURS[name])
    return image


def write_classes(folder, **counts):
    rng = np.random.default_rng(0)
    for part, count in counts.items():
        for name in COLOURS:
            (folder / part / name).mkdir(parents=True)
            for number in range(count):
                middle = [rng.integers(30, side - 30) for side in SIZE]
                disc(name, middle, rng).save(folder / part / name / f"{number}.jpg")
    return folder


def lumps(places, rng=None):
    """A picture, mask and depth. A lump is x, y and its gangue's share; higher is nearer."""
    image = ground(rng or np.random.default_rng(0))
    mask, depth = Image.new("P", SIZE), Image.new("L", SIZE, 250)
    mask.putpalette(np.ravel(VOC_COLOURS).tolist())
    for x, y, share in places:
        whole, part = (
            (x - 20, y - 16, x + 19, y + 15),
            (x - 20, y - 16, x - 21 + 40 * share, y + 15),
        )
        for value, box in enumerate([whole, part] if share else [whole], start=1):
            ImageDraw.Draw(image).rectangle(box, list(COLOURS.values())[value - 1])
            ImageDraw.Draw(mask).rectangle(box, value)
        ImageDraw.Draw(depth).rectangle(whole, int(2 * y))
    return image, mask, depth


def write_scenes(folder, **counts):
    rng = np.random.default_rng(0)
    for part, count in counts.items():
        for number in range(count):
            places = [
                (x + rng.integers(-8, 9), rng.integers(20, 76), rng.choice([0, 0.3, 0.7, 1]))
                for x in (32, 96)
            ]
            names = (f"images/{part}/{number}.jpg", f"masks/{part}/{number}.png")
            for name, image in zip(
                (*names, f"depth/{part}/{number}.png"), lumps(places, rng), strict=True
            ):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                image.save(folder / name)
    (folder / "classes.txt").write_text("belt\ncoal\ngangue\n")
    return folder
