	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	horner                  ; -- Begin function horner
	.globl	horner
	.p2align	8
	.type	horner,@function
horner:                                 ; @horner
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 42 9 prologue_end             ; kernels.hip:42:9
	s_load_dword s3, s[0:1], 0x10
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	.loc	0 42 17 is_stmt 0               ; kernels.hip:42:17
	s_lshl_b32 s2, s2, 8
	v_mov_b32_e32 v5, 0
	.loc	0 45 21 is_stmt 1               ; kernels.hip:45:21
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	.loc	0 45 3 is_stmt 0                ; kernels.hip:45:3
	s_cbranch_scc1 .LBB0_3
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 42 22 is_stmt 1               ; kernels.hip:42:22
	s_add_i32 s6, s3, 1
	.loc	0 42 27 is_stmt 0               ; kernels.hip:42:27
	s_mul_i32 s6, s2, s6
	.loc	0 42 33                         ; kernels.hip:42:33
	v_add_u32_e32 v4, s6, v0
	.loc	0 46 36 is_stmt 1               ; kernels.hip:46:36
	v_mov_b32_e32 v2, 0
	.loc	0 42 6                          ; kernels.hip:42:6
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[4:5], 4, s[0:1]
	.loc	0 46 36                         ; kernels.hip:46:36
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	s_mov_b64 s[0:1], 0x1000
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 46 31                         ; kernels.hip:46:31
	global_load_dwordx4 v[8:11], v[6:7], off
	; sched_barrier mask(0x00000000)
	.loc	0 50 44                         ; kernels.hip:50:44
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[12:13], v[10:11], v[10:11], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[8:9], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[12:13], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[10:11], v[10:11], v[12:13], 0.5 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[8:9], v[8:9], v[14:15], 0.5 op_sel_hi:[1,1,0]
	; sched_barrier mask(0x00000000)
	.loc	0 45 21                         ; kernels.hip:45:21
	s_add_i32 s3, s3, -1
	.loc	0 52 9                          ; kernels.hip:52:9
	v_pk_add_f32 v[4:5], v[4:5], v[10:11]
	v_pk_add_f32 v[2:3], v[2:3], v[8:9]
	.loc	0 45 21                         ; kernels.hip:45:21
	s_cmp_eq_u32 s3, 0
	v_lshl_add_u64 v[6:7], v[6:7], 0, s[0:1]
	.loc	0 45 3 is_stmt 0                ; kernels.hip:45:3
	s_cbranch_scc0 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	.loc	0 0 3                           ; kernels.hip:0:3
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
.LBB0_4:
	.loc	0 54 21 is_stmt 1               ; kernels.hip:54:21
	v_add_u32_e32 v0, s2, v0
	.loc	0 54 3 is_stmt 0                ; kernels.hip:54:3
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], v[0:1], 4, s[4:5]
	.loc	0 54 28                         ; kernels.hip:54:28
	global_store_dwordx4 v[0:1], v[2:5], off
	.loc	0 55 1 is_stmt 1                ; kernels.hip:55:1
	s_endpgm
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel horner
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
		.amdhsa_next_free_vgpr 16
		.amdhsa_next_free_sgpr 7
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
	.size	horner, .Lfunc_end0-horner
	.cfi_endproc
                                        ; -- End function
	.set horner.num_vgpr, 16
	.set horner.num_agpr, 0
	.set horner.numbered_sgpr, 7
	.set horner.num_named_barrier, 0
	.set horner.private_seg_size, 0
	.set horner.uses_vcc, 0
	.set horner.uses_flat_scratch, 0
	.set horner.has_dyn_sized_stack, 0
	.set horner.has_recursion, 0
	.set horner.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1208
; TotalNumSgprs: 13
; NumVgprs: 16
; NumAgprs: 0
; TotalNumVgprs: 16
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 13
; NumVGPRsForWavesPerEU: 16
; AccumOffset: 16
; Occupancy: 8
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
    .name:           horner
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         horner.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     16
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
