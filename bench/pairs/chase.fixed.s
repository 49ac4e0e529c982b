	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	chase                   ; -- Begin function chase
	.globl	chase
	.p2align	8
	.type	chase,@function
chase:                                  ; @chase
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 73 12 prologue_end            ; kernels.hip:73:12
	s_load_dword s3, s[0:1], 0x10
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	.loc	0 74 21                         ; kernels.hip:74:21
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	.loc	0 74 3 is_stmt 0                ; kernels.hip:74:3
	s_cbranch_scc1 .LBB0_3
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_mov_b32_e32 v1, s2
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, v0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 74 71 is_stmt 1               ; kernels.hip:74:71
	v_readfirstlane_b32 s6, v1
	.loc	0 74 21 is_stmt 0               ; kernels.hip:74:21
	s_add_i32 s3, s3, -1
	s_cmp_eq_u32 s3, 0
	.loc	0 74 111                        ; kernels.hip:74:111
	v_lshl_or_b32 v2, s6, 6, v0
	.loc	0 74 66                         ; kernels.hip:74:66
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[2:3], 2, s[0:1]
	global_load_dword v1, v[6:7], off
	.loc	0 74 51                         ; kernels.hip:74:51
	v_and_b32_e32 v2, 0x1fff, v4
	.loc	0 74 31                         ; kernels.hip:74:31
	v_lshlrev_b32_e32 v2, 2, v2
	.loc	0 74 21                         ; kernels.hip:74:21
	v_add_u32_e32 v4, 64, v4
	.loc	0 74 59                         ; kernels.hip:74:59
	s_waitcnt vmcnt(0)
	ds_write_b32 v2, v1
	.loc	0 74 3                          ; kernels.hip:74:3
	s_cbranch_scc0 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	.loc	0 0 3                           ; kernels.hip:0:3
	v_mov_b32_e32 v1, s2
.LBB0_4:
	.loc	0 75 29 is_stmt 1               ; kernels.hip:75:29
	v_lshlrev_b32_e32 v1, 8, v1
	v_lshlrev_b32_e32 v2, 2, v0
	s_movk_i32 s0, 0x3f00
	v_and_or_b32 v1, v1, s0, v2
	ds_read_b32 v2, v1
	.loc	0 75 20 is_stmt 0               ; kernels.hip:75:20
	v_lshl_or_b32 v0, s2, 6, v0
	.loc	0 75 3                          ; kernels.hip:75:3
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
	.loc	0 75 27                         ; kernels.hip:75:27
	s_waitcnt lgkmcnt(0)
	global_store_dword v[0:1], v2, off
	.loc	0 76 1 is_stmt 1                ; kernels.hip:76:1
	s_endpgm
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel chase
		.amdhsa_group_segment_fixed_size 32768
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
		.amdhsa_next_free_vgpr 257
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 8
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
	.size	chase, .Lfunc_end0-chase
	.cfi_endproc
                                        ; -- End function
	.set chase.num_vgpr, 8
	.set chase.num_agpr, 0
	.set chase.numbered_sgpr, 7
	.set chase.num_named_barrier, 0
	.set chase.private_seg_size, 0
	.set chase.uses_vcc, 0
	.set chase.uses_flat_scratch, 0
	.set chase.has_dyn_sized_stack, 0
	.set chase.has_recursion, 0
	.set chase.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 192
; TotalNumSgprs: 13
; NumVgprs: 8
; NumAgprs: 0
; TotalNumVgprs: 8
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 32768 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 32
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 257
; AccumOffset: 8
; Occupancy: 1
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
    .group_segment_fixed_size: 32768
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 64
    .name:           chase
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         chase.kd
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
