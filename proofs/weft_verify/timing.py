# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Which instructions take a time that does not depend on their data, by their makers' word.

Intel's list is "Data Operand Independent Timing Instructions", of 2026-02-23. Arm's is those that
the A64 descriptions of 2026-03 call data-independent-time. Only the entries that the verifier has a
model of are here, as its disassemblers spell them.
"""


def _names(text: str) -> set[str]:
    return set(text.split())


_CONDITIONS = _names("a ae b be e g ge l le ne no np ns o p s")

# These are listed only as they stand.
_INTEL_PLAIN = _names("""
    adc adcx add adox and andn bswap bt btc btr bts cmp cqo dec imul inc kmovb kmovd kmovq kmovw lea
    mov movaps movsb movsq movss movsw movsx movsxd movups movzx mul mulx neg not or pop push rol
    ror rorx sar sbb sha1msg1 sha1msg2 sha1nexte sha1rnds4 sha256msg1 sha256msg2 sha256rnds2 shl
    shld shlx shr shrd shrx stosb stosd stosw sub test xor xorps
""")

# Each is listed with a "v" before it too.
_INTEL_SSE = _names("""
    aesdec aesdeclast aesenc aesenclast aesimc movd movddup movdqa movdqu movq movsd paddd paddq
    paddw palignr pand pandn pblendw pclmulqdq pcmpeqd pcmpgtd pcmpgtq pextrb pextrd pextrq pextrw
    pinsrb pinsrd pinsrq pinsrw pmovsxbd pmovsxbq pmovsxbw pmovsxdq pmovsxwd pmovsxwq pmovzxbd
    pmovzxbq pmovzxbw pmovzxdq pmovzxwd pmovzxwq pmuldq pmulhuw pmulld pmullw pmuludq por pshufb
    pshufd pshufhw pshuflw pslld pslldq psllq psllw psrad psrld psrldq psrlq psrlw psubd psubq
    punpckhbw punpckhdq punpckhqdq punpckhwd punpcklbw punpckldq punpcklqdq punpcklwd pxor
""")

_INTEL_AVX = _names("""
    valignd valignq vbroadcastf128 vbroadcastf32x4 vbroadcastf64x2 vbroadcasti128 vbroadcasti32x4
    vbroadcasti64x2 vbroadcasti64x4 vbroadcastsd vbroadcastss vextractf128 vextracti128
    vextracti32x4 vextracti32x8 vextracti64x2 vextracti64x4 vinsertf128 vinsertf32x4 vinserti128
    vinserti32x4 vinserti32x8 vinserti64x2 vinserti64x4 vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32
    vmovdqu64 vmovdqu8 vpandd vpandnd vpandnq vpandq vpblendd vpbroadcastb vpbroadcastd vpbroadcastq
    vpbroadcastw vperm2f128 vperm2i128 vpermd vpermi2d vpermi2q vpermilps vpermpd vpermps vpermq
    vpermt2d vpermt2q vpmadd52huq vpmadd52luq vpmullq vpord vporq vprold vprolq vprord vprorq
    vpsllvd vpsllvq vpsllvw vpsraq vpsrlvd vpsrlvq vpsrlvw vpternlogd vpternlogq vpxord vpxorq
    vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2 vzeroupper
""")

_ARM_DATA = _names("""
    adc adcs add addp adds addv aesd aese aesimc aesmc and ands asr bcax bfi bfxil bic bics bif bit
    bsl ccmn ccmp cinc cinv cmeq cmgt cmhi cmlt cmn cmp cneg csel cset csetm csinc csinv csneg dup
    eon eor eor3 ext extr lsl lsr madd mla mls mneg mov msub mul mvn neg negs ngc ngcs orn orr pmull
    pmull2 rax1 rev rev16 rev32 rev64 ror sbc sbcs sbfiz sbfx sha1c sha1h sha1m sha1p sha1su0
    sha1su1 sha256h sha256h2
    sha256su0 sha256su1 sha512h sha512h2 sha512su0 sha512su1 shl shll shll2 shrn shrn2 sli smov
    smulh sri sshr ssra sub subs sxtb sxth sxtw tbl tbx trn1 trn2 tst uaddl uaddl2 uaddw uaddw2
    ubfiz ubfx umaddl umlal umlal2 umlsl umlsl2 umov umsubl umulh umull umull2 ushl ushll ushll2
    ushr usra usubl usubl2 usubw usubw2 uxtb uxth uzp1 uzp2 xar xtn xtn2 zip1 zip2
""")

# Arm's promise covers the data of every load and store.
_ARM_TRANSFERS = _names("""
    ld1 ld1r ld2 ld2r ld3 ld3r ld4 ld4r ldnp ldp ldr ldrb ldrh ldrsb ldrsh ldrsw ldur ldurb ldurh
    ldursb ldursh ldursw st1 st2 st3 st4 stnp stp str strb strh stur sturb sturh
""")

_LISTED = {
    "x86": {
        *_INTEL_PLAIN,
        *(stem + condition for stem in ("cmov", "set") for condition in _CONDITIONS),
        *(prefix + name for prefix in ("", "v") for name in _INTEL_SSE),
        *_INTEL_AVX,
    },
    "arm64": _ARM_DATA | _ARM_TRANSFERS,
}

# These are on neither list, and cores have them all the same. They only move or combine bits. Each
# but bzhi and movk is the floating-point form of a listed instruction, with no arithmetic in it.
UNLISTED_FROM_GCC = {"x86": _names("movhps shufps vshufps"), "arm64": _names("fmov movk")}
_UNLISTED_FROM_CLANG = _names("""
    bzhi movlhps unpckhpd unpckhps unpcklps vblendps vextractps vmovapd vmovaps vmovlps vmovss
    vmovupd vmovups vorpd vshufpd vunpckhpd vunpckhps vunpcklpd vunpcklps vxorpd vxorps
""")
_UNLISTED = UNLISTED_FROM_GCC | {"x86": UNLISTED_FROM_GCC["x86"] | _UNLISTED_FROM_CLANG}

# These take only constants, addresses and conditions, which the proofs require to be public.
_CONTROL = {
    "x86": {"call", "ret", "leave", "jmp", "nop", "endbr64", *(f"j{c}" for c in _CONDITIONS)},
    "arm64": _names("adrp autiasp b bl bti cbnz cbz movi mvni nop paciasp ret tbnz tbz"),
}


def is_listed(architecture: str, mnemonic: str) -> bool:
    return mnemonic in _LISTED[architecture]


def is_control(architecture: str, mnemonic: str) -> bool:
    return mnemonic.partition(".")[0] in _CONTROL[architecture]


def may_run_on_secrets(architecture: str, mnemonic: str) -> bool:
    """Given an Instruction's mnemonic."""
    return (
        is_listed(architecture, mnemonic)
        or mnemonic in _UNLISTED[architecture]
        or is_control(architecture, mnemonic)
    )
