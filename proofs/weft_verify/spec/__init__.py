# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The standards, in executable form. Given ints they compute; given terms they build terms."""
