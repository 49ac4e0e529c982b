; A ping-pong loop over a ring of three 8 KiB tiles: waves 4-7 run one barrier behind waves 0-3, and each
; half reads what the other loaded. It has not run on a GPU.
; It races twice, because its waits stand where they would if all waves were in step. See ping_pong.s.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 5
	.text
	.globl ping_pong_race
	.p2align 8
	.type ping_pong_race,@function
ping_pong_race:
	s_load_dwordx4 s[4:7], s[0:1], 0        ; source, result
	s_load_dword s8, s[0:1], 16             ; tiles, at least 1
	v_lshlrev_b32 v1, 4, v0                 ; this lane's 16 bytes of a tile
	v_readfirstlane_b32 s9, v0
	v_xor_b32 v2, 0x1000, v1                ; the same bytes in the other half's part
	v_mov_b64 v[8:9], 0
	v_mov_b64 v[10:11], 0
	s_lshl_b32 s10, s9, 4                   ; this wave's part of a slot
	s_mov_b32 s12, 0                        ; the slots: read now, read next, fill
	s_mov_b32 s13, 0x2000
	s_mov_b32 s14, 0x4000
	s_waitcnt lgkmcnt(0)
	s_add_u32 m0, s12, s10
	v_add_u32 v3, 0x2000, v1
	global_load_lds_dwordx4 v1, s[4:5]      ; tile 0
	s_add_u32 m0, s13, s10
	s_cmp_lt_u32 s9, 256
	global_load_lds_dwordx4 v3, s[4:5]      ; tile 1
	s_cbranch_scc1 .Lstart
	s_barrier                               ; waves 4-7 fall one barrier behind
.Lstart:
	s_waitcnt vmcnt(0)
	s_barrier
.Lloop:
	s_add_u32 m0, s14, s10
	v_add_u32 v3, 0x2000, v3
	global_load_lds_dwordx4 v3, s[4:5]      ; two tiles ahead
	v_add_u32 v12, s12, v2
	ds_read_b128 v[4:7], v12
	s_waitcnt vmcnt(0)
	s_barrier
	s_waitcnt lgkmcnt(0)
	s_setprio 1
	v_mfma_f32_16x16x32_f16 v[8:11], v[4:7], v[4:7], v[8:11]
	s_setprio 0
	s_barrier
	s_mov_b32 s15, s12                      ; rotate the slots
	s_mov_b32 s12, s13
	s_mov_b32 s13, s14
	s_mov_b32 s14, s15
	s_sub_u32 s8, s8, 1
	s_cmp_gt_i32 s8, 0
	s_cbranch_scc1 .Lloop
	s_nop 7
	global_store_dwordx4 v1, v[8:11], s[6:7]
	s_endpgm
.Lend:
	.size ping_pong_race, .Lend-ping_pong_race

	.rodata
	.p2align 6
	.amdhsa_kernel ping_pong_race
		.amdhsa_group_segment_fixed_size 24576
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 16
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 16
	.end_amdhsa_kernel

	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx950
amdhsa.kernels:
  - .name: ping_pong_race
    .symbol: ping_pong_race.kd
    .args:
      - {.name: source, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: result, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: tiles, .offset: 16, .size: 4, .value_kind: by_value}
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 24576
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 16
    .max_flat_workgroup_size: 512
    .reqd_workgroup_size: [512, 1, 1]
...
	.end_amdgpu_metadata
