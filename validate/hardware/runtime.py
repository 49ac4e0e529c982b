"""hip-python with every status checked and every handle freed. Only the child process imports this."""

from __future__ import annotations

import ctypes
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from hip import hip, hiprtc

from waitsim.validation.hardware.job import Device, HipError

if TYPE_CHECKING:
    from waitsim.validation.hardware.buffers import Bytes

_LAUNCH = "hipExtModuleLaunchKernel"
_NO_SYSTEM_FENCE = 0x20000000  # hipEventDisableSystemFence: with the fence, a timed launch flushes the caches
_BUFFER_POINTER, _BUFFER_SIZE, _END = 1, 2, 3  # HIP_LAUNCH_PARAM_*

QueueLaunch = Callable[[int | None, int | None], None]  # takes the start and stop events


def call(function: str, *arguments: Any) -> Any:
    """The output of a HIP or hiprtc function, which hip-python returns after a status that never raises."""
    library = hiprtc if function.startswith("hiprtc") else hip
    status, *outputs = getattr(library, function)(*arguments)
    if int(status) != 0:
        raise HipError(function, status.name)
    return outputs[0] if outputs else None


@contextmanager
def _released(release: Callable[[], object]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        # After a fault every call fails, and the first error is the one that says why.
        with suppress(HipError):
            release()
        raise
    release()


def _text(field: str | bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace") if isinstance(field, bytes) else field


def runtime_version() -> str:
    number = call("hipRuntimeGetVersion")
    return f"{number // 10_000_000}.{number // 100_000 % 100}.{number % 100_000}"


def library_path() -> str | None:
    """The runtime that hip-python has loaded, which need not be the one under ROCM_PATH."""
    with suppress(OSError):
        if found := re.search(
            r" (/.*/libamdhip64[^/\n]*)$", Path("/proc/self/maps").read_text(), re.MULTILINE
        ):
            return found[1]
    return None


@functools.cache
def _launch_function() -> Any:
    """hip-python does not bind it, so it is taken from the library that hip-python loaded."""
    try:
        function = ctypes.CDLL(library_path() or "libamdhip64.so")[_LAUNCH]
    except (OSError, AttributeError) as error:
        raise RuntimeError(f"this HIP runtime lacks {_LAUNCH} ({error})") from None
    sizes = [*[ctypes.c_uint32] * 6, ctypes.c_size_t]
    function.argtypes = [ctypes.c_void_p, *sizes, *[ctypes.c_void_p] * 5, ctypes.c_uint32]
    return function


def devices() -> list[Device]:
    return [device(index) for index in range(call("hipGetDeviceCount"))]


def device(index: int) -> Device:
    try:
        found = call("hipGetDeviceProperties", index)
    except TypeError:  # before hip-python 10 the caller supplies the record
        found = cast(Any, hip).hipDeviceProp_t()
        call("hipGetDeviceProperties", found, index)
    name, target = _text(found.name), _text(found.gcnArchName)
    sizes = found.multiProcessorCount, found.clockRate // 1000, found.totalGlobalMem
    return Device(
        index, name, target, *sizes, _attribute("WallClockRate", index), _attribute("NumberOfXccs", index)
    )


def _attribute(name: str, index: int) -> int:
    """0 if this hip-python or this runtime does not know it."""
    with suppress(AttributeError, HipError):
        attribute = getattr(hip.hipDeviceAttribute_t, f"hipDeviceAttribute{name}")
        return max(int(call("hipDeviceGetAttribute", attribute, index)), 0)
    return 0


def compile_source(source: bytes, name: bytes, options: list[bytes]) -> bytes:
    # hiprtc declares the runtime's names itself, and without ROCm's headers it cannot find this one.
    program = call("hiprtcCreateProgram", source, name, 1, [b"\n"], [b"hip/hip_runtime.h"])
    with _released(lambda: call("hiprtcDestroyProgram", program.createRef())):
        try:
            call("hiprtcCompileProgram", program, len(options), options)
        except HipError as error:
            log = bytearray(call("hiprtcGetProgramLogSize", program) + 1)
            call("hiprtcGetProgramLog", program, log)
            raise HipError(error.function, error.status, _text(bytes(log))) from None
        code = bytearray(call("hiprtcGetCodeSize", program))
        call("hiprtcGetCode", program, code)
    return bytes(code)


class Gpu:
    """One device. What is made through it lives until `stack` closes."""

    def __init__(self, index: int, stack: ExitStack) -> None:
        self._stack = stack
        self._images: list[bytes] = []
        call("hipSetDevice", index)

    def _make(self, function: str, release: str, *arguments: Any) -> Any:
        handle = call(function, *arguments)
        self._stack.enter_context(_released(lambda: call(release, handle)))
        return handle

    def function(self, code_object: bytes, name: str) -> Any:
        self._images.append(code_object)  # the runtime may go on reading it until the module is unloaded
        module = self._make("hipModuleLoadData", "hipModuleUnload", code_object)
        return call("hipModuleGetFunction", module, name.encode())

    def allocate(self, size_bytes: int) -> int:
        return int(self._make("hipMalloc", "hipFree", size_bytes))

    def clear(self, address: int, size_bytes: int) -> None:
        call("hipMemset", address, 0, size_bytes)

    def upload(self, address: int, data: Bytes) -> None:
        call("hipMemcpy", address, data, data.nbytes, hip.hipMemcpyKind.hipMemcpyHostToDevice)

    def download(self, address: int, into: Bytes) -> None:
        call("hipMemcpy", into, address, into.nbytes, hip.hipMemcpyKind.hipMemcpyDeviceToHost)

    def copy(self, address: int, source: int, size_bytes: int) -> None:
        call("hipMemcpy", address, source, size_bytes, hip.hipMemcpyKind.hipMemcpyDeviceToDevice)

    def launcher(
        self, function: Any, grid: Sequence[int], workgroup: Sequence[int], lds_bytes: int, kernarg: bytes
    ) -> QueueLaunch:
        """`grid` is in workgroups, and `lds_bytes` is the dynamic LDS."""
        work_items = [groups * size for groups, size in zip(grid, workgroup, strict=True)]
        data, size = ctypes.create_string_buffer(kernarg), ctypes.c_size_t(len(kernarg))

        def queue(start: int | None, stop: int | None) -> None:
            words = _BUFFER_POINTER, ctypes.addressof(data), _BUFFER_SIZE, ctypes.addressof(size), _END
            extra = (ctypes.c_void_p * len(words))(*words) if kernarg else None
            shape = *work_items, *workgroup, lds_bytes
            if status := _launch_function()(int(function), *shape, None, None, extra, start, stop, 0):
                names = {int(known): known.name for known in hip.hipError_t}
                raise HipError(_LAUNCH, names.get(status, f"status {status}"))

        return queue

    def synchronize(self) -> None:
        call("hipDeviceSynchronize")

    def queue_timed(self, launch: QueueLaunch) -> Callable[[], float]:
        """Queues a launch, and returns what waits for its microseconds.

        The launch itself takes the events, so that no delay of Python's comes between them.
        """
        start, stop = (
            self._make("hipEventCreateWithFlags", "hipEventDestroy", _NO_SYSTEM_FENCE) for _ in range(2)
        )
        launch(int(start), int(stop))

        def elapsed_us() -> float:
            call("hipEventSynchronize", stop)
            return float(1000 * call("hipEventElapsedTime", start, stop))

        return elapsed_us
