"""HIP kernels in many styles, compiled now, as they are and with a barrier taken out."""

import functools
import re
import subprocess
from pathlib import Path

import pytest

import waitsim
from support import program
from waitsim.sim.asm.inputs import Assembly

SOURCE = Path(__file__).parent / "kernels.hip"
KERNELS = re.findall(r"^KERNEL (\w+)", SOURCE.read_text(), re.M)
# What clang 22 makes of this one does not meet the ordering rules, so it has a test of its own.
EXCEPTIONS = ("stencil",)
# Its copy is unrolled into three loops that lanes leave one by one, and is proved only for a known n.
ARGUMENTS = {"cooperative_copy": {16: 1500}}
SLOW_WHEN_BROKEN = ("bitonic_sort", "cooperative_copy")


@functools.cache
def compiled(*flags):
    command = ["-x", "hip", "--offload-arch=gfx950", "--offload-device-only", "-nogpuinc", "-nogpulib", "-O3"]
    words = [program("clang-22"), *command, *flags, "-S", "-o", "-", SOURCE]
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def verdict(text, name):
    return waitsim.check(Assembly(text), kernel=name, args=ARGUMENTS.get(name)).verdict


def drained_at_barriers(text):
    return text.replace("\ts_barrier", "\ts_waitcnt vmcnt(0) lgkmcnt(0)\n\ts_barrier")


@pytest.mark.parametrize("name", [each for each in KERNELS if each not in EXCEPTIONS])
def test_a_correct_kernel_is_safe(name):
    assert verdict(compiled(), name) == "safe"


@pytest.mark.parametrize("name", [each for each in KERNELS if each not in SLOW_WHEN_BROKEN])
def test_a_kernel_without_its_barrier_is_not_safe(name):
    assert verdict(drained_at_barriers(compiled("-DBROKEN")), name) != "safe"


@pytest.mark.parametrize("name", EXCEPTIONS)
def test_only_a_wait_before_a_barrier_is_missing(name):
    """In `stencil` the loop's first barrier has none."""
    assert verdict(compiled(), name) != "safe"
    assert verdict(drained_at_barriers(compiled()), name) == "safe"
