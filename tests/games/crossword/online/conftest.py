from tests.support.online_servers import ring_fixture, serve_fixture  # noqa: F401
