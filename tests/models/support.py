"""Pictures, and a hand-made bundle whose answers can be worked out on paper."""

import io

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from PIL import ExifTags, Image

from oresort_models.bundle import (
    GRAPH_FILE,
    WEIGHTS_FILE,
    Bundle,
    Manifest,
    Preprocessing,
    TrainedOn,
)

INPUT = Preprocessing(width=480, height=288)
CELL_PX = 8
RED, BLUE = (255, 0, 0), (0, 0, 255)

# What a camera that writes each EXIF orientation has done to the upright picture.
_STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def encode(image, kind="JPEG", orientation=None, **options):
    if orientation:
        options["exif"] = Image.Exif()
        options["exif"][ExifTags.Base.Orientation] = orientation
    if orientation in _STORED_AS:
        image = image.transpose(_STORED_AS[orientation])
    if kind == "JPEG":
        options["quality"] = 95
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def scene(size, red=(), blue=()):
    """Coloured boxes on black."""
    image = Image.new("RGB", size)
    for colour, boxes in ((RED, red), (BLUE, blue)):
        for box in boxes:
            image.paste(colour, box)
    return image


def noise(size=(320, 240)):
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (*size[::-1], 3), np.uint8))


def write_colour_bundle(folder):
    """Each 8x8 cell of the input is a box that scores how red, or how blue, it is."""
    pixels = ops.parameter([1, INPUT.height, INPUT.width, 3], np.uint8, name="pixels")
    rows, columns = INPUT.height // CELL_PX, INPUT.width // CELL_PX
    cells = ops.reshape(
        ops.convert(pixels, np.float32), [rows, CELL_PX, columns, CELL_PX, 3], False
    )
    colours = ops.reshape(ops.reduce_mean(cells, [1, 3]), [1, -1, 3], False)
    less_green = np.array([[1, 0], [-1, -1], [0, 1]], np.float32) / 255
    scores = ops.relu(ops.matmul(colours, ops.constant(less_green), False, False))
    grid = [[x, y, x + 1, y + 1] for y in range(rows) for x in range(columns)]
    boxes = ops.constant(np.array([grid], np.float32) * CELL_PX)
    graph = ov.Model([scores, boxes], [pixels])
    for port, name in zip(graph.outputs, ("scores", "boxes"), strict=True):
        port.get_tensor().set_names({name})

    folder.mkdir(parents=True, exist_ok=True)
    ov.save_model(graph, folder / GRAPH_FILE, compress_to_fp16=False)
    (folder / WEIGHTS_FILE).touch()
    Manifest(
        arch="dsc-ssd",
        classes=["red", "blue"],
        input=INPUT,
        threshold=0.6,
        number_format="float",
        trained_on=TrainedOn(
            data="none", rendered=True, pictures=0, boxes=0, trunk="", minutes=0, steps=0, seed=0
        ),
    ).write(folder)
    return Bundle.open(folder)
