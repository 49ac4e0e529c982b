"""Compiles a Triton function for an AMD GPU that need not be there, as its launch would.

A `@triton.jit` function cannot be sent to another process, least of all from a notebook. So the front end,
which is quick, runs where the function lives, and workers compile its IR.
"""

from __future__ import annotations

import dataclasses
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.models.sweep.triton_arguments import UnknownScalar, numbers_in, stand_in
from waitsim.sim.asm.inputs import TritonAssembly, as_input
from waitsim.sim.asm.llvm import scratch_folder
from waitsim.sim.target.counters import WAVE_SIZE

_OLDEST_TRITON = (3, 5)
_EXPLAINED_ON_STDERR = ("error encountered during parsing",)


class DoesNotCompile(WaitsimError):
    """Triton refuses this configuration."""


@dataclass(frozen=True)
class TritonSource:
    """One configuration, after the front end."""

    name: str
    ir: str
    is_gluon: bool
    arch: str
    options: Mapping[str, Any]
    constants: Mapping[str, object]


@dataclass(frozen=True)
class Specialisation:
    source: TritonSource
    meta: Mapping[str, Any]  # what a grid function is given
    numbers: Mapping[str, int | float]


def is_triton_function(target: object) -> bool:
    return any(
        kind.__name__ == "KernelInterface" and kind.__module__.startswith("triton")
        for kind in type(target).__mro__
    )


def _triton() -> Any:
    try:
        import triton
        import triton.backends.compiler
    except ImportError:
        raise WaitsimError("compiling needs Triton: pip install 'waitsim[triton]'") from None
    if tuple(map(int, re.findall(r"\d+", triton.__version__)[:2])) < _OLDEST_TRITON:
        oldest = ".".join(map(str, _OLDEST_TRITON))
        cause = f"compiling needs Triton {oldest} or later, not {triton.__version__}"
        raise WaitsimError(f"{cause}; sweep its cache folder instead")
    return triton


def _target(arch: str) -> Any:
    return _triton().backends.compiler.GPUTarget("hip", arch, WAVE_SIZE)


def layers_of(function: Any) -> list[Any]:
    """Its `autotune` and `heuristics` decorators from the outside in, and last the `jit` function."""
    layers = [function]
    while not isinstance(layers[-1], _triton().JITFunction):
        if not is_triton_function(inner := getattr(layers[-1], "fn", None)):
            raise WaitsimError("this Triton function cannot be compiled; is TRITON_INTERPRET set?")
        layers.append(inner)
    return layers


def option_defaults(arch: str) -> dict[str, Any]:
    """What a launch takes besides the function's arguments, such as `num_warps`."""
    backend = _triton().compiler.make_backend(_target(arch))
    options = backend.parse_options({})
    return {field.name: getattr(options, field.name) for field in dataclasses.fields(options)}


def specialised(
    function: Any, args: Mapping[str, Any], config: Mapping[str, Any], arch: str
) -> Specialisation:
    """What `function[grid](**args, **config)` would compile. Triton's own binder decides that."""
    triton = _triton()
    *decorators, jit = layers_of(function)
    runtime = {parameter.name for parameter in jit.params if not parameter.is_constexpr}
    meta = {**args, **config}
    meta |= {name: stand_in(name, meta[name]) for name in runtime if isinstance(meta.get(name), str)}
    for decorator in decorators:
        for name, heuristic in getattr(decorator, "values", {}).items():
            try:
                meta[name] = heuristic(dict(meta))
            except Exception as error:
                cause = f"the heuristic for {name} raised {type(error).__name__}: {error}"
                raise WaitsimError(f"{cause}; give what it reads as a number or a tensor") from None
    keywords = meta | {name: stand_in(name, meta[name]) for name in runtime & meta.keys()}
    unknown = {name: value.type for name, value in keywords.items() if isinstance(value, UnknownScalar)}
    keywords |= dict.fromkeys(unknown, 0)
    keywords["debug"] = keywords.get("debug", jit.debug) or triton.knobs.runtime.debug

    target = _target(arch)
    backend = triton.compiler.make_backend(target)
    binder = triton.runtime.jit.create_function_from_signature(jit.signature, jit.params, backend)
    bound, kinds, extra = binder(**keywords)
    kinds = [
        (unknown[name], None) if name in unknown else kind for name, kind in zip(bound, kinds, strict=True)
    ]
    try:
        options, signature, constexprs, attributes = jit._pack_args(backend, keywords, bound, kinds, extra)
        ir = _front_end(
            _source_class(jit.is_gluon())(jit, signature, constexprs, attributes), backend, options
        )
    except (triton.TritonError, AssertionError, ValueError, RuntimeError) as error:
        raise DoesNotCompile(_first_cause(error, jit)) from None
    constants = {
        jit.arg_names[path[0]]: value if isinstance(value, int | float) else str(value)
        for path, value in constexprs.items()
        if len(path) == 1
    }
    return Specialisation(
        TritonSource(jit.__name__, ir, jit.is_gluon(), arch, dict(vars(options)), constants),
        {name: meta.get(name, value) for name, value in bound.items()},
        dict(pair for name in sorted(runtime - unknown.keys()) for pair in numbers_in(name, bound[name])),
    )


def _source_class(is_gluon: bool) -> Any:
    if is_gluon:
        from triton.experimental.gluon._runtime import GluonASTSource

        return GluonASTSource
    return _triton().compiler.ASTSource


def _front_end(source: Any, backend: Any, options: Any) -> str:
    from triton._C.libtriton import ir

    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    helpers = backend.get_codegen_implementation(options), backend.get_module_map()
    return str(source.make_ir(backend.target, options, *helpers, context))


def _first_cause(error: BaseException, jit: Any = None) -> str:
    """One line. Triton wraps an error once for each function that it passes through, and quotes each."""
    place = ""
    if jit is not None and (line := getattr(getattr(error, "node", None), "lineno", None)):
        first = getattr(jit, "def_file_line_number", jit.starting_line_number)
        place = f" at line {first + line - 1}"
    while error.__cause__ is not None:
        error = error.__cause__
    message = str(getattr(error, "error_message", None) or ("" if hasattr(error, "node") else error))
    if type(error).__name__ == "CompileTimeAssertionFailure":
        message = f"static_assert failed: {message}".removesuffix(": ")
    if message in _EXPLAINED_ON_STDERR:
        message = "its IR is invalid, as Triton explains on standard error"
    return f"Triton cannot compile it{place}: {' '.join(message.split())[:300] or type(error).__name__}"


def compiled(source: TritonSource) -> TritonAssembly:
    """Triton caches the result, under a key of its own."""
    triton = _triton()
    from triton._C.libtriton import ir

    class AfterFrontEnd(_source_class(source.is_gluon)):  # type: ignore[misc]
        def hash(self) -> str:
            return hashlib.sha256(source.ir.encode()).hexdigest()

        def make_ir(self, target: Any, options: Any, helpers: Any, modules: Any, context: Any) -> Any:
            with scratch_folder() as folder:
                (folder / "source").write_text(source.ir)
                module = ir.parse_mlir_module(str(folder / "source"), context)
            module.context = context
            return module

    function = type("Function", (), {"__name__": source.name})()
    try:
        kernel = triton.compile(AfterFrontEnd(function, {}), _target(source.arch), dict(source.options))
    except (triton.TritonError, RuntimeError) as error:
        raise DoesNotCompile(_first_cause(error)) from None
    assembly = as_input(kernel)
    assert isinstance(assembly, TritonAssembly)
    return dataclasses.replace(
        assembly, launch=dataclasses.replace(assembly.launch, constants=source.constants)
    )
