"""File names are bytes, while JSON and Postgres want Unicode.

A byte that is not UTF-8 travels as one of the private-use characters U+EF80 to U+EFFF. A name that
really holds such a character travels as that character's three bytes, so no two names collide.
"""

_BYTES = range(0x80, 0x100)
_FROM_WIRE = {0xEF00 + byte: 0xDC00 + byte for byte in _BYTES}
_TO_WIRE = {0xDC00 + byte: chr(0xEF00 + byte) for byte in _BYTES} | {
    point: "".join(chr(0xEF00 + byte) for byte in chr(point).encode()) for point in _FROM_WIRE
}


def to_wire(name: str) -> str:
    return name if name.isascii() else name.translate(_TO_WIRE)


def from_wire(name: str) -> str:
    return name if name.isascii() else name.translate(_FROM_WIRE)
