"""The models that were trained on the site or uploaded to it. None is ever changed in place."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from oresort.improving.files import Entry
from oresort.settings import Settings
from oresort.store.database import sync_path
from oresort.wording import say
from oresort_models.bundle import FILES, MANIFEST_FILE, Bundle, shipped_folders
from oresort_models.errors import InputError

FOLDER = "models"


def name_of(model: str) -> str:
    """What people call the model that the settings name."""
    return Path(model).name


def entries_of(model: str) -> Iterator[Entry]:
    folder = shipped_folders().get(model, Path(model))
    return ((name, folder / name) for name in (MANIFEST_FILE, *FILES) if (folder / name).is_file())


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir.resolve() / FOLDER

    def models(self) -> list[str]:
        """As the settings would name them, newest first."""
        manifests = self.folder.glob(f"*/{MANIFEST_FILE}")
        return [str(p.parent) for p in sorted(manifests, key=lambda p: -p.stat().st_mtime)]

    def put(self, bundle: Bundle, name: str) -> None:
        self.folder.mkdir(exist_ok=True)
        for path in bundle.folder.iterdir():
            sync_path(path)
        shutil.move(bundle.folder, self.folder / name)
        sync_path(self.folder)

    def remove(self, model: str, settings: Settings) -> None:
        if model in settings.models:
            raise InputError(say("a camera uses this model, or has it standing by"))
        if model not in self.models():
            raise InputError(say("only a model that was trained or uploaded here can be deleted"))
        Path(model, MANIFEST_FILE).unlink()  # first, so that half a bundle is never offered
        shutil.rmtree(model)
