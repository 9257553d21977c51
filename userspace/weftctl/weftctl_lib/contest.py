# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The timing device of weft_bench.ko, and the requests that it can make."""

from collections.abc import Sequence
from typing import BinaryIO, NamedTuple

from .algorithms import Algorithm

DEVICE = "/dev/weft_bench"
DIRECTIONS = ("encrypt", "decrypt")
LAYOUTS = ("flat", "pages")
# ESP's header and IV, which every AEAD here accepts.
HEADER_BYTES, IV_BYTES = 8, 8


class Request(NamedTuple):
    bytes: int
    # None for a hash and for the curves.
    direction: str | None = None
    layout: str = "flat"

    def label(self, name: str) -> str:
        """The name, and what is unusual about the request."""
        return (
            name + " decrypt" * (self.direction == "decrypt") + " pages" * (self.layout != "flat")
        )


def requests_for(
    algorithm: Algorithm,
    sizes: Sequence[int] | None,
    directions: Sequence[str],
    layouts: Sequence[str],
) -> list[Request]:
    """Each combination, as far as the algorithm's type has it."""
    if algorithm.type in ("kpp", "sig"):
        return [Request(0)]
    return [
        Request(size, direction, layout)
        for layout in (LAYOUTS[:1] if algorithm.type == "cipher" else layouts)
        for direction in ([None] if algorithm.type == "hash" else directions)
        for size in sizes or algorithm.sizes
    ]


class Contest:
    """One or two contenders, which take turns. They last while the device is open."""

    def __init__(self, device: BinaryIO) -> None:
        self.device = device

    def _ask(self, command: str) -> str:
        self.device.write(command.encode())
        return self.device.read(4096).decode()

    def add(self, type: str, name: str, associated: int = 0, key: bytes = b"") -> str:
        """Returns the driver that the name gets."""
        return self._ask(f"add {type} {name} {associated} {key.hex()}")

    def add_algorithm(self, algorithm: Algorithm, name: str) -> str:
        # An IV generator counts the IV as part of the text.
        generates_iv = name.startswith(("seqiv(", "echainiv("))
        associated = HEADER_BYTES + IV_BYTES * (not generates_iv)
        return self.add(
            algorithm.type, name, associated * (algorithm.type == "aead"), algorithm.key
        )

    def time(self, request: Request, microseconds: int) -> list[float]:
        """The nanoseconds of one request, for each contender."""
        direction = request.direction or DIRECTIONS[0]
        reply = self._ask(f"time {request.bytes} {microseconds} {direction} {request.layout}")
        return [int(picoseconds) / 1000 for picoseconds in reply.split()]
