"""The port that Meno listens on, and the address to give the class."""

import errno
import socket
import ssl
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from core.errors import MenoError

_ADVICE = {
    errno.EADDRINUSE: "the port is in use. Stop the program that has it, or pick another --port",
    errno.EADDRNOTAVAIL: "that is not an address of this machine. Check --host",
    errno.EACCES: "only an administrator may use that port. Pick a --port above 1023",
}


@dataclass(frozen=True)
class Certificate:
    """Checked when it is made, so that a mistake shows before the model loads."""

    chain: Path
    key: Path | None = None
    """None when it is in the same file."""

    def __post_init__(self) -> None:
        for file in filter(None, (self.chain, self.key)):
            if not file.is_file():
                raise MenoError(f"There is no file {file}.")
        try:
            # With no password given, OpenSSL would stop to ask for one at boot.
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.chain, self.key, "")
        except ssl.SSLError:
            raise MenoError(
                f"Cannot serve HTTPS with {self.chain}. Give a PEM certificate with --certificate, "
                "and its own private key, without a passphrase, with --key."
            ) from None
        except OSError as error:
            raise MenoError(f"Cannot read the certificate or its key: {error.strerror}.") from None


def checked_address(address: str) -> str:
    try:
        parts = urlsplit(address.strip().rstrip("/"))
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or any(parts[2:]):
        raise MenoError("--address is a scheme and a host, such as https://meno.school.example.")
    return parts.geturl()


def is_unencrypted(address: str) -> bool:
    """Whether what is sent to it crosses a network in the clear."""
    parts = urlsplit(address)
    try:
        is_local = ip_address(parts.hostname or "").is_loopback
    except ValueError:
        is_local = parts.hostname == "localhost"
    return parts.scheme == "http" and not is_local


def listen(host: str, port: int) -> socket.socket:
    """Takes the port at once, so that a clash shows before the model loads. 0 picks a free one."""
    failure = f"Cannot listen on {host}, port {port}"
    if not 0 <= port <= 65535:
        raise MenoError(f"{failure}: a port is a number from 0 to 65535.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # "localhost" has both kinds of address, and every client can reach the IPv4 one.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        sock = socket.create_server(address[:2], family=family)
    except (socket.gaierror, UnicodeError):
        raise MenoError(f"{failure}: there is no such host. Check --host.") from None
    except OSError as error:
        raise MenoError(f"{failure}: {_ADVICE.get(error.errno or 0, error)}.") from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sock


def url_of(sock: socket.socket, scheme: str = "http") -> str:
    host, port = sock.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = _own_address(sock.family)
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def _own_address(family: socket.AddressFamily) -> str:
    """Nobody can browse to 0.0.0.0, so the class is given this machine's address on its network."""
    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    addresses = [
        ip_address(each.address)
        for name, card in psutil.net_if_addrs().items()
        for each in card
        if name in up and each.family == family
    ]
    return next(
        (str(a) for a in addresses if not a.is_loopback and not a.is_link_local), "localhost"
    )
