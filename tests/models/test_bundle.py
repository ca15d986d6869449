import json
import shutil
import subprocess
import sys

import pytest

from oresort_models.bundle import GRAPH_FILE, GRAPH_WEIGHTS_FILE, MANIFEST_FILE, Bundle
from oresort_models.detect import Detector
from oresort_models.errors import BundleError


def edit_manifest(bundle, **changes):
    path = bundle.folder / MANIFEST_FILE
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_the_hash_follows_the_served_content_not_the_place(bundle, tmp_path):
    copy = shutil.copytree(bundle.folder, tmp_path / "copy")
    (copy / "README.md").write_text("A note")
    assert Bundle.open(copy).sha256 == bundle.sha256
    (copy / GRAPH_WEIGHTS_FILE).write_bytes(b"other")
    edit_manifest(bundle, threshold=0.7)
    assert len({bundle.sha256, Bundle.open(copy).sha256, Bundle.open(bundle.folder).sha256}) == 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "novelty": 1}, "format 2.*upgrade Oresort"),
        ({"threshold": 1.5}, "threshold"),
        ({"treshold": 0.5}, "treshold"),
        ({"classes": ["red"]}, "not those of its graph"),
        ({"input": {"width": 320, "height": 320}}, "not those of its graph"),
    ],
)
def test_a_wrong_manifest_is_refused_in_one_line(bundle, changes, message):
    edit_manifest(bundle, **changes)
    with pytest.raises(BundleError, match=message) as refusal:
        Detector.load(Bundle.open(bundle.folder), device="cpu")
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", [MANIFEST_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE])
def test_a_half_copied_bundle_is_refused(bundle, name):
    path = bundle.folder / name
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(BundleError, match="bundle again"):
        Detector.load(Bundle.open(bundle.folder), device="cpu")
    path.unlink()
    with pytest.raises(BundleError):
        Bundle.open(bundle.folder)


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("oresort_models.bundle, oresort_models.results", "openvino cv2 numpy torch"),
        ("oresort_models.detect, oresort_models.drawing", "openvino torch nncf yaml"),
    ],
)
def test_imports_stay_light_and_opt_out_of_telemetry(modules, unwanted):
    code = f"import os, sys, {modules}; print(os.getenv('OPENVINO_TELEMETRY_OPTOUT'), *sys.modules)"
    opt_out, *loaded = (
        subprocess.check_output([sys.executable, "-c", code], env={}).decode().split()
    )
    assert opt_out == "1"
    assert not set(loaded) & set(unwanted.split())
