"""The user's program of the docs' recipes. Its launch compiles for a stand-in driver, and runs nothing."""

import sys

import triton
from small_kernels import Driver, Launchable

sys.path.append("examples")
from triton_kernels import matmul

triton.runtime.driver.set_active(Driver("gfx950"))
a, b, c = (Launchable("torch.float16") for _ in range(3))
matmul.fn.warmup(a, b, c, 512, 512, 512, BM=64, BN=64, BK=32, num_stages=4, grid=(64,))
