	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	normalise               ; -- Begin function normalise
	.globl	normalise
	.p2align	8
	.type	normalise,@function
normalise:                              ; @normalise
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 82 16 prologue_end            ; kernels.hip:82:16
	s_load_dword s3, s[0:1], 0x10
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	.loc	0 82 30 is_stmt 0               ; kernels.hip:82:30
	v_lshl_or_b32 v0, s2, 8, v0
	.loc	0 82 13                         ; kernels.hip:82:13
	v_mov_b32_e32 v1, 0
	.loc	0 84 21 is_stmt 1               ; kernels.hip:84:21
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	.loc	0 84 3 is_stmt 0                ; kernels.hip:84:3
	s_cbranch_scc1 .LBB0_6
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 84 3                          ; kernels.hip:84:3
	s_and_b32 s2, s3, 3
	s_cmp_lt_u32 s3, 4
	.loc	0 82 13 is_stmt 1               ; kernels.hip:82:13
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[2:3], v[0:1], 2, s[0:1]
	global_load_dword v3, v[2:3], off
	.loc	0 84 3                          ; kernels.hip:84:3
	s_cbranch_scc1 .LBB0_7
; %bb.2:
	s_and_b32 s0, s3, 0x7ffffffc
	v_mov_b32_e32 v2, 0
	s_mov_b32 s1, 0x3fc00000
.LBB0_3:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 85 18                         ; kernels.hip:85:18
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v3, s1, 1.0
	.loc	0 86 20                         ; kernels.hip:86:20
	v_rcp_f32_e32 v4, v3
	.loc	0 85 18                         ; kernels.hip:85:18
	v_fma_f32 v3, v3, s1, 1.0
	.loc	0 86 20                         ; kernels.hip:86:20
	v_rcp_f32_e32 v5, v3
	.loc	0 85 18                         ; kernels.hip:85:18
	v_fma_f32 v3, v3, s1, 1.0
	.loc	0 86 20                         ; kernels.hip:86:20
	v_rcp_f32_e32 v6, v3
	.loc	0 85 18                         ; kernels.hip:85:18
	v_fma_f32 v3, v3, s1, 1.0
	.loc	0 86 20                         ; kernels.hip:86:20
	v_rcp_f32_e32 v7, v3
	.loc	0 86 9 is_stmt 0                ; kernels.hip:86:9
	v_add_f32_e32 v2, v2, v4
	v_add_f32_e32 v2, v2, v5
	.loc	0 84 3 is_stmt 1                ; kernels.hip:84:3
	s_add_i32 s0, s0, -4
	.loc	0 86 9                          ; kernels.hip:86:9
	v_add_f32_e32 v2, v2, v6
	.loc	0 84 3                          ; kernels.hip:84:3
	s_cmp_eq_u32 s0, 0
	.loc	0 86 9                          ; kernels.hip:86:9
	v_add_f32_e32 v2, v2, v7
	.loc	0 84 3                          ; kernels.hip:84:3
	s_cbranch_scc0 .LBB0_3
; %bb.4:
	s_cmp_lg_u32 s2, 0
	s_cselect_b64 s[0:1], -1, 0
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB0_8
.LBB0_5:
	.loc	0 88 3                          ; kernels.hip:88:3
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
	.loc	0 88 28 is_stmt 0               ; kernels.hip:88:28
	global_store_dword v[0:1], v2, off
	.loc	0 89 1 is_stmt 1                ; kernels.hip:89:1
	s_endpgm
.LBB0_6:
	.loc	0 0 0 is_stmt 0                 ; kernels.hip:0
	v_mov_b32_e32 v2, 0
	.loc	0 88 3 is_stmt 1                ; kernels.hip:88:3
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
	.loc	0 88 28 is_stmt 0               ; kernels.hip:88:28
	global_store_dword v[0:1], v2, off
	.loc	0 89 1 is_stmt 1                ; kernels.hip:89:1
	s_endpgm
.LBB0_7:
	.loc	0 0 1 is_stmt 0                 ; kernels.hip:0:1
	v_mov_b32_e32 v2, 0
	s_cbranch_execz .LBB0_5
.LBB0_8:
	s_mov_b32 s0, 0x3fc00000
.LBB0_9:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 85 18 is_stmt 1               ; kernels.hip:85:18
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v3, s0, 1.0
	.loc	0 86 20                         ; kernels.hip:86:20
	v_rcp_f32_e32 v4, v3
	.loc	0 84 3                          ; kernels.hip:84:3
	s_add_i32 s2, s2, -1
	s_cmp_lg_u32 s2, 0
	.loc	0 86 9                          ; kernels.hip:86:9
	v_add_f32_e32 v2, v2, v4
	.loc	0 84 3                          ; kernels.hip:84:3
	s_cbranch_scc1 .LBB0_9
	s_branch .LBB0_5
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel normalise
		.amdhsa_group_segment_fixed_size 0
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
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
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
	.size	normalise, .Lfunc_end0-normalise
	.cfi_endproc
                                        ; -- End function
	.set normalise.num_vgpr, 8
	.set normalise.num_agpr, 0
	.set normalise.numbered_sgpr, 6
	.set normalise.num_named_barrier, 0
	.set normalise.private_seg_size, 0
	.set normalise.uses_vcc, 1
	.set normalise.uses_flat_scratch, 0
	.set normalise.has_dyn_sized_stack, 0
	.set normalise.has_recursion, 0
	.set normalise.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 292
; TotalNumSgprs: 12
; NumVgprs: 8
; NumAgprs: 0
; TotalNumVgprs: 8
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 8
; AccumOffset: 8
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 1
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
      - .actual_access:  read_only
        .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 256
    .name:           normalise
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         normalise.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     8
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
