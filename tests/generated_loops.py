"""Loops of loads, MFMAs, LDS accesses, waits and barriers, as Hypothesis strategies."""

from hypothesis import strategies as st

TRIPS = 6
LOAD = "v_add_u32 v1, 0x4000, v1\nglobal_load_dwordx4 v[4:7], v1, s[8:9] nt"
MFMA = "v_mfma_f32_16x16x32_f16 a[0:3], v[4:7], v[8:11], a[0:3]"
WORK = (
    [LOAD],
    [MFMA],
    ["ds_read_b128 v[8:11], v2", "ds_read_b128 v[8:11], v3"],
    ["ds_write_b64 v3, v[8:9]"],
    ["v_exp_f32 v12, v12", "s_add_u32 s4, s4, 1", "s_load_dwordx2 s[6:7], s[0:1], 0"],
    ["global_store_dword v2, v12, s[10:11]"],
)
CONTROL = (
    [f"s_waitcnt vmcnt({vmcnt}) lgkmcnt({lgkmcnt})" for vmcnt in (0, 2, 40) for lgkmcnt in (0, 3, 15)],
    ["s_barrier"],
    [f"s_setprio {level}" for level in range(4)],
)
# Each is a line and how often it repeats.
bodies = st.lists(
    st.one_of(
        *(st.tuples(st.sampled_from(lines), st.sampled_from((1, 2, 5, 20))) for lines in WORK),
        *(st.tuples(st.sampled_from(lines), st.just(1)) for lines in CONTROL),
    ),
    min_size=4,
    max_size=14,
)


def looping(body, trips=TRIPS):
    start = "v_lshlrev_b32 v1, 4, v0\nv_mov_b32 v2, v1\nv_lshlrev_b32 v3, 6, v0\ns_mov_b32 s20, 0\nloop:\n"
    step = f"s_add_u32 s20, s20, 1\ns_cmp_lt_u32 s20, {trips}\ns_cbranch_scc1 loop\ns_endpgm\n"
    return start + "".join(f"{line}\n" * repeats for line, repeats in body) + step
