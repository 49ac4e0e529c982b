"""hip-python with every status checked and every handle freed. Only the child process imports this."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any, cast

from hip import hip, hiprtc

from waitsim.validation.hardware.job import Device, HipError

if TYPE_CHECKING:
    from waitsim.validation.hardware.buffers import Bytes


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


def devices() -> list[Device]:
    return [_device(index) for index in range(call("hipGetDeviceCount"))]


def _device(index: int) -> Device:
    try:
        found = call("hipGetDeviceProperties", index)
    except TypeError:  # before hip-python 10 the caller supplies the record
        found = cast(Any, hip).hipDeviceProp_t()
        call("hipGetDeviceProperties", found, index)
    name, target = _text(found.name), _text(found.gcnArchName)
    return Device(
        index, name, target, found.multiProcessorCount, found.clockRate // 1000, found.totalGlobalMem
    )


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
        call("hipSetDevice", index)

    def _make(self, function: str, release: str, *arguments: Any) -> Any:
        handle = call(function, *arguments)
        self._stack.enter_context(_released(lambda: call(release, handle)))
        return handle

    def function(self, code_object: bytes, name: str) -> Any:
        self._image = code_object  # the runtime may go on reading it until the module is unloaded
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

    def launcher(self, function: Any, shape: Sequence[int], kernarg: bytes) -> Callable[[], None]:
        """What queues one launch. `shape` is the grid, the workgroup and the dynamic LDS."""

        # hip-python would align separate values by its own rule. One struct goes through byte for byte.
        class Kernarg(ctypes.Structure):
            _fields_ = (("data", ctypes.c_ubyte * len(kernarg)),)

        extra = (Kernarg.from_buffer_copy(kernarg),) if kernarg else None
        return lambda: call("hipModuleLaunchKernel", function, *shape, None, None, extra)

    def synchronize(self) -> None:
        call("hipDeviceSynchronize")

    def times_us(self, launch: Callable[[], None], repeats: int) -> list[float]:
        """All launches are queued before any is awaited, so that the GPU need not wait for Python."""
        pairs = [[self._make("hipEventCreate", "hipEventDestroy") for _ in range(2)] for _ in range(repeats)]
        for start, stop in pairs:
            call("hipEventRecord", start, None)
            launch()
            call("hipEventRecord", stop, None)
        call("hipEventSynchronize", pairs[-1][1])
        return [1000 * call("hipEventElapsedTime", start, stop) for start, stop in pairs]
