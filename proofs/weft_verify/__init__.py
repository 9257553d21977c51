# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Checks the machine code of Weft's cores against their contracts."""
