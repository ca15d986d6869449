"""A model that runs on a pool, as a site calls it. This needs no Ray."""

import http.client
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from pydantic import ValidationError

from oresort.cluster.wire import Greeting, read_token
from oresort.config import Pool
from oresort.inspection import DETECT_S, INSPECTION, CannotLookError, Uninspected
from oresort_models.bundle import Bundle
from oresort_models.errors import PictureError, PictureTooLargeError
from oresort_models.grade.clips import MOST_FRAMES, pack
from oresort_models.model import Model
from oresort_models.results import Grades, Result

TRIES = 3  # a replica that has just died is offered frames until the pool notices
_ERRORS = {"picture": PictureError, "too_large": PictureTooLargeError, "busy": CannotLookError}


@dataclass
class Remote:
    name: str = "a pool"
    frames_at_once: int = 8  # on their way, for each waits on the network more than it works


class PoolModel(Model[Remote]):
    """Whatever keeps the pool from answering for this very bundle is a `CannotLookError`."""

    def __init__(self, bundle: Bundle, pool: Pool) -> None:
        super().__init__(bundle.manifest, Remote())
        self._bundle, self._url = bundle, urlsplit(pool.url)
        self._headers = {"Authorization": f"Bearer {read_token(pool.token_file)}"}
        # No valve waits for the other tasks, and their models may be slow.
        self._timeout_s = pool.timeout_ms / 1000 if bundle.manifest.task == "detect" else DETECT_S
        self._idle: list[http.client.HTTPConnection] = []

    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> Result:
        query = {} if min_score is None else {"min_score": min_score}
        query |= grades._asdict() if grades else {}
        try:
            inspection = INSPECTION.validate_json(self._call("POST", urlencode(query), data))
        except ValidationError:
            raise self._strange_answer() from None
        if isinstance(inspection, Uninspected):
            raise _ERRORS[inspection.cause](inspection.text)
        self._check_bundle(inspection.bundle_sha256)
        return inspection.result

    def greet(self) -> Greeting:
        try:
            greeting = Greeting.model_validate_json(self._call("GET"))
        except ValidationError:
            raise self._strange_answer() from None
        self._check_bundle(greeting.bundle_sha256)
        return greeting

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _made_of(self, jpeg: bytes) -> bytes:
        return pack([jpeg] * MOST_FRAMES) if self.manifest.task == "grade" else jpeg

    def _call(self, method: str, query: str = "", body: bytes | None = None) -> bytes:
        with self._connection() as connection:
            return self._exchange(connection, method, query, body)

    def _exchange(
        self, connection: http.client.HTTPConnection, method: str, query: str, body: bytes | None
    ) -> bytes:
        for _ in range(TRIES):
            try:
                connection.request(method, f"/{self._bundle.sha256}?{query}", body, self._headers)
                response = connection.getresponse()
                answer = response.read()
            except (OSError, http.client.HTTPException) as error:
                connection.close()
                cause = getattr(error, "strerror", None) or str(error).strip()
                if isinstance(error, TimeoutError):
                    break
                continue  # a kept connection may have been closed at the other end
            if response.status == 200:
                return answer
            if response.status == 401:
                raise CannotLookError(
                    "The pool refuses this site's token: copy the pool's site.token to the "
                    "token_file of [detector.pool], and restart"
                )
            if response.status == 404:
                raise self._lacks_bundle()
            cause = f"status {response.status}"
        raise CannotLookError(
            f"The pool does not answer ({cause}): check the network, and run "
            "`oresort cluster status` on its head"
        )

    @contextmanager
    def _connection(self) -> Iterator[http.client.HTTPConnection]:
        try:
            connection = self._idle.pop()
        except IndexError:
            is_tls = self._url.scheme == "https"
            kind = http.client.HTTPSConnection if is_tls else http.client.HTTPConnection
            connection = kind(self._url.netloc, timeout=self._timeout_s)
        try:
            yield connection
        finally:
            self._idle.append(connection)  # one that was closed opens itself again

    def _check_bundle(self, sha256: str) -> None:
        if sha256 != self._bundle.sha256:
            raise self._lacks_bundle()

    def _lacks_bundle(self) -> CannotLookError:
        return CannotLookError(
            f"The pool does not run this site's {self._bundle.folder.name} "
            f"({self._bundle.sha256[:12]}): give that very bundle to `oresort cluster deploy`"
        )

    def _strange_answer(self) -> CannotLookError:
        return CannotLookError(
            "The answer is not that of an Oresort pool of this version: check the url of "
            "[detector.pool], and run the same version on both sides"
        )
