"""A job on the device: its buffers filled, its kernel launched. Only the child process imports this."""

from __future__ import annotations

import hashlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from waitsim.base.files import read_bytes
from waitsim.validation.hardware.buffers import DTYPES, FileBuffer, parse_buffer, write_array
from waitsim.validation.hardware.job import WARM_LAUNCHES, Job, output_path, read_json
from waitsim.validation.hardware.runtime import Gpu

_DOWNLOAD_BYTES = 2**24


class _ResidentLaunch:
    """A job's kernel and buffers on the device."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.job = job = Job(**read_json(path))
        self.gpu = Gpu(job.device, stack)
        function = self.gpu.function(read_bytes(path.parent / job.code_object), job.kernel)
        parsed = {int(offset): parse_buffer(text, path.parent) for offset, text in job.buffers.items()}
        self.buffers = {offset: buffer for offset, buffer in parsed.items() if buffer is not None}
        self.addresses = {offset: self.gpu.allocate(b.size_bytes) for offset, b in self.buffers.items()}
        kernarg = bytearray.fromhex(job.kernarg_hex)
        for offset, address in self.addresses.items():
            kernarg[offset : offset + 8] = address.to_bytes(8, "little")
        shape = (*job.grid, *job.workgroup, job.dynamic_lds_bytes)
        self.queue = self.gpu.launcher(function, shape, bytes(kernarg))

    def fill(self) -> None:
        for offset, buffer in self.buffers.items():
            address = self.addresses[offset]
            if buffer.is_zero:
                self.gpu.clear(address, buffer.size_bytes)
                continue
            for chunk in buffer.chunks(seed=offset):
                self.gpu.upload(address, chunk)
                address += chunk.nbytes
        self.gpu.synchronize()

    def run(self, times: int = 1) -> None:
        for _ in range(times):
            self.queue()
        self.gpu.synchronize()

    def digests(self) -> dict[int, str]:
        found = {}
        for offset, buffer in self.buffers.items() if self.job.digest else ():
            digest, size_bytes = hashlib.sha256(), buffer.size_bytes
            for start in range(0, size_bytes, _DOWNLOAD_BYTES):
                chunk = np.empty(min(_DOWNLOAD_BYTES, size_bytes - start), np.uint8)
                self.gpu.download(self.addresses[offset] + start, chunk)
                digest.update(chunk.data)
            found[offset] = digest.hexdigest()
        return found

    def save(self, offset: int, path: Path) -> None:
        buffer = self.buffers[offset]
        if isinstance(buffer, FileBuffer):
            array = np.empty(buffer.load().shape, buffer.load().dtype)
        else:
            array = np.empty(buffer.count, DTYPES[buffer.dtype])
        self.gpu.download(self.addresses[offset], array.reshape(-1).view(np.uint8))
        write_array(path, array)


def time(path: Path) -> dict[str, Any]:
    """Launch twice from fresh inputs to digest the outputs, then time warm launches."""
    with ExitStack() as stack:
        launch = _ResidentLaunch(path, stack)
        launch.fill()
        before = launch.digests()
        launch.run()
        first = launch.digests()
        launch.fill()
        launch.run()
        second = launch.digests()
        for offset in launch.job.keep:
            if not launch.job.digest or second[offset] != before[offset]:
                launch.save(offset, output_path(path, offset))
        for _ in range(WARM_LAUNCHES):
            launch.queue()
        times_us = launch.gpu.times_us(launch.queue, launch.job.repeats)
    return {"times_us": times_us, "digests": {at: [before[at], first[at], second[at]] for at in before}}


def warm(path: Path) -> dict[str, Any]:
    with ExitStack() as stack:
        launch = _ResidentLaunch(path, stack)
        launch.fill()
        launch.run(WARM_LAUNCHES + 1)
    return {}
