"""The link to the worker, on standard input and output.

Each message is one line: `token TAB json TAB base64`. A worker picks the token when it attaches.
Lines with another token or another shape are dropped, so the half-sent message of a worker that
died, or the words of one that was replaced, come to nothing.
"""

import binascii
import json
import os
import sys
from collections.abc import Callable

from .failure import Failure, explain
from .loop import Loop
from .names import to_wire

_MAX_LINE_BYTES = 24 << 20
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Request:
    def __init__(self, channel: "Channel", number: int | None, body: bytes) -> None:
        self.number = number
        self.body = body
        self._channel = channel
        self._token = channel.token

    def reply(self, result: object = None, body: bytes = b"") -> None:
        try:
            self._answer({"result": result}, body)
        except Failure as failure:
            self.fail(failure)

    def fail(self, failure: Failure) -> None:
        self._answer({"error": {"code": failure.code, "message": to_wire(str(failure))[:1000]}})

    def _answer(self, message: dict[str, object], body: bytes = b"") -> None:
        if self.number is not None and self._token == self._channel.token:
            self._channel.send({"id": self.number, **message}, body)


class Channel:
    def __init__(self, loop: Loop) -> None:
        self.token = b""
        # Each takes the request and its arguments, and answers the request now or later.
        self.operations: dict[str, Callable[..., None]] = {}
        self._loop = loop
        self._incoming = bytearray()
        self._outgoing = bytearray()
        os.set_blocking(0, False)
        os.set_blocking(1, False)
        loop.on_readable(0, self._read)

    def emit(self, event: str, body: bytes = b"", **fields: object) -> None:
        if self.token:
            self.send({"event": event, **fields}, body)

    def send(self, message: dict[str, object], body: bytes) -> None:
        text = _to_json(message).encode()
        start, end = b"%b\t%b\t" % (self.token, text), binascii.b2a_base64(body)
        if len(start) + len(end) > _MAX_LINE_BYTES:
            raise Failure("too-large", "The answer is too large to send.")
        self._outgoing += start
        self._outgoing += end
        self._write()

    def _write(self) -> None:
        try:
            del self._outgoing[: os.write(1, self._outgoing)]
        except BlockingIOError:
            pass
        self._loop.on_writable(1, self._write if self._outgoing else None)

    def _read(self) -> None:
        chunk = os.read(0, 1 << 16)
        if not chunk:
            sys.exit()
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            line, self._incoming = bytes(self._incoming) + end, bytearray()
            self._receive(line)
        if len(self._incoming) < _MAX_LINE_BYTES:
            self._incoming += rest

    def _receive(self, line: bytes) -> None:
        try:
            token, text, encoded = line.split(b"\t")
            message = json.loads(text)
            name, arguments = message["op"], {**message["args"]}
            body = binascii.a2b_base64(encoded)
        except (ValueError, KeyError, TypeError, RecursionError):
            return
        if name == "hello":
            self.token = token
            self._outgoing = bytearray(b"\n")
        if token != self.token:
            return
        request = Request(self, message.get("id"), body)
        try:
            self.operations[name](request, **arguments)
        except Exception as error:
            request.fail(explain(error, str(arguments.get("path", "The request"))[:300]))
