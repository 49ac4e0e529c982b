"""Edits, and that the written text or code object reads back as the edited kernel."""

import dataclasses
import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import program
from waitsim import WaitsimError
from waitsim.sim.asm import llvm
from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.reader import parse_code_object, parse_kernel
from waitsim.sim.asm.writer import write_binary, write_text
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.wait import Wait

BLOCKS = [
    ["s_load_dwordx2 s[4:5], s[0:1], 0x0", "s_mov_b32 s8, 0x1234", "s_waitcnt lgkmcnt(0)"],
    ["global_load_dword v1, v0, s[4:5]", "s_waitcnt vmcnt(0)", "ds_write_b32 v0, v1", "s_barrier"],
    ["v_add_f32_e64 v2, v1, |v3|", "s_waitcnt vmcnt(1) lgkmcnt(2)", "s_sub_u32 s8, s8, 1"],
    ["v_mov_b32_e32 v3, 1.0"],
]
ENDS = ["s_cbranch_execz .L3", "s_cbranch_vccz .L3", "s_cbranch_scc0 .L1", "s_endpgm"]
NEW = ["s_nop 3", "v_mov_b32_e32 v9, 0x777", "s_waitcnt lgkmcnt(1)"]


def source(blocks):
    lines = [".text", ".type k,@function", "k:"]
    for number, (block, end) in enumerate(zip(blocks, ENDS, strict=True)):
        first, *rest = (text for _, text in [*block, (None, end)])
        lines += [f".L{number}: {first} ; s_barrier", *(f"\t{text} /* a\n note */" for text in rest)]
    return "\n".join(lines)


def numbered():
    """The blocks as lists of (id, text). A block's last instruction takes an id too."""
    ids = iter(range(100))
    return [[*((next(ids), text) for text in block), (next(ids), None)][:-1] for block in BLOCKS]


def random_edit(data, kernel, in_place):
    """An edit, and the blocks after the same steps, which are worked out here on plain lists."""
    edit, blocks = Edit(kernel), numbered()
    ends = [instruction.id for instruction in kernel.instructions if "branch" in instruction.opcode]
    ends.append(kernel.instructions[-1].id)
    fresh = iter(range(len(kernel.instructions), 100))

    def pick(choices):
        return data.draw(st.sampled_from(choices))

    def put(entry, number):
        block = blocks[number]
        position = pick(range(len(block) + 1))
        after = position > 0 and pick([False, True])
        anchor = [*(id for id, _ in block), ends[number]][position - after]
        block.insert(position, entry)
        return {"anchor": anchor, "after": after}

    for _ in range(pick(range(1, 7))):
        step = pick(["set", "nop", "move"] + ([] if in_place else ["delete", "insert"]))
        number = pick([number for number, block in enumerate(blocks) if block])
        block = blocks[number]
        position = pick(range(len(block)))
        id, text = block[position]
        if step == "set" and text.startswith("s_waitcnt"):
            wait = Wait(pick(range(64)), pick(range(16)), pick(range(8)))
            block[position] = (id, f"s_waitcnt {wait}")
            edit.set_wait(id, wait)
        elif step == "nop":
            extra = [next(fresh)] if decode(text, "gfx942").size_bytes == 8 else []
            block[position : position + 1] = [(nop, "s_nop 0") for nop in (id, *extra)]
            edit.remove(id)
        elif step == "delete":
            del block[position]
            edit.remove(id, leave_nop=False)
        elif step == "insert":
            text = pick(NEW)
            edit.insert(decode(text, "gfx942"), **put((next(fresh), text), number))
        elif step == "move":
            edit.move(id, **put(block.pop(position), number if in_place else pick(range(len(blocks)))))
    return edit, blocks


def code_of(kernel):
    """Every field but those that say where an instruction was read from."""
    blank = {"line": 0, "id": 0}
    return [dataclasses.asdict(instruction) | blank for instruction in kernel.instructions]


def ids_of(kernel):
    return [instruction.id for instruction in kernel.instructions]


def parse(text):
    return parse_kernel(text, "k.s", arch="gfx942")


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.data())
def test_the_written_text_is_the_edited_kernel(data):
    text = source(numbered())
    kernel = parse(text)
    edit, blocks = random_edit(data, kernel, in_place=False)
    edited, written = edit.apply(), write_text(edit, text.encode())
    assert code_of(edited) == code_of(parse(written.data.decode())) == code_of(parse(source(blocks)))
    plain = [new.id for new in edited.instructions if new.text not in ENDS]
    assert plain == [id for block in blocks for id, _ in block]
    assert ids_of(written.kernel) == ids_of(edited)
    assert written.data.count(b"note") == text.count("note")


def build(text):
    program("llvm-mc-22"), program("ld.lld-22")
    return llvm.link(llvm.assemble(text, "gfx942", "k.s"))


@functools.cache
def built():
    code = build(source(numbered()))
    return code, parse_code_object(code, "k.hsaco")


@settings(derandomize=True, deadline=None, database=None, max_examples=20)
@given(st.data())
def test_the_patched_code_object_is_what_the_assembler_gives(data):
    code, kernel = built()
    edit, blocks = random_edit(data, kernel, in_place=True)
    written = write_binary(edit, code)
    assert written.data == build(source(blocks))
    assert code_of(written.kernel) == code_of(edit.apply())
    assert ids_of(written.kernel) == ids_of(edit.apply())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda edit: edit.remove(2, leave_nop=False), "would change its address"),
        (lambda edit: edit.move(4, 1), "would change its address"),
        (lambda edit: edit.insert(decode("s_nop 0", "gfx942"), 1), "would change its address"),
        (lambda edit: edit.remove(2, leave_nop=False).insert(decode("s_nop 1", "gfx942"), 1), "the assembly"),
    ],
)
def test_what_does_not_fit_in_place_is_refused(change, cause):
    code, kernel = built()
    with pytest.raises(WaitsimError, match=rf"^k\.hsaco:\d+: .*{cause}"):
        write_binary(change(Edit(kernel)), code)


def test_each_writer_refuses_the_other_form():
    code, kernel = built()
    text = source(numbered())
    with pytest.raises(WaitsimError, match="only assembly"):
        write_text(Edit(kernel).remove(2), code)
    with pytest.raises(WaitsimError, match="only a linked code object"):
        write_binary(Edit(parse(text)).remove(2), text.encode())
    with pytest.raises(WaitsimError, match="has no address"):
        write_binary(Edit(parse(text)).remove(2), code)


def test_ids_outlast_several_edits_and_are_never_reused():
    kernel, nop = parse("s_barrier\ns_endpgm"), decode("s_nop 1", "gfx942")
    kernel = Edit(kernel).insert(nop, 0).apply()
    kernel = Edit(kernel).move(0, 2).remove(2, leave_nop=False).apply()
    assert ids_of(Edit(kernel).insert(nop, 1).apply()) == [0, 3, 1]


def test_the_entry_follows_its_instruction_but_a_trampoline_keeps_its_size():
    text = "s_load_dword s2, s[0:1], 0\ns_waitcnt lgkmcnt(0)\ns_branch .Lstart\n.p2align 8\n"
    text += ".Lstart: v_mov_b32 v1, s2\ns_endpgm"
    edit = Edit(parse(text)).remove(1, leave_nop=False)
    assert (edit.kernel.entry, edit.apply().entry) == (3, 2)
    with pytest.raises(WaitsimError, match="would change its address"):
        write_text(edit, text.encode())


@pytest.mark.parametrize(
    ("text", "change", "cause"),
    [
        ("s_barrier\ns_endpgm", lambda edit: edit.set_wait(0, Wait()), "is not a wait"),
        ("s_barrier\ns_endpgm", lambda edit: edit.remove(1), "transfers control"),
        ("s_barrier\ns_endpgm", lambda edit: edit.move(0, 1, after=True), "does not fall through"),
        ("s_cbranch_scc0 1\ns_barrier\ns_endpgm", lambda edit: edit.move(1, 0), "would change its address"),
        (
            "f: s_getpc_b64 s[4:5]\ns_add_u32 s4, s4, f@rel32@lo+4\ns_barrier\ns_endpgm",
            lambda edit: edit.move(2, 1),
            "would change its address",
        ),
        (".fill 2, 4, 0xbf800000\ns_endpgm", lambda edit: edit.remove(0), "a macro or a data word"),
        (
            ".set N, 1\ns_mov_b32 s4, N\n.set N, 2\ns_barrier\ns_endpgm",
            lambda edit: edit.move(0, 1, after=True),
            "did not read back",
        ),
    ],
)
def test_an_edit_that_would_change_more_than_it_says_is_refused(text, change, cause):
    with pytest.raises(WaitsimError, match=cause):
        write_text(change(Edit(parse(text))), text.encode())


def test_a_move_keeps_comments_indentation_and_line_ends():
    text = "  s_barrier ; why\r\n.L0:\r\n  s_nop 1 ; pause\r\n  s_endpgm\r\n"
    written = write_text(Edit(parse(text)).move(0, 1, after=True), text.encode())
    assert written.data.decode() == "   ; why\r\n.L0:\r\n  s_nop 1 ; pause\r\n  s_barrier\r\n  s_endpgm\r\n"
