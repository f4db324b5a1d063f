"""Certificates and proxies, on servers of our own."""

import select
import socket
import ssl
from datetime import datetime, timedelta, timezone
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online import route
from qtpuzzles.games.crossword.online.sources import Unavailable
from qtpuzzles.games.crossword.online.transport import download
from tests.support.online_servers import PATIENCE, ollama, sends

HELLO = sends("hello")
LONG_AGO = datetime(2020, 1, 1, tzinfo=timezone.utc)


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)


class Authority:
    """Made as carelessly as many a school's: no key usage, and no key identifiers."""

    def __init__(self, folder):
        self._key, self._folder = ec.generate_private_key(ec.SECP256R1()), folder
        self.file = str(folder / "authority.pem")
        own = self._signed("School", self._key, x509.BasicConstraints(True, None), 36500)
        (folder / "authority.pem").write_bytes(own)

    def _signed(self, name, key, extension, days):
        issuer, subject = (x509.Name.from_rfc4514_string(f"CN={each}") for each in ("School", name))
        dates = LONG_AGO, LONG_AGO + timedelta(days)
        draft = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), *dates
        ).add_extension(extension, critical=False)
        return draft.sign(self._key, hashes.SHA256()).public_bytes(pem.Encoding.PEM)

    def server(self, host="127.0.0.1", days=36500):
        key = ec.generate_private_key(ec.SECP256R1())
        names = x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))])
        private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
        (path := self._folder / "server.pem").write_bytes(
            private + self._signed("Server", key, names, days)
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(path)
        return context


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


def outcome(address):
    try:
        return download(address, PATIENCE, Work()).body.decode()
    except Unavailable as trouble:
        return trouble.reason


# macOS and Windows judge a certificate by rules of their own, such as a longest life.
on_linux = pytest.mark.skipif("sys.platform != 'linux'", reason="the store is OpenSSL's")


@on_linux
def test_an_authority_that_strict_checks_reject_is_trusted(serve, authority, monkeypatch):
    server = serve(HELLO, authority.server())
    assert outcome(server.site) == "untrusted"
    strict = ssl.create_default_context(cafile=authority.file)
    strict.verify_flags |= ssl.VERIFY_X509_STRICT
    with socket.create_connection(server.server_address) as plain, pytest.raises(ssl.SSLError):
        strict.wrap_socket(plain, server_hostname="127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", authority.file)
    assert outcome(server.site) == "hello"


@on_linux
def test_the_systems_store_is_trusted(serve, authority, monkeypatch):
    """Where OpenSSL's own paths are empty, as in a bundle built on another Linux."""
    empty = ssl.get_default_verify_paths()._replace(cafile=None, capath=None)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: empty)
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [authority.file])
    monkeypatch.setattr(route, "_trusting", route._trusting.__wrapped__)
    assert outcome(serve(HELLO, authority.server()).site) == "hello"


@pytest.mark.parametrize("fault", [{"days": 1}, {"host": "127.0.0.2"}])
def test_an_expired_certificate_or_anothers_is_refused(serve, authority, monkeypatch, fault):
    monkeypatch.setenv("SSL_CERT_FILE", authority.file)
    server = serve(HELLO, authority.server(**fault))
    assert outcome(server.site) == "untrusted" and server.requests == []


def test_a_server_that_speaks_no_tls(serve):
    assert outcome(serve(HELLO).site.replace("http", "https")) == "insecure"


@pytest.mark.parametrize("content", [None, "", "not a certificate"])
def test_a_bad_certificate_file_is_named_and_stops_only_secure_requests(
    serve, authority, cli, tmp_path, monkeypatch, content
):
    if content is not None:
        (tmp_path / "bad.pem").write_text(content)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "bad.pem"))
    secure = serve(ollama(), authority.server())
    ran = cli("crossword", "generate", "--lang", "en", "--endpoint", secure.v1, "--model", "small")
    assert (
        ran.status == 0 and "SSL_CERT_FILE doesn't point to a readable certificate file" in ran.err
    )
    assert outcome(serve(HELLO).site) == "hello"


@pytest.fixture
def use_proxy(monkeypatch):
    # Every server here is this computer's, and those are never reached through a proxy.
    monkeypatch.setattr(route, "is_local", lambda _: False)
    return lambda address: monkeypatch.setenv("all_proxy", address)


@pytest.fixture(params=["http", "https"])
def far(request, serve, authority):
    return serve(HELLO, authority.server() if request.param == "https" else None)


def tunnels_to(server):
    def behavior(handler):
        near = handler.connection
        with socket.create_connection(server.server_address) as far:
            near.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
            while ready := select.select([near, far], [], [], PATIENCE)[0]:
                if not (data := ready[0].recv(65536)):
                    return
                (far if ready[0] is near else near).sendall(data)

    return behavior


@on_linux
def test_past_a_proxy_a_fault_is_the_servers(serve, authority, use_proxy, monkeypatch):
    server = serve(HELLO, authority.server())
    proxy = serve(tunnels_to(server))
    use_proxy(proxy.site.replace("http://", "me:secret@"))
    assert outcome(server.site) == "untrusted"
    monkeypatch.setenv("SSL_CERT_FILE", authority.file)
    assert outcome(server.site) == "hello"
    assert ["proxy-authorization" in each.headers for each in proxy.requests] == [True, True]
    assert "proxy-authorization" not in server.requests[0].headers


def test_a_servers_own_error_is_not_blamed_on_the_proxy(serve, use_proxy):
    use_proxy(serve(sends("Loading", 503)).site)
    assert outcome(serve(HELLO).site) == "busy"


@pytest.mark.parametrize(
    ("behavior", "reason"),
    [
        (sends("", 407), "proxy-login"),
        (sends("", 502), "proxy-refused"),
        (sends("<html>Blocked", 403, X_Squid_Error="ERR_ACCESS_DENIED 0"), "proxy-refused"),
    ],
)
def test_a_proxys_refusal(serve, far, use_proxy, behavior, reason):
    use_proxy(serve(behavior).site)
    assert outcome(far.site) == reason and far.requests == []


def test_a_proxy_that_is_not_running_and_a_server_excepted_from_it(
    serve, far, use_proxy, monkeypatch
):
    proxy = serve(HELLO)
    proxy.stop()
    use_proxy(proxy.site)
    assert outcome(far.site) == "proxy-unreachable"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert outcome(far.site) in ("hello", "untrusted")


@pytest.mark.parametrize("form", ["socks5://{}", "http://{}x", "http://{}00000", "http://"])
def test_a_proxy_setting_that_cannot_be_used(serve, use_proxy, form):
    server = serve(HELLO)
    use_proxy(form.format(server.site.removeprefix("http://")))
    assert outcome(server.site) == "bad-proxy" and server.requests == []
