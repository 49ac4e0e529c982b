"""Runs LLVM: its programs if they are installed, else the library of `rocm-llvm-python`."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from waitsim.base import limits
from waitsim.base.errors import WaitsimError

TRIPLE = "amdgcn-amd-amdhsa"
TIME_LIMIT_SECONDS = 120
_MEMORY_LIMIT_BYTES = 4 << 30
_FIRST_VERSION = {"gfx90a": 13, "gfx942": 17, "gfx950": 20}
_INCLUDE = re.compile(r"(?i)\.(include|incbin)\b")
_TARGET = re.compile(r"amdgpu[0-9.]+-amd-amdhsa-(?:unknown)?-")
_PLACE = re.compile(r"<(?:stdin|inline asm)>:(\d+)")
_PLACE_PREFIX = re.compile(r"^<[\w ]+>[:0-9 ]*")


class Finished(NamedTuple):
    status: int | None  # None if it ran out of time
    output: bytes
    errors: str


def find_tool(name: str) -> str | None:
    """The newest of the programs called `name` or `name-VERSION` on PATH, or in a ROCm installation."""
    roots = [os.environ[key] for key in ("ROCM_PATH", "ROCM_HOME") if os.environ.get(key)] or ["/opt/rocm"]
    folders = [
        *os.get_exec_path(),
        *(f"{root}/{sub}" for root in roots for sub in ("llvm/bin", "lib/llvm/bin")),
    ]
    return _newest(name, tuple(folders))


@functools.cache
def _newest(name: str, folders: tuple[str, ...]) -> str | None:
    found: dict[str, str] = {}
    for folder in filter(None, folders):
        with contextlib.suppress(OSError):
            for entry in sorted(file for file in os.listdir(folder) if file.startswith(name)):
                path = os.path.join(folder, entry)
                if re.fullmatch(r"(-[0-9.]+)?(\.exe)?", entry[len(name) :]) and shutil.which(path):
                    found.setdefault(os.path.realpath(path), path)
    return max(found.values(), key=_version, default=None)


@functools.cache
def _version(tool: str) -> int:
    match = re.search(r"-(\d+)[0-9.]*$", tool)
    if match is None:
        with contextlib.suppress(WaitsimError):
            match = re.search(r"(?:version|LLD) (\d+)", run([tool, "--version"]).output.decode("latin-1"))
    return int(match[1]) if match else 0


def _has_bindings() -> bool:
    try:
        return importlib.util.find_spec("rocm.llvm") is not None
    except ImportError:
        return False


def _command(tool: str, arch: str, purpose: str, name: str, line: int | None = None) -> list[str]:
    """The start of a command line for `tool`, or for the part of it that `bindings` stands in for."""
    path = find_tool(tool)
    if path and _version(path) >= _FIRST_VERSION[arch]:
        return [path]
    if _has_bindings():
        return [sys.executable, "-P", str(Path(__file__).with_name("bindings.py")), tool]
    found = f"{path} is too old" if path else f"{tool} is neither on PATH nor under ROCM_PATH"
    fix = "install a newer LLVM or ROCm" if path else "install LLVM or ROCm"
    cause = f"{purpose} needs LLVM {_FIRST_VERSION[arch]} or later, and {found}"
    raise WaitsimError(f"{cause}; {fix}, or run: pip install rocm-llvm-python", name, line)


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="waitsim-") as folder:
        yield Path(folder)


def run(
    command: Sequence[str],
    stdin_data: bytes = b"",
    seconds: float = TIME_LIMIT_SECONDS,
    output_bytes: int | None = None,
    memory_bytes: int = _MEMORY_LIMIT_BYTES,
) -> Finished:
    """Run a program in an empty folder, with limits on its time and, on Linux, its memory and output."""
    with scratch_folder() as folder:
        (folder / "in").write_bytes(stdin_data)
        with open(folder / "in") as stdin, open(folder / "out", "w") as out, open(folder / "err", "w") as err:
            environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1", "LLVM_DISABLE_CRASH_REPORT": "1"}
            try:
                process = subprocess.Popen(
                    command, stdin=stdin, stdout=out, stderr=err, cwd=folder, env=environment
                )
            except OSError as error:
                raise WaitsimError(f"cannot run {command[0]}: {error.strerror}") from None
        status = None
        try:
            _confine(process.pid, output_bytes or 8 * limits.current().max_file_mb << 20, memory_bytes)
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = process.wait(seconds)
        finally:
            process.kill()
            process.wait()
        with open(folder / "err", errors="replace") as errors:
            return Finished(status, (folder / "out").read_bytes(), errors.read(1 << 16))


def _confine(pid: int, output_bytes: int, memory_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        wanted = {
            resource.RLIMIT_FSIZE: output_bytes,
            resource.RLIMIT_DATA: memory_bytes,
            resource.RLIMIT_CORE: 0,
        }
        for which, amount in wanted.items():
            with contextlib.suppress(
                OSError, OverflowError, ValueError
            ):  # it has ended, or has a lower limit
                resource.prlimit(pid, which, (amount, amount))


def failure(finished: Finished, doing: str, name: str, lines: Sequence[int] | None = None) -> WaitsimError:
    """LLVM's first error. `lines` gives the user's line for each line that LLVM was given."""
    if finished.status is None:
        return WaitsimError(f"LLVM took too long to {doing} it", name)
    error = re.search(r"(?m)^.*?error: (.*)", finished.errors, re.I)
    if error is None:
        last = finished.errors.strip().rpartition("\n")[2][:200]
        return WaitsimError(
            f"LLVM cannot {doing} it: {last or f'it ended with status {finished.status}'}", name
        )
    place = _PLACE.search(finished.errors, error.start())
    line = int(place[1]) if place else None
    if line is not None and lines:
        line = lines[min(line, len(lines)) - 1]
    return WaitsimError(f"LLVM cannot {doing} it: {_PLACE_PREFIX.sub('', error[1])}", name, line)


def refuse_includes(text: str, name: str, line: int) -> None:
    """`text` is code without comments. An input never makes waitsim open another file."""
    if match := _INCLUDE.search(re.sub(r'"[^"]*"', "", text)):
        cause = f"{match[0]} is not followed; paste that file in, or give the code object"
        raise WaitsimError(cause, name, line)


def expand(text: str, arch: str | None, name: str, line: int) -> Finished:
    """Run the assembler for what the `.print` directives of `text` print. `line` is for messages."""
    command = _command("llvm-mc", "gfx90a", "expanding macros", name, line)  # any version expands macros
    most = limits.current().max_macro_lines
    return run(
        [*command, f"-triple={TRIPLE}", f"-mcpu={arch or 'gfx942'}", "-filetype=null"],
        text.encode(errors="replace"),
        seconds=max(10, most / 200_000),
        output_bytes=max(1 << 20, 64 * most),
        memory_bytes=max(256 << 20, 128 * most),
    )


def assemble(text: str, arch: str, name: str) -> bytes:
    """A relocatable object from assembly as any compiler prints it. `name` stands for it in messages."""
    for number, line in enumerate(text.split("\n"), 1):
        refuse_includes(re.split(r";|//|#", line, maxsplit=1)[0], name, number)
    tool = find_tool("llvm-mc")
    if tool is None or _version(tool) < _FIRST_VERSION[arch]:
        cause = f"assembling needs llvm-mc {_FIRST_VERSION[arch]} or later, on PATH or under ROCM_PATH"
        raise WaitsimError(cause, name)
    target = re.search(r'\.amdgcn_target\s+"([^"]*)"', text)
    features = [
        f"{sign}{feature}" for feature, sign in re.findall(r":(\w+)([+-])", target[1] if target else "")
    ]
    command = [tool, f"-triple={TRIPLE}", f"-mcpu={arch}", f"-mattr={','.join(features)}", "-filetype=obj"]
    # Triton and IREE name the target with a triple that only the newest LLVM knows, and may need it.
    for source in dict.fromkeys((_TARGET.sub(f"{TRIPLE}--", text), text)):
        finished = run(command, source.encode(errors="replace"))
        if finished.status == 0:
            return finished.output
        if "target id" not in finished.errors:
            break
    raise failure(finished, "assemble", name)


def link(relocatable: bytes, name: str = "the object") -> bytes:
    """A loadable code object from what `assemble` gives."""
    tool = find_tool("ld.lld")
    if tool is None:
        raise WaitsimError("linking needs ld.lld, on PATH or under ROCM_PATH", name)
    with scratch_folder() as folder:
        (folder / "in.o").write_bytes(relocatable)
        finished = run(
            [tool, "-shared", "--threads=1", str(folder / "in.o"), "-o", str(folder / "out.hsaco")]
        )
        if finished.status != 0:
            raise failure(finished, "link", name)
        return (folder / "out.hsaco").read_bytes()


def disassemble(
    code_object: bytes, arch: str, name: str, addresses: range | None = None, source_lines: bool = True
) -> str:
    """The `llvm-objdump` listing of a code object or of those addresses, with source lines as comments."""
    command = [
        *_command("llvm-objdump", arch, "reading a code object", name),
        "-d",
        *["-l"] * source_lines,
        f"--mcpu={arch}",
    ]
    if addresses:
        command += [f"--start-address={addresses.start}", f"--stop-address={addresses.stop}"]
    with scratch_folder() as folder:
        (folder / "code").write_bytes(code_object)
        finished = run([*command, str(folder / "code")])
    if finished.status != 0:
        raise failure(
            finished._replace(errors=finished.errors.replace(f"'{folder / 'code'}': ", "")),
            "disassemble",
            name,
        )
    heading = " ".join(Path(name).name.split())
    return finished.output.decode(errors="replace").replace(str(folder / "code"), heading)


def disassemble_words(runs: Sequence[bytes], arch: str, name: str, line: int) -> str:
    """The listing of runs of machine code, laid end to end from address 0. `line` is where the first is."""
    command = _command("llvm-mc", arch, "reading instructions written as data", name, line)
    source = "".join(
        f"run{index}:\n" + "".join(f".long 0x{code[k : k + 4][::-1].hex()}\n" for k in range(0, len(code), 4))
        for index, code in enumerate(runs)
    )
    finished = run([*command, f"-triple={TRIPLE}", f"-mcpu={arch}", "-filetype=obj"], source.encode())
    if finished.status != 0:
        raise failure(finished, "assemble", name, [line])
    return disassemble(finished.output, arch, name)
