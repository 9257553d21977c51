// SPDX-License-Identifier: GPL-2.0 OR MIT
//! C entry points for ring, whose API is Rust only and works in place.

use core::slice;
use ring::aead::{Aad, LessSafeKey, Nonce, Tag, UnboundKey};
use ring::aead::{AES_128_GCM, AES_256_GCM, CHACHA20_POLY1305};

#[no_mangle]
pub extern "C" fn ring_chacha20poly1305_key(key: &[u8; 32]) -> Box<LessSafeKey> {
    let key = UnboundKey::new(&CHACHA20_POLY1305, key).unwrap();
    Box::new(LessSafeKey::new(key))
}

/// Allocates nothing, so that it can be timed.
///
/// # Safety
/// `bytes` points to `len` bytes.
#[no_mangle]
pub unsafe extern "C" fn ring_replace_with_gcm_key(
    key: &mut LessSafeKey,
    bytes: *const u8,
    len: usize,
) {
    let gcm = if len == 16 { &AES_128_GCM } else { &AES_256_GCM };
    *key = LessSafeKey::new(UnboundKey::new(gcm, slice::from_raw_parts(bytes, len)).unwrap());
}

/// # Safety
/// `ad` and `text` point to as many bytes as their lengths say.
#[no_mangle]
pub unsafe extern "C" fn ring_seal(
    key: &LessSafeKey,
    nonce: &[u8; 12],
    ad: *const u8,
    ad_len: usize,
    text: *mut u8,
    len: usize,
    tag: &mut [u8; 16],
) -> bool {
    key.seal_in_place_separate_tag(
        Nonce::assume_unique_for_key(*nonce),
        Aad::from(slice::from_raw_parts(ad, ad_len)),
        slice::from_raw_parts_mut(text, len),
    )
    .map(|computed| tag.copy_from_slice(computed.as_ref()))
    .is_ok()
}

/// # Safety
/// As for `ring_seal`.
#[no_mangle]
pub unsafe extern "C" fn ring_open(
    key: &LessSafeKey,
    nonce: &[u8; 12],
    ad: *const u8,
    ad_len: usize,
    text: *mut u8,
    len: usize,
    tag: &[u8; 16],
) -> bool {
    key.open_in_place_separate_tag(
        Nonce::assume_unique_for_key(*nonce),
        Aad::from(slice::from_raw_parts(ad, ad_len)),
        Tag::from(*tag),
        slice::from_raw_parts_mut(text, len),
        0..,
    )
    .is_ok()
}
