"""Triton kernels that compile quickly, and stand-ins for a torch tensor and a GPU's driver."""

from dataclasses import dataclass
from types import SimpleNamespace

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@dataclass
class Tensor:
    dtype: str = "torch.float32"
    address: int = 4096
    size_bytes: int = 1 << 20

    def data_ptr(self):
        return self.address

    def untyped_storage(self):
        return SimpleNamespace(nbytes=lambda: self.size_bytes)


class Launchable(Tensor):
    """Without torch, Triton itself learns a buffer's size only this way."""

    def ptr_range(self):
        return self.size_bytes


@dataclass
class Driver:
    arch: str

    def get_current_device(self):
        return self.arch

    def get_current_stream(self, device):
        return 0

    def get_current_target(self):
        return GPUTarget("hip" if self.arch.startswith("gfx") else "cuda", self.arch, 64)


@triton.jit
def row_sum(x, out, width, stride, scale, BLOCK: tl.constexpr):
    tl.static_assert(BLOCK >= 64, "a block is at least a wave")
    total = tl.zeros((BLOCK,), tl.float32)
    for start in range(0, width, BLOCK):
        total += tl.load(x + tl.program_id(0) * width + (start + tl.arange(0, BLOCK)) * stride)
    tl.store(out + tl.program_id(0), tl.sum(total) * scale)


@gluon.jit
def gluon_copy(x, out, BLOCK: gl.constexpr, SLOTS: gl.constexpr):
    layout: gl.constexpr = gl.BlockedLayout([BLOCK // 256], [64], [4], [0])
    ring = gl.allocate_shared_memory(gl.float32, [SLOTS, BLOCK], gl.SwizzledSharedLayout(1, 1, 1, [0]))
    index = gl.program_id(0) * BLOCK + gl.arange(0, BLOCK, layout)
    slot = ring.index(gl.program_id(0) % SLOTS)
    slot.store(gl.load(x + index))
    gl.store(out + index, slot.load(layout))
