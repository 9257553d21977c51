// SPDX-License-Identifier: GPL-2.0 OR MIT
//! C entry points for ring's curves.

// Only its generators for tests can give key agreement a chosen private key.
#![allow(deprecated)]

use core::slice;
use ring::agreement::{self, EphemeralPrivateKey, ECDH_P256, X25519};
use ring::signature::{EcdsaKeyPair, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use ring::signature::{ECDSA_P256_SHA256_FIXED, ECDSA_P256_SHA256_FIXED_SIGNING, ED25519};
use ring::test::rand::{FixedByteRandom, FixedSliceRandom};

/// Stands in for the system call that feeds the hash of an ECDSA nonce.
const ENTROPY: FixedByteRandom = FixedByteRandom { byte: 1 };

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Bytes {
    start: *const u8,
    len: usize,
}

impl Bytes {
    unsafe fn get<'a>(self) -> &'a [u8] {
        slice::from_raw_parts(self.start, self.len)
    }
}

unsafe fn output(out: *mut u8, bytes: &[u8]) {
    out.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
}

fn private_key(p256: bool, key: &[u8; 32]) -> EphemeralPrivateKey {
    let curve = if p256 { &ECDH_P256 } else { &X25519 };
    EphemeralPrivateKey::generate(curve, &FixedSliceRandom { bytes: key }).unwrap()
}

/// # Safety
/// Here and below, `out` has room for the result and each `Bytes` is readable.
#[no_mangle]
pub unsafe extern "C" fn ring_public_key(p256: bool, out: *mut u8, key: &[u8; 32]) -> bool {
    private_key(p256, key)
        .compute_public_key()
        .map(|public| output(out, public.as_ref()))
        .is_ok()
}

#[no_mangle]
pub unsafe extern "C" fn ring_agree(p256: bool, out: *mut u8, key: &[u8; 32], peer: Bytes) -> bool {
    let key = private_key(p256, key);
    let peer = agreement::UnparsedPublicKey::new(key.algorithm(), peer.get());
    agreement::agree_ephemeral(key, &peer, |shared| output(out, shared)).is_ok()
}

#[no_mangle]
pub unsafe extern "C" fn ring_ed25519_public_key(out: *mut u8, seed: &[u8; 32]) -> bool {
    Ed25519KeyPair::from_seed_unchecked(seed)
        .map(|pair| output(out, pair.public_key().as_ref()))
        .is_ok()
}

#[no_mangle]
pub extern "C" fn ring_ed25519_key(seed: &[u8; 32]) -> Box<Ed25519KeyPair> {
    Box::new(Ed25519KeyPair::from_seed_unchecked(seed).unwrap())
}

#[no_mangle]
pub unsafe extern "C" fn ring_ed25519_sign(key: &Ed25519KeyPair, out: *mut u8, message: Bytes) {
    output(out, key.sign(message.get()).as_ref());
}

#[no_mangle]
pub extern "C" fn ring_ecdsa_key(key: &[u8; 32]) -> Box<EcdsaKeyPair> {
    let public = private_key(true, key).compute_public_key().unwrap();
    let scheme = &ECDSA_P256_SHA256_FIXED_SIGNING;
    let pair =
        EcdsaKeyPair::from_private_key_and_public_key(scheme, key, public.as_ref(), &ENTROPY);
    Box::new(pair.unwrap())
}

#[no_mangle]
pub unsafe extern "C" fn ring_ecdsa_sign(key: &EcdsaKeyPair, out: *mut u8, message: Bytes) -> bool {
    key.sign(&ENTROPY, message.get())
        .map(|signature| output(out, signature.as_ref()))
        .is_ok()
}

#[no_mangle]
pub unsafe extern "C" fn ring_verify(
    p256: bool,
    key: Bytes,
    message: Bytes,
    signature: &[u8; 64],
) -> bool {
    let key = if p256 {
        UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, key.get())
    } else {
        UnparsedPublicKey::new(&ED25519, key.get())
    };
    key.verify(message.get(), signature).is_ok()
}
