	.amdgcn_target "amdgpu9.42-amd-amdhsa-unknown-gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	gemm                            ; -- Begin function gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.9:
	.file	1 "triton_kernels.py"
	.loc	1 10 0 prologue_end             ; triton_kernels.py:10:0
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.10:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	s_mov_b64 s[12:13], s[2:3]
.Ltmp1:
	.loc	1 12 38 is_stmt 1               ; triton_kernels.py:12:38
	s_ashr_i32 s2, s9, 31
	s_mov_b64 s[0:1], s[6:7]
	s_lshr_b32 s2, s2, 24
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s7, s16, 31
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_add_i32 s2, s9, s2
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s7, s7, 29
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_ashr_i32 s2, s2, 8
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_add_i32 s7, s16, s7
	s_ashr_i32 s11, s7, 3
	.loc	1 14 16 is_stmt 0               ; triton_kernels.py:14:16
	s_and_b32 s7, s7, -8
	.loc	1 15 25 is_stmt 1               ; triton_kernels.py:15:25
	s_lshl_b32 s15, s2, 2
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_sub_i32 s7, s16, s7
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_abs_i32 s16, s15
	v_cvt_f32_u32_e32 v1, s16
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s14, s8, 31
	s_lshr_b32 s14, s14, 24
	s_add_i32 s8, s8, s14
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s8, s8, 8
	s_mul_i32 s8, s2, s8
	s_ashr_i32 s14, s8, 31
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_lshr_b32 s14, s14, 29
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_cvt_u32_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s8, s8, s14
	s_ashr_i32 s8, s8, 3
	.loc	1 14 16 is_stmt 0               ; triton_kernels.py:14:16
	s_mul_i32 s7, s8, s7
	s_add_i32 s7, s7, s11
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	s_sub_i32 s11, 0, s16
	v_readfirstlane_b32 s14, v1
	s_mul_i32 s11, s11, s14
	s_mul_hi_u32 s11, s14, s11
	s_abs_i32 s8, s7
	s_add_i32 s14, s14, s11
	s_mul_hi_u32 s11, s8, s14
	s_mul_i32 s14, s11, s16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_readfirstlane_b32 s6, v0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_xor_b32 s2, s7, s2
	s_sub_i32 s8, s8, s14
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s3, s6, 0xc0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_ashr_i32 s2, s2, 31
	s_add_i32 s14, s11, 1
	s_sub_i32 s17, s8, s16
	s_cmp_ge_u32 s8, s16
	s_cselect_b32 s11, s14, s11
	s_cselect_b32 s8, s17, s8
	s_add_i32 s14, s11, 1
	s_cmp_ge_u32 s8, s16
	s_cselect_b32 s8, s14, s11
	s_xor_b32 s8, s8, s2
	s_sub_i32 s2, s8, s2
	.loc	1 15 51 is_stmt 0               ; triton_kernels.py:15:51
	s_ashr_i32 s8, s7, 31
	s_lshr_b32 s8, s8, 30
	s_add_i32 s8, s7, s8
	s_and_b32 s8, s8, 0xfffffc
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s11, s2, s15
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s8, s7, s8
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s7, s7, s11
	s_ashr_i32 s11, s7, 31
	s_lshr_b32 s11, s11, 30
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_and_or_b32 v1, v0, 63, s3
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_add_i32 s7, s7, s11
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_lshl_b32 s2, s2, 10
	s_lshl_b32 s8, s8, 8
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v27, 3, v1
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_lshlrev_b32_e32 v72, 3, v0
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s2, s2, s8
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_or_b32_e32 v2, 32, v27
	v_or_b32_e32 v3, 64, v27
	s_and_b32 s3, s6, 0x80
	s_and_b32 s11, s6, 64
	.loc	1 18 49                         ; triton_kernels.py:18:49
	s_lshl_b32 s6, s7, 6
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v26, 56, v72
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 0x60, v27
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_and_b32 s8, s6, 0xffffff00
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_mul_i32 s16, s2, s10
	v_mad_u64_u32 v[28:29], s[6:7], v27, s10, v[26:27]
	v_mad_u64_u32 v[30:31], s[6:7], v2, s10, v[26:27]
	v_mad_u64_u32 v[40:41], s[6:7], v3, s10, v[26:27]
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v10, 0x80, v27
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_gt_i32 s10, 63
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v73, s16, v28
	v_mad_u64_u32 v[42:43], s[6:7], v4, s10, v[26:27]
	v_add_u32_e32 v74, s16, v30
	v_add_u32_e32 v75, s16, v40
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v11, 0xa0, v27
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v5, 1, v73
	v_bfrev_b32_e32 v29, 1
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cselect_b64 vcc, -1, 0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v2, 1, v74
	.loc	1 23 21 is_stmt 0               ; triton_kernels.py:23:21
	v_mad_u64_u32 v[44:45], s[6:7], v10, s10, v[26:27]
	v_add_u32_e32 v76, s16, v42
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v10, 1, v75
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_cndmask_b32_e32 v12, v29, v5, vcc
	v_cndmask_b32_e32 v13, v29, v2, vcc
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[46:47], s[6:7], v11, s10, v[26:27]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v18, v29, v10, vcc
	v_lshlrev_b32_e32 v10, 1, v76
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v77, s16, v44
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[2:5], v12, s[12:15], 0 offen
	buffer_load_dwordx4 v[6:9], v13, s[12:15], 0 offen
	v_cndmask_b32_e32 v19, v29, v10, vcc
	buffer_load_dwordx4 v[10:13], v18, s[12:15], 0 offen
	buffer_load_dwordx4 v[14:17], v19, s[12:15], 0 offen
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v78, s16, v46
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v18, 1, v77
	v_cndmask_b32_e32 v31, v29, v18, vcc
	v_lshlrev_b32_e32 v18, 1, v78
	v_cndmask_b32_e32 v32, v29, v18, vcc
	buffer_load_dwordx4 v[18:21], v31, s[12:15], 0 offen
	buffer_load_dwordx4 v[22:25], v32, s[12:15], 0 offen
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v31, 0xc0, v27
	v_or_b32_e32 v27, 0xe0, v27
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[48:49], s[6:7], v31, s10, v[26:27]
	v_mad_u64_u32 v[26:27], s[6:7], v27, s10, v[26:27]
	v_add_u32_e32 v79, s16, v48
	v_add_u32_e32 v80, s16, v26
	.loc	1 24 21                         ; triton_kernels.py:24:21
	s_mul_i32 s6, s8, s10
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v27, 1, v79
	v_lshlrev_b32_e32 v31, 1, v80
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v28, s6, v28
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v27, v29, v27, vcc
	v_cndmask_b32_e32 v31, v29, v31, vcc
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v30, s6, v30
	v_add_u32_e32 v85, s6, v26
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v26, 1, v28
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[32:35], v27, s[12:15], 0 offen
	buffer_load_dwordx4 v[36:39], v31, s[12:15], 0 offen
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v31, s6, v40
	v_add_u32_e32 v81, s6, v42
	v_add_u32_e32 v82, s6, v44
	v_add_u32_e32 v83, s6, v46
	v_add_u32_e32 v84, s6, v48
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_cndmask_b32_e32 v26, v29, v26, vcc
	v_lshlrev_b32_e32 v27, 1, v30
	v_cndmask_b32_e32 v27, v29, v27, vcc
	buffer_load_dwordx4 v[40:43], v26, s[4:7], 0 offen
	buffer_load_dwordx4 v[44:47], v27, s[4:7], 0 offen
	v_lshlrev_b32_e32 v26, 1, v31
	v_cndmask_b32_e32 v26, v29, v26, vcc
	v_lshlrev_b32_e32 v27, 1, v81
	v_cndmask_b32_e32 v27, v29, v27, vcc
	buffer_load_dwordx4 v[48:51], v26, s[4:7], 0 offen
	buffer_load_dwordx4 v[52:55], v27, s[4:7], 0 offen
	v_lshlrev_b32_e32 v26, 1, v82
	v_cndmask_b32_e32 v26, v29, v26, vcc
	v_lshlrev_b32_e32 v27, 1, v83
	v_cndmask_b32_e32 v27, v29, v27, vcc
	buffer_load_dwordx4 v[56:59], v26, s[4:7], 0 offen
	buffer_load_dwordx4 v[60:63], v27, s[4:7], 0 offen
	v_lshlrev_b32_e32 v26, 1, v84
	v_cndmask_b32_e32 v26, v29, v26, vcc
	v_lshlrev_b32_e32 v27, 1, v85
	v_cndmask_b32_e32 v27, v29, v27, vcc
	buffer_load_dwordx4 v[64:67], v26, s[4:7], 0 offen
	buffer_load_dwordx4 v[68:71], v27, s[4:7], 0 offen
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v26, 4, v1
	v_and_b32_e32 v1, 0x78, v1
	v_xor_b32_e32 v1, v26, v1
	v_add_u32_e32 v26, 0, v1
	v_xor_b32_e32 v1, 8, v1
	s_mov_b32 s16, 0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmpk_lt_i32 s10, 0x80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(14)
	ds_write2st64_b64 v26, v[2:3], v[6:7] offset1:8
	v_add_u32_e32 v3, 0, v1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v1, 31, v0
	v_and_b32_e32 v0, 32, v0
	v_accvgpr_write_b32 a1, v0
	v_lshrrev_b32_e32 v2, 2, v0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_write2st64_b64 v3, v[4:5], v[8:9] offset1:8
	s_waitcnt vmcnt(12)
	ds_write2st64_b64 v26, v[10:11], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v3, v[12:13], v[16:17] offset0:16 offset1:24
	s_waitcnt vmcnt(10)
	ds_write2st64_b64 v26, v[18:19], v[22:23] offset0:32 offset1:40
	ds_write2st64_b64 v3, v[20:21], v[24:25] offset0:32 offset1:40
	s_waitcnt vmcnt(8)
	ds_write2st64_b64 v26, v[32:33], v[36:37] offset0:48 offset1:56
	ds_write2st64_b64 v3, v[34:35], v[38:39] offset0:48 offset1:56
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v26, v[40:41], v[44:45] offset0:64 offset1:72
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v26, v[48:49], v[52:53] offset0:80 offset1:88
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v26, v[56:57], v[60:61] offset0:96 offset1:104
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v26, v[64:65], v[68:69] offset0:112 offset1:120
	ds_write2st64_b64 v3, v[42:43], v[46:47] offset0:64 offset1:72
	ds_write2st64_b64 v3, v[50:51], v[54:55] offset0:80 offset1:88
	ds_write2st64_b64 v3, v[58:59], v[62:63] offset0:96 offset1:104
	ds_write2st64_b64 v3, v[66:67], v[70:71] offset0:112 offset1:120
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_and_b32_e32 v0, 0x78, v72
	v_lshl_or_b32 v0, v1, 7, v0
	v_xor_b32_e32 v0, v0, v2
	v_accvgpr_write_b32 a0, v1
	v_lshl_or_b32 v1, s3, 5, v0
	v_accvgpr_write_b32 a35, v2
	v_xor_b32_e32 v2, 16, v1
	v_lshl_or_b32 v9, s11, 6, v0
	v_add_u32_e32 v0, 0, v1
	v_accvgpr_write_b32 a36, v3
	v_xor_b32_e32 v3, 32, v1
	v_accvgpr_write_b32 a37, v0
	v_add_u32_e32 v0, 0, v2
	v_xor_b32_e32 v4, 48, v1
	v_accvgpr_write_b32 a54, v0
	v_add_u32_e32 v0, 0, v3
	v_xor_b32_e32 v5, 64, v1
	v_accvgpr_write_b32 a55, v0
	v_add_u32_e32 v0, 0, v4
	v_xor_b32_e32 v6, 0x50, v1
	v_accvgpr_write_b32 a56, v0
	v_add_u32_e32 v0, 0, v5
	v_xor_b32_e32 v7, 0x60, v1
	v_accvgpr_write_b32 a57, v0
	v_add_u32_e32 v0, 0, v6
	v_xor_b32_e32 v8, 0x70, v1
	v_accvgpr_write_b32 a58, v0
	v_add_u32_e32 v0, 0, v7
	v_accvgpr_write_b32 a59, v0
	v_add_u32_e32 v0, 0, v8
	v_xor_b32_e32 v10, 16, v9
	v_accvgpr_write_b32 a60, v0
	v_add_u32_e32 v0, 0, v9
	v_xor_b32_e32 v11, 32, v9
	v_accvgpr_write_b32 a61, v0
	v_add_u32_e32 v0, 0, v10
	v_xor_b32_e32 v12, 48, v9
	v_accvgpr_write_b32 a62, v0
	v_add_u32_e32 v0, 0, v11
	v_xor_b32_e32 v13, 64, v9
	v_accvgpr_write_b32 a63, v0
	v_add_u32_e32 v0, 0, v12
	v_xor_b32_e32 v14, 0x50, v9
	v_accvgpr_write_b32 a64, v0
	v_add_u32_e32 v0, 0, v13
	v_xor_b32_e32 v15, 0x60, v9
	v_accvgpr_write_b32 a65, v0
	v_add_u32_e32 v0, 0, v14
	v_xor_b32_e32 v16, 0x70, v9
	v_accvgpr_write_b32 a66, v0
	v_add_u32_e32 v0, 0, v15
	v_mov_b32_e32 v192, 0
	v_accvgpr_write_b32 a67, v0
	v_add_u32_e32 v0, 0, v16
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_lshr_b32 s10, s10, 6
	v_accvgpr_write_b32 a34, v72
	v_accvgpr_write_b32 a68, v0
	v_mov_b32_e32 v193, v192
	v_mov_b32_e32 v194, v192
	v_mov_b32_e32 v195, v192
	v_mov_b32_e32 v196, v192
	v_mov_b32_e32 v197, v192
	v_mov_b32_e32 v198, v192
	v_mov_b32_e32 v199, v192
	v_mov_b32_e32 v200, v192
	v_mov_b32_e32 v201, v192
	v_mov_b32_e32 v202, v192
	v_mov_b32_e32 v203, v192
	v_mov_b32_e32 v204, v192
	v_mov_b32_e32 v205, v192
	v_mov_b32_e32 v206, v192
	v_mov_b32_e32 v207, v192
	v_mov_b32_e32 v0, v192
	v_mov_b32_e32 v1, v192
	v_mov_b32_e32 v2, v192
	v_mov_b32_e32 v3, v192
	v_mov_b32_e32 v4, v192
	v_mov_b32_e32 v5, v192
	v_mov_b32_e32 v6, v192
	v_mov_b32_e32 v7, v192
	v_mov_b32_e32 v8, v192
	v_mov_b32_e32 v9, v192
	v_mov_b32_e32 v10, v192
	v_mov_b32_e32 v11, v192
	v_mov_b32_e32 v12, v192
	v_mov_b32_e32 v13, v192
	v_mov_b32_e32 v14, v192
	v_mov_b32_e32 v15, v192
	v_mov_b32_e32 v64, v192
	v_mov_b32_e32 v65, v192
	v_mov_b32_e32 v66, v192
	v_mov_b32_e32 v67, v192
	v_mov_b32_e32 v68, v192
	v_mov_b32_e32 v69, v192
	v_mov_b32_e32 v70, v192
	v_mov_b32_e32 v71, v192
	v_mov_b32_e32 v72, v192
	v_accvgpr_write_b32 a92, v73
	v_mov_b32_e32 v73, v192
	v_accvgpr_write_b32 a93, v74
	v_mov_b32_e32 v74, v192
	v_accvgpr_write_b32 a94, v75
	v_mov_b32_e32 v75, v192
	v_accvgpr_write_b32 a95, v76
	v_mov_b32_e32 v76, v192
	v_accvgpr_write_b32 a96, v77
	v_mov_b32_e32 v77, v192
	v_accvgpr_write_b32 a97, v78
	v_mov_b32_e32 v78, v192
	v_accvgpr_write_b32 a98, v79
	v_mov_b32_e32 v79, v192
	v_mov_b32_e32 v32, v192
	v_mov_b32_e32 v33, v192
	v_mov_b32_e32 v34, v192
	v_mov_b32_e32 v35, v192
	v_mov_b32_e32 v36, v192
	v_mov_b32_e32 v37, v192
	v_mov_b32_e32 v38, v192
	v_mov_b32_e32 v39, v192
	v_mov_b32_e32 v40, v192
	v_mov_b32_e32 v41, v192
	v_mov_b32_e32 v42, v192
	v_mov_b32_e32 v43, v192
	v_mov_b32_e32 v44, v192
	v_mov_b32_e32 v45, v192
	v_mov_b32_e32 v46, v192
	v_mov_b32_e32 v47, v192
	s_add_i32 s10, s10, -2
	v_accvgpr_write_b32 a33, v15
	v_accvgpr_write_b32 a32, v14
	v_accvgpr_write_b32 a31, v13
	v_accvgpr_write_b32 a30, v12
	v_accvgpr_write_b32 a29, v11
	v_accvgpr_write_b32 a28, v10
	v_accvgpr_write_b32 a27, v9
	v_accvgpr_write_b32 a26, v8
	v_accvgpr_write_b32 a25, v7
	v_accvgpr_write_b32 a24, v6
	v_accvgpr_write_b32 a23, v5
	v_accvgpr_write_b32 a22, v4
	v_accvgpr_write_b32 a21, v3
	v_accvgpr_write_b32 a20, v2
	v_accvgpr_write_b32 a19, v1
	v_accvgpr_write_b32 a18, v0
	v_mov_b32_e32 v176, v192
	v_mov_b32_e32 v177, v192
	v_mov_b32_e32 v178, v192
	v_mov_b32_e32 v179, v192
	v_mov_b32_e32 v180, v192
	v_mov_b32_e32 v181, v192
	v_mov_b32_e32 v182, v192
	v_mov_b32_e32 v183, v192
	v_mov_b32_e32 v184, v192
	v_mov_b32_e32 v185, v192
	v_mov_b32_e32 v186, v192
	v_mov_b32_e32 v187, v192
	v_mov_b32_e32 v188, v192
	v_mov_b32_e32 v189, v192
	v_mov_b32_e32 v190, v192
	v_mov_b32_e32 v191, v192
	v_accvgpr_write_b32 a76, v192
	v_accvgpr_write_b32 a77, v192
	v_accvgpr_write_b32 a78, v192
	v_accvgpr_write_b32 a79, v192
	v_accvgpr_write_b32 a80, v192
	v_accvgpr_write_b32 a81, v192
	v_accvgpr_write_b32 a82, v192
	v_accvgpr_write_b32 a83, v192
	v_accvgpr_write_b32 a84, v192
	v_accvgpr_write_b32 a85, v192
	v_accvgpr_write_b32 a86, v192
	v_accvgpr_write_b32 a87, v192
	v_accvgpr_write_b32 a88, v192
	v_accvgpr_write_b32 a89, v192
	v_accvgpr_write_b32 a90, v192
	v_accvgpr_write_b32 a91, v192
	v_accvgpr_write_b32 a213, v15
	v_accvgpr_write_b32 a212, v14
	v_accvgpr_write_b32 a211, v13
	v_accvgpr_write_b32 a210, v12
	v_accvgpr_write_b32 a209, v11
	v_accvgpr_write_b32 a208, v10
	v_accvgpr_write_b32 a207, v9
	v_accvgpr_write_b32 a206, v8
	v_accvgpr_write_b32 a205, v7
	v_accvgpr_write_b32 a204, v6
	v_accvgpr_write_b32 a203, v5
	v_accvgpr_write_b32 a202, v4
	v_accvgpr_write_b32 a201, v3
	v_accvgpr_write_b32 a200, v2
	v_accvgpr_write_b32 a199, v1
	v_accvgpr_write_b32 a198, v0
	v_accvgpr_write_b32 a197, v15
	v_accvgpr_write_b32 a196, v14
	v_accvgpr_write_b32 a195, v13
	v_accvgpr_write_b32 a194, v12
	v_accvgpr_write_b32 a193, v11
	v_accvgpr_write_b32 a192, v10
	v_accvgpr_write_b32 a191, v9
	v_accvgpr_write_b32 a190, v8
	v_accvgpr_write_b32 a189, v7
	v_accvgpr_write_b32 a188, v6
	v_accvgpr_write_b32 a187, v5
	v_accvgpr_write_b32 a186, v4
	v_accvgpr_write_b32 a185, v3
	v_accvgpr_write_b32 a184, v2
	v_accvgpr_write_b32 a183, v1
	v_accvgpr_write_b32 a182, v0
	v_mov_b64_e32 v[126:127], v[14:15]
	v_mov_b64_e32 v[124:125], v[12:13]
	v_mov_b64_e32 v[122:123], v[10:11]
	v_mov_b64_e32 v[120:121], v[8:9]
	v_mov_b64_e32 v[118:119], v[6:7]
	v_mov_b64_e32 v[116:117], v[4:5]
	v_mov_b64_e32 v[114:115], v[2:3]
	v_mov_b64_e32 v[112:113], v[0:1]
	v_accvgpr_write_b32 a181, v15
	v_accvgpr_write_b32 a180, v14
	v_accvgpr_write_b32 a179, v13
	v_accvgpr_write_b32 a178, v12
	v_accvgpr_write_b32 a177, v11
	v_accvgpr_write_b32 a176, v10
	v_accvgpr_write_b32 a175, v9
	v_accvgpr_write_b32 a174, v8
	v_accvgpr_write_b32 a173, v7
	v_accvgpr_write_b32 a172, v6
	v_accvgpr_write_b32 a171, v5
	v_accvgpr_write_b32 a170, v4
	v_accvgpr_write_b32 a169, v3
	v_accvgpr_write_b32 a168, v2
	v_accvgpr_write_b32 a167, v1
	v_accvgpr_write_b32 a166, v0
	v_accvgpr_write_b32 a69, v80
	v_accvgpr_write_b32 a70, v81
	v_accvgpr_write_b32 a71, v82
	v_accvgpr_write_b32 a72, v83
	v_accvgpr_write_b32 a73, v84
	v_accvgpr_write_b32 a74, v85
	v_accvgpr_write_b32 a75, v26
	v_mov_b64_e32 v[110:111], v[14:15]
	v_mov_b64_e32 v[108:109], v[12:13]
	v_mov_b64_e32 v[106:107], v[10:11]
	v_mov_b64_e32 v[104:105], v[8:9]
	v_mov_b64_e32 v[102:103], v[6:7]
	v_mov_b64_e32 v[100:101], v[4:5]
	v_mov_b64_e32 v[98:99], v[2:3]
	v_mov_b64_e32 v[96:97], v[0:1]
	v_mov_b64_e32 v[158:159], v[78:79]
	v_mov_b64_e32 v[156:157], v[76:77]
	v_mov_b64_e32 v[154:155], v[74:75]
	v_mov_b64_e32 v[152:153], v[72:73]
	v_mov_b64_e32 v[150:151], v[70:71]
	v_mov_b64_e32 v[148:149], v[68:69]
	v_mov_b64_e32 v[146:147], v[66:67]
	v_mov_b64_e32 v[144:145], v[64:65]
	v_mov_b64_e32 v[62:63], v[14:15]
	v_mov_b64_e32 v[60:61], v[12:13]
	v_mov_b64_e32 v[58:59], v[10:11]
	v_mov_b64_e32 v[56:57], v[8:9]
	v_mov_b64_e32 v[54:55], v[6:7]
	v_mov_b64_e32 v[52:53], v[4:5]
	v_mov_b64_e32 v[50:51], v[2:3]
	v_mov_b64_e32 v[48:49], v[0:1]
	v_mov_b32_e32 v128, v192
	v_mov_b32_e32 v129, v192
	v_mov_b32_e32 v130, v192
	v_mov_b32_e32 v131, v192
	v_mov_b32_e32 v132, v192
	v_mov_b32_e32 v133, v192
	v_mov_b32_e32 v134, v192
	v_mov_b32_e32 v135, v192
	v_mov_b32_e32 v136, v192
	v_mov_b32_e32 v137, v192
	v_mov_b32_e32 v138, v192
	v_mov_b32_e32 v139, v192
	v_mov_b32_e32 v140, v192
	v_mov_b32_e32 v141, v192
	v_mov_b32_e32 v142, v192
	v_mov_b32_e32 v143, v192
	v_mov_b64_e32 v[78:79], v[14:15]
	v_mov_b64_e32 v[76:77], v[12:13]
	v_mov_b64_e32 v[74:75], v[10:11]
	v_mov_b64_e32 v[72:73], v[8:9]
	v_mov_b64_e32 v[70:71], v[6:7]
	v_mov_b64_e32 v[68:69], v[4:5]
	v_mov_b64_e32 v[66:67], v[2:3]
	v_mov_b64_e32 v[64:65], v[0:1]
	v_mov_b32_e32 v208, v192
	v_mov_b32_e32 v209, v192
	v_mov_b32_e32 v210, v192
	v_mov_b32_e32 v211, v192
	v_mov_b32_e32 v212, v192
	v_mov_b32_e32 v213, v192
	v_mov_b32_e32 v214, v192
	v_mov_b32_e32 v215, v192
	v_mov_b32_e32 v216, v192
	v_mov_b32_e32 v217, v192
	v_mov_b32_e32 v218, v192
	v_mov_b32_e32 v219, v192
	v_mov_b32_e32 v220, v192
	v_mov_b32_e32 v221, v192
	v_mov_b32_e32 v222, v192
	v_mov_b32_e32 v223, v192
	v_accvgpr_write_b32 a38, v192
	v_accvgpr_write_b32 a39, v192
	v_accvgpr_write_b32 a40, v192
	v_accvgpr_write_b32 a41, v192
	v_accvgpr_write_b32 a42, v192
	v_accvgpr_write_b32 a43, v192
	v_accvgpr_write_b32 a44, v192
	v_accvgpr_write_b32 a45, v192
	v_accvgpr_write_b32 a46, v192
	v_accvgpr_write_b32 a47, v192
	v_accvgpr_write_b32 a48, v192
	v_accvgpr_write_b32 a49, v192
	v_accvgpr_write_b32 a50, v192
	v_accvgpr_write_b32 a51, v192
	v_accvgpr_write_b32 a52, v192
	v_accvgpr_write_b32 a53, v192
	v_accvgpr_write_b32 a150, v192
	v_accvgpr_write_b32 a151, v193
	v_accvgpr_write_b32 a152, v194
	v_accvgpr_write_b32 a153, v195
	v_accvgpr_write_b32 a154, v196
	v_accvgpr_write_b32 a155, v197
	v_accvgpr_write_b32 a156, v198
	v_accvgpr_write_b32 a157, v199
	v_accvgpr_write_b32 a158, v200
	v_accvgpr_write_b32 a159, v201
	v_accvgpr_write_b32 a160, v202
	v_accvgpr_write_b32 a161, v203
	v_accvgpr_write_b32 a162, v204
	v_accvgpr_write_b32 a163, v205
	v_accvgpr_write_b32 a164, v206
	v_accvgpr_write_b32 a165, v207
	v_accvgpr_write_b32 a149, v47
	v_accvgpr_write_b32 a148, v46
	v_accvgpr_write_b32 a147, v45
	v_accvgpr_write_b32 a146, v44
	v_accvgpr_write_b32 a145, v43
	v_accvgpr_write_b32 a144, v42
	v_accvgpr_write_b32 a143, v41
	v_accvgpr_write_b32 a142, v40
	v_accvgpr_write_b32 a141, v39
	v_accvgpr_write_b32 a140, v38
	v_accvgpr_write_b32 a139, v37
	v_accvgpr_write_b32 a138, v36
	v_accvgpr_write_b32 a137, v35
	v_accvgpr_write_b32 a136, v34
	v_accvgpr_write_b32 a135, v33
	v_accvgpr_write_b32 a134, v32
	s_mov_b32 s17, 0
	v_accvgpr_write_b32 a99, v28
	v_accvgpr_write_b32 a100, v30
	v_accvgpr_write_b32 a101, v31
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s17, s17, 64
	v_accvgpr_read_b32 v16, a92
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v16, s17, v16, 1
	v_accvgpr_read_b32 v17, a93
	v_accvgpr_read_b32 v18, a94
	v_accvgpr_read_b32 v19, a95
	v_accvgpr_read_b32 v20, a96
	v_accvgpr_read_b32 v21, a97
	v_accvgpr_read_b32 v22, a98
	v_accvgpr_read_b32 v23, a69
	v_add_lshl_u32 v17, s17, v17, 1
	v_add_lshl_u32 v18, s17, v18, 1
	v_add_lshl_u32 v19, s17, v19, 1
	v_add_lshl_u32 v20, s17, v20, 1
	v_add_lshl_u32 v21, s17, v21, 1
	v_add_lshl_u32 v22, s17, v22, 1
	v_add_lshl_u32 v23, s17, v23, 1
	buffer_load_dwordx4 a[126:129], v16, s[12:15], 0 offen
	buffer_load_dwordx4 a[130:133], v17, s[12:15], 0 offen
	buffer_load_dwordx4 a[118:121], v18, s[12:15], 0 offen
	buffer_load_dwordx4 a[122:125], v19, s[12:15], 0 offen
	buffer_load_dwordx4 a[110:113], v20, s[12:15], 0 offen
	buffer_load_dwordx4 a[114:117], v21, s[12:15], 0 offen
	buffer_load_dwordx4 a[102:105], v22, s[12:15], 0 offen
	buffer_load_dwordx4 a[106:109], v23, s[12:15], 0 offen
	v_accvgpr_read_b32 v16, a61
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[20:23], v16 offset0:64 offset1:80
	v_accvgpr_read_b32 v44, a37
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[24:27], v44 offset1:16
	v_accvgpr_mov_b32 a2, a150
	v_accvgpr_mov_b32 a3, a151
	v_accvgpr_mov_b32 a4, a152
	v_accvgpr_mov_b32 a5, a153
	v_accvgpr_mov_b32 a6, a154
	v_accvgpr_mov_b32 a7, a155
	v_accvgpr_mov_b32 a8, a156
	v_accvgpr_mov_b32 a9, a157
	v_accvgpr_mov_b32 a10, a158
	v_accvgpr_mov_b32 a11, a159
	v_accvgpr_mov_b32 a12, a160
	v_accvgpr_mov_b32 a13, a161
	v_accvgpr_mov_b32 a14, a162
	v_accvgpr_mov_b32 a15, a163
	v_accvgpr_mov_b32 a16, a164
	v_accvgpr_mov_b32 a17, a165
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v16 offset0:96 offset1:112
	v_accvgpr_mov_b32 a150, a182
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 a[2:17], v[20:21], v[24:25], a[2:17]
	v_accvgpr_mov_b32 a151, a183
	v_accvgpr_mov_b32 a152, a184
	v_accvgpr_mov_b32 a153, a185
	v_accvgpr_mov_b32 a154, a186
	v_accvgpr_mov_b32 a155, a187
	v_accvgpr_mov_b32 a156, a188
	v_accvgpr_mov_b32 a157, a189
	v_accvgpr_mov_b32 a158, a190
	v_accvgpr_mov_b32 a159, a191
	v_accvgpr_mov_b32 a160, a192
	v_accvgpr_mov_b32 a161, a193
	v_accvgpr_read_b32 v175, a17
	v_accvgpr_read_b32 v174, a16
	v_accvgpr_read_b32 v173, a15
	v_accvgpr_read_b32 v172, a14
	v_accvgpr_read_b32 v171, a13
	v_accvgpr_read_b32 v170, a12
	v_accvgpr_read_b32 v169, a11
	v_accvgpr_read_b32 v168, a10
	v_accvgpr_read_b32 v167, a9
	v_accvgpr_read_b32 v166, a8
	v_accvgpr_read_b32 v165, a7
	v_accvgpr_read_b32 v164, a6
	v_accvgpr_read_b32 v163, a5
	v_accvgpr_read_b32 v162, a4
	v_accvgpr_read_b32 v161, a3
	v_accvgpr_read_b32 v160, a2
	v_accvgpr_mov_b32 a2, a18
	v_accvgpr_mov_b32 a3, a19
	v_accvgpr_mov_b32 a4, a20
	v_accvgpr_mov_b32 a5, a21
	v_accvgpr_mov_b32 a6, a22
	v_accvgpr_mov_b32 a7, a23
	v_accvgpr_mov_b32 a8, a24
	v_accvgpr_mov_b32 a9, a25
	v_accvgpr_mov_b32 a10, a26
	v_accvgpr_mov_b32 a11, a27
	v_accvgpr_mov_b32 a12, a28
	v_accvgpr_mov_b32 a13, a29
	v_accvgpr_mov_b32 a14, a30
	v_accvgpr_mov_b32 a15, a31
	v_accvgpr_mov_b32 a16, a32
	v_accvgpr_mov_b32 a17, a33
	v_accvgpr_mov_b32 a162, a194
	v_accvgpr_mov_b32 a163, a195
	v_mfma_f32_32x32x8_f16 a[2:17], v[22:23], v[24:25], a[2:17]
	v_accvgpr_mov_b32 a164, a196
	v_accvgpr_mov_b32 a165, a197
	v_mov_b64_e32 v[254:255], v[62:63]
	v_mov_b64_e32 v[252:253], v[60:61]
	v_mov_b64_e32 v[250:251], v[58:59]
	v_mov_b64_e32 v[248:249], v[56:57]
	v_mov_b64_e32 v[246:247], v[54:55]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[176:191], v[16:17], v[24:25], v[176:191]
	v_mov_b64_e32 v[244:245], v[52:53]
	v_mov_b64_e32 v[242:243], v[50:51]
	v_mov_b64_e32 v[240:241], v[48:49]
	v_accvgpr_read_b32 v207, a17
	v_accvgpr_read_b32 v206, a16
	v_accvgpr_read_b32 v205, a15
	v_accvgpr_read_b32 v204, a14
	v_accvgpr_read_b32 v203, a13
	v_accvgpr_read_b32 v202, a12
	v_accvgpr_read_b32 v201, a11
	v_accvgpr_read_b32 v200, a10
	v_accvgpr_read_b32 v199, a9
	v_accvgpr_read_b32 v198, a8
	v_accvgpr_read_b32 v197, a7
	v_accvgpr_read_b32 v196, a6
	v_accvgpr_read_b32 v195, a5
	v_accvgpr_read_b32 v194, a4
	v_accvgpr_read_b32 v193, a3
	v_accvgpr_read_b32 v192, a2
	v_accvgpr_mov_b32 a2, a76
	v_accvgpr_mov_b32 a3, a77
	v_accvgpr_mov_b32 a4, a78
	v_accvgpr_mov_b32 a5, a79
	v_accvgpr_mov_b32 a6, a80
	v_accvgpr_mov_b32 a7, a81
	v_accvgpr_mov_b32 a8, a82
	v_accvgpr_mov_b32 a9, a83
	v_accvgpr_mov_b32 a10, a84
	v_accvgpr_mov_b32 a11, a85
	v_accvgpr_mov_b32 a12, a86
	v_accvgpr_mov_b32 a13, a87
	v_accvgpr_mov_b32 a14, a88
	v_accvgpr_mov_b32 a15, a89
	v_accvgpr_mov_b32 a16, a90
	v_accvgpr_mov_b32 a17, a91
	v_accvgpr_mov_b32 a76, a198
	v_accvgpr_mov_b32 a77, a199
	v_accvgpr_mov_b32 a78, a200
	v_accvgpr_mov_b32 a79, a201
	v_accvgpr_mov_b32 a80, a202
	v_accvgpr_mov_b32 a81, a203
	v_accvgpr_mov_b32 a82, a204
	v_accvgpr_mov_b32 a83, a205
	v_accvgpr_mov_b32 a84, a206
	v_accvgpr_mov_b32 a85, a207
	v_accvgpr_mov_b32 a86, a208
	v_accvgpr_mov_b32 a87, a209
	v_accvgpr_mov_b32 a88, a210
	v_accvgpr_mov_b32 a89, a211
	v_accvgpr_mov_b32 a90, a212
	v_accvgpr_mov_b32 a91, a213
	v_mfma_f32_32x32x8_f16 a[2:17], v[18:19], v[24:25], a[2:17]
	v_mov_b64_e32 v[28:29], v[64:65]
	v_mov_b64_e32 v[30:31], v[66:67]
	v_mov_b64_e32 v[32:33], v[68:69]
	v_mov_b64_e32 v[34:35], v[70:71]
	v_mov_b64_e32 v[36:37], v[72:73]
	v_mov_b64_e32 v[38:39], v[74:75]
	v_mov_b64_e32 v[40:41], v[76:77]
	v_mfma_f32_32x32x8_f16 a[76:91], v[20:21], v[26:27], a[76:91]
	v_mov_b64_e32 v[42:43], v[78:79]
	v_accvgpr_write_b32 a18, v208
	v_accvgpr_write_b32 a19, v209
	v_accvgpr_write_b32 a20, v210
	v_accvgpr_write_b32 a21, v211
	v_accvgpr_write_b32 a22, v212
	v_accvgpr_write_b32 a23, v213
	v_mfma_f32_32x32x8_f16 a[150:165], v[22:23], v[26:27], a[150:165]
	v_accvgpr_write_b32 a24, v214
	v_accvgpr_write_b32 a25, v215
	v_accvgpr_write_b32 a26, v216
	v_accvgpr_write_b32 a27, v217
	v_accvgpr_write_b32 a28, v218
	v_accvgpr_write_b32 a29, v219
	v_accvgpr_write_b32 a30, v220
	v_mfma_f32_32x32x8_f16 v[112:127], v[16:17], v[26:27], v[112:127]
	v_accvgpr_write_b32 a31, v221
	v_accvgpr_write_b32 a32, v222
	v_accvgpr_write_b32 a33, v223
	v_mov_b64_e32 v[238:239], v[190:191]
	v_mov_b64_e32 v[236:237], v[188:189]
	v_mov_b64_e32 v[234:235], v[186:187]
	v_mov_b64_e32 v[232:233], v[184:185]
	v_mfma_f32_32x32x8_f16 a[166:181], v[18:19], v[26:27], a[166:181]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[24:27], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a54
	v_mov_b64_e32 v[230:231], v[182:183]
	v_mov_b64_e32 v[228:229], v[180:181]
	v_mov_b64_e32 v[226:227], v[178:179]
	v_mov_b64_e32 v[224:225], v[176:177]
	v_accvgpr_mov_b32 a197, a165
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[96:111], v[20:21], v[24:25], v[96:111]
	v_accvgpr_mov_b32 a196, a164
	v_accvgpr_mov_b32 a195, a163
	v_accvgpr_mov_b32 a194, a162
	v_accvgpr_mov_b32 a229, a181
	v_accvgpr_mov_b32 a228, a180
	v_accvgpr_mov_b32 a227, a179
	v_accvgpr_mov_b32 a226, a178
	v_mfma_f32_32x32x8_f16 v[144:159], v[22:23], v[24:25], v[144:159]
	v_accvgpr_mov_b32 a225, a177
	v_accvgpr_mov_b32 a224, a176
	v_accvgpr_mov_b32 a223, a175
	v_mov_b64_e32 v[64:65], v[96:97]
	v_mov_b64_e32 v[66:67], v[98:99]
	v_mov_b64_e32 v[68:69], v[100:101]
	v_mov_b64_e32 v[70:71], v[102:103]
	v_mfma_f32_32x32x8_f16 v[240:255], v[16:17], v[24:25], v[240:255]
	v_mov_b64_e32 v[72:73], v[104:105]
	v_mov_b64_e32 v[74:75], v[106:107]
	v_mov_b64_e32 v[76:77], v[108:109]
	v_mov_b64_e32 v[78:79], v[110:111]
	v_accvgpr_mov_b32 a222, a174
	v_accvgpr_mov_b32 a221, a173
	v_accvgpr_mov_b32 a220, a172
	v_mfma_f32_32x32x8_f16 v[128:143], v[18:19], v[24:25], v[128:143]
	v_accvgpr_read_b32 v24, a62
	v_accvgpr_mov_b32 a219, a171
	v_accvgpr_mov_b32 a218, a170
	v_accvgpr_mov_b32 a217, a169
	v_accvgpr_mov_b32 a216, a168
	v_accvgpr_mov_b32 a215, a167
	v_accvgpr_mov_b32 a214, a166
	v_mfma_f32_32x32x8_f16 v[28:43], v[20:21], v[26:27], v[28:43]
	v_mov_b64_e32 v[96:97], v[112:113]
	v_mov_b64_e32 v[98:99], v[114:115]
	v_mov_b64_e32 v[100:101], v[116:117]
	v_mov_b64_e32 v[102:103], v[118:119]
	v_mov_b64_e32 v[104:105], v[120:121]
	v_mov_b64_e32 v[106:107], v[122:123]
	v_mov_b64_e32 v[108:109], v[124:125]
	v_mfma_f32_32x32x8_f16 a[18:33], v[22:23], v[26:27], a[18:33]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	v_mov_b64_e32 v[110:111], v[126:127]
	v_accvgpr_mov_b32 a193, a161
	v_accvgpr_mov_b32 a192, a160
	v_accvgpr_mov_b32 a191, a159
	v_accvgpr_mov_b32 a190, a158
	v_accvgpr_mov_b32 a189, a157
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[38:53], v[16:17], v[26:27], a[38:53]
	v_accvgpr_mov_b32 a188, a156
	v_accvgpr_mov_b32 a187, a155
	v_accvgpr_mov_b32 a186, a154
	v_accvgpr_mov_b32 a185, a153
	v_accvgpr_mov_b32 a184, a152
	v_accvgpr_mov_b32 a183, a151
	v_accvgpr_mov_b32 a182, a150
	v_mfma_f32_32x32x8_f16 a[134:149], v[18:19], v[26:27], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a181, a91
	v_accvgpr_mov_b32 a180, a90
	v_accvgpr_mov_b32 a179, a89
	v_accvgpr_mov_b32 a178, a88
	v_accvgpr_mov_b32 a177, a87
	v_accvgpr_mov_b32 a176, a86
	v_accvgpr_mov_b32 a175, a85
	v_accvgpr_mov_b32 a174, a84
	v_accvgpr_mov_b32 a173, a83
	v_accvgpr_mov_b32 a172, a82
	v_accvgpr_mov_b32 a171, a81
	v_accvgpr_mov_b32 a170, a80
	v_accvgpr_mov_b32 a169, a79
	v_accvgpr_mov_b32 a168, a78
	v_accvgpr_mov_b32 a167, a77
	v_accvgpr_mov_b32 a166, a76
	v_accvgpr_write_b32 a150, v160
	v_accvgpr_write_b32 a151, v161
	v_accvgpr_write_b32 a152, v162
	v_accvgpr_write_b32 a153, v163
	v_accvgpr_write_b32 a154, v164
	v_accvgpr_write_b32 a155, v165
	v_accvgpr_write_b32 a156, v166
	v_accvgpr_write_b32 a157, v167
	v_accvgpr_write_b32 a158, v168
	v_accvgpr_write_b32 a159, v169
	v_accvgpr_write_b32 a160, v170
	v_accvgpr_write_b32 a161, v171
	v_accvgpr_write_b32 a162, v172
	v_accvgpr_write_b32 a163, v173
	v_accvgpr_write_b32 a164, v174
	v_accvgpr_write_b32 a165, v175
	v_accvgpr_write_b32 a76, v192
	v_accvgpr_write_b32 a77, v193
	v_accvgpr_write_b32 a78, v194
	v_accvgpr_write_b32 a79, v195
	v_accvgpr_write_b32 a80, v196
	v_accvgpr_write_b32 a81, v197
	v_accvgpr_write_b32 a82, v198
	v_accvgpr_write_b32 a83, v199
	v_accvgpr_write_b32 a84, v200
	v_accvgpr_write_b32 a85, v201
	v_accvgpr_write_b32 a86, v202
	v_accvgpr_write_b32 a87, v203
	v_accvgpr_write_b32 a88, v204
	v_accvgpr_write_b32 a89, v205
	v_accvgpr_write_b32 a90, v206
	v_accvgpr_write_b32 a91, v207
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[46:47], v[144:145]
	v_mov_b64_e32 v[48:49], v[146:147]
	v_mov_b64_e32 v[50:51], v[148:149]
	v_mov_b64_e32 v[52:53], v[150:151]
	v_mov_b64_e32 v[54:55], v[152:153]
	v_mov_b64_e32 v[56:57], v[154:155]
	v_mov_b64_e32 v[58:59], v[156:157]
	v_mfma_f32_32x32x8_f16 a[76:91], v[18:19], v[20:21], a[76:91]
	v_mov_b64_e32 v[60:61], v[158:159]
	v_mov_b64_e32 v[222:223], v[42:43]
	v_mov_b64_e32 v[220:221], v[40:41]
	v_mov_b64_e32 v[218:219], v[38:39]
	v_mov_b64_e32 v[216:217], v[36:37]
	v_mov_b64_e32 v[214:215], v[34:35]
	v_mov_b64_e32 v[212:213], v[32:33]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[224:239], v[24:25], v[20:21], v[224:239]
	v_mov_b64_e32 v[210:211], v[30:31]
	v_mov_b64_e32 v[208:209], v[28:29]
	v_accvgpr_mov_b32 a213, a33
	v_accvgpr_mov_b32 a212, a32
	v_accvgpr_mov_b32 a211, a31
	v_accvgpr_mov_b32 a210, a30
	v_accvgpr_mov_b32 a209, a29
	v_mfma_f32_32x32x8_f16 a[2:17], v[26:27], v[20:21], a[2:17]
	v_accvgpr_mov_b32 a208, a28
	v_accvgpr_mov_b32 a207, a27
	v_accvgpr_mov_b32 a206, a26
	v_accvgpr_mov_b32 a205, a25
	v_accvgpr_mov_b32 a204, a24
	v_accvgpr_mov_b32 a203, a23
	v_accvgpr_mov_b32 a202, a22
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_accvgpr_mov_b32 a201, a21
	v_accvgpr_mov_b32 a200, a20
	v_accvgpr_mov_b32 a199, a19
	v_accvgpr_mov_b32 a198, a18
	v_mov_b64_e32 v[28:29], v[128:129]
	v_mov_b64_e32 v[30:31], v[130:131]
	v_mov_b64_e32 v[32:33], v[132:133]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_mov_b64_e32 v[34:35], v[134:135]
	v_mov_b64_e32 v[36:37], v[136:137]
	v_mov_b64_e32 v[38:39], v[138:139]
	v_mov_b64_e32 v[40:41], v[140:141]
	v_mov_b64_e32 v[42:43], v[142:143]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_accvgpr_read_b32 v160, a75
	s_waitcnt vmcnt(7)
	v_accvgpr_read_b32 v163, a127
	v_accvgpr_read_b32 v162, a126
	s_waitcnt vmcnt(6)
	v_accvgpr_read_b32 v167, a131
	v_accvgpr_read_b32 v166, a130
	v_accvgpr_read_b32 v165, a129
	v_accvgpr_read_b32 v164, a128
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a55
	v_accvgpr_read_b32 v169, a133
	v_accvgpr_read_b32 v168, a132
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a63
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_mfma_f32_32x32x8_f16 v[208:223], v[16:17], v[22:23], v[208:223]
	v_mfma_f32_32x32x8_f16 a[198:213], v[18:19], v[22:23], a[198:213]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_nop 8
	v_mov_b64_e32 v[0:1], v[208:209]
	v_mov_b64_e32 v[2:3], v[210:211]
	v_mov_b64_e32 v[4:5], v[212:213]
	v_mov_b64_e32 v[6:7], v[214:215]
	v_mfma_f32_32x32x8_f16 v[28:43], v[26:27], v[20:21], v[28:43]
	v_mov_b64_e32 v[8:9], v[216:217]
	v_mov_b64_e32 v[10:11], v[218:219]
	v_mov_b64_e32 v[12:13], v[220:221]
	v_mov_b64_e32 v[14:15], v[222:223]
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_nop 3
	v_mov_b64_e32 v[190:191], v[42:43]
	v_mov_b64_e32 v[188:189], v[40:41]
	v_mov_b64_e32 v[186:187], v[38:39]
	v_mov_b64_e32 v[184:185], v[36:37]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[182:183], v[34:35]
	v_mov_b64_e32 v[180:181], v[32:33]
	v_mov_b64_e32 v[178:179], v[30:31]
	v_mov_b64_e32 v[176:177], v[28:29]
	v_mfma_f32_32x32x8_f16 a[76:91], v[18:19], v[20:21], a[76:91]
	v_mfma_f32_32x32x8_f16 v[224:239], v[24:25], v[20:21], v[224:239]
	s_nop 9
	v_accvgpr_mov_b32 a18, a76
	v_accvgpr_mov_b32 a19, a77
	v_accvgpr_mov_b32 a20, a78
	v_accvgpr_mov_b32 a21, a79
	v_mfma_f32_32x32x8_f16 a[2:17], v[26:27], v[20:21], a[2:17]
	v_accvgpr_mov_b32 a22, a80
	v_accvgpr_mov_b32 a23, a81
	v_accvgpr_mov_b32 a24, a82
	v_accvgpr_mov_b32 a25, a83
	v_accvgpr_mov_b32 a26, a84
	v_accvgpr_mov_b32 a27, a85
	v_accvgpr_mov_b32 a28, a86
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_accvgpr_mov_b32 a29, a87
	v_accvgpr_mov_b32 a30, a88
	v_accvgpr_mov_b32 a31, a89
	v_accvgpr_mov_b32 a32, a90
	v_accvgpr_mov_b32 a33, a91
	v_mov_b64_e32 v[28:29], v[224:225]
	v_mov_b64_e32 v[30:31], v[226:227]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_mov_b64_e32 v[32:33], v[228:229]
	v_mov_b64_e32 v[34:35], v[230:231]
	v_mov_b64_e32 v[36:37], v[232:233]
	v_mov_b64_e32 v[38:39], v[234:235]
	v_mov_b64_e32 v[40:41], v[236:237]
	v_mov_b64_e32 v[42:43], v[238:239]
	v_accvgpr_mov_b32 a91, a17
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_accvgpr_mov_b32 a90, a16
	v_accvgpr_mov_b32 a89, a15
	v_accvgpr_mov_b32 a88, a14
	v_accvgpr_mov_b32 a87, a13
	v_accvgpr_mov_b32 a86, a12
	v_accvgpr_mov_b32 a85, a11
	v_accvgpr_mov_b32 a84, a10
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a56
	v_accvgpr_mov_b32 a83, a9
	v_accvgpr_mov_b32 a82, a8
	v_accvgpr_mov_b32 a81, a7
	v_accvgpr_mov_b32 a80, a6
	v_accvgpr_mov_b32 a79, a5
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	v_accvgpr_mov_b32 a78, a4
	v_accvgpr_mov_b32 a77, a3
	v_accvgpr_mov_b32 a76, a2
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	s_nop 6
	v_mov_b64_e32 v[94:95], v[14:15]
	v_mov_b64_e32 v[92:93], v[12:13]
	v_mov_b64_e32 v[90:91], v[10:11]
	v_mov_b64_e32 v[88:89], v[8:9]
	v_mov_b64_e32 v[86:87], v[6:7]
	v_mov_b64_e32 v[84:85], v[4:5]
	v_mov_b64_e32 v[82:83], v[2:3]
	v_mov_b64_e32 v[80:81], v[0:1]
	v_mov_b64_e32 v[0:1], v[176:177]
	v_mov_b64_e32 v[2:3], v[178:179]
	v_mov_b64_e32 v[4:5], v[180:181]
	v_mov_b64_e32 v[6:7], v[182:183]
	v_mov_b64_e32 v[8:9], v[184:185]
	v_mov_b64_e32 v[10:11], v[186:187]
	v_mov_b64_e32 v[12:13], v[188:189]
	v_mov_b64_e32 v[14:15], v[190:191]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a64
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_mfma_f32_32x32x8_f16 a[198:213], v[18:19], v[22:23], a[198:213]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[20:21], v[0:15]
	s_nop 8
	v_accvgpr_mov_b32 a245, a213
	v_accvgpr_mov_b32 a244, a212
	v_accvgpr_mov_b32 a243, a211
	v_accvgpr_mov_b32 a242, a210
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	v_accvgpr_mov_b32 a241, a209
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mov_b64_e32 v[190:191], v[14:15]
	v_mov_b64_e32 v[188:189], v[12:13]
	v_mov_b64_e32 v[186:187], v[10:11]
	v_mov_b64_e32 v[184:185], v[8:9]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[182:183], v[6:7]
	v_mov_b64_e32 v[180:181], v[4:5]
	v_mov_b64_e32 v[178:179], v[2:3]
	v_mov_b64_e32 v[176:177], v[0:1]
	v_mov_b64_e32 v[0:1], v[80:81]
	v_mov_b64_e32 v[2:3], v[82:83]
	v_mov_b64_e32 v[4:5], v[84:85]
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[6:7], v[86:87]
	v_mov_b64_e32 v[8:9], v[88:89]
	v_mov_b64_e32 v[10:11], v[90:91]
	v_mov_b64_e32 v[12:13], v[92:93]
	v_mov_b64_e32 v[14:15], v[94:95]
	v_accvgpr_mov_b32 a240, a208
	v_accvgpr_mov_b32 a239, a207
	v_mfma_f32_32x32x8_f16 v[28:43], v[24:25], v[20:21], v[28:43]
	v_accvgpr_mov_b32 a238, a206
	v_accvgpr_mov_b32 a237, a205
	v_accvgpr_mov_b32 a236, a204
	v_accvgpr_mov_b32 a235, a203
	v_accvgpr_mov_b32 a234, a202
	v_accvgpr_mov_b32 a233, a201
	v_accvgpr_mov_b32 a232, a200
	v_mfma_f32_32x32x8_f16 a[76:91], v[26:27], v[20:21], a[76:91]
	v_accvgpr_mov_b32 a231, a199
	v_accvgpr_mov_b32 a230, a198
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a57
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	s_nop 9
	v_mov_b64_e32 v[94:95], v[14:15]
	v_mov_b64_e32 v[92:93], v[12:13]
	v_mov_b64_e32 v[90:91], v[10:11]
	v_mov_b64_e32 v[88:89], v[8:9]
	v_mov_b64_e32 v[86:87], v[6:7]
	v_mov_b64_e32 v[84:85], v[4:5]
	v_mov_b64_e32 v[82:83], v[2:3]
	v_mov_b64_e32 v[80:81], v[0:1]
	v_mov_b64_e32 v[0:1], v[176:177]
	v_mov_b64_e32 v[2:3], v[178:179]
	v_mov_b64_e32 v[4:5], v[180:181]
	v_mov_b64_e32 v[6:7], v[182:183]
	v_mov_b64_e32 v[8:9], v[184:185]
	v_mov_b64_e32 v[10:11], v[186:187]
	v_mov_b64_e32 v[12:13], v[188:189]
	v_mov_b64_e32 v[14:15], v[190:191]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a65
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_mfma_f32_32x32x8_f16 a[230:245], v[18:19], v[22:23], a[230:245]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[20:21], v[0:15]
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_nop 7
	v_mov_b64_e32 v[190:191], v[14:15]
	v_mov_b64_e32 v[188:189], v[12:13]
	v_mov_b64_e32 v[186:187], v[10:11]
	v_mov_b64_e32 v[184:185], v[8:9]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[182:183], v[6:7]
	v_mov_b64_e32 v[180:181], v[4:5]
	v_mov_b64_e32 v[178:179], v[2:3]
	v_mov_b64_e32 v[176:177], v[0:1]
	v_mov_b64_e32 v[0:1], v[80:81]
	v_mov_b64_e32 v[2:3], v[82:83]
	v_mov_b64_e32 v[4:5], v[84:85]
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[6:7], v[86:87]
	v_mov_b64_e32 v[8:9], v[88:89]
	v_mov_b64_e32 v[10:11], v[90:91]
	v_mov_b64_e32 v[12:13], v[92:93]
	v_mov_b64_e32 v[14:15], v[94:95]
	v_mfma_f32_32x32x8_f16 v[28:43], v[24:25], v[20:21], v[28:43]
	v_mfma_f32_32x32x8_f16 a[76:91], v[26:27], v[20:21], a[76:91]
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a58
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	s_nop 9
	v_mov_b64_e32 v[94:95], v[14:15]
	v_mov_b64_e32 v[92:93], v[12:13]
	v_mov_b64_e32 v[90:91], v[10:11]
	v_mov_b64_e32 v[88:89], v[8:9]
	v_mov_b64_e32 v[86:87], v[6:7]
	v_mov_b64_e32 v[84:85], v[4:5]
	v_mov_b64_e32 v[82:83], v[2:3]
	v_mov_b64_e32 v[80:81], v[0:1]
	v_mov_b64_e32 v[0:1], v[176:177]
	v_mov_b64_e32 v[2:3], v[178:179]
	v_mov_b64_e32 v[4:5], v[180:181]
	v_mov_b64_e32 v[6:7], v[182:183]
	v_mov_b64_e32 v[8:9], v[184:185]
	v_mov_b64_e32 v[10:11], v[186:187]
	v_mov_b64_e32 v[12:13], v[188:189]
	v_mov_b64_e32 v[14:15], v[190:191]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a66
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_mfma_f32_32x32x8_f16 a[230:245], v[18:19], v[22:23], a[230:245]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[20:21], v[0:15]
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_nop 7
	v_mov_b64_e32 v[190:191], v[14:15]
	v_mov_b64_e32 v[188:189], v[12:13]
	v_mov_b64_e32 v[186:187], v[10:11]
	v_mov_b64_e32 v[184:185], v[8:9]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[182:183], v[6:7]
	v_mov_b64_e32 v[180:181], v[4:5]
	v_mov_b64_e32 v[178:179], v[2:3]
	v_mov_b64_e32 v[176:177], v[0:1]
	v_mov_b64_e32 v[0:1], v[80:81]
	v_mov_b64_e32 v[2:3], v[82:83]
	v_mov_b64_e32 v[4:5], v[84:85]
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[6:7], v[86:87]
	v_mov_b64_e32 v[8:9], v[88:89]
	v_mov_b64_e32 v[10:11], v[90:91]
	v_mov_b64_e32 v[12:13], v[92:93]
	v_mov_b64_e32 v[14:15], v[94:95]
	v_mfma_f32_32x32x8_f16 v[28:43], v[24:25], v[20:21], v[28:43]
	v_mfma_f32_32x32x8_f16 a[76:91], v[26:27], v[20:21], a[76:91]
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a59
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	s_nop 9
	v_mov_b64_e32 v[94:95], v[14:15]
	v_mov_b64_e32 v[92:93], v[12:13]
	v_mov_b64_e32 v[90:91], v[10:11]
	v_mov_b64_e32 v[88:89], v[8:9]
	v_mov_b64_e32 v[86:87], v[6:7]
	v_mov_b64_e32 v[84:85], v[4:5]
	v_mov_b64_e32 v[82:83], v[2:3]
	v_mov_b64_e32 v[80:81], v[0:1]
	v_mov_b64_e32 v[0:1], v[176:177]
	v_mov_b64_e32 v[2:3], v[178:179]
	v_mov_b64_e32 v[4:5], v[180:181]
	v_mov_b64_e32 v[6:7], v[182:183]
	v_mov_b64_e32 v[8:9], v[184:185]
	v_mov_b64_e32 v[10:11], v[186:187]
	v_mov_b64_e32 v[12:13], v[188:189]
	v_mov_b64_e32 v[14:15], v[190:191]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a67
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_mfma_f32_32x32x8_f16 a[230:245], v[18:19], v[22:23], a[230:245]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[20:21], v[0:15]
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_nop 7
	v_mov_b64_e32 v[190:191], v[14:15]
	v_mov_b64_e32 v[188:189], v[12:13]
	v_mov_b64_e32 v[186:187], v[10:11]
	v_mov_b64_e32 v[184:185], v[8:9]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[182:183], v[6:7]
	v_mov_b64_e32 v[180:181], v[4:5]
	v_mov_b64_e32 v[178:179], v[2:3]
	v_mov_b64_e32 v[176:177], v[0:1]
	v_mov_b64_e32 v[0:1], v[80:81]
	v_mov_b64_e32 v[2:3], v[82:83]
	v_mov_b64_e32 v[4:5], v[84:85]
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[6:7], v[86:87]
	v_mov_b64_e32 v[8:9], v[88:89]
	v_mov_b64_e32 v[10:11], v[90:91]
	v_mov_b64_e32 v[12:13], v[92:93]
	v_mov_b64_e32 v[14:15], v[94:95]
	v_mfma_f32_32x32x8_f16 v[28:43], v[24:25], v[20:21], v[28:43]
	v_mfma_f32_32x32x8_f16 a[76:91], v[26:27], v[20:21], a[76:91]
	v_mfma_f32_32x32x8_f16 a[166:181], v[16:17], v[22:23], a[166:181]
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	s_nop 9
	v_accvgpr_mov_b32 a213, a181
	v_accvgpr_mov_b32 a212, a180
	v_accvgpr_mov_b32 a211, a179
	v_accvgpr_mov_b32 a210, a178
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_accvgpr_mov_b32 a209, a177
	v_accvgpr_mov_b32 a208, a176
	v_accvgpr_mov_b32 a207, a175
	v_accvgpr_mov_b32 a206, a174
	v_accvgpr_mov_b32 a205, a173
	v_accvgpr_mov_b32 a204, a172
	v_accvgpr_mov_b32 a203, a171
	v_mfma_f32_32x32x8_f16 a[214:229], v[26:27], v[22:23], a[214:229]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	v_accvgpr_read_b32 v44, a60
	v_accvgpr_mov_b32 a202, a170
	v_accvgpr_mov_b32 a201, a169
	v_accvgpr_mov_b32 a200, a168
	v_accvgpr_mov_b32 a199, a167
	v_accvgpr_mov_b32 a198, a166
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	s_nop 1
	v_accvgpr_mov_b32 a166, a214
	v_accvgpr_mov_b32 a167, a215
	v_accvgpr_mov_b32 a168, a216
	v_accvgpr_mov_b32 a169, a217
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	v_accvgpr_mov_b32 a170, a218
	v_accvgpr_mov_b32 a171, a219
	v_accvgpr_mov_b32 a172, a220
	s_nop 0
	v_mov_b64_e32 v[94:95], v[14:15]
	v_mov_b64_e32 v[92:93], v[12:13]
	v_mov_b64_e32 v[90:91], v[10:11]
	v_mov_b64_e32 v[88:89], v[8:9]
	v_mov_b64_e32 v[86:87], v[6:7]
	v_mov_b64_e32 v[84:85], v[4:5]
	v_mov_b64_e32 v[82:83], v[2:3]
	v_mov_b64_e32 v[80:81], v[0:1]
	v_mov_b64_e32 v[0:1], v[176:177]
	v_mov_b64_e32 v[2:3], v[178:179]
	v_mov_b64_e32 v[4:5], v[180:181]
	v_mov_b64_e32 v[6:7], v[182:183]
	v_mov_b64_e32 v[8:9], v[184:185]
	v_mov_b64_e32 v[10:11], v[186:187]
	v_mov_b64_e32 v[12:13], v[188:189]
	v_mov_b64_e32 v[14:15], v[190:191]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[22:23], a[38:53]
	v_accvgpr_read_b32 v24, a68
	v_accvgpr_mov_b32 a173, a221
	v_accvgpr_mov_b32 a174, a222
	v_accvgpr_mov_b32 a175, a223
	v_accvgpr_mov_b32 a176, a224
	v_accvgpr_mov_b32 a177, a225
	v_accvgpr_mov_b32 a178, a226
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_accvgpr_mov_b32 a179, a227
	v_accvgpr_mov_b32 a180, a228
	v_accvgpr_mov_b32 a181, a229
	v_accvgpr_mov_b32 a2, a38
	v_accvgpr_mov_b32 a3, a39
	v_accvgpr_mov_b32 a4, a40
	v_accvgpr_mov_b32 a5, a41
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	v_accvgpr_mov_b32 a6, a42
	v_accvgpr_mov_b32 a7, a43
	v_accvgpr_mov_b32 a8, a44
	v_accvgpr_mov_b32 a9, a45
	v_accvgpr_mov_b32 a10, a46
	v_accvgpr_mov_b32 a11, a47
	v_accvgpr_mov_b32 a12, a48
	v_mfma_f32_32x32x8_f16 a[230:245], v[18:19], v[22:23], a[230:245]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	v_accvgpr_mov_b32 a13, a49
	v_accvgpr_mov_b32 a14, a50
	v_accvgpr_mov_b32 a15, a51
	v_accvgpr_mov_b32 a16, a52
	v_accvgpr_mov_b32 a17, a53
	v_accvgpr_write_b32 a53, v43
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[20:21], v[0:15]
	v_accvgpr_write_b32 a52, v42
	v_accvgpr_write_b32 a51, v41
	v_accvgpr_write_b32 a50, v40
	v_accvgpr_write_b32 a49, v39
	v_accvgpr_write_b32 a48, v38
	v_accvgpr_write_b32 a47, v37
	v_accvgpr_write_b32 a46, v36
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset1:16
	v_accvgpr_write_b32 a45, v35
	v_accvgpr_write_b32 a44, v34
	v_accvgpr_write_b32 a43, v33
	v_accvgpr_write_b32 a42, v32
	v_accvgpr_write_b32 a41, v31
	v_accvgpr_write_b32 a40, v30
	v_accvgpr_write_b32 a39, v29
	v_accvgpr_write_b32 a38, v28
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[150:165], v[16:17], v[20:21], a[150:165]
	v_mov_b64_e32 v[142:143], v[14:15]
	v_mov_b64_e32 v[140:141], v[12:13]
	v_mov_b64_e32 v[138:139], v[10:11]
	v_mov_b64_e32 v[136:137], v[8:9]
	v_mov_b64_e32 v[134:135], v[6:7]
	v_mov_b64_e32 v[132:133], v[4:5]
	v_mov_b64_e32 v[130:131], v[2:3]
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[128:129], v[0:1]
	v_mov_b64_e32 v[0:1], v[80:81]
	v_mov_b64_e32 v[2:3], v[82:83]
	v_mov_b64_e32 v[4:5], v[84:85]
	v_mov_b64_e32 v[6:7], v[86:87]
	v_mov_b64_e32 v[8:9], v[88:89]
	v_mov_b64_e32 v[10:11], v[90:91]
	v_mfma_f32_32x32x8_f16 a[38:53], v[24:25], v[20:21], a[38:53]
	v_mov_b64_e32 v[12:13], v[92:93]
	v_mov_b64_e32 v[14:15], v[94:95]
	v_accvgpr_mov_b32 a214, a230
	v_accvgpr_mov_b32 a215, a231
	v_accvgpr_mov_b32 a216, a232
	v_accvgpr_mov_b32 a217, a233
	v_accvgpr_mov_b32 a218, a234
	v_mfma_f32_32x32x8_f16 a[76:91], v[26:27], v[20:21], a[76:91]
	v_accvgpr_mov_b32 a219, a235
	v_accvgpr_mov_b32 a220, a236
	v_accvgpr_mov_b32 a221, a237
	v_accvgpr_mov_b32 a222, a238
	v_accvgpr_mov_b32 a223, a239
	v_accvgpr_mov_b32 a224, a240
	v_accvgpr_mov_b32 a225, a241
	v_mfma_f32_32x32x8_f16 a[198:213], v[16:17], v[22:23], a[198:213]
	v_accvgpr_mov_b32 a226, a242
	v_accvgpr_mov_b32 a227, a243
	v_accvgpr_mov_b32 a228, a244
	v_accvgpr_mov_b32 a229, a245
	v_accvgpr_read_b32 v176, a36
	v_accvgpr_read_b32 v191, a53
	v_accvgpr_read_b32 v190, a52
	v_mfma_f32_32x32x8_f16 a[182:197], v[18:19], v[22:23], a[182:197]
	v_accvgpr_read_b32 v189, a51
	v_accvgpr_read_b32 v188, a50
	v_accvgpr_read_b32 v187, a49
	v_accvgpr_read_b32 v186, a48
	v_accvgpr_read_b32 v185, a47
	v_accvgpr_read_b32 v184, a46
	v_accvgpr_read_b32 v183, a45
	v_mfma_f32_32x32x8_f16 v[96:111], v[24:25], v[22:23], v[96:111]
	v_accvgpr_read_b32 v182, a44
	v_accvgpr_read_b32 v181, a43
	v_accvgpr_read_b32 v180, a42
	v_accvgpr_read_b32 v179, a41
	v_accvgpr_read_b32 v178, a40
	v_accvgpr_read_b32 v177, a39
	v_mfma_f32_32x32x8_f16 a[166:181], v[26:27], v[22:23], a[166:181]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v44 offset0:32 offset1:48
	s_nop 2
	v_mov_b64_e32 v[126:127], v[110:111]
	v_mov_b64_e32 v[124:125], v[108:109]
	v_mov_b64_e32 v[122:123], v[106:107]
	v_mov_b64_e32 v[120:121], v[104:105]
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[64:79], v[16:17], v[20:21], v[64:79]
	v_mov_b64_e32 v[118:119], v[102:103]
	v_mov_b64_e32 v[116:117], v[100:101]
	v_mov_b64_e32 v[114:115], v[98:99]
	v_mov_b64_e32 v[112:113], v[96:97]
	v_mfma_f32_32x32x8_f16 v[46:61], v[18:19], v[20:21], v[46:61]
	s_nop 5
	v_mov_b64_e32 v[110:111], v[78:79]
	v_mov_b64_e32 v[108:109], v[76:77]
	v_mov_b64_e32 v[106:107], v[74:75]
	v_mov_b64_e32 v[104:105], v[72:73]
	v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[22:23], v[0:15]
	v_accvgpr_read_b32 v17, a100
	v_accvgpr_read_b32 v16, a99
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v16, s17, v16, 1
	v_mov_b64_e32 v[158:159], v[60:61]
	v_mov_b64_e32 v[156:157], v[58:59]
	v_mov_b64_e32 v[154:155], v[56:57]
	v_mov_b64_e32 v[152:153], v[54:55]
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[240:255], v[24:25], v[20:21], v[240:255]
	v_mov_b64_e32 v[150:151], v[52:53]
	v_mov_b64_e32 v[148:149], v[50:51]
	v_mov_b64_e32 v[146:147], v[48:49]
	v_mov_b64_e32 v[144:145], v[46:47]
	v_mov_b64_e32 v[102:103], v[70:71]
	v_mov_b64_e32 v[100:101], v[68:69]
	v_mov_b64_e32 v[98:99], v[66:67]
	v_mfma_f32_32x32x8_f16 v[128:143], v[26:27], v[20:21], v[128:143]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v20, s17, v17, 1
	v_accvgpr_read_b32 v17, a101
	v_mov_b64_e32 v[96:97], v[64:65]
	v_mov_b64_e32 v[78:79], v[14:15]
	v_mov_b64_e32 v[76:77], v[12:13]
	v_mov_b64_e32 v[74:75], v[10:11]
	v_mov_b64_e32 v[72:73], v[8:9]
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[2:17], v[24:25], v[22:23], a[2:17]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v24, s17, v17, 1
	v_accvgpr_read_b32 v17, a70
	v_add_lshl_u32 v28, s17, v17, 1
	v_accvgpr_read_b32 v17, a71
	v_add_lshl_u32 v32, s17, v17, 1
	v_accvgpr_read_b32 v17, a72
	v_add_lshl_u32 v36, s17, v17, 1
	v_accvgpr_read_b32 v17, a73
	v_add_lshl_u32 v40, s17, v17, 1
	v_accvgpr_read_b32 v17, a74
	v_add_lshl_u32 v44, s17, v17, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[214:229], v[18:19], v[22:23], a[214:229]
	v_mov_b64_e32 v[70:71], v[6:7]
	v_mov_b64_e32 v[68:69], v[4:5]
	v_mov_b64_e32 v[66:67], v[2:3]
	v_mov_b64_e32 v[64:65], v[0:1]
	v_mov_b64_e32 v[48:49], v[240:241]
	v_mov_b64_e32 v[50:51], v[242:243]
	v_mov_b64_e32 v[52:53], v[244:245]
	v_mfma_f32_32x32x8_f16 a[134:149], v[26:27], v[22:23], a[134:149]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[16:19], v16, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[20:23], v20, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[24:27], v24, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[28:31], v28, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[32:35], v32, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[36:39], v36, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[40:43], v40, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[44:47], v44, s[4:7], 0 offen
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_barrier
	ds_write2st64_b64 v160, v[162:163], v[166:167] offset1:8
	s_waitcnt vmcnt(13)
	v_accvgpr_read_b32 v163, a119
	v_accvgpr_read_b32 v162, a118
	s_waitcnt vmcnt(12)
	v_accvgpr_read_b32 v167, a123
	v_accvgpr_read_b32 v166, a122
	ds_write2st64_b64 v176, v[164:165], v[168:169] offset1:8
	v_accvgpr_read_b32 v165, a121
	v_accvgpr_read_b32 v164, a120
	v_accvgpr_read_b32 v169, a125
	v_accvgpr_read_b32 v168, a124
	ds_write2st64_b64 v160, v[162:163], v[166:167] offset0:16 offset1:24
	ds_write2st64_b64 v176, v[164:165], v[168:169] offset0:16 offset1:24
	s_waitcnt vmcnt(11)
	v_accvgpr_read_b32 v163, a111
	v_accvgpr_read_b32 v162, a110
	s_waitcnt vmcnt(10)
	v_accvgpr_read_b32 v167, a115
	v_accvgpr_read_b32 v166, a114
	v_accvgpr_read_b32 v165, a113
	v_accvgpr_read_b32 v164, a112
	v_accvgpr_read_b32 v169, a117
	v_accvgpr_read_b32 v168, a116
	ds_write2st64_b64 v160, v[162:163], v[166:167] offset0:32 offset1:40
	ds_write2st64_b64 v176, v[164:165], v[168:169] offset0:32 offset1:40
	s_waitcnt vmcnt(9)
	v_accvgpr_read_b32 v163, a103
	v_accvgpr_read_b32 v162, a102
	s_waitcnt vmcnt(8)
	v_accvgpr_read_b32 v167, a107
	v_accvgpr_read_b32 v166, a106
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s6, s16, 1
	v_accvgpr_read_b32 v208, a214
	v_accvgpr_read_b32 v209, a215
	v_accvgpr_read_b32 v210, a216
	v_accvgpr_read_b32 v211, a217
	v_accvgpr_read_b32 v212, a218
	v_accvgpr_read_b32 v213, a219
	v_accvgpr_read_b32 v214, a220
	v_accvgpr_read_b32 v215, a221
	v_accvgpr_read_b32 v216, a222
	v_accvgpr_read_b32 v217, a223
	v_accvgpr_read_b32 v218, a224
	v_accvgpr_read_b32 v219, a225
	v_accvgpr_read_b32 v220, a226
	v_accvgpr_read_b32 v221, a227
	v_accvgpr_read_b32 v222, a228
	v_accvgpr_read_b32 v223, a229
	v_mov_b64_e32 v[54:55], v[246:247]
	v_mov_b64_e32 v[56:57], v[248:249]
	v_mov_b64_e32 v[58:59], v[250:251]
	v_mov_b64_e32 v[60:61], v[252:253]
	v_mov_b64_e32 v[62:63], v[254:255]
	v_accvgpr_read_b32 v165, a105
	v_accvgpr_read_b32 v164, a104
	v_accvgpr_read_b32 v169, a109
	v_accvgpr_read_b32 v168, a108
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_write2st64_b64 v160, v[162:163], v[166:167] offset0:48 offset1:56
	ds_write2st64_b64 v176, v[164:165], v[168:169] offset0:48 offset1:56
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v160, v[16:17], v[20:21] offset0:64 offset1:72
	ds_write2st64_b64 v176, v[18:19], v[22:23] offset0:64 offset1:72
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v160, v[24:25], v[28:29] offset0:80 offset1:88
	ds_write2st64_b64 v176, v[26:27], v[30:31] offset0:80 offset1:88
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v160, v[32:33], v[36:37] offset0:96 offset1:104
	ds_write2st64_b64 v176, v[34:35], v[38:39] offset0:96 offset1:104
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v160, v[40:41], v[44:45] offset0:112 offset1:120
	ds_write2st64_b64 v176, v[42:43], v[46:47] offset0:112 offset1:120
	v_accvgpr_read_b32 v176, a38
	v_accvgpr_mov_b32 a53, a17
	v_accvgpr_mov_b32 a52, a16
	v_accvgpr_mov_b32 a51, a15
	v_accvgpr_mov_b32 a50, a14
	v_accvgpr_mov_b32 a49, a13
	v_accvgpr_mov_b32 a48, a12
	v_accvgpr_mov_b32 a47, a11
	v_accvgpr_mov_b32 a46, a10
	v_accvgpr_mov_b32 a45, a9
	v_accvgpr_mov_b32 a44, a8
	v_accvgpr_mov_b32 a43, a7
	v_accvgpr_mov_b32 a42, a6
	v_accvgpr_mov_b32 a41, a5
	v_accvgpr_mov_b32 a40, a4
	v_accvgpr_mov_b32 a39, a3
	v_accvgpr_mov_b32 a38, a2
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_lg_u32 s16, s10
	s_mov_b32 s16, s6
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %Flow
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_mov_b64_e32 v[16:17], v[208:209]
	v_mov_b64_e32 v[18:19], v[210:211]
	v_mov_b64_e32 v[20:21], v[212:213]
	v_mov_b64_e32 v[22:23], v[214:215]
	v_mov_b64_e32 v[24:25], v[216:217]
	v_mov_b64_e32 v[26:27], v[218:219]
	v_mov_b64_e32 v[28:29], v[220:221]
	v_mov_b64_e32 v[30:31], v[222:223]
	v_mov_b64_e32 v[0:1], v[64:65]
	v_mov_b64_e32 v[2:3], v[66:67]
	v_mov_b64_e32 v[4:5], v[68:69]
	v_mov_b64_e32 v[6:7], v[70:71]
	v_mov_b64_e32 v[8:9], v[72:73]
	v_mov_b64_e32 v[10:11], v[74:75]
	v_mov_b64_e32 v[12:13], v[76:77]
	v_mov_b64_e32 v[14:15], v[78:79]
	v_mov_b64_e32 v[254:255], v[142:143]
	v_mov_b64_e32 v[252:253], v[140:141]
	v_mov_b64_e32 v[250:251], v[138:139]
	v_mov_b64_e32 v[248:249], v[136:137]
	v_mov_b64_e32 v[246:247], v[134:135]
	v_mov_b64_e32 v[244:245], v[132:133]
	v_mov_b64_e32 v[242:243], v[130:131]
	v_mov_b64_e32 v[240:241], v[128:129]
	v_mov_b64_e32 v[64:65], v[144:145]
	v_mov_b64_e32 v[66:67], v[146:147]
	v_mov_b64_e32 v[68:69], v[148:149]
	v_mov_b64_e32 v[70:71], v[150:151]
	v_mov_b64_e32 v[72:73], v[152:153]
	v_mov_b64_e32 v[74:75], v[154:155]
	v_mov_b64_e32 v[76:77], v[156:157]
	v_mov_b64_e32 v[78:79], v[158:159]
	v_mov_b64_e32 v[32:33], v[96:97]
	v_mov_b64_e32 v[34:35], v[98:99]
	v_mov_b64_e32 v[36:37], v[100:101]
	v_mov_b64_e32 v[38:39], v[102:103]
	v_mov_b64_e32 v[40:41], v[104:105]
	v_mov_b64_e32 v[42:43], v[106:107]
	v_mov_b64_e32 v[44:45], v[108:109]
	v_mov_b64_e32 v[46:47], v[110:111]
	v_accvgpr_read_b32 v96, a166
	v_accvgpr_read_b32 v97, a167
	v_accvgpr_read_b32 v98, a168
	v_accvgpr_read_b32 v99, a169
	v_accvgpr_read_b32 v100, a170
	v_accvgpr_read_b32 v101, a171
	v_accvgpr_read_b32 v102, a172
	v_accvgpr_read_b32 v103, a173
	v_accvgpr_read_b32 v104, a174
	v_accvgpr_read_b32 v105, a175
	v_accvgpr_read_b32 v106, a176
	v_accvgpr_read_b32 v107, a177
	v_accvgpr_read_b32 v108, a178
	v_accvgpr_read_b32 v109, a179
	v_accvgpr_read_b32 v110, a180
	v_accvgpr_read_b32 v111, a181
	v_accvgpr_read_b32 v128, a182
	v_accvgpr_read_b32 v129, a183
	v_accvgpr_read_b32 v130, a184
	v_accvgpr_read_b32 v131, a185
	v_accvgpr_read_b32 v132, a186
	v_accvgpr_read_b32 v133, a187
	v_accvgpr_read_b32 v134, a188
	v_accvgpr_read_b32 v135, a189
	v_accvgpr_read_b32 v136, a190
	v_accvgpr_read_b32 v137, a191
	v_accvgpr_read_b32 v138, a192
	v_accvgpr_read_b32 v139, a193
	v_accvgpr_read_b32 v140, a194
	v_accvgpr_read_b32 v141, a195
	v_accvgpr_read_b32 v142, a196
	v_accvgpr_read_b32 v143, a197
	v_accvgpr_read_b32 v144, a198
	v_accvgpr_read_b32 v145, a199
	v_accvgpr_read_b32 v146, a200
	v_accvgpr_read_b32 v147, a201
	v_accvgpr_read_b32 v148, a202
	v_accvgpr_read_b32 v149, a203
	v_accvgpr_read_b32 v150, a204
	v_accvgpr_read_b32 v151, a205
	v_accvgpr_read_b32 v152, a206
	v_accvgpr_read_b32 v153, a207
	v_accvgpr_read_b32 v154, a208
	v_accvgpr_read_b32 v155, a209
	v_accvgpr_read_b32 v156, a210
	v_accvgpr_read_b32 v157, a211
	v_accvgpr_read_b32 v158, a212
	v_accvgpr_read_b32 v159, a213
	v_accvgpr_read_b32 v175, a91
	v_accvgpr_read_b32 v174, a90
	v_accvgpr_read_b32 v173, a89
	v_accvgpr_read_b32 v172, a88
	v_accvgpr_read_b32 v171, a87
	v_accvgpr_read_b32 v170, a86
	v_accvgpr_read_b32 v169, a85
	v_accvgpr_read_b32 v168, a84
	v_accvgpr_read_b32 v167, a83
	v_accvgpr_read_b32 v166, a82
	v_accvgpr_read_b32 v165, a81
	v_accvgpr_read_b32 v164, a80
	v_accvgpr_read_b32 v163, a79
	v_accvgpr_read_b32 v162, a78
	v_accvgpr_read_b32 v161, a77
	v_accvgpr_read_b32 v160, a76
	v_accvgpr_read_b32 v207, a33
	v_accvgpr_read_b32 v206, a32
	v_accvgpr_read_b32 v205, a31
	v_accvgpr_read_b32 v204, a30
	v_accvgpr_read_b32 v203, a29
	v_accvgpr_read_b32 v202, a28
	v_accvgpr_read_b32 v201, a27
	v_accvgpr_read_b32 v200, a26
	v_accvgpr_read_b32 v199, a25
	v_accvgpr_read_b32 v198, a24
	v_accvgpr_read_b32 v197, a23
	v_accvgpr_read_b32 v196, a22
	v_accvgpr_read_b32 v195, a21
	v_accvgpr_read_b32 v194, a20
	v_accvgpr_read_b32 v193, a19
	v_accvgpr_read_b32 v192, a18
	v_accvgpr_read_b32 v223, a149
	v_accvgpr_read_b32 v222, a148
	v_accvgpr_read_b32 v221, a147
	v_accvgpr_read_b32 v220, a146
	v_accvgpr_read_b32 v219, a145
	v_accvgpr_read_b32 v218, a144
	v_accvgpr_read_b32 v217, a143
	v_accvgpr_read_b32 v216, a142
	v_accvgpr_read_b32 v215, a141
	v_accvgpr_read_b32 v214, a140
	v_accvgpr_read_b32 v213, a139
	v_accvgpr_read_b32 v212, a138
	v_accvgpr_read_b32 v211, a137
	v_accvgpr_read_b32 v210, a136
	v_accvgpr_read_b32 v209, a135
	v_accvgpr_read_b32 v208, a134
	v_accvgpr_read_b32 v239, a165
	v_accvgpr_read_b32 v238, a164
	v_accvgpr_read_b32 v237, a163
	v_accvgpr_read_b32 v236, a162
	v_accvgpr_read_b32 v235, a161
	v_accvgpr_read_b32 v234, a160
	v_accvgpr_read_b32 v233, a159
	v_accvgpr_read_b32 v232, a158
	v_accvgpr_read_b32 v231, a157
	v_accvgpr_read_b32 v230, a156
	v_accvgpr_read_b32 v229, a155
	v_accvgpr_read_b32 v228, a154
	v_accvgpr_read_b32 v227, a153
	v_accvgpr_read_b32 v226, a152
	v_accvgpr_read_b32 v225, a151
	v_accvgpr_read_b32 v224, a150
	s_branch .LBB0_5
.LBB0_4:
	v_mov_b32_e32 v223, 0
	v_accvgpr_write_b32 a35, v2
	v_accvgpr_write_b32 a34, v72
	v_accvgpr_write_b32 a0, v1
	v_mov_b32_e32 v222, v223
	v_mov_b32_e32 v221, v223
	v_mov_b32_e32 v220, v223
	v_mov_b32_e32 v219, v223
	v_mov_b32_e32 v218, v223
	v_mov_b32_e32 v217, v223
	v_mov_b32_e32 v216, v223
	v_mov_b32_e32 v215, v223
	v_mov_b32_e32 v214, v223
	v_mov_b32_e32 v213, v223
	v_mov_b32_e32 v212, v223
	v_mov_b32_e32 v211, v223
	v_mov_b32_e32 v210, v223
	v_mov_b32_e32 v209, v223
	v_mov_b32_e32 v208, v223
	v_accvgpr_write_b32 a53, v223
	v_accvgpr_write_b32 a52, v223
	v_accvgpr_write_b32 a51, v223
	v_accvgpr_write_b32 a50, v223
	v_accvgpr_write_b32 a49, v223
	v_accvgpr_write_b32 a48, v223
	v_accvgpr_write_b32 a47, v223
	v_accvgpr_write_b32 a46, v223
	v_accvgpr_write_b32 a45, v223
	v_accvgpr_write_b32 a44, v223
	v_accvgpr_write_b32 a43, v223
	v_accvgpr_write_b32 a42, v223
	v_accvgpr_write_b32 a41, v223
	v_accvgpr_write_b32 a40, v223
	v_accvgpr_write_b32 a39, v223
	v_accvgpr_write_b32 a38, v223
	v_mov_b32_e32 v31, v223
	v_mov_b32_e32 v30, v223
	v_mov_b32_e32 v29, v223
	v_mov_b32_e32 v28, v223
	v_mov_b32_e32 v27, v223
	v_mov_b32_e32 v26, v223
	v_mov_b32_e32 v25, v223
	v_mov_b32_e32 v24, v223
	v_mov_b32_e32 v23, v223
	v_mov_b32_e32 v22, v223
	v_mov_b32_e32 v21, v223
	v_mov_b32_e32 v20, v223
	v_mov_b32_e32 v19, v223
	v_mov_b32_e32 v18, v223
	v_mov_b32_e32 v17, v223
	v_mov_b32_e32 v16, v223
	v_mov_b32_e32 v15, v223
	v_mov_b32_e32 v14, v223
	v_mov_b32_e32 v13, v223
	v_mov_b32_e32 v12, v223
	v_mov_b32_e32 v11, v223
	v_mov_b32_e32 v10, v223
	v_mov_b32_e32 v9, v223
	v_mov_b32_e32 v8, v223
	v_mov_b32_e32 v7, v223
	v_mov_b32_e32 v6, v223
	v_mov_b32_e32 v5, v223
	v_mov_b32_e32 v4, v223
	v_mov_b32_e32 v3, v223
	v_mov_b32_e32 v2, v223
	v_mov_b32_e32 v1, v223
	v_mov_b32_e32 v0, v223
	v_mov_b32_e32 v255, v223
	v_mov_b32_e32 v254, v223
	v_mov_b32_e32 v253, v223
	v_mov_b32_e32 v252, v223
	v_mov_b32_e32 v251, v223
	v_mov_b32_e32 v250, v223
	v_mov_b32_e32 v249, v223
	v_mov_b32_e32 v248, v223
	v_mov_b32_e32 v247, v223
	v_mov_b32_e32 v246, v223
	v_mov_b32_e32 v245, v223
	v_mov_b32_e32 v244, v223
	v_mov_b32_e32 v243, v223
	v_mov_b32_e32 v242, v223
	v_mov_b32_e32 v241, v223
	v_mov_b32_e32 v240, v223
	v_mov_b32_e32 v63, v223
	v_mov_b32_e32 v62, v223
	v_mov_b32_e32 v61, v223
	v_mov_b32_e32 v60, v223
	v_mov_b32_e32 v59, v223
	v_mov_b32_e32 v58, v223
	v_mov_b32_e32 v57, v223
	v_mov_b32_e32 v56, v223
	v_mov_b32_e32 v55, v223
	v_mov_b32_e32 v54, v223
	v_mov_b32_e32 v53, v223
	v_mov_b32_e32 v52, v223
	v_mov_b32_e32 v51, v223
	v_mov_b32_e32 v50, v223
	v_mov_b32_e32 v49, v223
	v_mov_b32_e32 v48, v223
	v_mov_b32_e32 v79, v223
	v_mov_b32_e32 v78, v223
	v_mov_b32_e32 v77, v223
	v_mov_b32_e32 v76, v223
	v_mov_b32_e32 v75, v223
	v_mov_b32_e32 v74, v223
	v_mov_b32_e32 v73, v223
	v_mov_b32_e32 v72, v223
	v_mov_b32_e32 v71, v223
	v_mov_b32_e32 v70, v223
	v_mov_b32_e32 v69, v223
	v_mov_b32_e32 v68, v223
	v_mov_b32_e32 v67, v223
	v_mov_b32_e32 v66, v223
	v_mov_b32_e32 v65, v223
	v_mov_b32_e32 v64, v223
	v_mov_b32_e32 v47, v223
	v_mov_b32_e32 v46, v223
	v_mov_b32_e32 v45, v223
	v_mov_b32_e32 v44, v223
	v_mov_b32_e32 v43, v223
	v_mov_b32_e32 v42, v223
	v_mov_b32_e32 v41, v223
	v_mov_b32_e32 v40, v223
	v_mov_b32_e32 v39, v223
	v_mov_b32_e32 v38, v223
	v_mov_b32_e32 v37, v223
	v_mov_b32_e32 v36, v223
	v_mov_b32_e32 v35, v223
	v_mov_b32_e32 v34, v223
	v_mov_b32_e32 v33, v223
	v_mov_b32_e32 v32, v223
	v_mov_b32_e32 v111, v223
	v_mov_b32_e32 v110, v223
	v_mov_b32_e32 v109, v223
	v_mov_b32_e32 v108, v223
	v_mov_b32_e32 v107, v223
	v_mov_b32_e32 v106, v223
	v_mov_b32_e32 v105, v223
	v_mov_b32_e32 v104, v223
	v_mov_b32_e32 v103, v223
	v_mov_b32_e32 v102, v223
	v_mov_b32_e32 v101, v223
	v_mov_b32_e32 v100, v223
	v_mov_b32_e32 v99, v223
	v_mov_b32_e32 v98, v223
	v_mov_b32_e32 v97, v223
	v_mov_b32_e32 v96, v223
	v_mov_b32_e32 v127, v223
	v_mov_b32_e32 v126, v223
	v_mov_b32_e32 v125, v223
	v_mov_b32_e32 v124, v223
	v_mov_b32_e32 v123, v223
	v_mov_b32_e32 v122, v223
	v_mov_b32_e32 v121, v223
	v_mov_b32_e32 v120, v223
	v_mov_b32_e32 v119, v223
	v_mov_b32_e32 v118, v223
	v_mov_b32_e32 v117, v223
	v_mov_b32_e32 v116, v223
	v_mov_b32_e32 v115, v223
	v_mov_b32_e32 v114, v223
	v_mov_b32_e32 v113, v223
	v_mov_b32_e32 v112, v223
	v_mov_b32_e32 v143, v223
	v_mov_b32_e32 v142, v223
	v_mov_b32_e32 v141, v223
	v_mov_b32_e32 v140, v223
	v_mov_b32_e32 v139, v223
	v_mov_b32_e32 v138, v223
	v_mov_b32_e32 v137, v223
	v_mov_b32_e32 v136, v223
	v_mov_b32_e32 v135, v223
	v_mov_b32_e32 v134, v223
	v_mov_b32_e32 v133, v223
	v_mov_b32_e32 v132, v223
	v_mov_b32_e32 v131, v223
	v_mov_b32_e32 v130, v223
	v_mov_b32_e32 v129, v223
	v_mov_b32_e32 v128, v223
	v_mov_b32_e32 v159, v223
	v_mov_b32_e32 v158, v223
	v_mov_b32_e32 v157, v223
	v_mov_b32_e32 v156, v223
	v_mov_b32_e32 v155, v223
	v_mov_b32_e32 v154, v223
	v_mov_b32_e32 v153, v223
	v_mov_b32_e32 v152, v223
	v_mov_b32_e32 v151, v223
	v_mov_b32_e32 v150, v223
	v_mov_b32_e32 v149, v223
	v_mov_b32_e32 v148, v223
	v_mov_b32_e32 v147, v223
	v_mov_b32_e32 v146, v223
	v_mov_b32_e32 v145, v223
	v_mov_b32_e32 v144, v223
	v_mov_b32_e32 v175, v223
	v_mov_b32_e32 v174, v223
	v_mov_b32_e32 v173, v223
	v_mov_b32_e32 v172, v223
	v_mov_b32_e32 v171, v223
	v_mov_b32_e32 v170, v223
	v_mov_b32_e32 v169, v223
	v_mov_b32_e32 v168, v223
	v_mov_b32_e32 v167, v223
	v_mov_b32_e32 v166, v223
	v_mov_b32_e32 v165, v223
	v_mov_b32_e32 v164, v223
	v_mov_b32_e32 v163, v223
	v_mov_b32_e32 v162, v223
	v_mov_b32_e32 v161, v223
	v_mov_b32_e32 v160, v223
	v_mov_b32_e32 v191, v223
	v_mov_b32_e32 v190, v223
	v_mov_b32_e32 v189, v223
	v_mov_b32_e32 v188, v223
	v_mov_b32_e32 v187, v223
	v_mov_b32_e32 v186, v223
	v_mov_b32_e32 v185, v223
	v_mov_b32_e32 v184, v223
	v_mov_b32_e32 v183, v223
	v_mov_b32_e32 v182, v223
	v_mov_b32_e32 v181, v223
	v_mov_b32_e32 v180, v223
	v_mov_b32_e32 v179, v223
	v_mov_b32_e32 v178, v223
	v_mov_b32_e32 v177, v223
	v_mov_b32_e32 v176, v223
	v_mov_b32_e32 v207, v223
	v_mov_b32_e32 v206, v223
	v_mov_b32_e32 v205, v223
	v_mov_b32_e32 v204, v223
	v_mov_b32_e32 v203, v223
	v_mov_b32_e32 v202, v223
	v_mov_b32_e32 v201, v223
	v_mov_b32_e32 v200, v223
	v_mov_b32_e32 v199, v223
	v_mov_b32_e32 v198, v223
	v_mov_b32_e32 v197, v223
	v_mov_b32_e32 v196, v223
	v_mov_b32_e32 v195, v223
	v_mov_b32_e32 v194, v223
	v_mov_b32_e32 v193, v223
	v_mov_b32_e32 v192, v223
	v_mov_b32_e32 v239, v223
	v_mov_b32_e32 v238, v223
	v_mov_b32_e32 v237, v223
	v_mov_b32_e32 v236, v223
	v_mov_b32_e32 v235, v223
	v_mov_b32_e32 v234, v223
	v_mov_b32_e32 v233, v223
	v_mov_b32_e32 v232, v223
	v_mov_b32_e32 v231, v223
	v_mov_b32_e32 v230, v223
	v_mov_b32_e32 v229, v223
	v_mov_b32_e32 v228, v223
	v_mov_b32_e32 v227, v223
	v_mov_b32_e32 v226, v223
	v_mov_b32_e32 v225, v223
	v_mov_b32_e32 v224, v223
.LBB0_5:                                ; %._crit_edge
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s4, 1, 0
	v_accvgpr_write_b32 a18, v192
	v_accvgpr_write_b32 a19, v193
	v_accvgpr_write_b32 a20, v194
	v_accvgpr_write_b32 a21, v195
	v_accvgpr_write_b32 a22, v196
	v_accvgpr_write_b32 a23, v197
	v_accvgpr_write_b32 a24, v198
	v_accvgpr_write_b32 a25, v199
	v_accvgpr_write_b32 a26, v200
	v_accvgpr_write_b32 a27, v201
	v_accvgpr_write_b32 a28, v202
	v_accvgpr_write_b32 a29, v203
	v_accvgpr_write_b32 a30, v204
	v_accvgpr_write_b32 a31, v205
	v_accvgpr_write_b32 a32, v206
	v_accvgpr_write_b32 a33, v207
	v_mov_b64_e32 v[206:207], v[190:191]
	v_mov_b64_e32 v[204:205], v[188:189]
	v_mov_b64_e32 v[202:203], v[186:187]
	v_mov_b64_e32 v[200:201], v[184:185]
	v_mov_b64_e32 v[198:199], v[182:183]
	v_mov_b64_e32 v[196:197], v[180:181]
	v_mov_b64_e32 v[194:195], v[178:179]
	v_mov_b64_e32 v[192:193], v[176:177]
	v_mov_b64_e32 v[190:191], v[174:175]
	v_mov_b64_e32 v[188:189], v[172:173]
	v_mov_b64_e32 v[186:187], v[170:171]
	v_mov_b64_e32 v[184:185], v[168:169]
	v_mov_b64_e32 v[182:183], v[166:167]
	v_mov_b64_e32 v[180:181], v[164:165]
	v_mov_b64_e32 v[178:179], v[162:163]
	v_mov_b64_e32 v[176:177], v[160:161]
	v_mov_b64_e32 v[174:175], v[158:159]
	v_mov_b64_e32 v[172:173], v[156:157]
	v_mov_b64_e32 v[170:171], v[154:155]
	v_mov_b64_e32 v[168:169], v[152:153]
	v_mov_b64_e32 v[166:167], v[150:151]
	v_mov_b64_e32 v[164:165], v[148:149]
	v_mov_b64_e32 v[162:163], v[146:147]
	v_mov_b64_e32 v[160:161], v[144:145]
	v_mov_b64_e32 v[154:155], v[142:143]
	v_mov_b64_e32 v[152:153], v[140:141]
	v_mov_b64_e32 v[150:151], v[138:139]
	v_mov_b64_e32 v[148:149], v[136:137]
	v_mov_b64_e32 v[146:147], v[134:135]
	v_mov_b64_e32 v[144:145], v[132:133]
	v_mov_b64_e32 v[142:143], v[130:131]
	v_mov_b64_e32 v[140:141], v[128:129]
	v_accvgpr_write_b32 a177, v127
	v_accvgpr_write_b32 a176, v126
	v_accvgpr_write_b32 a175, v125
	v_accvgpr_write_b32 a174, v124
	v_accvgpr_write_b32 a173, v123
	v_accvgpr_write_b32 a172, v122
	v_accvgpr_write_b32 a171, v121
	v_accvgpr_write_b32 a170, v120
	v_accvgpr_write_b32 a169, v119
	v_accvgpr_write_b32 a168, v118
	v_accvgpr_write_b32 a167, v117
	v_accvgpr_write_b32 a166, v116
	v_accvgpr_write_b32 a165, v115
	v_accvgpr_write_b32 a164, v114
	v_accvgpr_write_b32 a163, v113
	v_accvgpr_write_b32 a162, v112
	v_accvgpr_write_b32 a209, v111
	v_accvgpr_write_b32 a208, v110
	v_accvgpr_write_b32 a207, v109
	v_accvgpr_write_b32 a206, v108
	v_accvgpr_write_b32 a205, v107
	v_accvgpr_write_b32 a204, v106
	v_accvgpr_write_b32 a203, v105
	v_accvgpr_write_b32 a202, v104
	v_accvgpr_write_b32 a201, v103
	v_accvgpr_write_b32 a200, v102
	v_accvgpr_write_b32 a199, v101
	v_accvgpr_write_b32 a198, v100
	v_accvgpr_write_b32 a197, v99
	v_accvgpr_write_b32 a196, v98
	v_accvgpr_write_b32 a195, v97
	v_accvgpr_write_b32 a194, v96
	v_accvgpr_write_b32 a101, v47
	v_accvgpr_write_b32 a100, v46
	v_accvgpr_write_b32 a99, v45
	v_accvgpr_write_b32 a98, v44
	v_accvgpr_write_b32 a97, v43
	v_accvgpr_write_b32 a96, v42
	v_accvgpr_write_b32 a95, v41
	v_accvgpr_write_b32 a94, v40
	v_accvgpr_write_b32 a93, v39
	v_accvgpr_write_b32 a92, v38
	v_accvgpr_write_b32 a91, v37
	v_accvgpr_write_b32 a90, v36
	v_accvgpr_write_b32 a89, v35
	v_accvgpr_write_b32 a88, v34
	v_accvgpr_write_b32 a87, v33
	v_accvgpr_write_b32 a86, v32
	v_mov_b64_e32 v[94:95], v[78:79]
	v_mov_b64_e32 v[92:93], v[76:77]
	v_mov_b64_e32 v[90:91], v[74:75]
	v_mov_b64_e32 v[88:89], v[72:73]
	v_mov_b64_e32 v[86:87], v[70:71]
	v_mov_b64_e32 v[84:85], v[68:69]
	v_mov_b64_e32 v[82:83], v[66:67]
	v_mov_b64_e32 v[80:81], v[64:65]
	v_accvgpr_write_b32 a69, v63
	v_accvgpr_write_b32 a68, v62
	v_accvgpr_write_b32 a67, v61
	v_accvgpr_write_b32 a66, v60
	v_accvgpr_write_b32 a65, v59
	v_accvgpr_write_b32 a64, v58
	v_accvgpr_write_b32 a63, v57
	v_accvgpr_write_b32 a62, v56
	v_accvgpr_write_b32 a61, v55
	v_accvgpr_write_b32 a60, v54
	v_accvgpr_write_b32 a59, v53
	v_accvgpr_write_b32 a58, v52
	v_accvgpr_write_b32 a57, v51
	v_accvgpr_write_b32 a56, v50
	v_accvgpr_write_b32 a55, v49
	v_accvgpr_write_b32 a54, v48
	v_mov_b64_e32 v[78:79], v[14:15]
	v_mov_b64_e32 v[76:77], v[12:13]
	v_mov_b64_e32 v[74:75], v[10:11]
	v_mov_b64_e32 v[72:73], v[8:9]
	v_mov_b64_e32 v[70:71], v[6:7]
	v_mov_b64_e32 v[68:69], v[4:5]
	v_mov_b64_e32 v[66:67], v[2:3]
	v_mov_b64_e32 v[64:65], v[0:1]
	v_accvgpr_write_b32 a2, v16
	v_accvgpr_write_b32 a3, v17
	v_accvgpr_write_b32 a4, v18
	v_accvgpr_write_b32 a5, v19
	v_accvgpr_write_b32 a6, v20
	v_accvgpr_write_b32 a7, v21
	v_accvgpr_write_b32 a8, v22
	v_accvgpr_write_b32 a9, v23
	v_accvgpr_write_b32 a10, v24
	v_accvgpr_write_b32 a11, v25
	v_accvgpr_write_b32 a12, v26
	v_accvgpr_write_b32 a13, v27
	v_accvgpr_write_b32 a14, v28
	v_accvgpr_write_b32 a15, v29
	v_accvgpr_write_b32 a16, v30
	v_accvgpr_write_b32 a17, v31
	s_cmp_lg_u32 s4, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_7
; %bb.6:
	.loc	1 23 13                         ; triton_kernels.py:23:13
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	.loc	1 25 17                         ; triton_kernels.py:25:17
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_accvgpr_read_b32 v16, a34
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_and_b32_e32 v16, 0x78, v16
	v_accvgpr_read_b32 v17, a0
	v_lshl_or_b32 v16, v17, 7, v16
	v_accvgpr_read_b32 v17, a35
	v_xor_b32_e32 v16, v16, v17
	v_mov_b64_e32 v[0:1], v[208:209]
	v_mov_b64_e32 v[2:3], v[210:211]
	v_mov_b64_e32 v[4:5], v[212:213]
	v_mov_b64_e32 v[6:7], v[214:215]
	v_mov_b64_e32 v[8:9], v[216:217]
	v_mov_b64_e32 v[10:11], v[218:219]
	v_mov_b64_e32 v[12:13], v[220:221]
	v_mov_b64_e32 v[14:15], v[222:223]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_lshl_or_b32 v220, s11, 6, v16
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshl_or_b32 v221, s3, 5, v16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v16, 0, v220
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v30, 0, v221
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[20:23], v16 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[24:27], v30 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v16 offset0:96 offset1:112
	v_accvgpr_mov_b32 a70, a162
	v_accvgpr_mov_b32 a71, a163
	v_accvgpr_mov_b32 a72, a164
	v_accvgpr_mov_b32 a73, a165
	v_accvgpr_mov_b32 a74, a166
	v_accvgpr_mov_b32 a75, a167
	v_accvgpr_mov_b32 a76, a168
	v_accvgpr_mov_b32 a77, a169
	v_accvgpr_mov_b32 a78, a170
	v_accvgpr_mov_b32 a79, a171
	v_accvgpr_mov_b32 a80, a172
	v_accvgpr_mov_b32 a81, a173
	v_accvgpr_mov_b32 a82, a174
	v_accvgpr_mov_b32 a83, a175
	v_accvgpr_mov_b32 a84, a176
	v_accvgpr_mov_b32 a85, a177
	v_mov_b64_e32 v[124:125], v[160:161]
	v_mov_b64_e32 v[126:127], v[162:163]
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[70:85], v[16:17], v[26:27], a[70:85]
	v_mov_b64_e32 v[128:129], v[164:165]
	v_mov_b64_e32 v[130:131], v[166:167]
	v_mov_b64_e32 v[132:133], v[168:169]
	v_mov_b64_e32 v[134:135], v[170:171]
	v_mov_b64_e32 v[136:137], v[172:173]
	v_mov_b64_e32 v[138:139], v[174:175]
	v_mov_b64_e32 v[44:45], v[192:193]
	v_mov_b64_e32 v[46:47], v[194:195]
	v_mov_b64_e32 v[48:49], v[196:197]
	v_mov_b64_e32 v[50:51], v[198:199]
	v_mov_b64_e32 v[52:53], v[200:201]
	v_accvgpr_read_b32 v171, a85
	v_accvgpr_read_b32 v170, a84
	v_accvgpr_read_b32 v169, a83
	v_accvgpr_read_b32 v168, a82
	v_accvgpr_read_b32 v167, a81
	v_accvgpr_read_b32 v166, a80
	v_accvgpr_read_b32 v165, a79
	v_accvgpr_read_b32 v164, a78
	v_mfma_f32_32x32x8_f16 v[224:239], v[20:21], v[24:25], v[224:239]
	v_accvgpr_read_b32 v163, a77
	v_accvgpr_read_b32 v162, a76
	v_accvgpr_read_b32 v161, a75
	v_accvgpr_read_b32 v160, a74
	v_accvgpr_read_b32 v159, a73
	v_accvgpr_read_b32 v158, a72
	v_accvgpr_read_b32 v157, a71
	v_accvgpr_read_b32 v156, a70
	v_accvgpr_mov_b32 a70, a194
	v_accvgpr_mov_b32 a71, a195
	v_accvgpr_mov_b32 a72, a196
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_accvgpr_mov_b32 a73, a197
	v_accvgpr_mov_b32 a74, a198
	v_accvgpr_mov_b32 a75, a199
	v_accvgpr_mov_b32 a76, a200
	v_accvgpr_mov_b32 a77, a201
	v_accvgpr_mov_b32 a78, a202
	v_accvgpr_mov_b32 a79, a203
	v_accvgpr_mov_b32 a80, a204
	v_accvgpr_mov_b32 a81, a205
	v_accvgpr_mov_b32 a82, a206
	v_accvgpr_mov_b32 a83, a207
	v_accvgpr_mov_b32 a84, a208
	v_accvgpr_mov_b32 a85, a209
	v_mov_b64_e32 v[54:55], v[202:203]
	v_mov_b64_e32 v[56:57], v[204:205]
	v_mfma_f32_32x32x8_f16 a[70:85], v[18:19], v[26:27], a[70:85]
	v_mov_b64_e32 v[58:59], v[206:207]
	v_mov_b64_e32 v[108:109], v[176:177]
	v_mov_b64_e32 v[110:111], v[178:179]
	v_mov_b64_e32 v[112:113], v[180:181]
	v_mov_b64_e32 v[114:115], v[182:183]
	v_mov_b64_e32 v[116:117], v[184:185]
	v_mov_b64_e32 v[118:119], v[186:187]
	v_mov_b64_e32 v[120:121], v[188:189]
	v_mov_b64_e32 v[122:123], v[190:191]
	v_mfma_f32_32x32x8_f16 a[18:33], v[22:23], v[24:25], a[18:33]
	v_accvgpr_mov_b32 a177, a17
	v_accvgpr_read_b32 v187, a85
	v_accvgpr_read_b32 v186, a84
	v_accvgpr_read_b32 v185, a83
	v_accvgpr_read_b32 v184, a82
	v_accvgpr_read_b32 v183, a81
	v_accvgpr_read_b32 v182, a80
	v_mfma_f32_32x32x8_f16 v[44:59], v[16:17], v[24:25], v[44:59]
	v_accvgpr_read_b32 v181, a79
	v_accvgpr_read_b32 v180, a78
	v_accvgpr_read_b32 v179, a77
	v_accvgpr_read_b32 v178, a76
	v_accvgpr_read_b32 v177, a75
	v_accvgpr_read_b32 v176, a74
	v_accvgpr_read_b32 v175, a73
	v_mfma_f32_32x32x8_f16 v[108:123], v[18:19], v[24:25], v[108:123]
	v_accvgpr_read_b32 v174, a72
	v_accvgpr_read_b32 v173, a71
	v_accvgpr_read_b32 v172, a70
	v_accvgpr_mov_b32 a70, a86
	v_accvgpr_mov_b32 a71, a87
	v_accvgpr_mov_b32 a72, a88
	v_accvgpr_mov_b32 a73, a89
	v_mfma_f32_32x32x8_f16 v[124:139], v[20:21], v[26:27], v[124:139]
	v_accvgpr_mov_b32 a74, a90
	v_accvgpr_mov_b32 a75, a91
	v_accvgpr_mov_b32 a76, a92
	v_accvgpr_mov_b32 a77, a93
	v_accvgpr_mov_b32 a78, a94
	v_accvgpr_mov_b32 a79, a95
	v_accvgpr_mov_b32 a80, a96
	v_mfma_f32_32x32x8_f16 v[140:155], v[22:23], v[26:27], v[140:155]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[24:27], v30 offset0:32 offset1:48
	v_accvgpr_mov_b32 a81, a97
	v_accvgpr_mov_b32 a82, a98
	v_accvgpr_mov_b32 a83, a99
	v_accvgpr_mov_b32 a84, a100
	v_accvgpr_mov_b32 a85, a101
	v_accvgpr_mov_b32 a176, a16
	v_accvgpr_mov_b32 a175, a15
	v_accvgpr_mov_b32 a174, a14
	v_accvgpr_mov_b32 a173, a13
	v_accvgpr_mov_b32 a172, a12
	v_accvgpr_mov_b32 a171, a11
	v_accvgpr_mov_b32 a170, a10
	v_accvgpr_mov_b32 a169, a9
	v_accvgpr_mov_b32 a168, a8
	v_accvgpr_mov_b32 a167, a7
	v_accvgpr_mov_b32 a166, a6
	v_accvgpr_mov_b32 a165, a5
	v_accvgpr_mov_b32 a164, a4
	v_accvgpr_mov_b32 a163, a3
	v_accvgpr_mov_b32 a162, a2
	v_accvgpr_mov_b32 a2, a54
	v_accvgpr_mov_b32 a3, a55
	v_accvgpr_mov_b32 a4, a56
	v_accvgpr_mov_b32 a5, a57
	v_accvgpr_mov_b32 a6, a58
	v_accvgpr_mov_b32 a7, a59
	v_accvgpr_mov_b32 a8, a60
	v_accvgpr_mov_b32 a9, a61
	v_accvgpr_mov_b32 a10, a62
	v_accvgpr_mov_b32 a11, a63
	v_accvgpr_mov_b32 a12, a64
	v_accvgpr_mov_b32 a13, a65
	v_accvgpr_mov_b32 a14, a66
	v_accvgpr_mov_b32 a15, a67
	v_accvgpr_mov_b32 a16, a68
	v_accvgpr_mov_b32 a17, a69
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[70:85], v[20:21], v[24:25], a[70:85]
	v_mov_b64_e32 v[202:203], v[94:95]
	v_mov_b64_e32 v[200:201], v[92:93]
	v_mov_b64_e32 v[198:199], v[90:91]
	v_mov_b64_e32 v[196:197], v[88:89]
	v_mov_b64_e32 v[194:195], v[86:87]
	v_mov_b64_e32 v[192:193], v[84:85]
	v_mov_b64_e32 v[190:191], v[82:83]
	v_mfma_f32_32x32x8_f16 a[2:17], v[16:17], v[24:25], a[2:17]
	v_mov_b64_e32 v[188:189], v[80:81]
	v_accvgpr_write_b32 a117, v79
	v_accvgpr_write_b32 a116, v78
	v_accvgpr_mov_b32 a101, a85
	v_accvgpr_mov_b32 a100, a84
	v_accvgpr_mov_b32 a99, a83
	v_accvgpr_mov_b32 a98, a82
	v_accvgpr_mov_b32 a97, a81
	v_accvgpr_mov_b32 a96, a80
	v_accvgpr_mov_b32 a95, a79
	v_accvgpr_mov_b32 a94, a78
	v_accvgpr_mov_b32 a93, a77
	v_accvgpr_mov_b32 a92, a76
	v_accvgpr_mov_b32 a91, a75
	v_accvgpr_mov_b32 a90, a74
	v_accvgpr_mov_b32 a89, a73
	v_accvgpr_mov_b32 a88, a72
	v_accvgpr_mov_b32 a87, a71
	v_accvgpr_mov_b32 a86, a70
	v_mfma_f32_32x32x8_f16 v[188:203], v[22:23], v[24:25], v[188:203]
	v_accvgpr_write_b32 a115, v77
	v_accvgpr_write_b32 a114, v76
	v_accvgpr_write_b32 a113, v75
	v_accvgpr_write_b32 a112, v74
	v_accvgpr_write_b32 a111, v73
	v_accvgpr_write_b32 a110, v72
	v_accvgpr_write_b32 a109, v71
	v_accvgpr_write_b32 a108, v70
	v_accvgpr_write_b32 a107, v69
	v_accvgpr_write_b32 a106, v68
	v_accvgpr_write_b32 a105, v67
	v_accvgpr_write_b32 a104, v66
	v_accvgpr_write_b32 a103, v65
	v_accvgpr_write_b32 a102, v64
	v_accvgpr_mov_b32 a81, a17
	v_accvgpr_mov_b32 a80, a16
	v_accvgpr_mov_b32 a79, a15
	v_accvgpr_mov_b32 a78, a14
	v_accvgpr_mov_b32 a77, a13
	v_accvgpr_mov_b32 a76, a12
	v_accvgpr_mov_b32 a75, a11
	v_accvgpr_mov_b32 a74, a10
	v_accvgpr_mov_b32 a73, a9
	v_accvgpr_mov_b32 a72, a8
	v_accvgpr_mov_b32 a71, a7
	v_accvgpr_mov_b32 a70, a6
	v_accvgpr_mov_b32 a69, a5
	v_accvgpr_mov_b32 a68, a4
	v_accvgpr_mov_b32 a67, a3
	v_accvgpr_mov_b32 a66, a2
	v_mfma_f32_32x32x8_f16 v[240:255], v[18:19], v[24:25], v[240:255]
	v_accvgpr_mov_b32 a2, a38
	v_accvgpr_mov_b32 a3, a39
	v_accvgpr_mov_b32 a4, a40
	v_accvgpr_mov_b32 a5, a41
	v_accvgpr_mov_b32 a6, a42
	v_accvgpr_mov_b32 a7, a43
	v_accvgpr_mov_b32 a8, a44
	v_accvgpr_mov_b32 a9, a45
	v_accvgpr_mov_b32 a10, a46
	v_accvgpr_mov_b32 a11, a47
	v_accvgpr_mov_b32 a12, a48
	v_accvgpr_mov_b32 a13, a49
	v_accvgpr_mov_b32 a14, a50
	v_accvgpr_mov_b32 a15, a51
	v_accvgpr_mov_b32 a16, a52
	v_accvgpr_mov_b32 a17, a53
	v_accvgpr_write_b32 a49, v15
	v_accvgpr_write_b32 a48, v14
	v_accvgpr_write_b32 a47, v13
	v_accvgpr_write_b32 a46, v12
	v_accvgpr_write_b32 a45, v11
	v_accvgpr_write_b32 a44, v10
	v_accvgpr_write_b32 a43, v9
	v_accvgpr_write_b32 a42, v8
	v_accvgpr_write_b32 a41, v7
	v_accvgpr_write_b32 a40, v6
	v_accvgpr_write_b32 a39, v5
	v_accvgpr_write_b32 a38, v4
	v_accvgpr_write_b32 a37, v3
	v_accvgpr_write_b32 a36, v2
	v_accvgpr_write_b32 a35, v1
	v_accvgpr_write_b32 a34, v0
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v24, v220, 16, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[102:117], v[20:21], v[26:27], a[102:117]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v0, v221, 16, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 a[162:177], v[22:23], v[26:27], a[162:177]
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_mov_b32 a65, a33
	v_accvgpr_mov_b32 a64, a32
	v_accvgpr_mov_b32 a63, a31
	v_mfma_f32_32x32x8_f16 a[2:17], v[16:17], v[26:27], a[2:17]
	v_accvgpr_mov_b32 a62, a30
	v_accvgpr_mov_b32 a61, a29
	v_accvgpr_mov_b32 a60, a28
	v_accvgpr_mov_b32 a59, a27
	v_accvgpr_mov_b32 a58, a26
	v_accvgpr_mov_b32 a57, a25
	v_accvgpr_mov_b32 a56, a24
	v_mfma_f32_32x32x8_f16 a[34:49], v[18:19], v[26:27], a[34:49]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v0 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a55, a23
	v_accvgpr_mov_b32 a54, a22
	v_accvgpr_mov_b32 a53, a21
	v_accvgpr_mov_b32 a52, a20
	v_accvgpr_mov_b32 a51, a19
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_accvgpr_mov_b32 a50, a18
	v_accvgpr_mov_b32 a82, a86
	v_accvgpr_mov_b32 a83, a87
	v_accvgpr_mov_b32 a84, a88
	v_accvgpr_mov_b32 a85, a89
	v_accvgpr_mov_b32 a86, a90
	v_accvgpr_mov_b32 a87, a91
	v_mfma_f32_32x32x8_f16 a[50:65], v[18:19], v[20:21], a[50:65]
	v_accvgpr_mov_b32 a88, a92
	v_accvgpr_mov_b32 a89, a93
	v_accvgpr_mov_b32 a90, a94
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[44:59], v[24:25], v[20:21], v[44:59]
	v_accvgpr_mov_b32 a91, a95
	v_accvgpr_mov_b32 a92, a96
	v_accvgpr_mov_b32 a93, a97
	v_accvgpr_mov_b32 a94, a98
	v_accvgpr_mov_b32 a95, a99
	v_accvgpr_mov_b32 a96, a100
	v_accvgpr_mov_b32 a97, a101
	v_mfma_f32_32x32x8_f16 v[108:123], v[26:27], v[20:21], v[108:123]
	v_accvgpr_mov_b32 a18, a102
	v_accvgpr_mov_b32 a19, a103
	v_accvgpr_mov_b32 a20, a104
	v_accvgpr_mov_b32 a21, a105
	v_accvgpr_mov_b32 a22, a106
	v_accvgpr_mov_b32 a23, a107
	v_accvgpr_mov_b32 a24, a108
	v_mfma_f32_32x32x8_f16 v[124:139], v[16:17], v[22:23], v[124:139]
	v_accvgpr_mov_b32 a25, a109
	v_accvgpr_mov_b32 a26, a110
	v_accvgpr_mov_b32 a27, a111
	v_accvgpr_mov_b32 a28, a112
	v_accvgpr_mov_b32 a29, a113
	v_accvgpr_mov_b32 a30, a114
	v_accvgpr_mov_b32 a31, a115
	v_mfma_f32_32x32x8_f16 v[140:155], v[18:19], v[22:23], v[140:155]
	v_accvgpr_mov_b32 a32, a116
	v_accvgpr_mov_b32 a33, a117
	v_accvgpr_write_b32 a178, v188
	v_accvgpr_write_b32 a179, v189
	v_accvgpr_write_b32 a180, v190
	v_accvgpr_write_b32 a181, v191
	v_accvgpr_write_b32 a182, v192
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_write_b32 a183, v193
	v_accvgpr_write_b32 a184, v194
	v_accvgpr_write_b32 a185, v195
	v_accvgpr_write_b32 a186, v196
	v_accvgpr_write_b32 a187, v197
	v_accvgpr_write_b32 a188, v198
	v_accvgpr_write_b32 a189, v199
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v0 offset0:32 offset1:48
	v_accvgpr_write_b32 a190, v200
	v_accvgpr_write_b32 a191, v201
	v_accvgpr_write_b32 a192, v202
	v_accvgpr_write_b32 a193, v203
	v_xad_u32 v30, v221, 32, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[66:81], v[24:25], v[20:21], a[66:81]
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 a[82:97], v[16:17], v[20:21], a[82:97]
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_write_b32 a209, v123
	v_accvgpr_mov_b32 a113, a81
	v_accvgpr_mov_b32 a112, a80
	v_accvgpr_mov_b32 a111, a79
	v_accvgpr_mov_b32 a110, a78
	v_accvgpr_mov_b32 a109, a77
	v_accvgpr_mov_b32 a108, a76
	v_accvgpr_mov_b32 a107, a75
	v_accvgpr_mov_b32 a106, a74
	v_accvgpr_mov_b32 a105, a73
	v_accvgpr_mov_b32 a104, a72
	v_accvgpr_mov_b32 a103, a71
	v_accvgpr_mov_b32 a102, a70
	v_accvgpr_mov_b32 a101, a69
	v_accvgpr_mov_b32 a100, a68
	v_accvgpr_mov_b32 a99, a67
	v_accvgpr_mov_b32 a98, a66
	v_accvgpr_mov_b32 a81, a17
	v_accvgpr_mov_b32 a80, a16
	v_accvgpr_mov_b32 a79, a15
	v_accvgpr_mov_b32 a78, a14
	v_accvgpr_mov_b32 a77, a13
	v_accvgpr_mov_b32 a76, a12
	v_accvgpr_mov_b32 a75, a11
	v_accvgpr_mov_b32 a74, a10
	v_accvgpr_mov_b32 a73, a9
	v_accvgpr_mov_b32 a72, a8
	v_accvgpr_mov_b32 a71, a7
	v_accvgpr_mov_b32 a70, a6
	v_accvgpr_mov_b32 a69, a5
	v_accvgpr_mov_b32 a68, a4
	v_accvgpr_mov_b32 a67, a3
	v_accvgpr_mov_b32 a66, a2
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	v_accvgpr_write_b32 a208, v122
	v_accvgpr_write_b32 a207, v121
	v_accvgpr_write_b32 a206, v120
	v_accvgpr_write_b32 a205, v119
	v_accvgpr_write_b32 a204, v118
	v_accvgpr_write_b32 a203, v117
	v_accvgpr_write_b32 a202, v116
	v_mfma_f32_32x32x8_f16 a[66:81], v[24:25], v[22:23], a[66:81]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v24, v220, 32, 0
	v_accvgpr_write_b32 a201, v115
	v_accvgpr_write_b32 a200, v114
	v_accvgpr_write_b32 a199, v113
	v_accvgpr_write_b32 a198, v112
	v_accvgpr_write_b32 a197, v111
	v_accvgpr_write_b32 a196, v110
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[18:33], v[16:17], v[22:23], a[18:33]
	v_accvgpr_write_b32 a195, v109
	v_accvgpr_write_b32 a194, v108
	v_accvgpr_write_b32 a114, v140
	v_accvgpr_write_b32 a115, v141
	v_accvgpr_write_b32 a116, v142
	v_accvgpr_write_b32 a117, v143
	v_accvgpr_write_b32 a118, v144
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_write_b32 a119, v145
	v_accvgpr_write_b32 a120, v146
	v_accvgpr_write_b32 a121, v147
	v_accvgpr_write_b32 a122, v148
	v_accvgpr_write_b32 a123, v149
	v_accvgpr_write_b32 a124, v150
	v_accvgpr_write_b32 a125, v151
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_write_b32 a126, v152
	v_accvgpr_write_b32 a127, v153
	v_accvgpr_write_b32 a128, v154
	v_accvgpr_write_b32 a129, v155
	v_accvgpr_mov_b32 a145, a97
	v_accvgpr_mov_b32 a144, a96
	v_accvgpr_mov_b32 a143, a95
	v_mfma_f32_32x32x8_f16 a[34:49], v[26:27], v[22:23], a[34:49]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v30 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a142, a94
	v_accvgpr_mov_b32 a141, a93
	v_accvgpr_mov_b32 a140, a92
	v_accvgpr_mov_b32 a139, a91
	v_accvgpr_mov_b32 a138, a90
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_accvgpr_mov_b32 a137, a89
	v_accvgpr_mov_b32 a136, a88
	v_accvgpr_mov_b32 a2, a34
	v_accvgpr_mov_b32 a3, a35
	v_accvgpr_mov_b32 a4, a36
	v_accvgpr_mov_b32 a5, a37
	v_accvgpr_mov_b32 a6, a38
	v_mfma_f32_32x32x8_f16 a[50:65], v[18:19], v[20:21], a[50:65]
	v_accvgpr_mov_b32 a7, a39
	v_accvgpr_mov_b32 a8, a40
	v_accvgpr_mov_b32 a9, a41
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[44:59], v[24:25], v[20:21], v[44:59]
	v_accvgpr_mov_b32 a10, a42
	v_accvgpr_mov_b32 a11, a43
	v_accvgpr_mov_b32 a12, a44
	v_accvgpr_mov_b32 a13, a45
	v_accvgpr_mov_b32 a14, a46
	v_accvgpr_mov_b32 a15, a47
	v_accvgpr_mov_b32 a16, a48
	v_mfma_f32_32x32x8_f16 a[194:209], v[26:27], v[20:21], a[194:209]
	v_accvgpr_mov_b32 a17, a49
	v_accvgpr_mov_b32 a34, a50
	v_accvgpr_mov_b32 a35, a51
	v_accvgpr_mov_b32 a36, a52
	v_accvgpr_mov_b32 a37, a53
	v_accvgpr_mov_b32 a38, a54
	v_accvgpr_mov_b32 a39, a55
	v_mfma_f32_32x32x8_f16 v[124:139], v[16:17], v[22:23], v[124:139]
	v_accvgpr_mov_b32 a40, a56
	v_accvgpr_mov_b32 a41, a57
	v_accvgpr_mov_b32 a42, a58
	v_accvgpr_mov_b32 a43, a59
	v_accvgpr_mov_b32 a44, a60
	v_accvgpr_mov_b32 a45, a61
	v_accvgpr_mov_b32 a46, a62
	v_mfma_f32_32x32x8_f16 a[114:129], v[18:19], v[22:23], a[114:129]
	v_accvgpr_mov_b32 a47, a63
	v_accvgpr_mov_b32 a48, a64
	v_accvgpr_mov_b32 a49, a65
	v_accvgpr_mov_b32 a135, a87
	v_accvgpr_mov_b32 a134, a86
	v_accvgpr_mov_b32 a133, a85
	v_accvgpr_mov_b32 a132, a84
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_mov_b32 a131, a83
	v_accvgpr_mov_b32 a130, a82
	v_accvgpr_mov_b32 a97, a33
	v_accvgpr_mov_b32 a96, a32
	v_accvgpr_mov_b32 a95, a31
	v_accvgpr_mov_b32 a94, a30
	v_accvgpr_mov_b32 a93, a29
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v30 offset0:32 offset1:48
	v_accvgpr_mov_b32 a92, a28
	v_accvgpr_mov_b32 a91, a27
	v_accvgpr_mov_b32 a90, a26
	v_accvgpr_mov_b32 a89, a25
	v_accvgpr_mov_b32 a88, a24
	v_accvgpr_mov_b32 a87, a23
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[98:113], v[24:25], v[20:21], a[98:113]
	v_accvgpr_mov_b32 a86, a22
	v_accvgpr_mov_b32 a85, a21
	v_accvgpr_mov_b32 a84, a20
	v_accvgpr_mov_b32 a83, a19
	v_accvgpr_mov_b32 a82, a18
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v222, v221, 48, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 a[66:81], v[24:25], v[22:23], a[66:81]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v24, v220, 48, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_mov_b32 a50, a98
	v_accvgpr_mov_b32 a51, a99
	v_accvgpr_mov_b32 a52, a100
	v_accvgpr_mov_b32 a53, a101
	v_accvgpr_mov_b32 a54, a102
	v_accvgpr_mov_b32 a55, a103
	v_accvgpr_mov_b32 a56, a104
	v_accvgpr_mov_b32 a57, a105
	v_accvgpr_mov_b32 a58, a106
	v_accvgpr_mov_b32 a59, a107
	v_accvgpr_mov_b32 a60, a108
	v_accvgpr_mov_b32 a61, a109
	v_accvgpr_mov_b32 a62, a110
	v_accvgpr_mov_b32 a63, a111
	v_accvgpr_mov_b32 a64, a112
	v_accvgpr_mov_b32 a65, a113
	v_accvgpr_mov_b32 a113, a17
	v_accvgpr_mov_b32 a112, a16
	v_accvgpr_mov_b32 a111, a15
	v_accvgpr_mov_b32 a110, a14
	v_accvgpr_mov_b32 a109, a13
	v_accvgpr_mov_b32 a108, a12
	v_accvgpr_mov_b32 a107, a11
	v_accvgpr_mov_b32 a106, a10
	v_accvgpr_mov_b32 a105, a9
	v_accvgpr_mov_b32 a104, a8
	v_accvgpr_mov_b32 a103, a7
	v_accvgpr_mov_b32 a102, a6
	v_accvgpr_mov_b32 a101, a5
	v_accvgpr_mov_b32 a100, a4
	v_accvgpr_mov_b32 a99, a3
	v_accvgpr_mov_b32 a98, a2
	v_mfma_f32_32x32x8_f16 a[130:145], v[16:17], v[20:21], a[130:145]
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	v_accvgpr_mov_b32 a2, a34
	v_accvgpr_mov_b32 a3, a35
	v_accvgpr_mov_b32 a4, a36
	v_accvgpr_mov_b32 a5, a37
	v_accvgpr_mov_b32 a6, a38
	v_accvgpr_mov_b32 a7, a39
	v_accvgpr_mov_b32 a8, a40
	v_mfma_f32_32x32x8_f16 a[82:97], v[16:17], v[22:23], a[82:97]
	v_accvgpr_mov_b32 a9, a41
	v_accvgpr_mov_b32 a10, a42
	v_accvgpr_mov_b32 a11, a43
	v_accvgpr_mov_b32 a12, a44
	v_accvgpr_mov_b32 a13, a45
	v_accvgpr_mov_b32 a14, a46
	v_accvgpr_mov_b32 a15, a47
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_mov_b32 a16, a48
	v_accvgpr_mov_b32 a17, a49
	v_accvgpr_mov_b32 a34, a50
	v_accvgpr_mov_b32 a35, a51
	v_accvgpr_mov_b32 a36, a52
	v_accvgpr_mov_b32 a37, a53
	v_accvgpr_mov_b32 a38, a54
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_mov_b32 a39, a55
	v_accvgpr_mov_b32 a40, a56
	v_accvgpr_mov_b32 a41, a57
	v_accvgpr_mov_b32 a42, a58
	v_accvgpr_mov_b32 a43, a59
	v_accvgpr_mov_b32 a44, a60
	v_accvgpr_mov_b32 a45, a61
	v_mfma_f32_32x32x8_f16 a[98:113], v[26:27], v[22:23], a[98:113]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v222 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a46, a62
	v_accvgpr_mov_b32 a47, a63
	v_accvgpr_mov_b32 a48, a64
	v_accvgpr_mov_b32 a49, a65
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_mfma_f32_32x32x8_f16 a[2:17], v[18:19], v[20:21], a[2:17]
	s_nop 9
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_mfma_f32_32x32x8_f16 a[114:129], v[18:19], v[22:23], a[114:129]
	v_accvgpr_mov_b32 a33, a17
	v_accvgpr_mov_b32 a32, a16
	v_accvgpr_mov_b32 a31, a15
	v_accvgpr_mov_b32 a30, a14
	v_accvgpr_mov_b32 a29, a13
	v_accvgpr_mov_b32 a28, a12
	v_accvgpr_mov_b32 a27, a11
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[44:59], v[24:25], v[20:21], v[44:59]
	v_accvgpr_mov_b32 a26, a10
	v_accvgpr_mov_b32 a25, a9
	v_accvgpr_mov_b32 a24, a8
	v_accvgpr_mov_b32 a23, a7
	v_accvgpr_mov_b32 a22, a6
	v_accvgpr_mov_b32 a21, a5
	v_accvgpr_mov_b32 a20, a4
	v_mfma_f32_32x32x8_f16 a[194:209], v[26:27], v[20:21], a[194:209]
	v_accvgpr_mov_b32 a19, a3
	v_accvgpr_mov_b32 a18, a2
	v_accvgpr_mov_b32 a2, a114
	v_accvgpr_mov_b32 a3, a115
	v_accvgpr_mov_b32 a4, a116
	v_accvgpr_mov_b32 a5, a117
	v_accvgpr_mov_b32 a6, a118
	v_mfma_f32_32x32x8_f16 v[124:139], v[16:17], v[22:23], v[124:139]
	v_accvgpr_mov_b32 a7, a119
	v_accvgpr_mov_b32 a8, a120
	v_accvgpr_mov_b32 a9, a121
	v_accvgpr_mov_b32 a10, a122
	v_accvgpr_mov_b32 a11, a123
	v_accvgpr_mov_b32 a12, a124
	v_accvgpr_mov_b32 a13, a125
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_mov_b32 a14, a126
	v_accvgpr_mov_b32 a15, a127
	v_accvgpr_mov_b32 a16, a128
	v_accvgpr_mov_b32 a17, a129
	v_accvgpr_mov_b32 a129, a97
	v_accvgpr_mov_b32 a128, a96
	v_accvgpr_mov_b32 a127, a95
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v222 offset0:32 offset1:48
	v_accvgpr_mov_b32 a126, a94
	v_accvgpr_mov_b32 a125, a93
	v_accvgpr_mov_b32 a124, a92
	v_accvgpr_mov_b32 a123, a91
	v_accvgpr_mov_b32 a122, a90
	v_accvgpr_mov_b32 a121, a89
	v_accvgpr_mov_b32 a120, a88
	v_accvgpr_mov_b32 a119, a87
	v_accvgpr_mov_b32 a118, a86
	v_accvgpr_mov_b32 a117, a85
	v_accvgpr_mov_b32 a116, a84
	v_accvgpr_mov_b32 a115, a83
	v_accvgpr_mov_b32 a114, a82
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[34:49], v[24:25], v[20:21], a[34:49]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v222, v221, 64, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 a[66:81], v[24:25], v[22:23], a[66:81]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v24, v220, 64, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_write_b32 a161, v59
	v_accvgpr_write_b32 a160, v58
	v_mfma_f32_32x32x8_f16 a[130:145], v[16:17], v[20:21], a[130:145]
	v_accvgpr_write_b32 a159, v57
	v_accvgpr_write_b32 a158, v56
	v_accvgpr_write_b32 a157, v55
	v_accvgpr_write_b32 a156, v54
	v_accvgpr_write_b32 a155, v53
	v_accvgpr_write_b32 a154, v52
	v_accvgpr_write_b32 a153, v51
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	v_accvgpr_write_b32 a152, v50
	v_accvgpr_write_b32 a151, v49
	v_accvgpr_write_b32 a150, v48
	v_accvgpr_write_b32 a149, v47
	v_accvgpr_write_b32 a148, v46
	v_accvgpr_write_b32 a147, v45
	v_accvgpr_write_b32 a146, v44
	v_mfma_f32_32x32x8_f16 a[114:129], v[16:17], v[22:23], a[114:129]
	v_mov_b64_e32 v[44:45], v[124:125]
	v_mov_b64_e32 v[46:47], v[126:127]
	v_mov_b64_e32 v[48:49], v[128:129]
	v_mov_b64_e32 v[50:51], v[130:131]
	v_mov_b64_e32 v[52:53], v[132:133]
	v_mov_b64_e32 v[54:55], v[134:135]
	v_mov_b64_e32 v[56:57], v[136:137]
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_mov_b64_e32 v[58:59], v[138:139]
	v_accvgpr_mov_b32 a97, a81
	v_accvgpr_mov_b32 a96, a80
	v_accvgpr_mov_b32 a95, a79
	v_accvgpr_mov_b32 a94, a78
	v_accvgpr_mov_b32 a93, a77
	v_accvgpr_mov_b32 a92, a76
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_mov_b32 a91, a75
	v_accvgpr_mov_b32 a90, a74
	v_accvgpr_mov_b32 a89, a73
	v_accvgpr_mov_b32 a88, a72
	v_accvgpr_mov_b32 a87, a71
	v_accvgpr_mov_b32 a86, a70
	v_accvgpr_mov_b32 a85, a69
	v_mfma_f32_32x32x8_f16 a[98:113], v[26:27], v[22:23], a[98:113]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v222 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a84, a68
	v_accvgpr_mov_b32 a83, a67
	v_accvgpr_mov_b32 a82, a66
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	s_nop 2
	v_accvgpr_read_b32 v139, a113
	v_accvgpr_read_b32 v138, a112
	v_accvgpr_read_b32 v137, a111
	v_accvgpr_read_b32 v136, a110
	v_accvgpr_read_b32 v135, a109
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[194:209], v[26:27], v[20:21], a[194:209]
	v_accvgpr_read_b32 v134, a108
	v_accvgpr_read_b32 v133, a107
	v_accvgpr_read_b32 v132, a106
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_accvgpr_read_b32 v131, a105
	v_accvgpr_read_b32 v130, a104
	v_accvgpr_read_b32 v129, a103
	v_accvgpr_read_b32 v128, a102
	v_accvgpr_read_b32 v127, a101
	v_accvgpr_read_b32 v126, a100
	v_accvgpr_read_b32 v125, a99
	v_accvgpr_read_b32 v124, a98
	v_accvgpr_mov_b32 a113, a33
	v_accvgpr_mov_b32 a112, a32
	v_accvgpr_mov_b32 a111, a31
	v_accvgpr_mov_b32 a110, a30
	v_accvgpr_mov_b32 a109, a29
	v_accvgpr_mov_b32 a108, a28
	v_accvgpr_mov_b32 a107, a27
	v_accvgpr_mov_b32 a106, a26
	v_accvgpr_mov_b32 a105, a25
	v_accvgpr_mov_b32 a104, a24
	v_accvgpr_mov_b32 a103, a23
	v_accvgpr_mov_b32 a102, a22
	v_accvgpr_mov_b32 a101, a21
	v_accvgpr_mov_b32 a100, a20
	v_accvgpr_mov_b32 a99, a19
	v_accvgpr_mov_b32 a98, a18
	v_accvgpr_mov_b32 a33, a17
	v_accvgpr_mov_b32 a32, a16
	v_accvgpr_mov_b32 a31, a15
	v_accvgpr_mov_b32 a30, a14
	v_accvgpr_mov_b32 a29, a13
	v_accvgpr_mov_b32 a28, a12
	v_accvgpr_mov_b32 a27, a11
	v_accvgpr_mov_b32 a26, a10
	v_accvgpr_mov_b32 a25, a9
	v_accvgpr_mov_b32 a24, a8
	v_accvgpr_mov_b32 a23, a7
	v_accvgpr_mov_b32 a22, a6
	v_accvgpr_mov_b32 a21, a5
	v_accvgpr_mov_b32 a20, a4
	v_accvgpr_mov_b32 a19, a3
	v_accvgpr_mov_b32 a18, a2
	v_mfma_f32_32x32x8_f16 a[98:113], v[18:19], v[20:21], a[98:113]
	v_accvgpr_mov_b32 a66, a194
	v_accvgpr_mov_b32 a67, a195
	v_accvgpr_mov_b32 a68, a196
	v_accvgpr_mov_b32 a69, a197
	v_accvgpr_mov_b32 a70, a198
	v_accvgpr_mov_b32 a71, a199
	v_accvgpr_mov_b32 a72, a200
	v_mfma_f32_32x32x8_f16 a[146:161], v[24:25], v[20:21], a[146:161]
	v_accvgpr_mov_b32 a73, a201
	v_accvgpr_mov_b32 a74, a202
	v_accvgpr_mov_b32 a75, a203
	v_accvgpr_mov_b32 a76, a204
	v_accvgpr_mov_b32 a77, a205
	v_accvgpr_mov_b32 a78, a206
	v_accvgpr_mov_b32 a79, a207
	v_mfma_f32_32x32x8_f16 v[44:59], v[16:17], v[22:23], v[44:59]
	v_accvgpr_mov_b32 a80, a208
	v_accvgpr_mov_b32 a81, a209
	v_accvgpr_mov_b32 a209, a49
	v_accvgpr_mov_b32 a208, a48
	v_accvgpr_mov_b32 a207, a47
	v_accvgpr_mov_b32 a206, a46
	v_accvgpr_mov_b32 a205, a45
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[22:23], a[18:33]
	v_accvgpr_mov_b32 a204, a44
	v_accvgpr_mov_b32 a203, a43
	v_accvgpr_mov_b32 a202, a42
	v_accvgpr_mov_b32 a201, a41
	v_accvgpr_mov_b32 a200, a40
	v_accvgpr_mov_b32 a199, a39
	v_accvgpr_mov_b32 a198, a38
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_mov_b32 a197, a37
	v_accvgpr_mov_b32 a196, a36
	v_accvgpr_mov_b32 a195, a35
	v_accvgpr_mov_b32 a194, a34
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v222 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[130:145], v[16:17], v[20:21], a[130:145]
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_mov_b32 a50, a146
	v_accvgpr_mov_b32 a51, a147
	v_accvgpr_mov_b32 a52, a148
	v_accvgpr_mov_b32 a53, a149
	v_accvgpr_mov_b32 a54, a150
	v_accvgpr_mov_b32 a55, a151
	v_mfma_f32_32x32x8_f16 a[114:129], v[16:17], v[22:23], a[114:129]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v16, 0x50, v220
	v_accvgpr_mov_b32 a56, a152
	v_accvgpr_mov_b32 a57, a153
	v_accvgpr_mov_b32 a58, a154
	v_accvgpr_mov_b32 a59, a155
	v_accvgpr_mov_b32 a60, a156
	v_accvgpr_mov_b32 a61, a157
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[194:209], v[24:25], v[20:21], a[194:209]
	v_accvgpr_mov_b32 a62, a158
	v_accvgpr_mov_b32 a63, a159
	v_accvgpr_mov_b32 a64, a160
	v_accvgpr_mov_b32 a65, a161
	v_accvgpr_mov_b32 a2, a114
	v_accvgpr_mov_b32 a3, a115
	v_accvgpr_mov_b32 a4, a116
	v_mfma_f32_32x32x8_f16 a[82:97], v[24:25], v[22:23], a[82:97]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v24, 0, v16
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v16, 0x50, v221
	v_add_u32_e32 v30, 0, v16
	v_accvgpr_mov_b32 a5, a117
	v_accvgpr_mov_b32 a6, a118
	v_accvgpr_mov_b32 a7, a119
	v_accvgpr_mov_b32 a8, a120
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	v_accvgpr_mov_b32 a9, a121
	v_accvgpr_mov_b32 a10, a122
	v_accvgpr_mov_b32 a11, a123
	v_accvgpr_mov_b32 a12, a124
	v_accvgpr_mov_b32 a13, a125
	v_accvgpr_mov_b32 a14, a126
	v_accvgpr_mov_b32 a15, a127
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_mov_b32 a16, a128
	v_accvgpr_mov_b32 a17, a129
	v_accvgpr_write_b32 a129, v59
	v_accvgpr_write_b32 a128, v58
	v_accvgpr_write_b32 a127, v57
	v_accvgpr_write_b32 a126, v56
	v_accvgpr_write_b32 a125, v55
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_write_b32 a124, v54
	v_accvgpr_write_b32 a123, v53
	v_accvgpr_write_b32 a122, v52
	v_accvgpr_write_b32 a121, v51
	v_accvgpr_write_b32 a120, v50
	v_accvgpr_write_b32 a119, v49
	v_accvgpr_write_b32 a118, v48
	v_mfma_f32_32x32x8_f16 v[124:139], v[26:27], v[22:23], v[124:139]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v30 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_write_b32 a117, v47
	v_accvgpr_write_b32 a116, v46
	v_accvgpr_write_b32 a115, v45
	v_accvgpr_write_b32 a114, v44
	v_accvgpr_mov_b32 a161, a17
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_accvgpr_mov_b32 a160, a16
	v_accvgpr_mov_b32 a159, a15
	v_accvgpr_mov_b32 a158, a14
	v_accvgpr_mov_b32 a157, a13
	v_accvgpr_mov_b32 a156, a12
	v_accvgpr_mov_b32 a155, a11
	v_accvgpr_mov_b32 a154, a10
	v_mfma_f32_32x32x8_f16 a[98:113], v[18:19], v[20:21], a[98:113]
	v_accvgpr_mov_b32 a153, a9
	v_accvgpr_mov_b32 a152, a8
	v_accvgpr_mov_b32 a151, a7
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_accvgpr_mov_b32 a34, a98
	v_accvgpr_mov_b32 a35, a99
	v_accvgpr_mov_b32 a36, a100
	v_accvgpr_mov_b32 a37, a101
	v_accvgpr_mov_b32 a38, a102
	v_accvgpr_mov_b32 a39, a103
	v_accvgpr_mov_b32 a40, a104
	v_accvgpr_mov_b32 a41, a105
	v_accvgpr_mov_b32 a42, a106
	v_accvgpr_mov_b32 a43, a107
	v_accvgpr_mov_b32 a44, a108
	v_accvgpr_mov_b32 a45, a109
	v_accvgpr_mov_b32 a46, a110
	v_accvgpr_mov_b32 a47, a111
	v_accvgpr_mov_b32 a48, a112
	v_accvgpr_mov_b32 a49, a113
	v_accvgpr_mov_b32 a113, a81
	v_accvgpr_mov_b32 a112, a80
	v_accvgpr_mov_b32 a111, a79
	v_accvgpr_mov_b32 a110, a78
	v_accvgpr_mov_b32 a109, a77
	v_accvgpr_mov_b32 a108, a76
	v_accvgpr_mov_b32 a107, a75
	v_accvgpr_mov_b32 a106, a74
	v_accvgpr_mov_b32 a105, a73
	v_accvgpr_mov_b32 a104, a72
	v_accvgpr_mov_b32 a103, a71
	v_accvgpr_mov_b32 a102, a70
	v_accvgpr_mov_b32 a101, a69
	v_accvgpr_mov_b32 a100, a68
	v_accvgpr_mov_b32 a99, a67
	v_accvgpr_mov_b32 a98, a66
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[50:65], v[24:25], v[20:21], a[50:65]
	v_accvgpr_mov_b32 a150, a6
	v_accvgpr_mov_b32 a149, a5
	v_accvgpr_mov_b32 a148, a4
	v_accvgpr_mov_b32 a147, a3
	v_accvgpr_mov_b32 a146, a2
	v_accvgpr_read_b32 v64, a194
	v_accvgpr_read_b32 v65, a195
	v_mfma_f32_32x32x8_f16 a[98:113], v[26:27], v[20:21], a[98:113]
	v_accvgpr_read_b32 v66, a196
	v_accvgpr_read_b32 v67, a197
	v_accvgpr_read_b32 v68, a198
	v_accvgpr_read_b32 v69, a199
	v_accvgpr_read_b32 v70, a200
	v_accvgpr_read_b32 v71, a201
	v_accvgpr_read_b32 v72, a202
	v_mfma_f32_32x32x8_f16 a[114:129], v[16:17], v[22:23], a[114:129]
	v_accvgpr_read_b32 v73, a203
	v_accvgpr_read_b32 v74, a204
	v_accvgpr_read_b32 v75, a205
	v_accvgpr_read_b32 v76, a206
	v_accvgpr_read_b32 v77, a207
	v_accvgpr_read_b32 v78, a208
	v_accvgpr_read_b32 v79, a209
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[22:23], a[18:33]
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_mov_b32 a2, a34
	v_accvgpr_mov_b32 a3, a35
	v_accvgpr_mov_b32 a4, a36
	v_accvgpr_mov_b32 a5, a37
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v30 offset0:32 offset1:48
	v_accvgpr_mov_b32 a6, a38
	v_accvgpr_mov_b32 a7, a39
	v_accvgpr_mov_b32 a8, a40
	v_accvgpr_mov_b32 a9, a41
	v_accvgpr_mov_b32 a10, a42
	v_accvgpr_mov_b32 a11, a43
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[130:145], v[16:17], v[20:21], a[130:145]
	v_accvgpr_mov_b32 a12, a44
	v_accvgpr_mov_b32 a13, a45
	v_accvgpr_mov_b32 a14, a46
	v_accvgpr_mov_b32 a15, a47
	v_accvgpr_mov_b32 a16, a48
	v_accvgpr_mov_b32 a17, a49
	v_mfma_f32_32x32x8_f16 a[146:161], v[16:17], v[22:23], a[146:161]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v16, 0x60, v220
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[24:25], v[20:21], v[64:79]
	v_mfma_f32_32x32x8_f16 a[82:97], v[24:25], v[22:23], a[82:97]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v24, 0, v16
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v16, 0x60, v221
	v_add_u32_e32 v60, 0, v16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	s_nop 6
	v_accvgpr_mov_b32 a66, a82
	v_accvgpr_mov_b32 a67, a83
	v_accvgpr_mov_b32 a68, a84
	v_accvgpr_mov_b32 a69, a85
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_mov_b32 a70, a86
	v_accvgpr_mov_b32 a71, a87
	v_accvgpr_mov_b32 a72, a88
	v_accvgpr_mov_b32 a73, a89
	v_accvgpr_mov_b32 a74, a90
	v_accvgpr_mov_b32 a75, a91
	v_accvgpr_mov_b32 a76, a92
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_mov_b32 a77, a93
	v_accvgpr_mov_b32 a78, a94
	v_accvgpr_mov_b32 a79, a95
	v_accvgpr_mov_b32 a80, a96
	v_accvgpr_mov_b32 a81, a97
	v_accvgpr_mov_b32 a97, a65
	v_accvgpr_mov_b32 a96, a64
	v_mfma_f32_32x32x8_f16 v[124:139], v[26:27], v[22:23], v[124:139]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v60 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a95, a63
	v_accvgpr_mov_b32 a94, a62
	v_accvgpr_mov_b32 a93, a61
	v_accvgpr_mov_b32 a92, a60
	v_accvgpr_mov_b32 a91, a59
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_accvgpr_mov_b32 a90, a58
	v_accvgpr_mov_b32 a89, a57
	v_accvgpr_mov_b32 a88, a56
	v_accvgpr_mov_b32 a87, a55
	v_accvgpr_mov_b32 a86, a54
	v_accvgpr_mov_b32 a85, a53
	v_accvgpr_mov_b32 a84, a52
	v_mfma_f32_32x32x8_f16 a[114:129], v[16:17], v[22:23], a[114:129]
	v_accvgpr_mov_b32 a83, a51
	v_accvgpr_mov_b32 a82, a50
	s_nop 0
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_accvgpr_mov_b32 a50, a114
	v_accvgpr_mov_b32 a51, a115
	v_accvgpr_mov_b32 a52, a116
	v_accvgpr_mov_b32 a53, a117
	v_accvgpr_mov_b32 a54, a118
	v_accvgpr_mov_b32 a55, a119
	v_accvgpr_mov_b32 a56, a120
	v_accvgpr_mov_b32 a57, a121
	v_accvgpr_mov_b32 a58, a122
	v_accvgpr_mov_b32 a59, a123
	v_accvgpr_mov_b32 a60, a124
	v_accvgpr_mov_b32 a61, a125
	v_accvgpr_mov_b32 a62, a126
	v_accvgpr_mov_b32 a63, a127
	v_accvgpr_mov_b32 a64, a128
	v_accvgpr_mov_b32 a65, a129
	v_accvgpr_mov_b32 a129, a33
	v_accvgpr_mov_b32 a128, a32
	v_accvgpr_mov_b32 a127, a31
	v_accvgpr_mov_b32 a126, a30
	v_accvgpr_mov_b32 a125, a29
	v_accvgpr_mov_b32 a124, a28
	v_accvgpr_mov_b32 a123, a27
	v_accvgpr_mov_b32 a122, a26
	v_accvgpr_mov_b32 a121, a25
	v_accvgpr_mov_b32 a120, a24
	v_accvgpr_mov_b32 a119, a23
	v_accvgpr_mov_b32 a118, a22
	v_accvgpr_mov_b32 a117, a21
	v_accvgpr_mov_b32 a116, a20
	v_accvgpr_mov_b32 a115, a19
	v_accvgpr_mov_b32 a114, a18
	v_mfma_f32_32x32x8_f16 a[2:17], v[18:19], v[20:21], a[2:17]
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[82:97], v[24:25], v[20:21], a[82:97]
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_mov_b32 a33, a17
	v_accvgpr_mov_b32 a32, a16
	v_accvgpr_mov_b32 a31, a15
	v_accvgpr_mov_b32 a30, a14
	v_mfma_f32_32x32x8_f16 a[98:113], v[26:27], v[20:21], a[98:113]
	v_accvgpr_mov_b32 a29, a13
	v_accvgpr_mov_b32 a28, a12
	v_accvgpr_mov_b32 a27, a11
	v_accvgpr_mov_b32 a26, a10
	v_accvgpr_mov_b32 a25, a9
	v_accvgpr_mov_b32 a24, a8
	v_accvgpr_mov_b32 a23, a7
	v_mfma_f32_32x32x8_f16 a[114:129], v[18:19], v[22:23], a[114:129]
	v_accvgpr_mov_b32 a22, a6
	v_accvgpr_mov_b32 a21, a5
	v_accvgpr_mov_b32 a20, a4
	v_accvgpr_mov_b32 a34, a98
	v_accvgpr_mov_b32 a35, a99
	v_accvgpr_mov_b32 a36, a100
	v_accvgpr_mov_b32 a37, a101
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_mov_b32 a38, a102
	v_accvgpr_mov_b32 a39, a103
	v_accvgpr_mov_b32 a40, a104
	v_accvgpr_mov_b32 a41, a105
	v_accvgpr_mov_b32 a42, a106
	v_accvgpr_mov_b32 a43, a107
	v_accvgpr_mov_b32 a44, a108
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v60 offset0:32 offset1:48
	v_accvgpr_mov_b32 a45, a109
	v_accvgpr_mov_b32 a46, a110
	v_accvgpr_mov_b32 a47, a111
	v_accvgpr_mov_b32 a48, a112
	v_accvgpr_mov_b32 a49, a113
	v_accvgpr_mov_b32 a19, a3
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[130:145], v[16:17], v[20:21], a[130:145]
	v_accvgpr_mov_b32 a18, a2
	v_accvgpr_mov_b32 a2, a82
	v_accvgpr_mov_b32 a3, a83
	v_accvgpr_mov_b32 a4, a84
	v_accvgpr_mov_b32 a5, a85
	v_accvgpr_mov_b32 a6, a86
	v_accvgpr_mov_b32 a7, a87
	v_mfma_f32_32x32x8_f16 a[146:161], v[16:17], v[22:23], a[146:161]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v16, 0x70, v220
	v_accvgpr_mov_b32 a8, a88
	v_accvgpr_mov_b32 a9, a89
	v_accvgpr_mov_b32 a10, a90
	v_accvgpr_mov_b32 a11, a91
	v_accvgpr_mov_b32 a12, a92
	v_accvgpr_mov_b32 a13, a93
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[24:25], v[20:21], v[64:79]
	v_accvgpr_mov_b32 a14, a94
	v_accvgpr_mov_b32 a15, a95
	v_accvgpr_mov_b32 a16, a96
	v_accvgpr_mov_b32 a17, a97
	v_accvgpr_mov_b32 a82, a146
	v_accvgpr_mov_b32 a83, a147
	v_accvgpr_mov_b32 a84, a148
	v_mfma_f32_32x32x8_f16 a[66:81], v[24:25], v[22:23], a[66:81]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v24, 0, v16
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v16, 0x70, v221
	v_add_u32_e32 v28, 0, v16
	v_accvgpr_mov_b32 a85, a149
	v_accvgpr_mov_b32 a86, a150
	v_accvgpr_mov_b32 a87, a151
	v_accvgpr_mov_b32 a88, a152
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 a[178:193], v[18:19], v[20:21], a[178:193]
	v_accvgpr_mov_b32 a89, a153
	v_accvgpr_mov_b32 a90, a154
	v_accvgpr_mov_b32 a91, a155
	v_accvgpr_mov_b32 a113, a81
	v_accvgpr_mov_b32 a112, a80
	v_accvgpr_mov_b32 a111, a79
	v_accvgpr_mov_b32 a110, a78
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_mov_b32 a109, a77
	v_accvgpr_mov_b32 a108, a76
	v_accvgpr_mov_b32 a107, a75
	v_accvgpr_mov_b32 a106, a74
	v_accvgpr_mov_b32 a105, a73
	v_accvgpr_mov_b32 a104, a72
	v_accvgpr_mov_b32 a103, a71
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_mov_b32 a102, a70
	v_accvgpr_mov_b32 a101, a69
	v_accvgpr_mov_b32 a100, a68
	v_accvgpr_mov_b32 a99, a67
	v_accvgpr_mov_b32 a98, a66
	v_accvgpr_mov_b32 a66, a114
	v_accvgpr_mov_b32 a67, a115
	v_mfma_f32_32x32x8_f16 v[124:139], v[26:27], v[22:23], v[124:139]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[16:19], v24 offset0:64 offset1:80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v28 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[24:27], v24 offset0:96 offset1:112
	v_accvgpr_mov_b32 a68, a116
	v_accvgpr_mov_b32 a69, a117
	v_accvgpr_mov_b32 a70, a118
	v_accvgpr_mov_b32 a71, a119
	v_accvgpr_mov_b32 a72, a120
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[224:239], v[16:17], v[20:21], v[224:239]
	v_accvgpr_mov_b32 a73, a121
	v_accvgpr_mov_b32 a74, a122
	v_accvgpr_mov_b32 a75, a123
	v_accvgpr_mov_b32 a76, a124
	v_accvgpr_mov_b32 a77, a125
	v_accvgpr_mov_b32 a78, a126
	v_accvgpr_mov_b32 a79, a127
	v_accvgpr_mov_b32 a80, a128
	v_accvgpr_mov_b32 a81, a129
	v_mfma_f32_32x32x8_f16 a[18:33], v[18:19], v[20:21], a[18:33]
	v_mov_b64_e32 v[222:223], v[126:127]
	scratch_store_dwordx4 off, v[224:227], off ; 16-byte Folded Spill
	v_accvgpr_write_b32 a254, v231          ;  Reload Reuse
	v_accvgpr_write_b32 a255, v230          ;  Reload Reuse
	scratch_store_dwordx2 off, v[228:229], off offset:16 ; 8-byte Folded Spill
	v_accvgpr_write_b32 a250, v235          ;  Reload Reuse
	v_accvgpr_write_b32 a251, v234          ;  Reload Reuse
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[2:17], v[24:25], v[20:21], a[2:17]
	v_accvgpr_write_b32 a252, v233          ;  Reload Reuse
	v_accvgpr_write_b32 a253, v232          ;  Reload Reuse
	v_accvgpr_write_b32 a246, v239          ;  Reload Reuse
	v_accvgpr_write_b32 a247, v238          ;  Reload Reuse
	v_accvgpr_write_b32 a248, v237          ;  Reload Reuse
	v_accvgpr_write_b32 a249, v236          ;  Reload Reuse
	v_mov_b64_e32 v[234:235], v[138:139]
	v_mfma_f32_32x32x8_f16 a[34:49], v[26:27], v[20:21], a[34:49]
	v_mov_b64_e32 v[232:233], v[136:137]
	v_mov_b64_e32 v[230:231], v[134:135]
	v_mov_b64_e32 v[228:229], v[132:133]
	v_mov_b64_e32 v[226:227], v[130:131]
	v_mov_b64_e32 v[224:225], v[128:129]
	v_mov_b64_e32 v[220:221], v[124:125]
	v_accvgpr_mov_b32 a92, a156
	v_mfma_f32_32x32x8_f16 a[50:65], v[16:17], v[22:23], a[50:65]
	v_accvgpr_mov_b32 a93, a157
	v_accvgpr_mov_b32 a94, a158
	v_accvgpr_mov_b32 a95, a159
	v_accvgpr_mov_b32 a96, a160
	v_accvgpr_mov_b32 a97, a161
	v_accvgpr_mov_b32 a114, a130
	v_accvgpr_mov_b32 a115, a131
	v_mfma_f32_32x32x8_f16 a[66:81], v[18:19], v[22:23], a[66:81]
	v_accvgpr_mov_b32 a116, a132
	v_accvgpr_mov_b32 a117, a133
	v_accvgpr_mov_b32 a118, a134
	v_accvgpr_mov_b32 a119, a135
	v_accvgpr_mov_b32 a120, a136
	v_accvgpr_mov_b32 a121, a137
	v_accvgpr_mov_b32 a122, a138
	v_mfma_f32_32x32x8_f16 v[156:171], v[24:25], v[22:23], v[156:171]
	v_accvgpr_mov_b32 a123, a139
	v_accvgpr_mov_b32 a124, a140
	v_accvgpr_mov_b32 a125, a141
	v_accvgpr_mov_b32 a126, a142
	v_accvgpr_mov_b32 a127, a143
	v_accvgpr_mov_b32 a128, a144
	v_accvgpr_mov_b32 a129, a145
	v_mfma_f32_32x32x8_f16 v[172:187], v[26:27], v[22:23], v[172:187]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[20:23], v28 offset0:32 offset1:48
	v_accvgpr_mov_b32 a130, a178
	v_accvgpr_mov_b32 a131, a179
	v_accvgpr_mov_b32 a132, a180
	v_accvgpr_mov_b32 a133, a181
	v_accvgpr_mov_b32 a134, a182
	v_accvgpr_mov_b32 a135, a183
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[220:235], v[26:27], v[22:23], v[220:235]
	v_accvgpr_mov_b32 a136, a184
	v_accvgpr_mov_b32 a137, a185
	v_accvgpr_mov_b32 a138, a186
	v_accvgpr_mov_b32 a139, a187
	v_accvgpr_mov_b32 a140, a188
	v_accvgpr_mov_b32 a141, a189
	v_accvgpr_mov_b32 a142, a190
	v_accvgpr_mov_b32 a143, a191
	v_accvgpr_mov_b32 a144, a192
	v_accvgpr_mov_b32 a145, a193
	v_mfma_f32_32x32x8_f16 a[82:97], v[16:17], v[22:23], a[82:97]
	v_mov_b64_e32 v[208:209], v[220:221]
	v_mov_b64_e32 v[210:211], v[222:223]
	v_mov_b64_e32 v[212:213], v[224:225]
	v_mov_b64_e32 v[214:215], v[226:227]
	v_mov_b64_e32 v[216:217], v[228:229]
	v_mov_b64_e32 v[218:219], v[230:231]
	v_mov_b64_e32 v[220:221], v[232:233]
	v_mov_b64_e32 v[222:223], v[234:235]
	scratch_load_dwordx4 v[224:227], off, off ; 16-byte Folded Reload
	scratch_load_dwordx2 v[228:229], off, off offset:16 ; 8-byte Folded Reload
	v_mfma_f32_32x32x8_f16 a[162:177], v[18:19], v[22:23], a[162:177]
	v_accvgpr_write_b32 a193, v79
	v_accvgpr_write_b32 a192, v78
	v_accvgpr_write_b32 a191, v77
	v_accvgpr_write_b32 a190, v76
	v_accvgpr_write_b32 a189, v75
	v_accvgpr_write_b32 a188, v74
	v_accvgpr_write_b32 a187, v73
	v_accvgpr_write_b32 a186, v72
	v_accvgpr_write_b32 a185, v71
	v_accvgpr_write_b32 a184, v70
	v_accvgpr_write_b32 a183, v69
	v_accvgpr_write_b32 a182, v68
	v_accvgpr_write_b32 a181, v67
	v_accvgpr_write_b32 a180, v66
	v_accvgpr_write_b32 a179, v65
	v_accvgpr_write_b32 a178, v64
	v_mfma_f32_32x32x8_f16 a[98:113], v[24:25], v[22:23], a[98:113]
	v_mov_b64_e32 v[112:113], v[156:157]
	v_mov_b64_e32 v[114:115], v[158:159]
	v_mov_b64_e32 v[116:117], v[160:161]
	v_mov_b64_e32 v[118:119], v[162:163]
	v_mov_b64_e32 v[120:121], v[164:165]
	v_mov_b64_e32 v[122:123], v[166:167]
	v_mov_b64_e32 v[124:125], v[168:169]
	v_mfma_f32_32x32x8_f16 a[114:129], v[16:17], v[20:21], a[114:129]
	v_mov_b64_e32 v[126:127], v[170:171]
	v_mov_b64_e32 v[96:97], v[172:173]
	v_mov_b64_e32 v[98:99], v[174:175]
	v_mov_b64_e32 v[100:101], v[176:177]
	v_mov_b64_e32 v[102:103], v[178:179]
	v_mov_b64_e32 v[104:105], v[180:181]
	v_mov_b64_e32 v[106:107], v[182:183]
	v_mfma_f32_32x32x8_f16 a[130:145], v[18:19], v[20:21], a[130:145]
	v_mov_b64_e32 v[108:109], v[184:185]
	v_mov_b64_e32 v[110:111], v[186:187]
	v_accvgpr_read_b32 v0, a82
	v_accvgpr_read_b32 v1, a83
	v_accvgpr_read_b32 v2, a84
	v_accvgpr_read_b32 v3, a85
	v_accvgpr_read_b32 v4, a86
	v_mfma_f32_32x32x8_f16 a[178:193], v[24:25], v[20:21], a[178:193]
	v_accvgpr_read_b32 v5, a87
	v_accvgpr_read_b32 v6, a88
	v_accvgpr_read_b32 v7, a89
	v_accvgpr_read_b32 v8, a90
	v_accvgpr_read_b32 v9, a91
	v_accvgpr_read_b32 v10, a92
	v_accvgpr_read_b32 v11, a93
	v_mfma_f32_32x32x8_f16 v[240:255], v[26:27], v[20:21], v[240:255]
	v_accvgpr_read_b32 v12, a94
	v_accvgpr_read_b32 v13, a95
	v_accvgpr_read_b32 v14, a96
	v_accvgpr_read_b32 v15, a97
	v_accvgpr_mov_b32 a146, a162
	v_accvgpr_mov_b32 a147, a163
	v_accvgpr_mov_b32 a148, a164
	v_accvgpr_mov_b32 a149, a165
	v_accvgpr_mov_b32 a150, a166
	v_accvgpr_mov_b32 a151, a167
	v_accvgpr_mov_b32 a152, a168
	v_accvgpr_mov_b32 a153, a169
	v_accvgpr_mov_b32 a154, a170
	v_accvgpr_mov_b32 a155, a171
	v_accvgpr_mov_b32 a156, a172
	v_accvgpr_mov_b32 a157, a173
	v_accvgpr_mov_b32 a158, a174
	v_accvgpr_mov_b32 a159, a175
	v_accvgpr_mov_b32 a160, a176
	v_accvgpr_mov_b32 a161, a177
	v_accvgpr_read_b32 v231, a254           ;  Reload Reuse
	v_accvgpr_read_b32 v230, a255           ;  Reload Reuse
	v_accvgpr_read_b32 v235, a250           ;  Reload Reuse
	v_accvgpr_read_b32 v234, a251           ;  Reload Reuse
	v_accvgpr_read_b32 v233, a252           ;  Reload Reuse
	v_accvgpr_read_b32 v232, a253           ;  Reload Reuse
	s_waitcnt vmcnt(0)
	v_accvgpr_read_b32 v239, a246           ;  Reload Reuse
	v_accvgpr_read_b32 v238, a247           ;  Reload Reuse
	v_accvgpr_read_b32 v237, a248           ;  Reload Reuse
	v_accvgpr_read_b32 v236, a249           ;  Reload Reuse
	v_accvgpr_read_b32 v32, a98
	v_accvgpr_read_b32 v33, a99
	v_accvgpr_read_b32 v34, a100
	v_accvgpr_read_b32 v35, a101
	v_accvgpr_read_b32 v36, a102
	v_accvgpr_read_b32 v37, a103
	v_accvgpr_read_b32 v38, a104
	v_accvgpr_read_b32 v39, a105
	v_accvgpr_read_b32 v40, a106
	v_accvgpr_read_b32 v41, a107
	v_accvgpr_read_b32 v42, a108
	v_accvgpr_read_b32 v43, a109
	v_accvgpr_read_b32 v44, a110
	v_accvgpr_read_b32 v45, a111
	v_accvgpr_read_b32 v46, a112
	v_accvgpr_read_b32 v47, a113
	s_branch .LBB0_8
.LBB0_7:
	.loc	1 0 17 is_stmt 0                ; triton_kernels.py:0:17
	v_accvgpr_read_b32 v32, a38
	v_accvgpr_read_b32 v33, a39
	v_accvgpr_read_b32 v34, a40
	v_accvgpr_read_b32 v35, a41
	v_accvgpr_read_b32 v36, a42
	v_accvgpr_read_b32 v37, a43
	v_accvgpr_read_b32 v38, a44
	v_accvgpr_read_b32 v39, a45
	v_accvgpr_read_b32 v40, a46
	v_accvgpr_read_b32 v41, a47
	v_accvgpr_read_b32 v42, a48
	v_accvgpr_read_b32 v43, a49
	v_accvgpr_read_b32 v44, a50
	v_accvgpr_read_b32 v45, a51
	v_accvgpr_read_b32 v46, a52
	v_accvgpr_read_b32 v47, a53
	v_accvgpr_mov_b32 a161, a17
	v_accvgpr_mov_b32 a160, a16
	v_accvgpr_mov_b32 a159, a15
	v_accvgpr_mov_b32 a158, a14
	v_accvgpr_mov_b32 a157, a13
	v_accvgpr_mov_b32 a156, a12
	v_accvgpr_mov_b32 a155, a11
	v_accvgpr_mov_b32 a154, a10
	v_accvgpr_mov_b32 a153, a9
	v_accvgpr_mov_b32 a152, a8
	v_accvgpr_mov_b32 a151, a7
	v_accvgpr_mov_b32 a150, a6
	v_accvgpr_mov_b32 a149, a5
	v_accvgpr_mov_b32 a148, a4
	v_accvgpr_mov_b32 a147, a3
	v_accvgpr_mov_b32 a146, a2
	v_mov_b64_e32 v[0:1], v[64:65]
	v_mov_b64_e32 v[2:3], v[66:67]
	v_mov_b64_e32 v[4:5], v[68:69]
	v_mov_b64_e32 v[6:7], v[70:71]
	v_mov_b64_e32 v[8:9], v[72:73]
	v_mov_b64_e32 v[10:11], v[74:75]
	v_mov_b64_e32 v[12:13], v[76:77]
	v_mov_b64_e32 v[14:15], v[78:79]
	v_accvgpr_mov_b32 a193, a69
	v_accvgpr_mov_b32 a192, a68
	v_accvgpr_mov_b32 a191, a67
	v_accvgpr_mov_b32 a190, a66
	v_accvgpr_mov_b32 a189, a65
	v_accvgpr_mov_b32 a188, a64
	v_accvgpr_mov_b32 a187, a63
	v_accvgpr_mov_b32 a186, a62
	v_accvgpr_mov_b32 a185, a61
	v_accvgpr_mov_b32 a184, a60
	v_accvgpr_mov_b32 a183, a59
	v_accvgpr_mov_b32 a182, a58
	v_accvgpr_mov_b32 a181, a57
	v_accvgpr_mov_b32 a180, a56
	v_accvgpr_mov_b32 a179, a55
	v_accvgpr_mov_b32 a178, a54
	v_accvgpr_write_b32 a145, v95
	v_accvgpr_write_b32 a144, v94
	v_accvgpr_write_b32 a143, v93
	v_accvgpr_write_b32 a142, v92
	v_accvgpr_write_b32 a141, v91
	v_accvgpr_write_b32 a140, v90
	v_accvgpr_write_b32 a139, v89
	v_accvgpr_write_b32 a138, v88
	v_accvgpr_write_b32 a137, v87
	v_accvgpr_write_b32 a136, v86
	v_accvgpr_write_b32 a135, v85
	v_accvgpr_write_b32 a134, v84
	v_accvgpr_write_b32 a133, v83
	v_accvgpr_write_b32 a132, v82
	v_accvgpr_write_b32 a131, v81
	v_accvgpr_write_b32 a130, v80
	v_accvgpr_mov_b32 a129, a101
	v_accvgpr_mov_b32 a128, a100
	v_accvgpr_mov_b32 a127, a99
	v_accvgpr_mov_b32 a126, a98
	v_accvgpr_mov_b32 a125, a97
	v_accvgpr_mov_b32 a124, a96
	v_accvgpr_mov_b32 a123, a95
	v_accvgpr_mov_b32 a122, a94
	v_accvgpr_mov_b32 a121, a93
	v_accvgpr_mov_b32 a120, a92
	v_accvgpr_mov_b32 a119, a91
	v_accvgpr_mov_b32 a118, a90
	v_accvgpr_mov_b32 a117, a89
	v_accvgpr_mov_b32 a116, a88
	v_accvgpr_mov_b32 a115, a87
	v_accvgpr_mov_b32 a114, a86
	v_accvgpr_read_b32 v96, a194
	v_accvgpr_read_b32 v97, a195
	v_accvgpr_read_b32 v98, a196
	v_accvgpr_read_b32 v99, a197
	v_accvgpr_read_b32 v100, a198
	v_accvgpr_read_b32 v101, a199
	v_accvgpr_read_b32 v102, a200
	v_accvgpr_read_b32 v103, a201
	v_accvgpr_read_b32 v104, a202
	v_accvgpr_read_b32 v105, a203
	v_accvgpr_read_b32 v106, a204
	v_accvgpr_read_b32 v107, a205
	v_accvgpr_read_b32 v108, a206
	v_accvgpr_read_b32 v109, a207
	v_accvgpr_read_b32 v110, a208
	v_accvgpr_read_b32 v111, a209
	v_accvgpr_read_b32 v112, a162
	v_accvgpr_read_b32 v113, a163
	v_accvgpr_read_b32 v114, a164
	v_accvgpr_read_b32 v115, a165
	v_accvgpr_read_b32 v116, a166
	v_accvgpr_read_b32 v117, a167
	v_accvgpr_read_b32 v118, a168
	v_accvgpr_read_b32 v119, a169
	v_accvgpr_read_b32 v120, a170
	v_accvgpr_read_b32 v121, a171
	v_accvgpr_read_b32 v122, a172
	v_accvgpr_read_b32 v123, a173
	v_accvgpr_read_b32 v124, a174
	v_accvgpr_read_b32 v125, a175
	v_accvgpr_read_b32 v126, a176
	v_accvgpr_read_b32 v127, a177
	v_accvgpr_write_b32 a66, v140
	v_accvgpr_write_b32 a67, v141
	v_accvgpr_write_b32 a68, v142
	v_accvgpr_write_b32 a69, v143
	v_accvgpr_write_b32 a70, v144
	v_accvgpr_write_b32 a71, v145
	v_accvgpr_write_b32 a72, v146
	v_accvgpr_write_b32 a73, v147
	v_accvgpr_write_b32 a74, v148
	v_accvgpr_write_b32 a75, v149
	v_accvgpr_write_b32 a76, v150
	v_accvgpr_write_b32 a77, v151
	v_accvgpr_write_b32 a78, v152
	v_accvgpr_write_b32 a79, v153
	v_accvgpr_write_b32 a80, v154
	v_accvgpr_write_b32 a81, v155
	v_accvgpr_write_b32 a50, v160
	v_accvgpr_write_b32 a51, v161
	v_accvgpr_write_b32 a52, v162
	v_accvgpr_write_b32 a53, v163
	v_accvgpr_write_b32 a54, v164
	v_accvgpr_write_b32 a55, v165
	v_accvgpr_write_b32 a56, v166
	v_accvgpr_write_b32 a57, v167
	v_accvgpr_write_b32 a58, v168
	v_accvgpr_write_b32 a59, v169
	v_accvgpr_write_b32 a60, v170
	v_accvgpr_write_b32 a61, v171
	v_accvgpr_write_b32 a62, v172
	v_accvgpr_write_b32 a63, v173
	v_accvgpr_write_b32 a64, v174
	v_accvgpr_write_b32 a65, v175
	v_accvgpr_write_b32 a34, v176
	v_accvgpr_write_b32 a35, v177
	v_accvgpr_write_b32 a36, v178
	v_accvgpr_write_b32 a37, v179
	v_accvgpr_write_b32 a38, v180
	v_accvgpr_write_b32 a39, v181
	v_accvgpr_write_b32 a40, v182
	v_accvgpr_write_b32 a41, v183
	v_accvgpr_write_b32 a42, v184
	v_accvgpr_write_b32 a43, v185
	v_accvgpr_write_b32 a44, v186
	v_accvgpr_write_b32 a45, v187
	v_accvgpr_write_b32 a46, v188
	v_accvgpr_write_b32 a47, v189
	v_accvgpr_write_b32 a48, v190
	v_accvgpr_write_b32 a49, v191
	v_accvgpr_write_b32 a2, v192
	v_accvgpr_write_b32 a3, v193
	v_accvgpr_write_b32 a4, v194
	v_accvgpr_write_b32 a5, v195
	v_accvgpr_write_b32 a6, v196
	v_accvgpr_write_b32 a7, v197
	v_accvgpr_write_b32 a8, v198
	v_accvgpr_write_b32 a9, v199
	v_accvgpr_write_b32 a10, v200
	v_accvgpr_write_b32 a11, v201
	v_accvgpr_write_b32 a12, v202
	v_accvgpr_write_b32 a13, v203
	v_accvgpr_write_b32 a14, v204
	v_accvgpr_write_b32 a15, v205
	v_accvgpr_write_b32 a16, v206
	v_accvgpr_write_b32 a17, v207
.LBB0_8:                                ; %._crit_edge._crit_edge
	.loc	1 28 53 is_stmt 1               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v0, v0
	v_accvgpr_read_b32 v191, a17
	v_accvgpr_read_b32 v190, a16
	v_accvgpr_read_b32 v189, a15
	v_accvgpr_read_b32 v188, a14
	v_accvgpr_read_b32 v187, a13
	v_accvgpr_read_b32 v186, a12
	v_accvgpr_read_b32 v185, a11
	v_accvgpr_read_b32 v184, a10
	v_accvgpr_read_b32 v183, a9
	v_accvgpr_read_b32 v182, a8
	v_accvgpr_read_b32 v181, a7
	v_accvgpr_read_b32 v180, a6
	v_accvgpr_read_b32 v179, a5
	v_accvgpr_read_b32 v178, a4
	v_accvgpr_read_b32 v177, a3
	v_accvgpr_read_b32 v176, a2
	v_accvgpr_write_b32 a11, v0
	v_cvt_f16_f32_e32 v0, v1
	v_accvgpr_read_b32 v1, a147
	v_mov_b64_e32 v[16:17], v[224:225]
	v_cvt_f16_f32_e32 v16, v16
	v_accvgpr_write_b32 a12, v0
	v_cvt_f16_f32_e32 v0, v12
	v_cvt_f16_f32_e32 v17, v17
	v_mov_b64_e32 v[18:19], v[226:227]
	v_cvt_f16_f32_e32 v18, v18
	v_accvgpr_write_b32 a9, v0
	v_cvt_f16_f32_e32 v0, v13
	v_cvt_f16_f32_e32 v19, v19
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_lshr_b32 s4, s11, 1
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s2, s2, s9
	v_accvgpr_write_b32 a10, v0
	v_accvgpr_read_b32 v0, a146
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v0, v0
	v_mov_b64_e32 v[20:21], v[228:229]
	v_mov_b64_e32 v[22:23], v[230:231]
	v_cvt_f16_f32_e32 v20, v20
	v_accvgpr_write_b32 a7, v0
	v_cvt_f16_f32_e32 v0, v1
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	v_cvt_f16_f32_e32 v23, v23
	v_accvgpr_write_b32 a8, v0
	v_cvt_f16_f32_e32 v0, v32
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v18, v19
	v_mov_b64_e32 v[24:25], v[232:233]
	v_mov_b64_e32 v[26:27], v[234:235]
	v_accvgpr_write_b32 a3, v0
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v0, v33
	v_mov_b64_e32 v[28:29], v[236:237]
	v_mov_b64_e32 v[30:31], v[238:239]
	v_cvt_f16_f32_e32 v24, v24
	v_accvgpr_write_b32 a4, v0
	v_cvt_f16_f32_e32 v0, v34
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	v_accvgpr_write_b32 a5, v0
	v_cvt_f16_f32_e32 v0, v35
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s1, s1, 0xffff
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	v_accvgpr_write_b32 a6, v0
	v_cvt_f16_f32_e32 v0, v36
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	v_accvgpr_read_b32 v195, a21
	v_accvgpr_write_b32 a2, v0
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v0, v16, v17
	v_accvgpr_read_b32 v16, a1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v16, 3, v16
	v_or_b32_e32 v16, s4, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_add_i32 s4, s2, s8
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_lshr_b32 s2, s3, 2
	v_accvgpr_read_b32 v17, a0
	v_or_b32_e32 v17, s2, v17
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v18, v17, s9
	v_add_u32_e32 v18, s4, v18
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_add_lshl_u32 v19, v18, v16, 1
	v_accvgpr_read_b32 v194, a20
	v_accvgpr_read_b32 v193, a19
	v_accvgpr_read_b32 v192, a18
	buffer_store_dwordx2 v[0:1], v19, s[0:3], 0 offen
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v19, 8, v16
	v_accvgpr_read_b32 v199, a25
	v_accvgpr_read_b32 v198, a24
	v_accvgpr_read_b32 v197, a23
	v_accvgpr_read_b32 v196, a22
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v236, v192
	v_cvt_f16_f32_e32 v237, v193
	v_cvt_f16_f32_e32 v232, v194
	v_cvt_f16_f32_e32 v233, v195
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v22, v23
	v_pack_b32_f16 v0, v20, v21
	v_add_lshl_u32 v20, v18, v19, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v238, v196
	v_cvt_f16_f32_e32 v228, v197
	v_cvt_f16_f32_e32 v239, v198
	v_cvt_f16_f32_e32 v229, v199
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v20, s[0:3], 0 offen
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v20, 16, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v26, v27
	v_pack_b32_f16 v0, v24, v25
	v_add_lshl_u32 v21, v18, v20, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v24, 24, v16
	v_accvgpr_read_b32 v203, a29
	v_accvgpr_read_b32 v202, a28
	v_accvgpr_read_b32 v201, a27
	v_accvgpr_read_b32 v200, a26
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v21, s[0:3], 0 offen
	v_pack_b32_f16 v1, v30, v31
	v_pack_b32_f16 v0, v28, v29
	v_add_lshl_u32 v25, v18, v24, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v28, 64, v16
	v_accvgpr_read_b32 v207, a33
	v_accvgpr_read_b32 v206, a32
	v_accvgpr_read_b32 v205, a31
	v_accvgpr_read_b32 v204, a30
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v234, v200
	v_cvt_f16_f32_e32 v224, v201
	v_cvt_f16_f32_e32 v235, v202
	v_cvt_f16_f32_e32 v225, v203
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v25, s[0:3], 0 offen
	v_pack_b32_f16 v1, v232, v233
	v_pack_b32_f16 v0, v236, v237
	v_add_lshl_u32 v29, v18, v28, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v32, 0x48, v16
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v230, v204
	v_cvt_f16_f32_e32 v231, v205
	v_cvt_f16_f32_e32 v226, v206
	v_cvt_f16_f32_e32 v227, v207
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v29, s[0:3], 0 offen
	v_pack_b32_f16 v1, v239, v229
	v_pack_b32_f16 v0, v238, v228
	v_add_lshl_u32 v33, v18, v32, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v204, v176
	v_cvt_f16_f32_e32 v205, v177
	v_cvt_f16_f32_e32 v200, v178
	v_cvt_f16_f32_e32 v201, v179
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v33, s[0:3], 0 offen
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v0, 0xc0, v17
	v_or_b32_e32 v1, 0x80, v17
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v206, v180
	v_cvt_f16_f32_e32 v196, v181
	v_cvt_f16_f32_e32 v207, v182
	v_cvt_f16_f32_e32 v197, v183
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v33, 0x50, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v1, v1, s9
	v_mul_lo_u32 v0, v0, s9
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v202, v184
	v_cvt_f16_f32_e32 v192, v185
	v_cvt_f16_f32_e32 v203, v186
	v_cvt_f16_f32_e32 v193, v187
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v31, 0x58, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v34, s4, v1
	v_add_u32_e32 v35, s4, v0
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v235, v225
	v_pack_b32_f16 v0, v234, v224
	v_add_lshl_u32 v36, v18, v33, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v198, v188
	v_cvt_f16_f32_e32 v199, v189
	v_cvt_f16_f32_e32 v194, v190
	v_cvt_f16_f32_e32 v195, v191
	v_accvgpr_read_b32 v163, a37
	v_accvgpr_read_b32 v162, a36
	v_accvgpr_read_b32 v161, a35
	v_accvgpr_read_b32 v160, a34
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v30, 0x80, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v226, v227
	v_pack_b32_f16 v0, v230, v231
	v_add_lshl_u32 v36, v18, v31, 1
	v_accvgpr_read_b32 v167, a41
	v_accvgpr_read_b32 v166, a40
	v_accvgpr_read_b32 v165, a39
	v_accvgpr_read_b32 v164, a38
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v188, v160
	v_cvt_f16_f32_e32 v189, v161
	v_cvt_f16_f32_e32 v184, v162
	v_cvt_f16_f32_e32 v185, v163
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v29, 0x88, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v200, v201
	v_pack_b32_f16 v0, v204, v205
	v_add_lshl_u32 v36, v18, v30, 1
	v_accvgpr_read_b32 v171, a45
	v_accvgpr_read_b32 v170, a44
	v_accvgpr_read_b32 v169, a43
	v_accvgpr_read_b32 v168, a42
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v190, v164
	v_cvt_f16_f32_e32 v180, v165
	v_cvt_f16_f32_e32 v191, v166
	v_cvt_f16_f32_e32 v181, v167
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v27, 0x90, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v207, v197
	v_pack_b32_f16 v0, v206, v196
	v_add_lshl_u32 v36, v18, v29, 1
	v_accvgpr_read_b32 v175, a49
	v_accvgpr_read_b32 v174, a48
	v_accvgpr_read_b32 v173, a47
	v_accvgpr_read_b32 v172, a46
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v186, v168
	v_cvt_f16_f32_e32 v176, v169
	v_cvt_f16_f32_e32 v187, v170
	v_cvt_f16_f32_e32 v177, v171
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v26, 0x98, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v203, v193
	v_pack_b32_f16 v0, v202, v192
	v_add_lshl_u32 v36, v18, v27, 1
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v182, v172
	v_cvt_f16_f32_e32 v183, v173
	v_cvt_f16_f32_e32 v178, v174
	v_cvt_f16_f32_e32 v179, v175
	v_accvgpr_read_b32 v147, a53
	v_accvgpr_read_b32 v146, a52
	v_accvgpr_read_b32 v145, a51
	v_accvgpr_read_b32 v144, a50
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v25, 0xc0, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v194, v195
	v_pack_b32_f16 v0, v198, v199
	v_add_lshl_u32 v36, v18, v26, 1
	v_accvgpr_read_b32 v151, a57
	v_accvgpr_read_b32 v150, a56
	v_accvgpr_read_b32 v149, a55
	v_accvgpr_read_b32 v148, a54
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v172, v144
	v_cvt_f16_f32_e32 v173, v145
	v_cvt_f16_f32_e32 v168, v146
	v_cvt_f16_f32_e32 v169, v147
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v23, 0xc8, v16
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v184, v185
	v_pack_b32_f16 v0, v188, v189
	v_add_lshl_u32 v36, v18, v25, 1
	v_accvgpr_read_b32 v155, a61
	v_accvgpr_read_b32 v154, a60
	v_accvgpr_read_b32 v153, a59
	v_accvgpr_read_b32 v152, a58
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v174, v148
	v_cvt_f16_f32_e32 v164, v149
	v_cvt_f16_f32_e32 v175, v150
	v_cvt_f16_f32_e32 v165, v151
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v22, 0xd0, v16
	v_or_b32_e32 v17, 64, v17
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v191, v181
	v_pack_b32_f16 v0, v190, v180
	v_add_lshl_u32 v36, v18, v23, 1
	v_accvgpr_read_b32 v159, a65
	v_accvgpr_read_b32 v158, a64
	v_accvgpr_read_b32 v157, a63
	v_accvgpr_read_b32 v156, a62
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v170, v152
	v_cvt_f16_f32_e32 v160, v153
	v_cvt_f16_f32_e32 v171, v154
	v_cvt_f16_f32_e32 v161, v155
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v21, 0xd8, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v17, v17, s9
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v187, v177
	v_pack_b32_f16 v0, v186, v176
	v_add_lshl_u32 v36, v18, v22, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v166, v156
	v_cvt_f16_f32_e32 v167, v157
	v_cvt_f16_f32_e32 v162, v158
	v_cvt_f16_f32_e32 v163, v159
	v_accvgpr_read_b32 v131, a69
	v_accvgpr_read_b32 v130, a68
	v_accvgpr_read_b32 v129, a67
	v_accvgpr_read_b32 v128, a66
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v17, s4, v17
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v36, s[0:3], 0 offen
	v_pack_b32_f16 v1, v178, v179
	v_pack_b32_f16 v0, v182, v183
	v_add_lshl_u32 v18, v18, v21, 1
	v_accvgpr_read_b32 v135, a73
	v_accvgpr_read_b32 v134, a72
	v_accvgpr_read_b32 v133, a71
	v_accvgpr_read_b32 v132, a70
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v156, v128
	v_cvt_f16_f32_e32 v157, v129
	v_cvt_f16_f32_e32 v152, v130
	v_cvt_f16_f32_e32 v153, v131
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v168, v169
	v_pack_b32_f16 v0, v172, v173
	v_add_lshl_u32 v18, v17, v16, 1
	v_accvgpr_read_b32 v139, a77
	v_accvgpr_read_b32 v138, a76
	v_accvgpr_read_b32 v137, a75
	v_accvgpr_read_b32 v136, a74
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v158, v132
	v_cvt_f16_f32_e32 v148, v133
	v_cvt_f16_f32_e32 v159, v134
	v_cvt_f16_f32_e32 v149, v135
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v175, v165
	v_pack_b32_f16 v0, v174, v164
	v_add_lshl_u32 v18, v17, v19, 1
	v_accvgpr_read_b32 v143, a81
	v_accvgpr_read_b32 v142, a80
	v_accvgpr_read_b32 v141, a79
	v_accvgpr_read_b32 v140, a78
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v154, v136
	v_cvt_f16_f32_e32 v144, v137
	v_cvt_f16_f32_e32 v155, v138
	v_cvt_f16_f32_e32 v145, v139
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v171, v161
	v_pack_b32_f16 v0, v170, v160
	v_add_lshl_u32 v18, v17, v20, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v150, v140
	v_cvt_f16_f32_e32 v151, v141
	v_cvt_f16_f32_e32 v146, v142
	v_cvt_f16_f32_e32 v147, v143
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v162, v163
	v_pack_b32_f16 v0, v166, v167
	v_add_lshl_u32 v18, v17, v24, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v140, v112
	v_cvt_f16_f32_e32 v141, v113
	v_cvt_f16_f32_e32 v136, v114
	v_cvt_f16_f32_e32 v137, v115
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v152, v153
	v_pack_b32_f16 v0, v156, v157
	v_add_lshl_u32 v18, v17, v28, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v142, v116
	v_cvt_f16_f32_e32 v132, v117
	v_cvt_f16_f32_e32 v143, v118
	v_cvt_f16_f32_e32 v133, v119
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v159, v149
	v_pack_b32_f16 v0, v158, v148
	v_add_lshl_u32 v18, v17, v32, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v138, v120
	v_cvt_f16_f32_e32 v128, v121
	v_cvt_f16_f32_e32 v139, v122
	v_cvt_f16_f32_e32 v129, v123
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v155, v145
	v_pack_b32_f16 v0, v154, v144
	v_add_lshl_u32 v18, v17, v33, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v134, v124
	v_cvt_f16_f32_e32 v135, v125
	v_cvt_f16_f32_e32 v130, v126
	v_cvt_f16_f32_e32 v131, v127
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v146, v147
	v_pack_b32_f16 v0, v150, v151
	v_add_lshl_u32 v18, v17, v31, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v124, v96
	v_cvt_f16_f32_e32 v125, v97
	v_cvt_f16_f32_e32 v120, v98
	v_cvt_f16_f32_e32 v121, v99
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v136, v137
	v_pack_b32_f16 v0, v140, v141
	v_add_lshl_u32 v18, v17, v30, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v126, v100
	v_cvt_f16_f32_e32 v116, v101
	v_cvt_f16_f32_e32 v127, v102
	v_cvt_f16_f32_e32 v117, v103
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v143, v133
	v_pack_b32_f16 v0, v142, v132
	v_add_lshl_u32 v18, v17, v29, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v122, v104
	v_cvt_f16_f32_e32 v112, v105
	v_cvt_f16_f32_e32 v123, v106
	v_cvt_f16_f32_e32 v113, v107
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v139, v129
	v_pack_b32_f16 v0, v138, v128
	v_add_lshl_u32 v18, v17, v27, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v118, v108
	v_cvt_f16_f32_e32 v119, v109
	v_cvt_f16_f32_e32 v114, v110
	v_cvt_f16_f32_e32 v115, v111
	v_accvgpr_read_b32 v80, a114
	v_accvgpr_read_b32 v81, a115
	v_accvgpr_read_b32 v82, a116
	v_accvgpr_read_b32 v83, a117
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v130, v131
	v_pack_b32_f16 v0, v134, v135
	v_add_lshl_u32 v18, v17, v26, 1
	v_accvgpr_read_b32 v84, a118
	v_accvgpr_read_b32 v85, a119
	v_accvgpr_read_b32 v86, a120
	v_accvgpr_read_b32 v87, a121
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v108, v80
	v_cvt_f16_f32_e32 v109, v81
	v_cvt_f16_f32_e32 v104, v82
	v_cvt_f16_f32_e32 v105, v83
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v120, v121
	v_pack_b32_f16 v0, v124, v125
	v_add_lshl_u32 v18, v17, v25, 1
	v_accvgpr_read_b32 v88, a122
	v_accvgpr_read_b32 v89, a123
	v_accvgpr_read_b32 v90, a124
	v_accvgpr_read_b32 v91, a125
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v110, v84
	v_cvt_f16_f32_e32 v100, v85
	v_cvt_f16_f32_e32 v111, v86
	v_cvt_f16_f32_e32 v101, v87
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v127, v117
	v_pack_b32_f16 v0, v126, v116
	v_add_lshl_u32 v18, v17, v23, 1
	v_accvgpr_read_b32 v92, a126
	v_accvgpr_read_b32 v93, a127
	v_accvgpr_read_b32 v94, a128
	v_accvgpr_read_b32 v95, a129
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v106, v88
	v_cvt_f16_f32_e32 v96, v89
	v_cvt_f16_f32_e32 v107, v90
	v_cvt_f16_f32_e32 v97, v91
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v123, v113
	v_pack_b32_f16 v0, v122, v112
	v_add_lshl_u32 v18, v17, v22, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v102, v92
	v_cvt_f16_f32_e32 v103, v93
	v_cvt_f16_f32_e32 v98, v94
	v_cvt_f16_f32_e32 v99, v95
	v_accvgpr_read_b32 v64, a130
	v_accvgpr_read_b32 v65, a131
	v_accvgpr_read_b32 v66, a132
	v_accvgpr_read_b32 v67, a133
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v18, s[0:3], 0 offen
	v_pack_b32_f16 v1, v114, v115
	v_pack_b32_f16 v0, v118, v119
	v_add_lshl_u32 v17, v17, v21, 1
	v_accvgpr_read_b32 v68, a134
	v_accvgpr_read_b32 v69, a135
	v_accvgpr_read_b32 v70, a136
	v_accvgpr_read_b32 v71, a137
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v92, v64
	v_cvt_f16_f32_e32 v93, v65
	v_cvt_f16_f32_e32 v88, v66
	v_cvt_f16_f32_e32 v89, v67
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v104, v105
	v_pack_b32_f16 v0, v108, v109
	v_add_lshl_u32 v17, v34, v16, 1
	v_accvgpr_read_b32 v72, a138
	v_accvgpr_read_b32 v73, a139
	v_accvgpr_read_b32 v74, a140
	v_accvgpr_read_b32 v75, a141
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v94, v68
	v_cvt_f16_f32_e32 v84, v69
	v_cvt_f16_f32_e32 v95, v70
	v_cvt_f16_f32_e32 v85, v71
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v111, v101
	v_pack_b32_f16 v0, v110, v100
	v_add_lshl_u32 v17, v34, v19, 1
	v_accvgpr_read_b32 v76, a142
	v_accvgpr_read_b32 v77, a143
	v_accvgpr_read_b32 v78, a144
	v_accvgpr_read_b32 v79, a145
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v90, v72
	v_cvt_f16_f32_e32 v80, v73
	v_cvt_f16_f32_e32 v91, v74
	v_cvt_f16_f32_e32 v81, v75
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v107, v97
	v_pack_b32_f16 v0, v106, v96
	v_add_lshl_u32 v17, v34, v20, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v86, v76
	v_cvt_f16_f32_e32 v87, v77
	v_cvt_f16_f32_e32 v82, v78
	v_cvt_f16_f32_e32 v83, v79
	v_accvgpr_read_b32 v48, a178
	v_accvgpr_read_b32 v49, a179
	v_accvgpr_read_b32 v50, a180
	v_accvgpr_read_b32 v51, a181
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v98, v99
	v_pack_b32_f16 v0, v102, v103
	v_add_lshl_u32 v17, v34, v24, 1
	v_accvgpr_read_b32 v52, a182
	v_accvgpr_read_b32 v53, a183
	v_accvgpr_read_b32 v54, a184
	v_accvgpr_read_b32 v55, a185
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v88, v89
	v_pack_b32_f16 v0, v92, v93
	v_add_lshl_u32 v17, v34, v28, 1
	v_accvgpr_read_b32 v56, a186
	v_accvgpr_read_b32 v57, a187
	v_accvgpr_read_b32 v58, a188
	v_accvgpr_read_b32 v59, a189
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v95, v85
	v_pack_b32_f16 v0, v94, v84
	v_add_lshl_u32 v17, v34, v32, 1
	v_accvgpr_read_b32 v60, a190
	v_accvgpr_read_b32 v61, a191
	v_accvgpr_read_b32 v62, a192
	v_accvgpr_read_b32 v63, a193
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v91, v81
	v_pack_b32_f16 v0, v90, v80
	v_add_lshl_u32 v17, v34, v33, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v82, v83
	v_pack_b32_f16 v0, v86, v87
	v_add_lshl_u32 v17, v34, v31, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v240, v240
	v_cvt_f16_f32_e32 v241, v241
	v_cvt_f16_f32_e32 v242, v242
	v_cvt_f16_f32_e32 v243, v243
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v50, v51
	v_pack_b32_f16 v0, v48, v49
	v_add_lshl_u32 v17, v34, v30, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v244, v244
	v_cvt_f16_f32_e32 v245, v245
	v_cvt_f16_f32_e32 v246, v246
	v_cvt_f16_f32_e32 v247, v247
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v52, v53
	v_add_lshl_u32 v17, v34, v29, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v248, v248
	v_cvt_f16_f32_e32 v249, v249
	v_cvt_f16_f32_e32 v250, v250
	v_cvt_f16_f32_e32 v251, v251
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v58, v59
	v_pack_b32_f16 v0, v56, v57
	v_add_lshl_u32 v17, v34, v27, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v252, v252
	v_cvt_f16_f32_e32 v253, v253
	v_cvt_f16_f32_e32 v254, v254
	v_cvt_f16_f32_e32 v255, v255
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v62, v63
	v_pack_b32_f16 v0, v60, v61
	v_add_lshl_u32 v17, v34, v26, 1
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v242, v243
	v_pack_b32_f16 v0, v240, v241
	v_add_lshl_u32 v17, v34, v25, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v76, v2
	v_cvt_f16_f32_e32 v77, v3
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v246, v247
	v_pack_b32_f16 v0, v244, v245
	v_add_lshl_u32 v17, v34, v23, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v72, v4
	v_cvt_f16_f32_e32 v73, v5
	v_cvt_f16_f32_e32 v78, v6
	v_cvt_f16_f32_e32 v68, v7
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v250, v251
	v_pack_b32_f16 v0, v248, v249
	v_add_lshl_u32 v17, v34, v22, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v79, v8
	v_cvt_f16_f32_e32 v69, v9
	v_cvt_f16_f32_e32 v74, v10
	v_cvt_f16_f32_e32 v64, v11
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_pack_b32_f16 v1, v254, v255
	v_pack_b32_f16 v0, v252, v253
	v_add_lshl_u32 v17, v34, v21, 1
	buffer_store_dwordx2 v[0:1], v17, s[0:3], 0 offen
	v_accvgpr_read_b32 v0, a11
	v_accvgpr_read_b32 v17, a12
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v75, v14
	v_cvt_f16_f32_e32 v65, v15
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v76, v77
	v_pack_b32_f16 v0, v0, v17
	v_add_lshl_u32 v16, v35, v16, 1
	v_accvgpr_read_b32 v2, a148
	v_accvgpr_read_b32 v3, a149
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v78, v68
	v_pack_b32_f16 v0, v72, v73
	v_add_lshl_u32 v16, v35, v19, 1
	v_accvgpr_read_b32 v4, a150
	v_accvgpr_read_b32 v5, a151
	v_accvgpr_read_b32 v6, a152
	v_accvgpr_read_b32 v7, a153
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v66, v2
	v_cvt_f16_f32_e32 v67, v3
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v74, v64
	v_pack_b32_f16 v0, v79, v69
	v_add_lshl_u32 v16, v35, v20, 1
	v_accvgpr_read_b32 v8, a154
	v_accvgpr_read_b32 v9, a155
	v_accvgpr_read_b32 v10, a156
	v_accvgpr_read_b32 v11, a157
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v2, v4
	v_cvt_f16_f32_e32 v3, v5
	v_cvt_f16_f32_e32 v70, v6
	v_cvt_f16_f32_e32 v71, v7
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_accvgpr_read_b32 v0, a9
	v_accvgpr_read_b32 v16, a10
	v_accvgpr_read_b32 v12, a158
	v_accvgpr_read_b32 v13, a159
	v_accvgpr_read_b32 v14, a160
	v_accvgpr_read_b32 v15, a161
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v4, v8
	v_cvt_f16_f32_e32 v5, v9
	v_cvt_f16_f32_e32 v6, v10
	v_cvt_f16_f32_e32 v7, v11
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v75, v65
	v_pack_b32_f16 v0, v0, v16
	v_add_lshl_u32 v16, v35, v24, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v8, v12
	v_cvt_f16_f32_e32 v9, v13
	v_cvt_f16_f32_e32 v10, v14
	v_cvt_f16_f32_e32 v11, v15
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_accvgpr_read_b32 v0, a7
	v_accvgpr_read_b32 v16, a8
	v_pack_b32_f16 v1, v66, v67
	v_pack_b32_f16 v0, v0, v16
	v_add_lshl_u32 v16, v35, v28, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v70, v71
	v_pack_b32_f16 v0, v2, v3
	v_add_lshl_u32 v16, v35, v32, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v6, v7
	v_pack_b32_f16 v0, v4, v5
	v_add_lshl_u32 v16, v35, v33, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v10, v11
	v_pack_b32_f16 v0, v8, v9
	v_add_lshl_u32 v16, v35, v31, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_accvgpr_read_b32 v0, a5
	v_accvgpr_read_b32 v1, a6
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v0, v1
	v_accvgpr_read_b32 v0, a3
	v_accvgpr_read_b32 v2, a4
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v0, v0, v2
	v_add_lshl_u32 v16, v35, v30, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v12, v208
	v_cvt_f16_f32_e32 v13, v209
	v_cvt_f16_f32_e32 v14, v210
	v_cvt_f16_f32_e32 v15, v211
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_accvgpr_read_b32 v0, a2
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v208, v212
	v_cvt_f16_f32_e32 v209, v213
	v_cvt_f16_f32_e32 v210, v214
	v_cvt_f16_f32_e32 v211, v215
	.loc	1 28 5                          ; triton_kernels.py:28:5
	v_pack_b32_f16 v1, v38, v39
	v_pack_b32_f16 v0, v0, v37
	v_add_lshl_u32 v16, v35, v29, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v212, v216
	v_cvt_f16_f32_e32 v213, v217
	v_cvt_f16_f32_e32 v214, v218
	v_cvt_f16_f32_e32 v215, v219
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v42, v43
	v_pack_b32_f16 v0, v40, v41
	v_add_lshl_u32 v16, v35, v27, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v216, v220
	v_cvt_f16_f32_e32 v217, v221
	v_cvt_f16_f32_e32 v218, v222
	v_cvt_f16_f32_e32 v219, v223
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v46, v47
	v_pack_b32_f16 v0, v44, v45
	v_add_lshl_u32 v16, v35, v26, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_add_lshl_u32 v2, v35, v25, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v210, v211
	v_pack_b32_f16 v0, v208, v209
	v_add_lshl_u32 v2, v35, v23, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v214, v215
	v_pack_b32_f16 v0, v212, v213
	v_add_lshl_u32 v2, v35, v22, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v218, v219
	v_pack_b32_f16 v0, v216, v217
	v_add_lshl_u32 v2, v35, v21, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	.loc	1 10 1 is_stmt 1                ; triton_kernels.py:10:1
	s_endpgm
.Ltmp2:
.Lfunc_end0:
	.size	gemm, .Lfunc_end0-gemm
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 68
		.amdhsa_kernarg_size 56
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 14
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 512
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 256
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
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
                                        ; -- End function
	.set .Lgemm.num_vgpr, 256
	.set .Lgemm.num_agpr, 256
	.set .Lgemm.numbered_sgpr, 18
	.set .Lgemm.num_named_barrier, 0
	.set .Lgemm.private_seg_size, 68
	.set .Lgemm.uses_vcc, 1
	.set .Lgemm.uses_flat_scratch, 0
	.set .Lgemm.has_dyn_sized_stack, 0
	.set .Lgemm.has_recursion, 0
	.set .Lgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 26736
; TotalNumSgprs: 24
; NumVgprs: 256
; NumAgprs: 256
; TotalNumVgprs: 512
; ScratchSize: 68
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 63
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 512
; AccumOffset: 256
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 63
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
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     256
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         40
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         48
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 56
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 68
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     512
    .vgpr_spill_count: 144
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
