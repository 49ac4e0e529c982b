"""A kernel whose workgroups read tiles, so that what they hit can be worked out on paper."""

import waitsim

DESCRIPTOR = """
s_endpgm
.rodata
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr {vgprs}
.amdhsa_next_free_sgpr 32
.amdhsa_accum_offset {accumulators}
.end_amdhsa_kernel
"""
LOAD = "global_load_dwordx4 v[4:7], v1, s[4:5]"


def kernel(tile="s_mov_b32 s6, s2", body=LOAD, trips=16, lane_bytes=16, step=4096, vgprs=512):
    """Four waves read `trips` steps of the tile whose number `tile` puts in s6."""
    return waitsim.Assembly(
        f""".amdgcn_target "amdgcn-amd-amdhsa--gfx950"
k:
s_load_dwordx4 s[12:15], s[0:1], 0
{tile}
s_waitcnt lgkmcnt(0)
s_mul_i32 s6, s6, {trips * step}
s_add_u32 s4, s12, s6
s_addc_u32 s5, s13, 0
s_mov_b32 s8, {lane_bytes}
v_mul_lo_u32 v1, v0, s8
s_mov_b32 s7, 0
loop:
{body}
s_waitcnt vmcnt(0)
s_add_u32 s4, s4, {step}
s_add_u32 s7, s7, 1
s_cmp_lt_u32 s7, {trips}
s_cbranch_scc1 loop{DESCRIPTOR.format(vgprs=vgprs, accumulators=vgprs // 2)}"""
    )


def run(assembly, grid=256, **options):
    return waitsim.simulate(assembly, workgroup=256, grid=grid, **options)
