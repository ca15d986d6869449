"""A bundle out of a zip that came from anywhere. No name in the zip is ever used as a path."""

import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from oresort.wording import say
from oresort_models.bundle import FILES, MANIFEST_FILE, Bundle
from oresort_models.errors import BundleError, InputError

MOST_ZIP_BYTES = 500_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
MOST_MANIFEST_BYTES = 1_000_000
MOST_ENTRY_COUNT = 2000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError)
# Of the other methods, a few bytes can become gigabytes in one read.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unpack(source: Path, folder: Path) -> Bundle:
    """Only a bundle's own files are taken. `folder` must be new, and stays only on success."""
    folder.mkdir(parents=True)
    try:
        with zipfile.ZipFile(source) as archive:
            for name, info in _bundles_files(archive).items():
                # A read ends at the size that the zip declares, so the limits hold.
                with archive.open(info) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
        return Bundle.open(folder.resolve())
    except BaseException as error:
        shutil.rmtree(folder)
        if isinstance(error, (*_DAMAGE, NotImplementedError)):
            raise BundleError(say("this is not a whole zip file: zip the model again")) from error
        raise


def _bundles_files(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    infos = archive.infolist()
    if len(infos) > MOST_ENTRY_COUNT:
        raise InputError(say("the zip holds too many files: zip only the model's folder"))
    paths = {PurePosixPath(info.filename.replace("\\", "/")): info for info in infos}
    if any(".." in path.parts or PureWindowsPath(path).anchor for path in paths):
        raise InputError(say("a path in the zip leads out of it: zip the model again"))
    homes = [path.parent for path in paths if path.name == MANIFEST_FILE]
    if len(homes) != 1:
        raise InputError(say("the zip must hold one model, with its manifest.json"))
    wanted = {n: paths[homes[0] / n] for n in (MANIFEST_FILE, *FILES) if homes[0] / n in paths}
    if any(info.flag_bits & 1 or info.compress_type not in _METHODS for info in wanted.values()):
        raise InputError(say("the zip has a password or an unusual compression: make a plain one"))
    if (
        sum(info.file_size for info in wanted.values()) > MOST_UNPACKED_BYTES
        or wanted[MANIFEST_FILE].file_size > MOST_MANIFEST_BYTES
    ):
        raise InputError(say("the zip unpacks to more than a model can be"))
    return wanted
