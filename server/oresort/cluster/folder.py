"""A pool's folder on its head: its tokens, its address, and the bundles that it must run."""

import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from oresort_models.bundle import MANIFEST_FILE, Bundle
from oresort_models.errors import InputError

_ORDER_FILE = "order.json"


class Order(BaseModel):
    """How a bundle is to be run."""

    name: str
    replicas: int
    max_replicas: int
    cpus: int  # for each replica
    gpus: float


def files_of(bundle: Bundle) -> dict[str, bytes]:
    names = (MANIFEST_FILE, *bundle.manifest.files)
    return {name: (bundle.folder / name).read_bytes() for name in names}


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).write_bytes(content)


class PoolFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Ray's own token runs any code on the pool, so sites get one that only runs models.
        self.node_token, self.site_token = path / "node.token", path / "site.token"
        self._address, self._bundles = path / "address", path / "bundles"

    def create(self) -> None:
        """Leaves what is there."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for path in (self.node_token, self.site_token):
            if not path.exists():
                with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                    file.write(secrets.token_hex(32))

    @property
    def address(self) -> str:
        if not self._address.is_file():
            raise InputError(f"{self.path} is not a pool's: give the DIR of `oresort cluster head`")
        return self._address.read_text()

    @address.setter
    def address(self, address: str) -> None:
        self._address.write_text(address)

    def keep(self, bundle: Bundle, order: Order) -> None:
        """Ray forgets its deployments when the head stops."""
        folder = self._bundles / bundle.sha256
        folder.mkdir(parents=True, exist_ok=True)
        write_files(files_of(bundle), folder)
        (draft := folder / "draft").write_text(order.model_dump_json())
        os.sync()
        draft.replace(folder / _ORDER_FILE)

    def orders(self) -> Iterator[tuple[Path, Order]]:
        """Each with its bundle's folder, whose name is the hash."""
        for path in sorted(self._bundles.glob(f"*/{_ORDER_FILE}")):
            yield path.parent, Order.model_validate_json(path.read_bytes())

    def forget(self, sha256: str) -> None:
        (self._bundles / sha256 / _ORDER_FILE).unlink()
        shutil.rmtree(self._bundles / sha256)
