	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	triple_buffer           ; -- Begin function triple_buffer
	.globl	triple_buffer
	.p2align	8
	.type	triple_buffer,@function
triple_buffer:                          ; @triple_buffer
.Lfunc_begin0:
	.file	0 "." "triple_buffer.hip" md5 0xbd246b6bae06da3dc222c659af114a5d
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 28 21 prologue_end            ; triple_buffer.hip:28:21
	s_load_dword s3, s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
.Ltmp0:
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:31:3 ]
	v_lshlrev_b32_e32 v2, 4, v0
	v_mov_b32_e32 v3, 0
	s_mov_b64 s[12:13], 0x3000
.Ltmp1:
	.loc	0 29 62                         ; triple_buffer.hip:29:62
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s3, 2
	.loc	0 29 55 is_stmt 0               ; triple_buffer.hip:29:55
	s_ashr_i32 s1, s0, 31
	.loc	0 29 26                         ; triple_buffer.hip:29:26
	s_mul_hi_u32 s8, s2, s0
	s_mul_i32 s1, s2, s1
	s_add_i32 s1, s8, s1
	s_mul_i32 s0, s2, s0
	s_lshl_b64 s[10:11], s[0:1], 13
	s_add_u32 s0, s4, s10
.Ltmp2:
	.loc	0 15 19 is_stmt 1               ; triple_buffer.hip:15:19 @[ triple_buffer.hip:31:3 ]
	v_readfirstlane_b32 s8, v0
.Ltmp3:
	.loc	0 29 26                         ; triple_buffer.hip:29:26
	s_addc_u32 s1, s5, s11
.Ltmp4:
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:31:3 ]
	s_lshl_b32 s8, s8, 4
	s_and_b32 s14, s8, 0xfffffc00
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:31:3 ]
	s_mov_b32 m0, s14
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:31:3 ]
	v_lshl_add_u64 v[4:5], s[0:1], 0, v[2:3]
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:31:3 ]
	global_load_lds_dwordx4 v2, s[0:1]
	s_mov_b64 s[0:1], 0x1000
	.loc	0 18 90                         ; triple_buffer.hip:18:90 @[ triple_buffer.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[4:5], 0, s[0:1]
	.loc	0 19 90                         ; triple_buffer.hip:19:90 @[ triple_buffer.hip:31:3 ]
	s_add_i32 m0, s14, 0x1000
	s_mov_b64 s[8:9], 0x2000
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:31:3 ]
	global_load_lds_dwordx4 v[6:7], off
.Ltmp5:
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:32:3 ]
	v_lshl_add_u64 v[6:7], v[4:5], 0, s[8:9]
	s_add_i32 m0, s14, 0x2000
	.loc	0 18 90                         ; triple_buffer.hip:18:90 @[ triple_buffer.hip:32:3 ]
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[12:13]
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:32:3 ]
	global_load_lds_dwordx4 v[6:7], off
	.loc	0 19 90                         ; triple_buffer.hip:19:90 @[ triple_buffer.hip:32:3 ]
	s_add_i32 m0, s14, 0x3000
.Ltmp6:
	.loc	0 38 27                         ; triple_buffer.hip:38:27
	s_cmp_lt_i32 s3, 1
.Ltmp7:
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:32:3 ]
	global_load_lds_dwordx4 v[4:5], off
	s_mov_b32 s12, 2
.Ltmp8:
	.loc	0 38 3                          ; triple_buffer.hip:38:3
	s_cbranch_scc1 .LBB0_3
; %bb.1:
	s_add_u32 s4, s4, s10
	s_addc_u32 s5, s5, s11
	v_xor_b32_e32 v1, 64, v0
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[2:3]
	s_mov_b64 s[4:5], 0x4000
	v_lshlrev_b32_e32 v1, 2, v1
	v_lshl_add_u64 v[4:5], v[2:3], 0, s[4:5]
	s_mov_b32 s4, 0
	v_mov_b32_e32 v3, 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
.Ltmp9:
	.loc	0 15 19                         ; triple_buffer.hip:15:19 @[ triple_buffer.hip:41:5 ]
	v_readfirstlane_b32 s10, v0
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:41:5 ]
	s_lshl_b32 s10, s10, 4
.Ltmp10:
	.loc	0 41 17                         ; triple_buffer.hip:41:17
	s_lshl_b32 s5, s12, 13
.Ltmp11:
	.loc	0 16 8                          ; triple_buffer.hip:16:8 @[ triple_buffer.hip:41:5 ]
	s_and_b32 s10, s10, 0xfffffc00
	s_add_i32 s5, s5, s10
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:41:5 ]
	s_mov_b32 m0, s5
.Ltmp12:
	.loc	0 39 5                          ; triple_buffer.hip:39:5
	s_waitcnt vmcnt(2)
	.loc	0 40 5                          ; triple_buffer.hip:40:5
	s_barrier
.Ltmp13:
	.loc	0 19 90                         ; triple_buffer.hip:19:90 @[ triple_buffer.hip:41:5 ]
	v_lshl_add_u64 v[6:7], v[4:5], 0, s[0:1]
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:41:5 ]
	global_load_lds_dwordx4 v[4:5], off
	.loc	0 19 90                         ; triple_buffer.hip:19:90 @[ triple_buffer.hip:41:5 ]
	s_add_i32 m0, s5, 0x1000
.Ltmp14:
	.loc	0 42 10                         ; triple_buffer.hip:42:10
	v_lshl_or_b32 v2, s4, 13, v1
.Ltmp15:
	.loc	0 20 5                          ; triple_buffer.hip:20:5 @[ triple_buffer.hip:41:5 ]
	global_load_lds_dwordx4 v[6:7], off
.Ltmp16:
	.loc	0 42 60                         ; triple_buffer.hip:42:60
	s_waitcnt vmcnt(0)
	ds_read2st64_b32 v[6:7], v2 offset1:4
	ds_read2st64_b32 v[8:9], v2 offset0:8 offset1:12
	ds_read2st64_b32 v[10:11], v2 offset0:16 offset1:20
	ds_read2st64_b32 v[12:13], v2 offset0:24 offset1:28
	.loc	0 44 15                         ; triple_buffer.hip:44:15
	s_add_i32 s5, s4, 1
	.loc	0 42 57                         ; triple_buffer.hip:42:57
	s_waitcnt lgkmcnt(3)
	v_add_f32_e32 v2, v3, v6
	v_add_f32_e32 v2, v2, v7
	s_waitcnt lgkmcnt(2)
	v_add_f32_e32 v2, v2, v8
	v_add_f32_e32 v2, v2, v9
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v2, v2, v10
	.loc	0 44 15                         ; triple_buffer.hip:44:15
	s_cmp_lg_u32 s4, 2
	.loc	0 42 57                         ; triple_buffer.hip:42:57
	v_add_f32_e32 v2, v2, v11
	s_mov_b32 s12, s4
	.loc	0 44 15                         ; triple_buffer.hip:44:15
	s_cselect_b32 s4, s5, 0
	.loc	0 38 27                         ; triple_buffer.hip:38:27
	s_add_i32 s3, s3, -1
	.loc	0 42 57                         ; triple_buffer.hip:42:57
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v2, v12
	.loc	0 38 27                         ; triple_buffer.hip:38:27
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[8:9]
	s_cmp_eq_u32 s3, 0
	.loc	0 42 57                         ; triple_buffer.hip:42:57
	v_add_f32_e32 v3, v2, v13
	.loc	0 38 3                          ; triple_buffer.hip:38:3
	s_cbranch_scc0 .LBB0_2
.LBB0_3:
	.loc	0 28 21                         ; triple_buffer.hip:28:21
	v_mov_b32_e32 v4, s6
	v_mov_b32_e32 v5, s7
	.loc	0 46 28                         ; triple_buffer.hip:46:28
	v_lshl_or_b32 v0, s2, 8, v0
	.loc	0 46 3 is_stmt 0                ; triple_buffer.hip:46:3
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], v[0:1], 2, v[4:5]
	.loc	0 46 38                         ; triple_buffer.hip:46:38
	global_store_dword v[0:1], v3, off
	.loc	0 47 1 is_stmt 1                ; triple_buffer.hip:47:1
	s_endpgm
.Ltmp17:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel triple_buffer
		.amdhsa_group_segment_fixed_size 24576
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 73
		.amdhsa_next_free_sgpr 91
		.amdhsa_accum_offset 16
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	triple_buffer, .Lfunc_end0-triple_buffer
	.cfi_endproc
                                        ; -- End function
	.set triple_buffer.num_vgpr, 14
	.set triple_buffer.num_agpr, 0
	.set triple_buffer.numbered_sgpr, 15
	.set triple_buffer.num_named_barrier, 0
	.set triple_buffer.private_seg_size, 0
	.set triple_buffer.uses_vcc, 0
	.set triple_buffer.uses_flat_scratch, 0
	.set triple_buffer.has_dyn_sized_stack, 0
	.set triple_buffer.has_recursion, 0
	.set triple_buffer.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 492
; TotalNumSgprs: 21
; NumVgprs: 14
; NumAgprs: 0
; TotalNumVgprs: 14
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 24576 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 97
; NumVGPRsForWavesPerEU: 73
; AccumOffset: 16
; Occupancy: 6
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 3
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 24576
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 256
    .name:           triple_buffer
    .private_segment_fixed_size: 0
    .sgpr_count:     21
    .sgpr_spill_count: 0
    .symbol:         triple_buffer.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     14
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
