"""Stands in for `llvm-mc` and `llvm-objdump` with `rocm-llvm-python`, for the options that `llvm` uses.

It runs as a program of its own, because LLVM exits on bad input and must be stopped on an endless macro.
"""

from __future__ import annotations

import ctypes
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TRIPLE = b"amdgcn-amd-amdhsa"
_OBJECT_FILE = 1
_POINTER, _TEXT, _SIZE, _INT = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_int


def _library() -> ctypes.CDLL:
    """The wheel's LLVM, through its C interface, which changes less than the wheel's wrappers."""
    spec = importlib.util.find_spec("rocm.llvm")
    folders = spec.submodule_search_locations if spec else None
    paths = [path for folder in folders or () for path in Path(folder).glob("librocmllvm*")]
    if not paths:
        sys.exit("error: this rocm-llvm-python holds no LLVM library")
    library = ctypes.CDLL(str(paths[0]))
    for part in ("TargetInfo", "Target", "TargetMC", "AsmParser", "AsmPrinter", "Disassembler"):
        library[f"LLVMInitializeAMDGPU{part}"]()
    return library


def _call(library: ctypes.CDLL, name: str, *arguments: Any, returns: Any = _POINTER) -> Any:
    function = library[name]
    function.restype = returns
    result = function(*arguments)
    return _POINTER(result) if returns is _POINTER else result


def _assemble(source: bytes, arch: bytes) -> bytes:
    """The C interface has no assembler, but it compiles a module that holds only inline assembly."""
    llvm = _library()
    target, message, buffer = _POINTER(), _TEXT(), _POINTER()
    _call(llvm, "LLVMGetTargetFromTriple", TRIPLE, ctypes.byref(target), ctypes.byref(message))
    machine = _call(llvm, "LLVMCreateTargetMachine", target, TRIPLE, arch, b"", 0, 0, 0)
    module = _call(llvm, "LLVMModuleCreateWithName", b"input")
    _call(llvm, "LLVMSetTarget", module, TRIPLE)
    _call(llvm, "LLVMSetModuleInlineAsm2", module, source, _SIZE(len(source)))
    outputs = (ctypes.byref(message), ctypes.byref(buffer))
    if _call(
        llvm, "LLVMTargetMachineEmitToMemoryBuffer", machine, module, _OBJECT_FILE, *outputs, returns=_INT
    ):
        sys.exit(f"error: {(message.value or b'').decode(errors='replace')}")
    size = _call(llvm, "LLVMGetBufferSize", buffer, returns=_SIZE)
    return ctypes.string_at(_call(llvm, "LLVMGetBufferStart", buffer), size)


def _listing(path: str, arch: bytes, wanted: range) -> Iterator[str]:
    from elftools.elf.elffile import ELFFile

    llvm = _library()
    context = _call(llvm, "LLVMCreateDisasmCPU", TRIPLE, arch, None, 0, None, None)
    text = ctypes.create_string_buffer(1024)
    with open(path, "rb") as file:
        elf: Any = ELFFile(file)
        table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
        symbols = [symbol for symbol in table.iter_symbols() if symbol.name] if table else []
        yield f"\n{path}:\tfile format elf64-amdgpu"
        for index, section in enumerate(elf.iter_sections()):
            if not section["sh_flags"] & 4:  # not executable
                continue
            yield f"\nDisassembly of section {section.name}:"
            here = [symbol for symbol in symbols if symbol["st_shndx"] == index]
            here.sort(key=lambda symbol: symbol["st_info"]["type"] == "STT_FUNC")
            names = {symbol["st_value"]: symbol.name for symbol in here}
            code, first = section.data(), section["sh_addr"]
            address = max(first, wanted.start)
            while address < min(first + len(code), wanted.stop):
                if address in names:
                    yield f"\n{address:016x} <{names[address]}>:"
                chunk = code[address - first : address - first + 20]
                request = (context, chunk, _SIZE(len(chunk)), _SIZE(address), text, _SIZE(len(text)))
                size = _call(llvm, "LLVMDisasmInstruction", *request, returns=_SIZE)
                words = [chunk[k : k + 4][::-1].hex().upper() for k in range(0, size or 4, 4)]
                instruction = text.value.decode().strip() if size else f".long 0x{words[0].lower()}"
                yield f"\t{instruction:58} // {address:012X}: {' '.join(words)}"
                address += size or 4


def main(tool: str, *words: str) -> None:
    options = dict(word.lstrip("-").split("=", 1) for word in words if word[0] == "-" and "=" in word)
    arch = options["mcpu"].encode()
    if tool == "llvm-mc":
        assembled = _assemble(sys.stdin.buffer.read(), arch)
        sys.stdout.buffer.write(assembled if options["filetype"] == "obj" else b"")
    else:
        wanted = range(int(options.get("start-address", 0)), int(options.get("stop-address", 2**64)))
        sys.stdout.buffer.writelines(f"{line}\n".encode() for line in _listing(words[-1], arch, wanted))


if __name__ == "__main__":
    main(*sys.argv[1:])
