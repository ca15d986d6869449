"""Draws a result on its picture."""

from PIL import Image, ImageDraw, ImageFont

from oresort_models.marks import Json, headline, marks_of
from oresort_models.pictures import decode

_COLOUR = (255, 214, 0)
_TINT = 0.45


def draw_result(picture: bytes, result: Json) -> Image.Image:
    """The upright picture at full size. A scene's objects are numbered from near to far."""
    image, marks = Image.fromarray(decode(picture).pixels), marks_of(result)
    painted = image.copy()
    for region in marks.regions:
        ImageDraw.Draw(painted).polygon(region.outline, region.colour, "black")
    image = Image.blend(image, painted, _TINT)
    pen = ImageDraw.Draw(image)
    line_px = max(1, max(image.size) // 600)
    text_px = 6 + 6 * line_px
    font = ImageFont.load_default(text_px)

    def write(x: float, y: float, text: str) -> None:
        x = max(0, min(x, image.width - pen.textlength(text, font)))
        pen.text((x, max(0, y)), text, _COLOUR, font, stroke_width=1, stroke_fill="black")

    for number, mark in enumerate(marks.boxes, start=1):
        pen.rectangle(mark.box, outline=_COLOUR, width=line_px)
        text = f"{mark.label} {mark.score:.2f}"
        if objects := result.get("objects"):
            shares = objects[number - 1]["shares"]
            mixed = ", ".join(f"{share:.0%} {label}" for label, share in shares.items())
            text = f"{number}: {mixed if len(shares) > 1 else mark.label}"
        write(mark.box[0], mark.box[1] - text_px - 2 * line_px, text)
    if result["task"] == "grade":
        write(text_px, text_px, headline(result))
    return image
