import json

from playwright.sync_api import expect

from oresort.improving.files import zipped
from oresort.improving.shelf import entries_of


def press(page, name):
    """A button or a link."""
    button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    button.or_(link).first.click()


def fill(page, values):
    for label, value in values.items():
        page.get_by_label(label).fill(str(value))


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def log_in(page, site):
    page.goto(f"{site.url}/login")
    page.locator("[name=username]").fill("admin")
    page.locator("[name=password]").fill(site.password)
    page.keyboard.press("Enter")
    expect(page.locator("#banner")).to_be_visible()


def tap(page, *spots_px):
    """In the picture that is being marked, which is 1920 pixels wide."""
    picture = page.locator("#marking svg")
    scale = picture.bounding_box()["width"] / 1920
    for x, y in spots_px:
        picture.click(position={"x": x * scale, "y": y * scale})


def model_files(**changes):
    """The shipped model's, with some keys of its manifest changed."""
    content = {name: path.read_bytes() for name, path in entries_of("mud")}
    if changes:
        manifest = json.loads(content["manifest.json"]) | changes
        content["manifest.json"] = json.dumps(manifest).encode()
    return content


def zipped_model(home="", changes=None):
    """A file that is changed to None is left out."""
    content = {home + name: data for name, data in model_files().items()} | (changes or {})
    return b"".join(zipped(pair for pair in content.items() if pair[1] is not None))
