"""Draws detections on their picture."""

from PIL import Image, ImageDraw, ImageFont

from oresort_models.pictures import decode
from oresort_models.results import DetectResult

_COLOUR = (255, 214, 0)


def draw_detections(picture: bytes, result: DetectResult) -> Image.Image:
    """The upright picture at full size, with each box, label and score."""
    image = Image.fromarray(decode(picture).pixels)
    pen = ImageDraw.Draw(image)
    line_px = max(1, max(image.size) // 600)
    text_px = 6 + 6 * line_px
    font = ImageFont.load_default(text_px)
    for found in result.detections:
        pen.rectangle(found.box, outline=_COLOUR, width=line_px)
        corner = (found.box[0], max(0, found.box[1] - text_px - 2 * line_px))
        text = f"{found.label} {found.score:.2f}"
        pen.text(corner, text, _COLOUR, font, stroke_width=1, stroke_fill="black")
    return image
