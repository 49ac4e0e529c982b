"""A filter that gives IREE's kernels source lines. docs/inputs.md shows where it goes.

IREE keeps each operation's location, but LLVM drops those of a function that has no debug scope. This reads
MLIR as `--compile-to=executable-targets --mlir-print-debuginfo` prints it, and gives each function one.
"""

import itertools
import re
import sys

CALL_SITE = re.compile(r'callsite\(("[^"]*":\d+:\d+) at "[^"]*":\d+:\d+\)')
FUNCTION = re.compile(r"^( *)llvm\.func [^\n@]*@(\w+)[^\n]*\{\n.*?^\1\} loc\(([^\n]*)\)$", re.M | re.S)
numbers = itertools.count(1_000_000)  # past those of the distinct attributes that the input has


def with_scope(function):
    name, location = function[2], function[3]
    if not (path := re.search(r'"[^"]*"', location)):
        return function[0]
    file = f'#llvm.di_file<{path[0]} in "">'
    unit = (
        f"#llvm.di_compile_unit<id = distinct[{next(numbers)}]<>, sourceLanguage = DW_LANG_C, file = {file}, "
        "isOptimized = true, emissionKind = LineTablesOnly>"
    )
    scope = (
        f"#llvm.di_subprogram<id = distinct[{next(numbers)}]<>, compileUnit = {unit}, scope = {file}, "
        f'name = "{name}", file = {file}, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>'
    )
    return f"{function[0].removesuffix(f'{location})')}fused<{scope}>[{location}])"


text, replaced = sys.stdin.read(), True
while replaced:  # the innermost location of an inlined operation is the one in the source
    text, replaced = CALL_SITE.subn(r"\1", text)
sys.stdout.write(FUNCTION.sub(with_scope, text))
