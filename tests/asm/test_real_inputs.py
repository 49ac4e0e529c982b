"""Real compiler output and real captures' listings."""

import dataclasses
import itertools
import json
import re

import pytest

from support import data_file, data_index, public_captures
from waitsim.sim.asm.reader import Row, kernel_from_rows, parse_kernel, read_kernel
from waitsim.sim.ir.records import Kind, Unit

KERNELS = data_index("kernels/index.json")

# These omit rows, or have no addresses.
WITHOUT_ALL_ADDRESSES = ("format-v2", "format-no-waves", "gemm-tensile", "triton-attention-v2")


def unresolved(kernel):
    return [
        each.text
        for each in kernel.instructions
        if each.doubt or (each.unit is Unit.BRANCH and each.target is None and each.kind is not Kind.RETURN)
    ]


@pytest.mark.parametrize("name", KERNELS)
def test_compiled_kernels_read_as_their_index_says(name):
    entry = KERNELS[name]
    kernel = read_kernel(data_file(f"kernels/{name}"), entry["kernel"])
    assert (kernel.arch, unresolved(kernel), kernel.inferred) == (entry["arch"], [], ())
    assert kernel.vgprs >= entry["vgprs"]
    assert {each["offset"] for each in entry["args"]} <= {each.offset for each in kernel.arguments}
    assert (kernel.entry > 0) == (kernel.abi.preload_dwords > 0)


@pytest.mark.parametrize("name", KERNELS)
def test_without_its_descriptor_a_kernels_entry_state_is_inferred(name):
    stated = read_kernel(data_file(f"kernels/{name}"), KERNELS[name]["kernel"])
    bare = re.sub(r"(?s)\.amdhsa_kernel .*?\.end_amdhsa_kernel|\.amdgpu_metadata.*", "", stated.text)
    inferred = parse_kernel(bare, name, stated.name)
    assert not inferred.has_descriptor
    assert inferred.entry == stated.entry
    assert dataclasses.replace(inferred.abi, workitem_dimensions=stated.abi.workitem_dimensions) == stated.abi


def test_a_listing_is_the_kernel_of_its_assembly():
    stem = "kernels/triton_gemm_gfx950_128x128x64_s3_w4_async"
    text, listing = (read_kernel(data_file(stem + suffix)) for suffix in (".s", ".objdump"))
    assert (listing.name, listing.arch, listing.entry, listing.vgprs) == (
        "gemm",
        "gfx950",
        text.entry,
        text.vgprs,
    )
    for ours, theirs in zip(listing.instructions, text.instructions, strict=True):
        for field in ("opcode", "reads", "writes", "target", "wait", "size_bytes"):
            assert getattr(ours, field) == getattr(theirs, field), ours.text


def test_every_hazard_case_reads():
    paths = sorted(data_file("hazards").glob("*.s"))
    assert len(paths) >= 26
    assert [text for path in paths for text in unresolved(read_kernel(path))] == []


def test_every_captured_opcode_is_known_and_has_the_size_that_the_addresses_show():
    paths = sorted(public_captures().glob("*/code.json"))
    assert len(paths) >= 42
    for path in paths:
        code = json.loads(path.read_text())["code"]
        kernel = kernel_from_rows([Row(k, row[0], row[5], row[3]) for k, row in enumerate(code)], path, None)
        assert not [each.text for each in kernel.instructions if each.kind is Kind.UNKNOWN]
        before_metadata = itertools.takewhile(lambda text: text != "---", (row[0] for row in code))
        assert len(kernel.instructions) == sum(text[0] != ";" and text[-1] != ":" for text in before_metadata)
        if path.parent.name not in WITHOUT_ALL_ADDRESSES:
            assert unresolved(kernel) == []
            for one, following in itertools.pairwise(kernel.instructions):
                gap = code[following.line][5] - code[one.line][5]
                assert gap == one.size_bytes or one.kind is Kind.JUMP, one.text
