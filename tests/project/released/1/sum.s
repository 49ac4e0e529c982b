.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.text
.globl sum.3
.p2align 8
.type sum.3,@function
sum.3:
  s_load_dwordx4 s[4:7], s[0:1], 0
  v_lshlrev_b32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  global_load_dword v1, v0, s[6:7]
  global_load_dword v2, v0, s[6:7] offset:1024
  global_load_dword v3, v0, s[6:7] offset:2048
  s_waitcnt vmcnt(1)
  v_add_f32 v1, v1, v1
  s_waitcnt vmcnt(0)
  v_add3_u32 v1, v1, v2, v3
  global_store_dword v0, v1, s[4:5]
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel sum.3
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_kernarg_size 24
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: sum.3
    .symbol: sum.3.kd
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}
      - {.name: in, .offset: 8, .size: 8, .value_kind: global_buffer}
      - {.name: count, .offset: 16, .size: 4, .value_kind: by_value}
      - {.name: scale, .offset: 20, .size: 4, .value_kind: by_value}
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 8
    .vgpr_count: 4
    .max_flat_workgroup_size: 256
.end_amdgpu_metadata
