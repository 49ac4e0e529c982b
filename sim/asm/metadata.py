"""What a file states about a kernel besides its code: the descriptor and the metadata."""

from __future__ import annotations

import difflib
import itertools
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from waitsim.base.errors import OtherTargetError, WaitsimError
from waitsim.sim.ir.opcodes import ARCHES
from waitsim.sim.ir.records import Abi, Argument

Descriptor = dict[str, int]  # the `.amdhsa_*` values, by the rest of the directive's name

# In the order in which they are packed from s0 up.
USER_SGPRS = (
    ("private_segment_buffer", 4),
    ("dispatch_ptr", 2),
    ("queue_ptr", 2),
    ("kernarg_segment_ptr", 2),
    ("dispatch_id", 2),
    ("flat_scratch_init", 2),
    ("private_segment_size", 1),
)
_READ_FIELDS = (
    *(f"user_sgpr_{name}" for name, _ in USER_SGPRS),
    *("user_sgpr_count", "user_sgpr_kernarg_preload_length", "user_sgpr_kernarg_preload_offset"),
    *(f"system_sgpr_workgroup_{part}" for part in ("id_x", "id_y", "id_z", "info")),
    *("system_vgpr_workitem_id", "group_segment_fixed_size", "private_segment_fixed_size"),
    *("kernarg_size", "next_free_vgpr", "next_free_sgpr"),
)
_OTHER_FIELDS = re.compile("float|exception|reserve|uses|enable|accum|dx10|ieee|fp16|tg_|system_sgpr_private")
_MAX_NESTING = 100


@dataclass(frozen=True)
class Metadata:
    arguments: tuple[Argument, ...] = ()
    kernarg_bytes: int | None = None
    lds_bytes: int | None = None
    workgroup: tuple[int, int, int] | None = None
    max_workgroup_size: int | None = None


def supported_arch(target: str, path: str, line: int | None = None) -> str:
    """The CDNA target that a target string or processor name stands for."""
    match = re.search(r"gfx[0-9a-f]+(?:-\d+)?(?:-generic)?", target.lower())
    name = match[0] if match else target
    if name in ("gfx940", "gfx941", "gfx9-4-generic"):
        return "gfx942"
    if name in ARCHES:
        return name
    family = "an RDNA target" if re.match(r"gfx1\d(\d\d|-)", name) else "not a supported target"
    raise OtherTargetError(f"{name} is {family}; waitsim models CDNA: {', '.join(ARCHES)}", path, line)


def misspelt_field(name: str) -> str | None:
    """The descriptor field that `name` misspells. Any other name may be a newer LLVM's, and is ignored."""
    if name in _READ_FIELDS or _OTHER_FIELDS.match(name):
        return None
    return next(iter(difflib.get_close_matches(name, _READ_FIELDS, n=1, cutoff=0.9)), None)


def abi_of(descriptor: Descriptor) -> Abi:
    first: dict[str, int] = {}
    count = 0
    for name, width in USER_SGPRS:
        if descriptor.get(f"user_sgpr_{name}"):
            first[name] = count
            count += width
    preload_dwords = descriptor.get("user_sgpr_kernarg_preload_length", 0)
    system = itertools.count(max(descriptor.get("user_sgpr_count", 0), count + preload_dwords))
    x, y, z = (
        next(system) if descriptor.get(f"system_sgpr_workgroup_id_{axis}", axis == "x") else None
        for axis in "xyz"
    )
    return Abi(
        kernarg_register=first.get("kernarg_segment_ptr"),
        dispatch_register=first.get("dispatch_ptr"),
        preload_register=count if preload_dwords else 0,
        preload_dwords=preload_dwords,
        preload_offset_bytes=4 * descriptor.get("user_sgpr_kernarg_preload_offset", 0),
        workgroup_id_registers=(x, y, z),
        workitem_dimensions=min(descriptor.get("system_vgpr_workitem_id", 0), 2) + 1,
        uniform_sgprs=next(system),
    )


def parse_yaml(text: str, path: str, line: int) -> Any:
    """The block after `line`. Scalars stay text, so that an argument may be called `N` or `on`."""
    import yaml

    # The C parser recurses without a limit.
    depths = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", text))
    if max(depths, default=0) > _MAX_NESTING or re.search(rf"[-?: ]{{{4 * _MAX_NESTING}}}\S", text):
        raise WaitsimError("the metadata is nested too deeply", path, line)
    # Outside the document markers, and as whole lines inside, the assembler's comments are allowed.
    text = re.sub(r"(?m)^[ \t]*(?:(?:;|//).*|---|\.\.\.)[ \t]*$", "", text)
    try:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        return yaml.load(textwrap.dedent(text.expandtabs(4)), loader)
    except (yaml.YAMLError, UnicodeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"the metadata is not valid YAML: {getattr(error, 'problem', None) or 'unreadable text'}"
        raise WaitsimError(cause, path, line + 1 + mark.line if mark else line) from None


def kernels_of(document: Any, path: str, line: int | None = None) -> dict[str, Metadata]:
    """Each kernel of a metadata document, by the name of its code."""
    try:
        entries = [_fields(entry) for entry in _fields(document or {}).get("amdhsa.kernels") or ()]
        return {code_name(entry.get(".symbol") or entry[".name"]): _kernel(entry) for entry in entries}
    except KeyError as error:
        raise WaitsimError(f"the metadata lacks {error}", path, line) from None
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = str(error) if isinstance(error, ValueError) else "it is not laid out as amdhsa.kernels"
        raise WaitsimError(f"cannot read the metadata: {cause}", path, line) from None


def code_name(symbol: object) -> str:
    name = str(symbol)
    return name[:-3] if name[-3:].lower() in (".kd", "@kd") else name


def target_of(document: Any) -> str | None:
    return str(_fields(document).get("amdhsa.target") or "") or None if isinstance(document, dict) else None


def _fields(mapping: Any) -> dict[str, Any]:
    return {str(key).lower(): value for key, value in mapping.items()}


def whole_number(value: Any, key: str) -> int:
    text = str(value).partition(";")[0].partition("//")[0].strip() if isinstance(value, str | int) else "..."
    if not re.fullmatch(r"[0-9]{1,10}|0[xX][0-9a-fA-F]{1,8}", text):
        raise ValueError(f"{key} must be a whole number, not {text[:40]!r}")
    return int(text, 16 if "x" in text.lower() else 10)


def _kernel(entry: Mapping[str, Any]) -> Metadata:
    def optional(key: str) -> int | None:
        return whole_number(entry[key], key) if key in entry else None

    workgroup = None
    if sizes := entry.get(".reqd_workgroup_size"):
        if isinstance(sizes, str) or len(sizes) != 3:
            raise ValueError(".reqd_workgroup_size must be a list of three numbers")
        x, y, z = (whole_number(size, ".reqd_workgroup_size") for size in sizes)
        workgroup = (x, y, z) if x * y * z else None
    arguments = tuple(
        Argument(
            argument[".name"] if isinstance(argument.get(".name"), str) else None,
            whole_number(argument[".offset"], ".offset"),
            whole_number(argument[".size"], ".size"),
            str(argument.get(".value_kind", "by_value")).lower(),
            str(argument.get(".actual_access", "")).lower() or None,
        )
        for argument in map(_fields, entry.get(".args") or ())
    )
    return Metadata(
        arguments,
        optional(".kernarg_segment_size"),
        optional(".group_segment_fixed_size"),
        workgroup,
        optional(".max_flat_workgroup_size") or None,
    )
