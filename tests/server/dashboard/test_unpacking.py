import zipfile

import pytest

from oresort.improving import unpacking
from oresort.improving.unpacking import unpack
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from tests.server.dashboard.support import zipped_model


def unpacked(tmp_path, data):
    (tmp_path / "model.zip").write_bytes(data)
    return unpack(tmp_path / "model.zip", tmp_path / "out")


@pytest.mark.parametrize("home", ["", "my model/", "deep\\on windows\\"])
def test_only_the_bundles_own_files_are_taken(tmp_path, home):
    extras = {f"{home}report/curve.png": b"", f"{home}run.sh": b"", "__MACOSX/._x": b""}
    assert unpacked(tmp_path, zipped_model(home, extras)).sha256 == Bundle.open("mud").sha256
    assert len(list((tmp_path / "out").rglob("*"))) == 5


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"../beside": b""}, "leads out"),
        ({"/rooted": b""}, "leads out"),
        ({"C:\\rooted": b""}, "leads out"),
        ({"manifest.json": None}, "must hold one model"),
        ({"second/manifest.json": b"{}"}, "must hold one model"),
        ({"manifest.json": b" " * 2_000_000}, "more than a model can be"),
        ({"graph.bin": bytes(30_000_000)}, "more than a model can be"),
        ({"manifest.json": b'{"format": 99}'}, "upgrade Oresort"),
        ({"manifest.json": b"{"}, "is not valid"),
        ({"graph.xml": None}, "copy the whole bundle"),
        ({str(n): b"" for n in range(2001)}, "too many files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_leaves_nothing(tmp_path, monkeypatch, changes, problem):
    monkeypatch.setattr(unpacking, "MOST_UNPACKED_BYTES", 20_000_000)
    with pytest.raises(InputError, match=problem):
        unpacked(tmp_path, zipped_model("", changes))
    assert [path.name for path in tmp_path.iterdir()] == ["model.zip"]


def test_so_is_what_is_no_plain_and_whole_zip(tmp_path):
    whole = zipped_model()
    for data in (b"", whole[:-100], whole[:5000] + bytes(100) + whole[5100:]):
        with pytest.raises(InputError, match="not a whole zip"):
            unpacked(tmp_path, data)
    with zipfile.ZipFile(tmp_path / "odd.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("manifest.json", "{}")
    with pytest.raises(InputError, match="unusual compression"):
        unpack(tmp_path / "odd.zip", tmp_path / "out")
