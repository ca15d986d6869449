"""The web process: Gunicorn, on the socket that the supervisor holds."""

from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from oresort.processes.child import Launch, run_child
from oresort.processes.pulse import HUNG_S


class Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        super().__init__()

    def load_config(self) -> None:
        web = self._launch.config.web
        options = {
            "bind": f"fd://{self._launch.listener_fd}",
            "worker_class": "gthread",
            "workers": web.workers,
            "threads": web.threads,
            "keepalive": 75,  # longer than nginx keeps an idle connection to us
            "graceful_timeout": 3,
            "timeout": int(2 * HUNG_S),
            "worker_tmp_dir": str(self._launch.memory_dir),
            "forwarded_allow_ips": "",  # web/proxy.py decides whom to believe
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        for key, value in options.items():
            self.cfg.set(key, value)

    def load(self) -> WSGIApplication:
        """Runs in each worker, after the fork, so no thread or connection is shared."""
        from oresort.web.app import create_app
        from oresort.web.service import Service

        return create_app(Service.start(self._launch.config, self._launch.clock_id))


if __name__ == "__main__":
    run_child("web", lambda launch: Gunicorn(launch).run())
