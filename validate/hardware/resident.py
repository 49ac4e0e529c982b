"""A job on the device: its buffers filled, its kernel launched. Only the child process imports this."""

from __future__ import annotations

import hashlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from waitsim.base.files import read_bytes
from waitsim.validation.hardware.buffers import DTYPES, FileBuffer, parse_buffer, write_array
from waitsim.validation.hardware.job import WARM_LAUNCHES, HipError, Job, output_path, read_json
from waitsim.validation.hardware.runtime import Gpu, QueueLaunch, device

_DOWNLOAD_BYTES = 2**24
_ROTATED_BYTES = 2**32
_MOST_SETS = 32
_OUT_OF_MEMORY = "hipErrorOutOfMemory"
_PROBE_WORK_ITEMS = 64


class _ResidentLaunch:
    """A job's kernel and buffers on the device."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.job = job = Job(**read_json(path))
        self.gpu = Gpu(job.device, stack)
        self._function = self.gpu.function(read_bytes(path.parent / job.code_object), job.kernel)
        parsed = {int(offset): parse_buffer(text, path.parent) for offset, text in job.buffers.items()}
        self.buffers = {offset: buffer for offset, buffer in parsed.items() if buffer is not None}
        self.addresses = self._allocate()
        self.queue = self._launcher(self.addresses)

    def _allocate(self) -> dict[int, int]:
        return {offset: self.gpu.allocate(buffer.size_bytes) for offset, buffer in self.buffers.items()}

    def _launcher(self, addresses: dict[int, int]) -> QueueLaunch:
        job, kernarg = self.job, bytearray.fromhex(self.job.kernarg_hex)
        for offset, address in addresses.items():
            kernarg[offset : offset + 8] = address.to_bytes(8, "little")
        return self.gpu.launcher(
            self._function, job.grid, job.workgroup, job.dynamic_lds_bytes, bytes(kernarg)
        )

    def rotation(self) -> list[QueueLaunch]:
        """Launches on these buffers and on copies of them: one for each repeat, as far as there is room."""
        size_bytes = sum(buffer.size_bytes for buffer in self.buffers.values())
        launches = [self.queue]
        while len(launches) < min(self.job.repeats, _MOST_SETS, _ROTATED_BYTES // max(size_bytes, 1)):
            try:
                addresses = self._allocate()
            except HipError as error:
                if error.status != _OUT_OF_MEMORY:
                    raise
                break
            for offset, address in addresses.items():
                self.gpu.copy(address, self.addresses[offset], self.buffers[offset].size_bytes)
            launches.append(self._launcher(addresses))
        return launches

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
            self.queue(None, None)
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


class _ClockProbe:
    """Reads the clock just after the launches that are queued before it."""

    def __init__(self, gpu: Gpu, code_object: bytes, device_index: int) -> None:
        self._gpu, self._wall_clock_mhz = gpu, device(device_index).wall_clock_mhz
        self._records = np.zeros((_PROBE_WORK_ITEMS, 4), np.uint32)
        self._address = gpu.allocate(self._records.nbytes)
        function, kernarg = gpu.function(code_object, "clock_probe"), self._address.to_bytes(8, "little")
        self._queue = gpu.launcher(function, (1, 1, 1), (_PROBE_WORK_ITEMS, 1, 1), 0, kernarg)
        self.read_mhz()  # a first launch loads the code, and the GPU would fall idle meanwhile

    def read_mhz(self) -> float | None:
        self._queue(None, None)
        self._gpu.synchronize()
        self._gpu.download(self._address, self._records.reshape(-1).view(np.uint8))
        cycles, ticks, _, ran = self._records[0].tolist()
        return round(self._wall_clock_mhz * cycles / ticks, 1) if ran == 1 and ticks else None


def _time_cold(launch: _ResidentLaunch, probe: _ClockProbe | None) -> dict[str, Any]:
    """Each launch has buffers that nothing has touched since the caches were last overwritten."""
    gpu, job = launch.gpu, launch.job
    try:
        scratch = gpu.allocate(job.evict_bytes)
    except HipError as error:
        if error.status != _OUT_OF_MEMORY:
            raise
        return {"cold_problem": f"cold launches need {job.evict_bytes >> 20:,} MiB more of free memory"}
    rotation, pending = launch.rotation(), []
    for repeat in range(job.repeats):
        if repeat % len(rotation) == 0:
            gpu.clear(scratch, job.evict_bytes)
        pending.append(gpu.queue_timed(rotation[repeat % len(rotation)]))
    clock_mhz = probe.read_mhz() if probe else None
    return {"cold_times_us": [elapsed_us() for elapsed_us in pending], "cold_clock_mhz": clock_mhz}


def time(path: Path) -> dict[str, Any]:
    """Launch twice from fresh inputs to digest the outputs, then time warm launches and cold ones."""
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
        job, gpu, probe = launch.job, launch.gpu, None
        if job.clock_probe is not None:
            probe = _ClockProbe(gpu, read_bytes(path.parent / job.clock_probe), job.device)
        for _ in range(WARM_LAUNCHES):
            launch.queue(None, None)
        pending = [gpu.queue_timed(launch.queue) for _ in range(job.repeats)]
        reply: dict[str, Any] = {"clock_mhz": probe.read_mhz() if probe else None}
        reply["times_us"] = [elapsed_us() for elapsed_us in pending]
        if job.evict_bytes:
            reply |= _time_cold(launch, probe)
    return reply | {"digests": {at: [before[at], first[at], second[at]] for at in before}}


def warm(path: Path) -> dict[str, Any]:
    with ExitStack() as stack:
        launch = _ResidentLaunch(path, stack)
        launch.fill()
        launch.run(WARM_LAUNCHES + 1)
    return {}
