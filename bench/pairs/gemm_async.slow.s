	.amdgcn_target "amdgpu9.50-amd-amdhsa-unknown-gfx950"
	.amdhsa_code_object_version 5
	.text
	.globl	gemm                            ; -- Begin function gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.7:
	.file	1 "triton_kernels.py"
	.loc	1 10 0 prologue_end             ; triton_kernels.py:10:0
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.8:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	v_and_b32_e32 v64, 0x3ff, v0
	s_mov_b64 s[0:1], s[10:11]
.Ltmp1:
	.loc	1 24 13 is_stmt 1               ; triton_kernels.py:24:13
	v_readfirstlane_b32 s2, v64
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_bfe_u32 s18, s2, 0x20006
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_ashr_i32 s2, s15, 31
	s_lshr_b32 s2, s2, 25
	s_add_i32 s2, s15, s2
	s_ashr_i32 s2, s2, 7
	.loc	1 15 25                         ; triton_kernels.py:15:25
	s_lshl_b32 s7, s2, 2
	.loc	1 15 16 is_stmt 0               ; triton_kernels.py:15:16
	s_abs_i32 s10, s7
	v_cvt_f32_u32_e32 v1, s10
	s_load_dword s17, s[4:5], 0x20
	.loc	1 14 28 is_stmt 1               ; triton_kernels.py:14:28
	s_ashr_i32 s5, s14, 31
	s_lshr_b32 s5, s5, 25
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s14, s14, s5
	s_ashr_i32 s5, s14, 7
	.loc	1 14 53 is_stmt 0               ; triton_kernels.py:14:53
	s_ashr_i32 s3, s16, 31
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_mul_i32 s5, s2, s5
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s3, s3, 29
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_ashr_i32 s6, s5, 31
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_cvt_u32_f32_e32 v1, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_add_i32 s3, s16, s3
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_lshr_b32 s6, s6, 29
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s4, s3, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_and_b32 s3, s3, -8
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s5, s5, s6
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_sub_i32 s3, s16, s3
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s5, s5, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_mul_i32 s3, s5, s3
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	s_sub_i32 s5, 0, s10
	v_readfirstlane_b32 s6, v1
	s_mul_i32 s5, s5, s6
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_add_i32 s3, s3, s4
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_mul_hi_u32 s5, s6, s5
	s_abs_i32 s4, s3
	s_add_i32 s6, s6, s5
	s_mul_hi_u32 s5, s4, s6
	s_mul_i32 s6, s5, s10
	s_xor_b32 s2, s3, s2
	s_sub_i32 s4, s4, s6
	s_ashr_i32 s2, s2, 31
	s_add_i32 s6, s5, 1
	s_sub_i32 s11, s4, s10
	s_cmp_ge_u32 s4, s10
	s_cselect_b32 s5, s6, s5
	s_cselect_b32 s4, s11, s4
	s_add_i32 s6, s5, 1
	s_cmp_ge_u32 s4, s10
	s_cselect_b32 s4, s6, s5
	s_xor_b32 s4, s4, s2
	s_sub_i32 s2, s4, s2
	.loc	1 15 51 is_stmt 0               ; triton_kernels.py:15:51
	s_ashr_i32 s4, s3, 31
	s_lshr_b32 s4, s4, 30
	s_add_i32 s4, s3, s4
	s_and_b32 s4, s4, 0x1fffffc
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s5, s2, s7
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s4, s3, s4
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s3, s3, s5
	s_ashr_i32 s5, s3, 31
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_lshlrev_b32_e32 v1, 3, v64
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_lshr_b32 s5, s5, 30
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_lshl_b32 s2, s2, 9
	s_lshl_b32 s4, s4, 7
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_and_b32_e32 v2, 64, v1
	v_and_b32_e32 v67, 16, v0
	v_and_b32_e32 v65, 32, v0
	.loc	1 15 65 is_stmt 1               ; triton_kernels.py:15:65
	s_add_i32 s3, s3, s5
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s4, s2, s4
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	s_lshl_b32 s2, s18, 6
	v_lshrrev_b32_e32 v66, 1, v65
	v_lshl_or_b32 v0, v67, 1, v2
	v_or3_b32 v2, v0, v66, s18
	s_and_b32 s6, s2, 0x80
	s_and_b32 s7, s2, 64
	.loc	1 18 49                         ; triton_kernels.py:18:49
	s_lshl_b32 s2, s3, 5
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v0, 56, v1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 4, v2
	v_or_b32_e32 v6, 8, v2
	v_or_b32_e32 v8, 12, v2
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_and_b32 s5, s2, 0xffffff80
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s10, s4, s17
	v_mad_u64_u32 v[2:3], s[2:3], v2, s17, v[0:1]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_gt_i32 s17, 63
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v69, s10, v2
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v3, 1, v69
	v_bfrev_b32_e32 v9, 1
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cselect_b64 vcc, -1, 0
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[4:5], s[2:3], v4, s17, v[0:1]
	v_mad_u64_u32 v[6:7], s[2:3], v6, s17, v[0:1]
	v_mad_u64_u32 v[0:1], s[2:3], v8, s17, v[0:1]
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	s_mul_i32 s16, s18, 0x410
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v70, s10, v4
	v_add_u32_e32 v71, s10, v6
	v_add_u32_e32 v72, s10, v0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_and_b32 s9, s9, 0xffff
	s_mov_b32 s11, 0x27000
	s_mov_b32 s10, 0x7ffffffe
	v_cndmask_b32_e32 v1, v9, v3, vcc
	s_mov_b32 m0, s16
	.loc	1 24 21 is_stmt 1               ; triton_kernels.py:24:21
	s_mul_i32 s2, s5, s17
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v1, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v1, 1, v70
	s_add_i32 m0, s16, 0x1040
	v_cndmask_b32_e32 v1, v9, v1, vcc
	buffer_load_dwordx4 v1, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v1, 1, v71
	s_add_i32 m0, s16, 0x2080
	v_cndmask_b32_e32 v1, v9, v1, vcc
	buffer_load_dwordx4 v1, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v1, 1, v72
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v73, s2, v2
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_add_i32 m0, s16, 0x30c0
	v_cndmask_b32_e32 v1, v9, v1, vcc
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v76, s2, v0
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v0, 1, v73
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	buffer_load_dwordx4 v1, s[8:11], 0 offen lds
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v74, s2, v4
	v_add_u32_e32 v75, s2, v6
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s2, s10
	s_mov_b32 s3, s11
	s_add_i32 m0, s16, 0x81f0
	v_cndmask_b32_e32 v0, v9, v0, vcc
	; asyncmark
	buffer_load_dwordx4 v0, s[0:3], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v74
	s_add_i32 m0, s16, 0x9230
	v_cndmask_b32_e32 v0, v9, v0, vcc
	buffer_load_dwordx4 v0, s[0:3], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v75
	s_add_i32 m0, s16, 0xa270
	v_cndmask_b32_e32 v0, v9, v0, vcc
	buffer_load_dwordx4 v0, s[0:3], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v76
	s_add_i32 m0, s16, 0xb2b0
	v_cndmask_b32_e32 v0, v9, v0, vcc
	buffer_load_dwordx4 v0, s[0:3], 0 offen lds
	s_mov_b32 s14, 0
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cmpk_lt_i32 s17, 0x80
	v_lshlrev_b32_e32 v68, 10, v64
	; asyncmark
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.lr.ph
	.loc	1 22 20 is_stmt 0               ; triton_kernels.py:22:20
	s_lshr_b32 s19, s17, 6
	v_and_b32_e32 v0, 0x3c00, v68
	v_mov_b32_e32 v48, 0
	s_lshl_b32 s17, s6, 1
	v_lshl_or_b32 v77, v67, 5, v0
	v_lshrrev_b32_e32 v78, 6, v0
	s_lshl_b32 s18, s7, 2
	s_mov_b32 s2, 0x81f0
	s_add_i32 s19, s19, -2
	s_mov_b32 s21, 0
	v_mov_b32_e32 v49, v48
	v_mov_b32_e32 v50, v48
	v_mov_b32_e32 v51, v48
	v_mov_b32_e32 v52, v48
	v_mov_b32_e32 v53, v48
	v_mov_b32_e32 v54, v48
	v_mov_b32_e32 v55, v48
	v_mov_b32_e32 v56, v48
	v_mov_b32_e32 v57, v48
	v_mov_b32_e32 v58, v48
	v_mov_b32_e32 v59, v48
	v_mov_b32_e32 v60, v48
	v_mov_b32_e32 v61, v48
	v_mov_b32_e32 v62, v48
	v_mov_b32_e32 v63, v48
	v_mov_b32_e32 v32, v48
	v_mov_b32_e32 v33, v48
	v_mov_b32_e32 v34, v48
	v_mov_b32_e32 v35, v48
	v_mov_b32_e32 v36, v48
	v_mov_b32_e32 v37, v48
	v_mov_b32_e32 v38, v48
	v_mov_b32_e32 v39, v48
	v_mov_b32_e32 v40, v48
	v_mov_b32_e32 v41, v48
	v_mov_b32_e32 v42, v48
	v_mov_b32_e32 v43, v48
	v_mov_b32_e32 v44, v48
	v_mov_b32_e32 v45, v48
	v_mov_b32_e32 v46, v48
	v_mov_b32_e32 v47, v48
	v_mov_b32_e32 v16, v48
	v_mov_b32_e32 v17, v48
	v_mov_b32_e32 v18, v48
	v_mov_b32_e32 v19, v48
	v_mov_b32_e32 v20, v48
	v_mov_b32_e32 v21, v48
	v_mov_b32_e32 v22, v48
	v_mov_b32_e32 v23, v48
	v_mov_b32_e32 v24, v48
	v_mov_b32_e32 v25, v48
	v_mov_b32_e32 v26, v48
	v_mov_b32_e32 v27, v48
	v_mov_b32_e32 v28, v48
	v_mov_b32_e32 v29, v48
	v_mov_b32_e32 v30, v48
	v_mov_b32_e32 v31, v48
	v_mov_b32_e32 v0, v48
	v_mov_b32_e32 v1, v48
	v_mov_b32_e32 v2, v48
	v_mov_b32_e32 v3, v48
	v_mov_b32_e32 v4, v48
	v_mov_b32_e32 v5, v48
	v_mov_b32_e32 v6, v48
	v_mov_b32_e32 v7, v48
	v_mov_b32_e32 v8, v48
	v_mov_b32_e32 v9, v48
	v_mov_b32_e32 v10, v48
	v_mov_b32_e32 v11, v48
	v_mov_b32_e32 v12, v48
	v_mov_b32_e32 v13, v48
	v_mov_b32_e32 v14, v48
	v_mov_b32_e32 v15, v48
	s_mov_b32 s20, 0
	s_mov_b32 s22, 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s20, s20, 64
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s21, s21, 1
	s_cmp_lt_i32 s21, 2
	s_cselect_b32 s21, s21, 0
	s_mov_b32 s23, s2
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add3_u32 v83, s14, v77, v66
	s_lshl_b32 s14, s21, 13
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add3_u32 v88, s23, v77, v66
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_lshr_b32 s23, s14, 6
	s_add_i32 s23, s23, s14
	s_lshl1_add_u32 s14, s23, 0
	s_add_i32 s23, s14, s16
	v_add_lshl_u32 v79, s20, v69, 1
	s_mov_b32 m0, s23
	; wait_asyncmark(0)
	s_waitcnt vmcnt(0)
	s_barrier
	v_add_lshl_u32 v80, s20, v70, 1
	buffer_load_dwordx4 v79, s[8:11], 0 offen lds
	s_add_i32 m0, s23, 0x1040
	v_add_lshl_u32 v81, s20, v71, 1
	buffer_load_dwordx4 v80, s[8:11], 0 offen lds
	s_add_i32 m0, s23, 0x2080
	v_add_lshl_u32 v82, s20, v72, 1
	buffer_load_dwordx4 v81, s[8:11], 0 offen lds
	s_add_i32 m0, s23, 0x30c0
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_mov_b32 s2, s10
	s_mov_b32 s3, s11
	v_add_lshl_u32 v84, s20, v73, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v82, s[8:11], 0 offen lds
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 m0, s23, 0x81f0
	v_add_lshl_u32 v85, s20, v74, 1
	; asyncmark
	buffer_load_dwordx4 v84, s[0:3], 0 offen lds
	s_add_i32 m0, s23, 0x9230
	v_add_lshl_u32 v86, s20, v75, 1
	buffer_load_dwordx4 v85, s[0:3], 0 offen lds
	s_add_i32 m0, s23, 0xa270
	v_add_lshl_u32 v87, s20, v76, 1
	buffer_load_dwordx4 v86, s[0:3], 0 offen lds
	s_add_i32 m0, s23, 0xb2b0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add3_u32 v83, v83, s17, v78
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v87, s[0:3], 0 offen lds
	v_add3_u32 v88, v88, s18, v78
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[90:93], v83
	ds_read_b128 v[94:97], v83 offset:32
	ds_read_b128 v[98:101], v83 offset:64
	ds_read_b128 v[102:105], v83 offset:96
	ds_read_b128 v[106:109], v83 offset:128
	ds_read_b128 v[110:113], v83 offset:160
	ds_read_b128 v[114:117], v83 offset:192
	ds_read_b128 v[80:83], v83 offset:224
	; asyncmark
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[84:87], v88
	ds_read_b128 v[118:121], v88 offset:32
	ds_read_b128 v[122:125], v88 offset:128
	ds_read_b128 v[126:129], v88 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_f16 v[48:63], v[84:87], v[90:93], v[48:63]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s3, s22, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 s2, s14, 0x81f0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_lg_u32 s22, s19
	s_mov_b32 s22, s3
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_f16 v[32:47], v[122:125], v[90:93], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[84:87], v[106:109], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[84:87], v88 offset:64
	ds_read_b128 v[90:93], v88 offset:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[122:125], v[106:109], v[0:15]
	v_mfma_f32_32x32x16_f16 v[48:63], v[118:121], v[94:97], v[48:63]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_f16 v[32:47], v[126:129], v[94:97], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[94:97], v88 offset:192
	ds_read_b128 v[106:109], v88 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[16:31], v[118:121], v[110:113], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[126:129], v[110:113], v[0:15]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_f16 v[48:63], v[84:87], v[98:101], v[48:63]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_f16 v[32:47], v[94:97], v[98:101], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[84:87], v[114:117], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[94:97], v[114:117], v[0:15]
	v_mfma_f32_32x32x16_f16 v[48:63], v[90:93], v[102:105], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[106:109], v[102:105], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[90:93], v[80:83], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[106:109], v[80:83], v[0:15]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_mov_b32_e32 v15, 0
	s_mov_b32 s2, 0x81f0
	v_mov_b32_e32 v14, v15
	v_mov_b32_e32 v13, v15
	v_mov_b32_e32 v12, v15
	v_mov_b32_e32 v11, v15
	v_mov_b32_e32 v10, v15
	v_mov_b32_e32 v9, v15
	v_mov_b32_e32 v8, v15
	v_mov_b32_e32 v7, v15
	v_mov_b32_e32 v6, v15
	v_mov_b32_e32 v5, v15
	v_mov_b32_e32 v4, v15
	v_mov_b32_e32 v3, v15
	v_mov_b32_e32 v2, v15
	v_mov_b32_e32 v1, v15
	v_mov_b32_e32 v0, v15
	v_mov_b32_e32 v31, v15
	v_mov_b32_e32 v30, v15
	v_mov_b32_e32 v29, v15
	v_mov_b32_e32 v28, v15
	v_mov_b32_e32 v27, v15
	v_mov_b32_e32 v26, v15
	v_mov_b32_e32 v25, v15
	v_mov_b32_e32 v24, v15
	v_mov_b32_e32 v23, v15
	v_mov_b32_e32 v22, v15
	v_mov_b32_e32 v21, v15
	v_mov_b32_e32 v20, v15
	v_mov_b32_e32 v19, v15
	v_mov_b32_e32 v18, v15
	v_mov_b32_e32 v17, v15
	v_mov_b32_e32 v16, v15
	v_mov_b32_e32 v47, v15
	v_mov_b32_e32 v46, v15
	v_mov_b32_e32 v45, v15
	v_mov_b32_e32 v44, v15
	v_mov_b32_e32 v43, v15
	v_mov_b32_e32 v42, v15
	v_mov_b32_e32 v41, v15
	v_mov_b32_e32 v40, v15
	v_mov_b32_e32 v39, v15
	v_mov_b32_e32 v38, v15
	v_mov_b32_e32 v37, v15
	v_mov_b32_e32 v36, v15
	v_mov_b32_e32 v35, v15
	v_mov_b32_e32 v34, v15
	v_mov_b32_e32 v33, v15
	v_mov_b32_e32 v32, v15
	v_mov_b32_e32 v63, v15
	v_mov_b32_e32 v62, v15
	v_mov_b32_e32 v61, v15
	v_mov_b32_e32 v60, v15
	v_mov_b32_e32 v59, v15
	v_mov_b32_e32 v58, v15
	v_mov_b32_e32 v57, v15
	v_mov_b32_e32 v56, v15
	v_mov_b32_e32 v55, v15
	v_mov_b32_e32 v54, v15
	v_mov_b32_e32 v53, v15
	v_mov_b32_e32 v52, v15
	v_mov_b32_e32 v51, v15
	v_mov_b32_e32 v50, v15
	v_mov_b32_e32 v49, v15
	v_mov_b32_e32 v48, v15
.LBB0_4:                                ; %._crit_edge
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_and_b64 s[0:1], vcc, exec
	s_cselect_b32 s0, 1, 0
	s_cmp_lg_u32 s0, 1
	; wait_asyncmark(0)
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(0)
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_6
; %bb.5:
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_and_b32_e32 v68, 0x3c00, v68
	v_lshl_or_b32 v67, v67, 5, v68
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_lshl_b32 s0, s7, 2
	v_lshrrev_b32_e32 v68, 6, v68
	v_add3_u32 v69, s2, v67, v66
	v_add3_u32 v69, v69, s0, v68
	ds_read_b128 v[70:73], v69
	ds_read_b128 v[102:105], v69 offset:128
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_lshl_b32 s0, s6, 1
	v_add3_u32 v66, s14, v67, v66
	v_add3_u32 v66, v66, s0, v68
	ds_read_b128 v[74:77], v66
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[78:81], v69 offset:32
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[82:85], v66 offset:32
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[86:89], v69 offset:64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[90:93], v66 offset:64
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_f16 v[48:63], v[70:73], v[74:77], v[48:63]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[94:97], v69 offset:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v66 offset:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[32:47], v[102:105], v[74:77], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[74:77], v69 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x16_f16 v[48:63], v[78:81], v[82:85], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[74:77], v[82:85], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v69 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[86:89], v[90:93], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[82:85], v[90:93], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[90:93], v69 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[94:97], v[98:101], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[90:93], v[98:101], v[32:47]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v66 offset:128
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[70:73], v[98:101], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[68:71], v66 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[102:105], v[98:101], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[78:81], v[68:71], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[78:81], v66 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[74:77], v[68:71], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[86:89], v[78:81], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[86:89], v66 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[82:85], v[78:81], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[94:97], v[86:89], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[90:93], v[86:89], v[0:15]
.LBB0_6:                                ; %._crit_edge._crit_edge
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v65, 2, v65
	s_lshr_b32 s0, s7, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v68, v52, v53
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v52, s0, v65
	s_lshr_b32 s0, s6, 2
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v66, v48, v49
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_or_b32 v48, v64, 31, s0
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s0, s4, s15
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v69, v54, v55
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v49, 64, v48
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v54, v48, s15
	s_add_i32 s0, s0, s5
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v70, 16, v52
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v67, v50, v51
	.loc	1 28 14 is_stmt 0               ; triton_kernels.py:28:14
	v_mul_lo_u32 v55, v49, s15
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v48, v56, v57
	v_cvt_pk_f16_f32 v49, v58, v59
	v_cvt_pk_f16_f32 v50, v60, v61
	v_cvt_pk_f16_f32 v51, v62, v63
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v54, s0, v54
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v66, v68
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v53, 0x50, v52
	v_or_b32_e32 v65, 64, v52
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v67, v69
	v_permlane32_swap_b32_e32 v48, v50
	v_permlane32_swap_b32_e32 v49, v51
	v_cvt_pk_f16_f32 v32, v32, v33
	v_cvt_pk_f16_f32 v33, v34, v35
	v_cvt_pk_f16_f32 v34, v36, v37
	v_cvt_pk_f16_f32 v35, v38, v39
	v_cvt_pk_f16_f32 v36, v40, v41
	v_cvt_pk_f16_f32 v37, v42, v43
	v_cvt_pk_f16_f32 v38, v44, v45
	v_cvt_pk_f16_f32 v39, v46, v47
	v_cvt_pk_f16_f32 v0, v0, v1
	v_cvt_pk_f16_f32 v1, v2, v3
	v_cvt_pk_f16_f32 v2, v4, v5
	v_cvt_pk_f16_f32 v4, v8, v9
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	v_add_lshl_u32 v8, v54, v52, 1
	s_mov_b32 s14, 0x7ffffffe
	v_add_lshl_u32 v9, v54, v70, 1
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v55, s0, v55
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v16, v16, v17
	v_cvt_pk_f16_f32 v17, v18, v19
	v_cvt_pk_f16_f32 v18, v20, v21
	v_cvt_pk_f16_f32 v19, v22, v23
	v_cvt_pk_f16_f32 v20, v24, v25
	v_cvt_pk_f16_f32 v21, v26, v27
	v_cvt_pk_f16_f32 v22, v28, v29
	v_cvt_pk_f16_f32 v23, v30, v31
	v_permlane32_swap_b32_e32 v32, v34
	v_permlane32_swap_b32_e32 v33, v35
	v_permlane32_swap_b32_e32 v36, v38
	v_permlane32_swap_b32_e32 v37, v39
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[66:69], v8, s[12:15], 0 offen
	v_add_lshl_u32 v8, v54, v65, 1
	buffer_store_dwordx4 v[48:51], v9, s[12:15], 0 offen
	v_add_lshl_u32 v9, v54, v53, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_pk_f16_f32 v3, v6, v7
	v_cvt_pk_f16_f32 v5, v10, v11
	v_cvt_pk_f16_f32 v6, v12, v13
	v_cvt_pk_f16_f32 v7, v14, v15
	v_permlane32_swap_b32_e32 v16, v18
	v_permlane32_swap_b32_e32 v17, v19
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[32:35], v8, s[12:15], 0 offen
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v20, v22
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[36:39], v9, s[12:15], 0 offen
	v_add_lshl_u32 v8, v55, v52, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v21, v23
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[16:19], v8, s[12:15], 0 offen
	v_add_lshl_u32 v9, v55, v70, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v0, v2
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[20:23], v9, s[12:15], 0 offen
	v_add_lshl_u32 v8, v55, v65, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v1, v3
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[0:3], v8, s[12:15], 0 offen
	v_add_lshl_u32 v9, v55, v53, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_permlane32_swap_b32_e32 v4, v6
	v_permlane32_swap_b32_e32 v5, v7
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx4 v[4:7], v9, s[12:15], 0 offen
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
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 312
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_kernarg_preload_length 8
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr 130
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 132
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
	.set .Lgemm.num_vgpr, 130
	.set .Lgemm.num_agpr, 0
	.set .Lgemm.numbered_sgpr, 24
	.set .Lgemm.num_named_barrier, 0
	.set .Lgemm.private_seg_size, 0
	.set .Lgemm.uses_vcc, 1
	.set .Lgemm.uses_flat_scratch, 0
	.set .Lgemm.has_dyn_sized_stack, 0
	.set .Lgemm.has_recursion, 0
	.set .Lgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3048
; TotalNumSgprs: 30
; NumVgprs: 130
; NumAgprs: 0
; TotalNumVgprs: 130
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 16
; NumSGPRsForWavesPerEU: 30
; NumVGPRsForWavesPerEU: 130
; AccumOffset: 132
; Occupancy: 3
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 32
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
      - .offset:         56
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         60
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         68
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         70
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         72
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         74
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         76
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         78
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         120
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         136
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         144
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         152
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         160
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         168
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         176
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
      - .offset:         256
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 312
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     30
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     130
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.50-amd-amdhsa-unknown-gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
