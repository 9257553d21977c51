# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Facts about the specifications alone, which tie a contract to its standard."""

from itertools import product

from .failure import Refuted
from .spec import ghash


def ghash_is_polyval() -> None:
    """A step of ghash.absorb() is one of SP 800-38D's GHASH, whose hash it holds big-endian.

    Both sides are linear in the block and in H, so the pairs of single bits stand for all.
    """
    units = [1 << i for i in range(128)]
    keys = {h: ghash.key_of(int.from_bytes(h.to_bytes(16, "big"), "little")) for h in units}
    for x, h in product(units, units):
        if ghash.dot(x, keys[h]) != ghash.multiply(x, h):
            raise Refuted("dot() is not GHASH's multiplication")
