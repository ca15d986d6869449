"""The one open address. It names no line, camera, port or path."""

from flask import Blueprint

from oresort.web.access import needs
from oresort.web.service import current_service

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@needs(None)
def healthz() -> tuple[dict[str, str], int]:
    """200 while every line could sort a frame that came now, armed or not."""
    service = current_service()
    models = service.watcher.snapshot.settings.models_in_use
    if not models or not all(service.peers.is_detecting(model) for model in models):
        return {"error": "A detector is not running: see the server's log"}, 503
    states = [service.line_state(name) for name in service.config.lines]
    if not states or any(state.problem or state.refusal for state in states):
        return {"error": "A line cannot sort: the live page and `oresort line status` say why"}, 503
    return {"status": "ok"}, 200
