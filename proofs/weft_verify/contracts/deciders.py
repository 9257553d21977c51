# SPDX-License-Identifier: GPL-2.0 OR MIT
"""How the results of each tier's AES and GHASH are compared with the specification's."""

from collections.abc import Callable

from .. import circuits, linear, polyval
from ..build import Tier
from ..holes import without_holes
from ..terms import Value
from .contract import Same


def same_text(tier: Tier) -> Same:
    """For a word of text, of a round key or of a tweak."""
    if tier.name == "generic":
        return circuits.same
    return linear.same


def _same_with_holes(found: Value, right: Value, powers: tuple[Value, ...]) -> bool:
    return polyval.same(without_holes(found), right, tuple(map(without_holes, powers)))


def same_hash(tier: Tier) -> Callable[[Value, Value, tuple[Value, ...]], bool]:
    """For 128 bits, given values that are known to be the key's first powers."""
    return _same_with_holes if tier.name == "generic" else polyval.same
