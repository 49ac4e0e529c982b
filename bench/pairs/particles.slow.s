	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	particles               ; -- Begin function particles
	.globl	particles
	.p2align	8
	.type	particles,@function
particles:                              ; @particles
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 63 21 prologue_end            ; kernels.hip:63:21
	s_load_dword s9, s[0:1], 0x10
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s9, 0
	.loc	0 63 3 is_stmt 0                ; kernels.hip:63:3
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	v_mov_b32_e32 v1, 0
	s_cbranch_execz .LBB0_5
; %bb.2:
	v_mov_b32_e32 v3, 0
.LBB0_3:
	.loc	0 64 21 is_stmt 1               ; kernels.hip:64:21
	v_lshl_add_u32 v0, s2, 8, v0
	.loc	0 64 3 is_stmt 0                ; kernels.hip:64:3
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
	.loc	0 64 28                         ; kernels.hip:64:28
	global_store_dword v[0:1], v3, off
	.loc	0 65 1 is_stmt 1                ; kernels.hip:65:1
	s_endpgm
.LBB0_4:
	.loc	0 0 1 is_stmt 0                 ; kernels.hip:0:1
	v_mov_b32_e32 v1, 0
.LBB0_5:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 63 3 is_stmt 1                ; kernels.hip:63:3
	s_and_b32 s3, s9, 3
	s_mul_i32 s8, s9, s2
	v_lshlrev_b32_e32 v4, 3, v0
	s_cmp_lt_u32 s9, 4
	v_mov_b32_e32 v3, 0
	s_cbranch_scc1 .LBB0_10
; %bb.6:
	s_and_b32 s9, s9, 0x7ffffffc
	v_lshl_or_b32 v2, s8, 11, v4
	s_mov_b32 s6, 0
	v_mov_b32_e32 v5, 0
.LBB0_7:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 63 38 is_stmt 0               ; kernels.hip:63:38
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[2:3], 2, s[0:1]
	v_add_u32_e32 v8, 0x800, v2
	v_mov_b32_e32 v9, v3
	v_add_u32_e32 v10, 0x1000, v2
	v_mov_b32_e32 v11, v3
	v_add_u32_e32 v12, 0x1800, v2
	v_mov_b32_e32 v13, v3
	v_lshl_add_u64 v[8:9], v[8:9], 2, s[0:1]
	v_lshl_add_u64 v[10:11], v[10:11], 2, s[0:1]
	v_lshl_add_u64 v[12:13], v[12:13], 2, s[0:1]
	global_load_dword v14, v[6:7], off
	global_load_dword v15, v[8:9], off
	global_load_dword v16, v[10:11], off
	global_load_dword v17, v[12:13], off
	.loc	0 63 27                         ; kernels.hip:63:27
	s_add_i32 s6, s6, 4
	.loc	0 63 3                          ; kernels.hip:63:3
	v_add_u32_e32 v2, 0x2000, v2
	s_cmp_eq_u32 s9, s6
	.loc	0 63 35                         ; kernels.hip:63:35
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v5, v5, v14
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v5, v5, v15
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v5, v5, v16
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v5, v5, v17
	.loc	0 63 3                          ; kernels.hip:63:3
	s_cbranch_scc0 .LBB0_7
; %bb.8:
	s_cmp_lg_u32 s3, 0
	s_cselect_b64 s[6:7], -1, 0
	v_mov_b32_e32 v3, v5
	s_and_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .LBB0_11
.LBB0_9:
	.loc	0 0 3                           ; kernels.hip:0:3
	v_mov_b32_e32 v3, v5
	.loc	0 64 21 is_stmt 1               ; kernels.hip:64:21
	v_lshl_add_u32 v0, s2, 8, v0
	.loc	0 64 3 is_stmt 0                ; kernels.hip:64:3
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
	.loc	0 64 28                         ; kernels.hip:64:28
	global_store_dword v[0:1], v3, off
	.loc	0 65 1 is_stmt 1                ; kernels.hip:65:1
	s_endpgm
.LBB0_10:
	.loc	0 0 1 is_stmt 0                 ; kernels.hip:0:1
	s_mov_b32 s9, 0
                                        ; implicit-def: $vgpr5
	s_cbranch_execz .LBB0_9
.LBB0_11:
	.loc	0 63 3 is_stmt 1                ; kernels.hip:63:3
	s_add_i32 s6, s9, s8
	v_lshl_or_b32 v4, s6, 11, v4
	v_mov_b32_e32 v5, 0
.LBB0_12:                               ; =>This Inner Loop Header: Depth=1
	.loc	0 63 38 is_stmt 0               ; kernels.hip:63:38
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[4:5], 2, s[0:1]
	global_load_dword v2, v[6:7], off
	.loc	0 63 3                          ; kernels.hip:63:3
	s_add_i32 s3, s3, -1
	v_add_u32_e32 v4, 0x800, v4
	s_cmp_lg_u32 s3, 0
	.loc	0 63 35                         ; kernels.hip:63:35
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v3, v3, v2
	.loc	0 63 3                          ; kernels.hip:63:3
	s_cbranch_scc1 .LBB0_12
	s_branch .LBB0_3
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel particles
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
		.amdhsa_next_free_vgpr 18
		.amdhsa_next_free_sgpr 10
		.amdhsa_accum_offset 20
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
	.size	particles, .Lfunc_end0-particles
	.cfi_endproc
                                        ; -- End function
	.set particles.num_vgpr, 18
	.set particles.num_agpr, 0
	.set particles.numbered_sgpr, 10
	.set particles.num_named_barrier, 0
	.set particles.private_seg_size, 0
	.set particles.uses_vcc, 1
	.set particles.uses_flat_scratch, 0
	.set particles.has_dyn_sized_stack, 0
	.set particles.has_recursion, 0
	.set particles.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 412
; TotalNumSgprs: 16
; NumVgprs: 18
; NumAgprs: 0
; TotalNumVgprs: 18
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 16
; NumVGPRsForWavesPerEU: 18
; AccumOffset: 20
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 4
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
    .name:           particles
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         particles.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     18
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
