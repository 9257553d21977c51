# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Times whole requests in User-Mode Linux, before and after Weft's load."""
