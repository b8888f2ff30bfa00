"""What listens on the sandbox's TCP ports, and what a web server there answers."""

import socket
import struct

from .channel import Request
from .loop import Loop

_LISTENING = b"0A"
# Docker's resolver, which has a port of its own in every container on a network.
_RESOLVER = "127.0.0.11"
_MAX_PORTS = 200


def list_ports(request: Request) -> None:
    found = set()
    for table, family in (("tcp", socket.AF_INET), ("tcp6", socket.AF_INET6)):
        try:
            with open(f"/proc/self/net/{table}", "rb") as lines:
                sockets = [row[1] for row in map(bytes.split, lines) if row[3] == _LISTENING]
        except FileNotFoundError:
            continue  # A kernel without IPv6.
        for address, port in (it.split(b":") for it in sockets):
            words = [int(address[at : at + 8], 16) for at in range(0, len(address), 8)]
            packed = struct.pack(f"={len(words)}I", *words)
            found.add((int(port, 16), socket.inet_ntop(family, packed)))
    listed = [{"port": port, "address": at} for port, at in sorted(found) if at != _RESOLVER]
    request.reply(listed[:_MAX_PORTS])


def exchange(
    loop: Loop, request: Request, *, address: str, port: int, max_bytes: int, timeout_ms: int
) -> None:
    """Sends the request's body to a port, and answers with what comes back in time."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    socket.inet_pton(family, address)  # A name would be looked up, by code that root can replace.
    peer = socket.socket(family)
    peer.setblocking(False)
    peer.connect_ex((address, port))
    answer = bytearray()

    def finish() -> None:
        loop.cancel(finish)
        loop.close(peer.detach())
        request.reply(body=bytes(answer))

    def send() -> None:
        loop.on_writable(peer.fileno(), None)
        try:
            peer.send(request.body)
        except OSError:
            return finish()
        loop.on_readable(peer.fileno(), receive)

    def receive() -> None:
        try:
            chunk = peer.recv(max_bytes - len(answer))
        except ConnectionError:
            chunk = b""
        answer.extend(chunk)
        if not chunk or len(answer) == max_bytes:
            finish()

    loop.on_writable(peer.fileno(), send)
    loop.after(timeout_ms / 1000, finish)
