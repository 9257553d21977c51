// SPDX-License-Identifier: GPL-2.0 OR MIT
//! Naming a crate puts its C and assembly into the static library.

#[cfg(feature = "aws-lc")]
extern crate aws_lc_sys;
#[cfg(feature = "hacl")]
extern crate libcrux_hacl;
#[cfg(feature = "libjade")]
extern crate libjade_sys;
#[cfg(feature = "ring")]
mod ring_curves;
#[cfg(feature = "ring")]
mod ring_exports;
