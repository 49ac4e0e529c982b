"""What Tensile's and rocBLAS's kernels do that others seldom do, each in a small kernel with a near miss."""

import pytest

import waitsim
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.launch.opening import open_kernel
from waitsim.sim.proof import tiles
from waitsim.sim.proof.analysis import ProofStrategy
from waitsim.sim.proof.loops.merging import Merging
from waitsim.sim.proof.modes import VectorModes


def kernel(body, name="k", lds_bytes=4096, ids=0, bound=256):
    return waitsim.Assembly(f"""
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
{name}:
{body}
s_endpgm
.amdhsa_kernel {name}
.amdhsa_group_segment_fixed_size {lds_bytes}
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_vgpr_workitem_id {ids}
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .name: {name}
    .max_flat_workgroup_size: {bound}
.end_amdgpu_metadata
""")


def words(result):
    return " ".join(str(result).split())


def is_proved_with_paths_merged(body, merging=Merging.TRIPS):
    opened = open_kernel(kernel(body), {})
    modes = VectorModes(opened.kernel)
    cfg = ControlFlowGraph(modes.kernel, inline_calls=True)
    return ProofStrategy(cfg, modes, opened.launch, opened.kernel.waits()).is_proved_with(merging)


ARGUMENTS = """
s_load_dwordx4 s[8:11], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
v_xor_b32 v2, 0x100, v1
s_waitcnt lgkmcnt(0)
"""
EXCHANGE = """
ds_write_b32 v1, v0
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v3, v2
s_waitcnt lgkmcnt(0)
s_barrier
"""
REMAPPINGS = "".join(
    f"""
s_bitcmp1_b32 s8, {bit}
s_cbranch_scc0 kept{bit}
v_cvt_f32_u32 v4, s2
s_nop 0
v_readfirstlane_b32 s2, v4
kept{bit}:"""
    for bit in range(16)
)
# The epilogue's LDS address is a global index less the tile's origin, which has 65,536 ways to be computed.
TILE_ORIGIN = f"""{ARGUMENTS}{REMAPPINGS}
s_mul_i32 s12, s2, 1024
v_add_u32 v5, s12, v1
ds_write_b32 v1, v0
v_sub_u32 v5, v5, s12
ds_read_b32 v3, v5 offset:1024
"""
# s20 is set and used only if s8 is 0. Unset, it may differ between the waves.
TESTED_TWICE = f"""{ARGUMENTS}
s_cmp_eq_u32 s8, 0
s_cbranch_scc0 unset
s_mov_b32 s20, s9
unset:
s_cmp_eq_u32 s8, 0
s_cbranch_scc0 done
s_cmp_eq_u32 s20, 0
s_cbranch_scc1 skipped
ds_write_b32 v1, v0
s_waitcnt lgkmcnt(0)
s_barrier
skipped:
ds_read_b32 v3, v2
done:
"""
# With one trip there is no second prefetch, and no loop to wait for it.
PREFETCH = f"""{ARGUMENTS}
s_lshr_b32 s12, s8, 5
s_cmp_le_u32 s12, 1
s_cbranch_scc1 fetched
global_load_dword v6, v1, s[10:11]
fetched:
{EXCHANGE}
s_cmp_lt_u32 s12, 2
s_cbranch_scc1 last
trip:
s_waitcnt vmcnt(0)
{EXCHANGE}
s_sub_u32 s12, s12, 1
s_cmp_eq_u32 s12, 1
s_cbranch_scc0 trip
last:
v_mov_b32 v6, 0
"""
SPLIT_PREFETCH = PREFETCH.replace(
    "s_lshr_b32 s12, s8, 5",
    "s_and_b32 s12, s8, 255\ns_add_u32 s13, s12, 1\ns_cmp_lt_u32 s2, s9\ns_cmov_b32 s12, s13",
)
CASES = range(60)
SHIFTS = "".join(f"v_cmp_eq_u32 vcc, {case}, v7\ns_cbranch_vccnz case{case}\n" for case in CASES) + "".join(
    f"""s_branch shifted
case{case}:
v_cmpx_eq_u32 s[12:13], {case}, v7
s_mov_b64 s[12:13], -1
s_or_saveexec_b64 vcc, s[12:13]
"""
    for case in CASES
)
# Each arm of a switch narrows EXEC and fills it again.
EDGE_SWITCH = f"{ARGUMENTS}v_add_u32 v7, s8, v0\n{SHIFTS}shifted:{EXCHANGE}"
FLAT_POINTER = f"""{ARGUMENTS}{REMAPPINGS.replace("v_cvt_f32_u32 v4, s2", "v_mul_u32_u24 v4, s2, s2")}
v_add_u32 v8, s2, v1
v_mov_b32 v9, s11
flat_load_dword v6, v[8:9]
s_waitcnt vmcnt(0) lgkmcnt(0)
v_mov_b32 v7, v6
{EXCHANGE}"""


@pytest.mark.parametrize(
    ("body", "right", "wrong"),
    [
        (TILE_ORIGIN, "offset:1024", "offset:256"),
        (TESTED_TWICE, "unset:\ns_cmp_eq_u32 s8, 0", "unset:\ns_cmp_eq_u32 s8, 1"),
        (PREFETCH, "s_cmp_lt_u32 s12, 2", "s_cmp_lt_u32 s12, 3"),
        (SPLIT_PREFETCH, "s_cmp_lt_u32 s12, 2", "s_cmp_lt_u32 s12, 3"),
        (EDGE_SWITCH, "s_waitcnt lgkmcnt(0)\ns_barrier", "s_barrier"),
        (FLAT_POINTER, "vmcnt(0) lgkmcnt(0)", "lgkmcnt(0)"),
    ],
    ids=["tile origin", "tested twice", "prefetch", "split prefetch", "edge switch", "flat pointer"],
)
def test_one_exploration_with_merged_paths_proves_it_but_not_its_near_miss(body, right, wrong):
    assert is_proved_with_paths_merged(body)
    assert right in body and not is_proved_with_paths_merged(body.replace(right, wrong, 1))


def test_lanes_that_a_skipped_switch_turns_on_take_part():
    body = f"""{ARGUMENTS}
    s_mov_b64 exec, 0
    s_cmp_eq_u32 s8, 0
    s_cbranch_scc1 other
    s_mov_b64 exec, -1
    s_branch filled
    other:
    s_mov_b64 exec, -1
    filled:
    ds_write_b32 v1, v0
    ds_read_b32 v3, v2"""
    assert not is_proved_with_paths_merged(body)
    assert is_proved_with_paths_merged(body.replace("exec, -1", "exec, 0"))


def test_tensiles_name_for_a_kernel_gives_its_workgroup():
    def checked(name):
        return waitsim.check(kernel(ARGUMENTS + EXCHANGE, name, lds_bytes=512))

    assert checked("Cijk_Ailk_Bljk_SB_MT32x32x8_SN_WS64_WG16_8_1_WGM8").verdict == "safe"
    assert checked("Cijk_Ailk_Bljk_SB_MT32x32x8_SN_WS64_WG16_8_2_WGM8").verdict == "unsafe"
    assert checked("other_WG16_8_1").verdict == "unknown"


def test_tensiles_name_yields_to_the_user_and_to_a_kernel_with_two_dimensions():
    name = "Cijk_Ailk_Bljk_SB_MT16x16x16_WG16_16_1"
    flat = kernel(ARGUMENTS + EXCHANGE, name)
    assert "Tensile's name" in words(waitsim.check(flat))
    assert "Tensile's name" not in words(waitsim.check(flat, workgroup=128))
    racing = kernel(TRANSPOSE.replace("s_barrier", ""), name, lds_bytes=16384, ids=1)
    assert waitsim.check(racing).verdict != "safe"


TRANSPOSE = """
v_and_b32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
v_lshl_add_u32 v3, v2, 4, v1
v_lshl_add_u32 v4, v1, 4, v2
v_lshlrev_b32 v3, 2, v3
v_lshlrev_b32 v4, 2, v4
ds_write_b32 v3, v0
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v5, v4
"""


def test_a_tile_under_a_launch_bound_is_proved_at_each_width_that_fits():
    def checked(body, **stated):
        return waitsim.check(kernel(body, **{"lds_bytes": 1024, "ids": 1, **stated}))

    result = checked(TRANSPOSE)
    assert result.verdict == "safe"
    assert "a workgroup of 16x16 (4 waves) with any id, or of 1x16 to 15x16" in words(result)
    assert "at guessed shapes" in words(result) and "the most that the kernel allows" not in words(result)
    assert checked(TRANSPOSE.replace("s_barrier", "")).verdict != "safe"
    assert checked(TRANSPOSE, bound=1024).verdict == "unknown"
    assert checked(TRANSPOSE.replace("10, 10", "10, 20"), ids=2).verdict == "unknown"


def test_a_race_at_one_width_that_fits_is_not_safe():
    own_bytes = """
    v_bfe_u32 v2, v0, 10, 10
    v_and_b32 v1, 0x3ff, v0
    v_lshl_add_u32 v3, v2, 8, v1
    v_and_b32 v4, 0xffffffff, v3
    ds_write_b8 v3, v0
    ds_read_u8 v5, v4"""
    assert waitsim.check(kernel(own_bytes, lds_bytes=65536, ids=1)).verdict == "safe"
    racing = kernel(own_bytes.replace("0xffffffff", "0xffffff80"), lds_bytes=65536, ids=1)
    assert waitsim.check(racing, workgroup=(16, 16)).verdict == "safe"
    assert waitsim.check(racing).verdict == "unknown"


def rows(width, height, body):
    """Each work-item that lies in the array writes its own dword. v1 is x, v2 is y, and v3 the address."""
    text = f"""v_and_b32 v1, 0x3ff, v0
    v_bfe_u32 v2, v0, 10, 10
    v_cmpx_gt_u32 vcc, {width}, v1
    v_mad_u32_u24 v3, v2, {width}, v1
    v_lshlrev_b32 v3, 2, v3
    ds_write_b32 v3, v0
    {body}"""
    return kernel(text, lds_bytes=4 * width * height, ids=1)


@pytest.mark.parametrize(
    ("width", "height", "read"),
    [
        (16, 12, "v_cmpx_lt_u32 vcc, 7, v2\nv_subrev_u32 v4, 512, v3"),  # rows 8 to 11 read rows 0 to 3
        (24, 8, "v_mad_u32_u24 v4, v2, 24, 0\nv_lshlrev_b32 v4, 2, v4"),  # a row of 24 lies in two waves
    ],
)
def test_a_race_at_a_shape_that_does_not_divide_the_bound_is_not_safe(width, height, read):
    racing = rows(width, height, f"{read}\nds_read_b32 v5, v4")
    assert waitsim.check(racing, workgroup=(width, height)).verdict == "unsafe"
    assert waitsim.check(racing).verdict != "safe"


def test_loosest_counts_at_guessed_shapes_hold_for_rows_that_one_dimension_lacks():
    later_rows = """v_cmpx_lt_u32 vcc, 0, v2
    s_cbranch_execz done
    s_waitcnt lgkmcnt(0)
    v_mov_b32 v6, v5
    done:"""
    result = waitsim.check(kernel(TRANSPOSE + later_rows, lds_bytes=1024, ids=1))
    assert result.verdict == "safe"
    assert [wait["loosest_lgkmcnt"] for wait in result.to_json()["waits"]] == [0, 0]


@pytest.mark.parametrize(("address", "verdict"), [(4096, "unsafe"), (65532, "unsafe"), (0xF00000, "safe")])
def test_only_a_read_beyond_the_gpus_lds_is_a_way_to_clear_a_register(address, verdict):
    assert waitsim.check(kernel(f"v_mov_b32 v1, {address}\nds_read_b32 v2, v1")).verdict == verdict


def product(side):
    """Each work-item writes its element, half by half. It reads that, and the ends of its row and column."""
    return f"""
    v_and_b32 v1, 0x3ff, v0
    v_bfe_u32 v2, v0, 10, 10
    v_lshlrev_b32 v1, 2, v1
    v_mul_u32_u24 v2, {4 * side}, v2
    v_add_u32 v3, v1, v2
    ds_write_b16 v3, v0
    ds_write_b8 v3, v0 offset:1
    ds_write_b16 v3, v0 offset:2
    s_waitcnt lgkmcnt(0)
    s_barrier
    ds_read_b32 v6, v3
    ds_read_b32 v4, v2 offset:{4 * (side - 1)}
    ds_read_b32 v5, v1 offset:{4 * side * (side - 1)}"""


@pytest.mark.parametrize(("side", "bound"), [(16, 256), (32, 1024)])
def test_a_shape_that_reads_what_it_never_writes_does_not_count(side, bound):
    def checked(body, **launch):
        return waitsim.check(kernel(body, lds_bytes=8192, ids=1, bound=bound), **launch)

    result = checked(product(side))
    assert result.verdict == "safe" and f"a workgroup of {side}x{side} " in str(result)
    assert checked(product(side), workgroup=(2 * side, side // 2)).verdict == "unsafe"
    assert checked(product(side).replace("s_barrier", "")).verdict != "safe"


def tile_of_16(read, then="", row=16):
    """Each work-item writes its element of `row` x 16, and after a barrier reads at this offset."""
    text = f"""v_and_b32 v1, 0x3ff, v0
    v_bfe_u32 v2, v0, 10, 10
    v_mad_u32_u24 v3, v2, {row}, v1
    v_lshlrev_b32 v3, 2, v3
    ds_write_b32 v3, v0
    s_waitcnt lgkmcnt(0)
    s_barrier
    ds_read_b32 v5, v3 offset:{read}
    {then}"""
    return kernel(text, lds_bytes=4 * 16 * row, ids=1)


LAST_PUBLISHES = "v_cmpx_eq_u32 vcc, 15, v1\nv_cmpx_eq_u32 vcc, 15, v2\nv_mov_b32 v6, 4\nds_write_b32 v6, v0"


@pytest.mark.parametrize("buggy", [tile_of_16(4), tile_of_16(64), tile_of_16(4, LAST_PUBLISHES, row=17)])
def test_a_bug_that_makes_the_right_shape_look_wrong_is_not_safe(buggy):
    """A read one element or one row too far, and a race beside a read of the padding."""
    assert waitsim.check(buggy, workgroup=(16, 16)).verdict == "unsafe"
    assert waitsim.check(buggy).verdict != "safe"


def test_with_no_steps_to_spare_only_the_widths_that_could_be_the_kernels_are_proved(monkeypatch):
    monkeypatch.setattr(tiles, "_STEPS", 0)
    result = waitsim.check(kernel(TRANSPOSE, lds_bytes=1024, ids=1))
    assert result.verdict == "safe" and "8x16" not in words(result)
    lower_half = "s_waitcnt lgkmcnt(0)\nv_cmpx_lt_u32 vcc, 15, v2\nds_write_b32 v4, v0"
    racing = kernel(TRANSPOSE + lower_half, lds_bytes=4096, ids=1)
    assert [waitsim.check(racing, workgroup=shape).verdict for shape in ("16x16", "8x32")] == [
        "safe",
        "unsafe",
    ]
    assert waitsim.check(racing).verdict != "safe"


def test_a_tile_that_leaves_most_of_its_bytes_unread_is_not_the_kernels():
    """t[x][y] is written and t[y][x] read, of 8 rows of 32: it overruns at 32x8, and seems to fit at 8x32."""
    swapped = TRANSPOSE.replace("v3, v2, 4, v1", "v3, v1, 5, v2").replace("v4, v1, 4, v2", "v4, v2, 5, v1")
    swapped = kernel(swapped.replace("ds_read", "v_cmpx_gt_u32 vcc, 8, v2\nds_read"), lds_bytes=1024, ids=1)
    assert [waitsim.check(swapped, workgroup=shape).verdict for shape in ("32x8", "8x32")] == [
        "unsafe",
        "safe",
    ]
    assert waitsim.check(swapped).verdict != "safe"


def test_a_kernel_that_no_usual_shape_fits_is_not_unsafe_at_the_guess():
    small = kernel(TRANSPOSE.replace(", 4, v", ", 2, v"), lds_bytes=64, ids=1)
    assert [waitsim.check(small, workgroup=shape).verdict for shape in ("4x4", None)] == ["safe", "unknown"]


def test_without_a_launch_bound_the_other_shapes_of_1024_count_too():
    transpose = TRANSPOSE.replace(", 4, v", ", 5, v")
    assert waitsim.check(kernel(transpose, ids=1, bound=1024)).verdict == "safe"
    right_half = "s_waitcnt lgkmcnt(0)\nv_cmpx_lt_u32 vcc, 31, v1\nds_write_b32 v1, v0"
    assert waitsim.check(kernel(transpose + right_half, lds_bytes=16384, ids=1, bound=1024)).verdict != "safe"


# If the matrix has an odd number of rows, its last two swap places in LDS.
EDGE_ROWS = f"""{ARGUMENTS}
s_mul_i32 s12, s2, 256
v_add_u32 v4, s12, v0
v_bfi_b32 v10, 1, 0, v4
v_bfi_b32 v11, 1, 0, s8
v_cmp_eq_u32 s[14:15], v10, v11
v_and_b32 v11, s8, 1
v_cmp_gt_u32 s[16:17], v11, 0
s_and_b64 s[14:15], s[14:15], s[16:17]
v_add_u32 v10, v4, v11
v_bfi_b32 v10, 1, v10, s8
v_sub_u32 v11, v10, v4
v_mad_i32_i24 v10, 4, v11, v1
v_cndmask_b32 v5, v1, v10, s[14:15]
ds_write_b32 v5, v0 offset:16
ds_read_b32 v3, v1 offset:16
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("v10, 4, v11", "v10, 8, v11"),
        ("s12, s2, 256", "s12, s2, 255"),
        ("v10, 1, v10, s8", "v10, 1, v10, s9"),
        ("s_and_b64", "s_or_b64"),
        ("v5, v1, v10", "v5, v10, v1"),
    ],
)
def test_rows_that_move_at_the_edge_stay_in_their_wave(right, wrong):
    assert waitsim.check(kernel(EDGE_ROWS)).verdict == "safe"
    assert right in EDGE_ROWS and waitsim.check(kernel(EDGE_ROWS.replace(right, wrong))).verdict != "safe"


# v5 starts at another wave's bytes, and gets the lane's own under a mask. Lanes then leave a loop one by one.
UNDER_MASKS = f"""{ARGUMENTS}
v_mov_b32 v5, v2
v_cmp_gt_u32 vcc, s8, v0
s_and_saveexec_b64 s[12:13], vcc
v_mov_b32 v5, v1
s_mov_b64 s[14:15], 0
trip:
global_load_dword v6, v1, s[10:11]
s_waitcnt vmcnt(0)
v_cmp_eq_u32 vcc, 0, v6
s_and_saveexec_b64 s[16:17], vcc
ds_write_b32 v5, v0
s_or_b64 exec, exec, s[16:17]
v_cmp_eq_u32 vcc, 1, v6
s_or_b64 s[14:15], vcc, s[14:15]
s_andn2_b64 exec, exec, s[14:15]
s_cbranch_execnz trip
s_or_b64 exec, exec, s[14:15]
ds_read_b32 v3, v5
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("exec, exec, s[14:15]\nds_read", "exec, exec, s[12:13]\nds_read"),
        ("s_mov_b64 s[14:15], 0", "s_mov_b64 s[14:15], s[12:13]"),
        ("s_mov_b64 s[14:15], 0", "s_mov_b32 s14, 0"),
        ("s_and_saveexec_b64 s[16:17]", "s_or_saveexec_b64 s[16:17], s[12:13]\ns_and_b64 vcc, exec"),
        ("s_andn2_b64 exec, exec,", "s_not_b64 exec,"),
        ("ds_read_b32 v3, v5", "v_readlane_b32 s20, v5, 63\ns_nop 3\nv_mov_b32 v5, s20\nds_read_b32 v3, v5"),
        ("ds_read_b32 v3, v5", "ds_read_b32 v3, v5 offset:4096"),
    ],
)
def test_without_masks_a_register_holds_its_last_write_only_in_the_lanes_of_that(right, wrong):
    assert is_proved_with_paths_merged(UNDER_MASKS, Merging.MASKS)
    assert right in UNDER_MASKS
    assert not is_proved_with_paths_merged(UNDER_MASKS.replace(right, wrong), Merging.MASKS)


def test_without_masks_the_waves_may_part_at_a_branch_on_exec():
    body = f"""{ARGUMENTS}
    v_cmp_gt_u32 vcc, s8, v0
    s_and_saveexec_b64 s[12:13], vcc
    ds_write_b32 v1, v0
    s_waitcnt lgkmcnt(0)
    s_cbranch_execz skip
    s_nop 0
    skip:
    s_barrier
    s_or_b64 exec, exec, s[12:13]
    ds_read_b32 v3, v2"""
    assert is_proved_with_paths_merged(body, Merging.MASKS)
    skipped = body.replace("s_barrier", "").replace("s_nop 0", "s_barrier")
    assert not is_proved_with_paths_merged(skipped, Merging.MASKS)


@pytest.mark.parametrize(("pointer", "is_assumed"), [("s[10:11]", True), ("s[0:1]", False)])
def test_trust_in_a_scalar_load_is_among_the_assumptions(pointer, is_assumed):
    branch = f"s_load_dword s12, {pointer}, 0\ns_waitcnt lgkmcnt(0)\ns_cmp_eq_u32 s12, 0\ns_cbranch_scc1 done"
    result = waitsim.check(kernel(f"{ARGUMENTS}{branch}{EXCHANGE}done:"))
    assert result.verdict == "safe"
    assert ("scalar loads without glc" in words(result)) == is_assumed


@pytest.mark.parametrize("rest", ["", "s_setreg_b32 hwreg(HW_REG_MODE), s8"])
def test_doubts_have_a_distance_unless_the_kernel_cannot_be_followed(rest):
    scatter = (
        "global_load_dword v4, v1, s[10:11]\ns_waitcnt vmcnt(0)\nds_write_b32 v4, v0\nds_read_b32 v3, v2\n"
    )
    result = waitsim.check(kernel(ARGUMENTS + scatter + rest))
    assert result.verdict == "unknown"
    assert all(cause.distance_cycles is None for cause in result.causes) == bool(rest)
