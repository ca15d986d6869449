"""What a site and a pool say to each other, over HTTP and with the sites' token.

A bundle's address is `/<its hash>`. GET gives a replica's `Greeting`. POST takes the picture as
its body and `min_score`, `feed` and `tailings` in its query, and gives an `Inspection`.
"""

import re
from pathlib import Path

from pydantic import BaseModel

from oresort_models.errors import InputError


class Greeting(BaseModel):
    bundle_sha256: str
    backend: str


def read_token(path: Path) -> str:
    remedy = "copy it from the folder of `oresort cluster head`"
    try:
        token = path.read_bytes().strip()
    except OSError as error:
        raise InputError(f"cannot read the token {path} ({error.strerror}): {remedy}") from None
    if not re.fullmatch(rb"[0-9a-f]{64}", token):
        raise InputError(f"{path} holds no token: {remedy}")
    return token.decode()
