from tests.server.service.conftest import plant

__all__ = ["plant"]
