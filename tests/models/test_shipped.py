import pytest

from oresort_models.bundle import CARD_FILE, Bundle
from oresort_models.errors import BundleError


@pytest.mark.parametrize("name", ["mud", "mud-whole", "mud-ssd512"])
def test_each_is_small_and_says_that_it_knows_only_rendered_frames(name):
    bundle = Bundle.open(name)
    assert bundle.manifest.classes == ["mud"]
    assert bundle.manifest.rendered_only
    assert "never seen real mud" in (bundle.folder / CARD_FILE).read_text()
    assert sum(path.stat().st_size for path in bundle.folder.iterdir()) < 10_000_000


def test_a_shipped_name_means_the_same_in_every_folder(bundle, monkeypatch):
    monkeypatch.chdir(bundle.folder.rename(bundle.folder.with_name("mud")).parent)
    assert Bundle.open("mud").manifest.classes == ["mud"]
    assert Bundle.open("./mud").manifest.classes == ["red", "blue"]


def test_an_unknown_name_lists_the_shipped_ones():
    with pytest.raises(BundleError, match=r"'mdu' is not a model.*\(mud"):
        Bundle.open("mdu")
