"""Small data sets in each layout."""

import io
import json
from functools import cache

import pytest
from PIL import ExifTags, Image

from oresort_training.dataset import DataError
from oresort_training.formats import read_dataset

SIZE_PX = (64, 32)
BOX_PX = (16, 4, 48, 12)
BOX = (0.25, 0.125, 0.75, 0.375)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def stems(samples):
    return [sample.picture.stem for sample in samples]


def problems(folder, files):
    """The lines of the refusal, with paths relative to the folder."""
    with pytest.raises(DataError) as refusal:
        read_dataset(write(folder, files))
    return str(refusal.value).replace(f"{folder}/", "").splitlines()


@cache
def picture(size_px=SIZE_PX, orientation=1, kind="JPEG"):
    exif, data = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    Image.new("RGB", size_px).save(data, kind, exif=exif)
    return data.getvalue()


def voc_object(name="mud", box_px=BOX_PX, extra=""):
    tags = ("xmin", "ymin", "xmax", "ymax")
    edges = "".join(f"<{tag}>{edge}</{tag}>" for tag, edge in zip(tags, box_px, strict=True))
    return f"<object>{extra}<name>{name}</name><bndbox>{edges}</bndbox></object>"


def voc(*objects, size_px=SIZE_PX):
    """The size is on line 2, and each object on a line of its own from line 3."""
    size = "<size><width>{}</width><height>{}</height></size>".format(*size_px)
    head = r"<annotation><filename>b.jpg</filename><path>C:\old\b.jpg</path>"
    return "\n".join([head, size, *objects, "</annotation>"])


def coco(*file_names, **sections):
    """One box of mud in each picture, unless `sections` says otherwise."""
    usual = {
        "images": [coco_image(number, name) for number, name in enumerate(file_names)],
        "annotations": [coco_box(number, image_id=number) for number in range(len(file_names))],
        "categories": [{"id": 7, "name": "mud"}],
    }
    return json.dumps(usual | sections, indent=1, ensure_ascii=False)


def coco_image(number, name, size_px=SIZE_PX):
    return {"id": number, "file_name": name, "width": size_px[0], "height": size_px[1]}


def coco_box(number, **keys):
    return {"id": number, "image_id": 0, "category_id": 7, "bbox": [16, 4, 32, 8]} | keys
