# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Snippets that take more than one instruction, or particular operands."""

from tests.differential import Setup
from weft_verify.x86.flags import CONDITIONS
from weft_verify.x86.operands import RAX, RBX, RCX, RDX, RSP

from .forms import RETURN_ADDRESS_AT, Snippet

# rbx and rdx are pointers, and rcx is 8.
_ON_SECRETS = (
    # Addresses
    "lea rax, [rsi + rdi*8 - 5]",
    "lea rax, [rsi*4 + 0x7fffffff]",
    "lea rax, [rsi + rsi*4]",
    "lea eax, [rsi + rdi*2 - 0x61707865]",
    "lea eax, [rsi]",
    "lea ax, [rsi + rdi + 3]",
    "lea rax, [rbx + rcx*2 - 1]",
    # Pointers
    "sub rdx, rbx",
    "add rbx, 24; sub rbx, rcx; mov rax, [rbx]",
    "cmp rbx, rdx; cmovb rbx, rdx",
    "cmp rdx, rbx; cmovbe rbx, rdx",
    "not rbx; add rbx, rdx",
    "neg rbx; add rbx, rdx",
    "mov [rbx + 8], rdx; mov rax, [rbx + 8]",
    "movq xmm1, rbx; movq rax, xmm1; mov rsi, [rax]; pxor xmm1, xmm1",
    "push rdx; movq xmm1, [rsp]; pop rax; movq [rbx], xmm1; mov rsi, [rbx]; pxor xmm1, xmm1",
    "xor ebx, ebx; sub edx, edx",
    "cmp rsi, rdi; setb bl; movzx ebx, bl",
    # The stack
    "push rax; push -2; push 0x12345678; push [rbx]; pop rsi; pop r9; pop r10; pop rdi",
    "push rbp; mov rbp, rsp; sub rsp, 32; mov [rsp], rsi; leave",
    "push rsp; pop rax",
    # Constants
    "mov rax, [rip + constants + 12]",
    "add rax, [constants + rcx*4 + 1]",
    "cmp dword ptr [rip + constants + 4], 0x1000",
    "mov rax, offset constants + 8; mov rax, [rax]",
    "movabs rax, offset constants + 16; mov rax, [rax]",
    "lea rax, [rip + constants]; mov eax, [rax + 20]",
    "pshufd xmm1, [rip + constants + 16], 0x1b",
    "pshufb xmm1, [rip + constants + 32]",
    "vpaddd zmm1, zmm2, [rip + constants + 64]",
    # One register twice, and the high bytes
    *(f"cmp rsi, rdi; {name} rax, rax" for name in ("add", "adc", "sub", "sbb", "and", "or")),
    "test eax, eax",
    "xor al, al",
    "mulx rax, rax, rsi",
    "mov ah, cl; add ch, ah; movzx esi, ch; xchg al, ah",
    "pxor xmm1, xmm1; pcmpeqd xmm2, xmm2; vpsubq ymm3, ymm4, ymm4",
    # Chains of carries
    "add rax, rsi; adc rdi, r8; adc r9, 0",
    "sub rax, rsi; sbb rdi, r8; sbb r9, -1",
    "xor eax, eax; adcx rsi, rdi; adox r8, r9; adcx r10, rsi; adox r11, r8",
    "add rax, rsi; dec rdi; rol r8, 5; inc r9; adc r10, r11",
    # Jumps
    "jmp 1f; not rax; 1: not rsi",
    "{disp32} jmp 1f; not rax; 1: not rsi",
    "1: add rax, rsi; dec ecx; jnz 1b",
    "jmp __x86_return_thunk; not rax",
    ".byte 0x2e; jmp __x86_return_thunk; not rax",
    "cmp ecx, 8; je __x86_return_thunk; not rax",
    "cmp ecx, 8; jne __x86_return_thunk; not rax",
    # Padding
    "cs mov rax, [rbx]",
    "cs nop word ptr [rax + rax]",
    # Scalars in the mask registers
    *(
        f"kmovq k1, r8; kmovq k2, r8; kmovq k7, r8; kmov{size} k1, {source}; kmov{size} k2, [rbx];"
        f"kmov{size} k7, k2; kmovq r9, k1; kmovq r10, k2; kmovq r11, k7; kmovq k0, r8;"
        f"kmov{size} k3, k0; kmovq r12, k3; kmov{size} {to}, k0; kmov{size} [rbx + 9], k0"
        for size, source, to in [*((size, "esi", "eax") for size in "bwd"), ("q", "rsi", "rax")]
    ),
    "kmovq k1, rbx; kmovq rax, k1; mov rsi, [rax]",
    # Each pair of halves, and the comparison that takes a sign
    *(f"pclmulqdq xmm1, xmm2, {halves}" for halves in (0x00, 0x01, 0x10, 0x11)),
    "pxor xmm1, xmm1; pcmpgtd xmm1, xmm2",
    # Each function of SHA-1's rounds
    *(f"sha1rnds4 xmm1, xmm2, {stage}" for stage in range(4)),
    # Every truth table
    *(f"vpternlogd xmm1, xmm2, xmm3, {table}" for table in range(256)),
)

# rax and rcx are public.
_ON_NUMBERS = tuple(
    f"cmp rax, rcx; {size} j{code} 1f; not rsi; 1:"
    for code in CONDITIONS
    for size in ("{disp8}", "{disp32}")
)


def written():
    stack = {RSP: RETURN_ADDRESS_AT}
    for source in _ON_SECRETS:
        pointers = {} if "mulx" in source else {RBX: 32, RDX: 72}
        yield Snippet(source, f"{source}; ret", Setup(stack | pointers, {RCX: 8}))
    for source in _ON_NUMBERS:
        yield Snippet(source, f"{source} ret", Setup(stack, public_registers={RAX, RCX}))
