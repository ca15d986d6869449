import io

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from oresort.cli.render import render
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics
from oresort_sim.render import Renderer
from oresort_sim.sites import SITES

SMALL = Optics(width_px=480, height_px=270)


@pytest.mark.parametrize("name", [name for name, site in SITES.items() if site.seed is not None])
def test_a_site_keeps_its_light_from_belt_to_belt_and_is_unlike_the_washery(name):
    def colour(seed, site):
        picture = Renderer(Belt(seed, site=site), SMALL).picture(Exposure(0, 112))
        return np.median(picture, axis=(0, 1))

    own, again = colour(1, SITES[name]), colour(2, SITES[name])
    assert own == pytest.approx(again, rel=0.12)
    assert np.abs(own - colour(1, SITES["washery"])).max() > 20


def test_the_mark_of_a_rendered_frame_changes_no_pixel():
    marked, plain = (
        Image.open(io.BytesIO(Renderer(Belt(1), SMALL).jpeg(Exposure(0, 0), marked=is_marked)))
        for is_marked in (True, False)
    )
    assert (marked.info["comment"], plain.info.get("comment")) == (b"SIMULATED", None)
    assert marked.tobytes() == plain.tobytes()


def test_passes_are_frames_and_nothing_else(tmp_path):
    result = CliRunner().invoke(render, [str(tmp_path), "--passes", "--lumps", "20"])
    assert result.exit_code == 0, result.output
    files = {(path.parent.name, path.suffix) for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {("empty", ".jpg"), ("keep", ".jpg"), ("eject", ".jpg")}
