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
; %bb.7:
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
; %bb.8:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	s_mov_b64 s[12:13], s[2:3]
.Ltmp1:
	.loc	1 12 38 is_stmt 1               ; triton_kernels.py:12:38
	s_ashr_i32 s2, s9, 31
	s_mov_b64 s[0:1], s[6:7]
	s_lshr_b32 s2, s2, 25
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s7, s16, 31
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_add_i32 s2, s9, s2
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s7, s7, 29
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_ashr_i32 s2, s2, 7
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
	s_lshr_b32 s14, s14, 25
	s_add_i32 s8, s8, s14
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s8, s8, 7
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
	v_readfirstlane_b32 s3, v0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_xor_b32 s2, s7, s2
	s_sub_i32 s8, s8, s14
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s6, s3, 0xc0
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
	s_and_b32 s8, s8, 0x1fffffc
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s11, s2, s15
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s8, s7, s8
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s7, s7, s11
	s_ashr_i32 s11, s7, 31
	s_lshr_b32 s11, s11, 30
	.loc	1 18 22 is_stmt 1               ; triton_kernels.py:18:22
	s_lshl_b32 s2, s2, 9
	s_lshl_b32 s8, s8, 7
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_and_or_b32 v1, v0, 63, s6
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_lshlrev_b32_e32 v90, 3, v0
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_add_i32 s7, s7, s11
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s2, s2, s8
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v3, 3, v1
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v2, 56, v90
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_and_b32 s8, s3, 0x80
	s_and_b32 s11, s3, 64
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_lshl_b32 s3, s7, 5
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_mul_i32 s14, s2, s10
	v_mad_u64_u32 v[18:19], s[6:7], v3, s10, v[2:3]
	v_add_u32_e32 v92, s14, v18
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 32, v3
	v_or_b32_e32 v5, 64, v3
	v_or_b32_e32 v6, 0x60, v3
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_and_b32 s3, s3, 0xffffff80
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v3, 1, v92
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_gt_i32 s10, 63
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[20:21], s[6:7], v4, s10, v[2:3]
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	v_bfrev_b32_e32 v26, 1
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cselect_b64 vcc, -1, 0
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[22:23], s[6:7], v5, s10, v[2:3]
	v_mad_u64_u32 v[24:25], s[6:7], v6, s10, v[2:3]
	v_add_u32_e32 v93, s14, v20
	v_add_u32_e32 v94, s14, v22
	v_add_u32_e32 v95, s14, v24
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_cndmask_b32_e32 v10, v26, v3, vcc
	v_lshlrev_b32_e32 v2, 1, v93
	.loc	1 24 21 is_stmt 1               ; triton_kernels.py:24:21
	s_mul_i32 s6, s3, s10
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v11, v26, v2, vcc
	buffer_load_dwordx4 v[2:5], v10, s[12:15], 0 offen
	buffer_load_dwordx4 v[6:9], v11, s[12:15], 0 offen
	v_lshlrev_b32_e32 v10, 1, v94
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v96, s6, v18
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v19, v26, v10, vcc
	v_lshlrev_b32_e32 v10, 1, v95
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v97, s6, v20
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v18, 1, v96
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v21, v26, v10, vcc
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v98, s6, v22
	v_add_u32_e32 v99, s6, v24
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_cndmask_b32_e32 v27, v26, v18, vcc
	v_lshlrev_b32_e32 v18, 1, v97
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[10:13], v19, s[12:15], 0 offen
	buffer_load_dwordx4 v[14:17], v21, s[12:15], 0 offen
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_cndmask_b32_e32 v28, v26, v18, vcc
	buffer_load_dwordx4 v[18:21], v27, s[4:7], 0 offen
	buffer_load_dwordx4 v[22:25], v28, s[4:7], 0 offen
	v_lshlrev_b32_e32 v27, 1, v98
	v_cndmask_b32_e32 v34, v26, v27, vcc
	v_lshlrev_b32_e32 v27, 1, v99
	v_cndmask_b32_e32 v35, v26, v27, vcc
	buffer_load_dwordx4 v[26:29], v34, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v35, s[4:7], 0 offen
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v88, 31, v0
	v_and_b32_e32 v89, 32, v0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v0, 4, v1
	v_and_b32_e32 v1, 0x78, v1
	v_xor_b32_e32 v0, v0, v1
	v_add_u32_e32 v100, 0, v0
	v_xor_b32_e32 v0, 8, v0
	s_mov_b32 s16, 0
	v_add_u32_e32 v101, 0, v0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmpk_lt_i32 s10, 0x80
	v_lshrrev_b32_e32 v91, 2, v89
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v100, v[2:3], v[6:7] offset1:8
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v100, v[10:11], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v101, v[4:5], v[8:9] offset1:8
	ds_write2st64_b64 v101, v[12:13], v[16:17] offset0:16 offset1:24
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v100, v[18:19], v[22:23] offset0:32 offset1:40
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v100, v[26:27], v[30:31] offset0:48 offset1:56
	ds_write2st64_b64 v101, v[20:21], v[24:25] offset0:32 offset1:40
	ds_write2st64_b64 v101, v[28:29], v[32:33] offset0:48 offset1:56
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.lr.ph
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_and_b32_e32 v0, 0x78, v90
	v_lshl_or_b32 v0, v88, 7, v0
	v_xor_b32_e32 v0, v0, v91
	v_lshl_or_b32 v1, s8, 5, v0
	v_lshl_or_b32 v0, s11, 6, v0
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_lshr_b32 s10, s10, 6
	v_xor_b32_e32 v2, 16, v1
	v_xor_b32_e32 v3, 32, v1
	v_xor_b32_e32 v4, 48, v1
	v_xor_b32_e32 v5, 64, v1
	v_xor_b32_e32 v6, 0x50, v1
	v_xor_b32_e32 v7, 0x60, v1
	v_xor_b32_e32 v8, 0x70, v1
	v_xor_b32_e32 v9, 16, v0
	v_xor_b32_e32 v10, 32, v0
	v_xor_b32_e32 v11, 48, v0
	v_xor_b32_e32 v12, 64, v0
	v_xor_b32_e32 v13, 0x50, v0
	v_xor_b32_e32 v14, 0x60, v0
	v_xor_b32_e32 v15, 0x70, v0
	v_mov_b32_e32 v32, 0
	s_add_i32 s10, s10, -2
	v_add_u32_e32 v102, 0, v1
	v_add_u32_e32 v103, 0, v2
	v_add_u32_e32 v104, 0, v3
	v_add_u32_e32 v105, 0, v4
	v_add_u32_e32 v106, 0, v5
	v_add_u32_e32 v107, 0, v6
	v_add_u32_e32 v108, 0, v7
	v_add_u32_e32 v109, 0, v8
	v_add_u32_e32 v110, 0, v0
	v_add_u32_e32 v111, 0, v9
	v_add_u32_e32 v112, 0, v10
	v_add_u32_e32 v113, 0, v11
	v_add_u32_e32 v114, 0, v12
	v_add_u32_e32 v115, 0, v13
	v_add_u32_e32 v116, 0, v14
	v_add_u32_e32 v117, 0, v15
	v_mov_b32_e32 v33, v32
	v_mov_b32_e32 v34, v32
	v_mov_b32_e32 v35, v32
	v_mov_b32_e32 v36, v32
	v_mov_b32_e32 v37, v32
	v_mov_b32_e32 v38, v32
	v_mov_b32_e32 v39, v32
	v_mov_b32_e32 v40, v32
	v_mov_b32_e32 v41, v32
	v_mov_b32_e32 v42, v32
	v_mov_b32_e32 v43, v32
	v_mov_b32_e32 v44, v32
	v_mov_b32_e32 v45, v32
	v_mov_b32_e32 v46, v32
	v_mov_b32_e32 v47, v32
	v_mov_b32_e32 v48, v32
	v_mov_b32_e32 v49, v32
	v_mov_b32_e32 v50, v32
	v_mov_b32_e32 v51, v32
	v_mov_b32_e32 v52, v32
	v_mov_b32_e32 v53, v32
	v_mov_b32_e32 v54, v32
	v_mov_b32_e32 v55, v32
	v_mov_b32_e32 v56, v32
	v_mov_b32_e32 v57, v32
	v_mov_b32_e32 v58, v32
	v_mov_b32_e32 v59, v32
	v_mov_b32_e32 v60, v32
	v_mov_b32_e32 v61, v32
	v_mov_b32_e32 v62, v32
	v_mov_b32_e32 v63, v32
	v_mov_b32_e32 v16, v32
	v_mov_b32_e32 v17, v32
	v_mov_b32_e32 v18, v32
	v_mov_b32_e32 v19, v32
	v_mov_b32_e32 v20, v32
	v_mov_b32_e32 v21, v32
	v_mov_b32_e32 v22, v32
	v_mov_b32_e32 v23, v32
	v_mov_b32_e32 v24, v32
	v_mov_b32_e32 v25, v32
	v_mov_b32_e32 v26, v32
	v_mov_b32_e32 v27, v32
	v_mov_b32_e32 v28, v32
	v_mov_b32_e32 v29, v32
	v_mov_b32_e32 v30, v32
	v_mov_b32_e32 v31, v32
	v_mov_b32_e32 v0, v32
	v_mov_b32_e32 v1, v32
	v_mov_b32_e32 v2, v32
	v_mov_b32_e32 v3, v32
	v_mov_b32_e32 v4, v32
	v_mov_b32_e32 v5, v32
	v_mov_b32_e32 v6, v32
	v_mov_b32_e32 v7, v32
	v_mov_b32_e32 v8, v32
	v_mov_b32_e32 v9, v32
	v_mov_b32_e32 v10, v32
	v_mov_b32_e32 v11, v32
	v_mov_b32_e32 v12, v32
	v_mov_b32_e32 v13, v32
	v_mov_b32_e32 v14, v32
	v_mov_b32_e32 v15, v32
	s_mov_b32 s17, 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s17, s17, 64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v80, s17, v92, 1
	v_add_lshl_u32 v81, s17, v93, 1
	v_add_lshl_u32 v82, s17, v94, 1
	v_add_lshl_u32 v83, s17, v95, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_add_lshl_u32 v118, s17, v96, 1
	v_add_lshl_u32 v119, s17, v97, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[64:67], v80, s[12:15], 0 offen
	buffer_load_dwordx4 v[72:75], v81, s[12:15], 0 offen
	buffer_load_dwordx4 v[68:71], v82, s[12:15], 0 offen
	buffer_load_dwordx4 v[76:79], v83, s[12:15], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[80:83], v118, s[4:7], 0 offen
	buffer_load_dwordx4 v[84:87], v119, s[4:7], 0 offen
	ds_read2st64_b64 v[118:121], v110 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v102 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v126, s17, v98, 1
	v_add_lshl_u32 v127, s17, v99, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v111 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v103 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v112 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v104 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v113 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v105 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v114 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v106 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v115 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v107 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v116 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v108 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[118:121], v117 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[122:125], v109 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[118:119], v[122:123], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[120:121], v[122:123], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[118:119], v[124:125], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[120:121], v[124:125], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[118:121], v126, s[4:7], 0 offen
	buffer_load_dwordx4 v[122:125], v127, s[4:7], 0 offen
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s6, s16, 1
	s_cmp_lg_u32 s16, s10
	s_mov_b32 s16, s6
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_barrier
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v100, v[64:65], v[72:73] offset1:8
	ds_write2st64_b64 v101, v[66:67], v[74:75] offset1:8
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v100, v[68:69], v[76:77] offset0:16 offset1:24
	ds_write2st64_b64 v101, v[70:71], v[78:79] offset0:16 offset1:24
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v100, v[80:81], v[84:85] offset0:32 offset1:40
	ds_write2st64_b64 v101, v[82:83], v[86:87] offset0:32 offset1:40
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v100, v[118:119], v[122:123] offset0:48 offset1:56
	ds_write2st64_b64 v101, v[120:121], v[124:125] offset0:48 offset1:56
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_mov_b32_e32 v15, 0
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
.LBB0_4:                                ; %._crit_edge
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s4, 1, 0
	s_cmp_lg_u32 s4, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_6
; %bb.5:
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_and_b32_e32 v64, 0x78, v90
	v_lshl_or_b32 v64, v88, 7, v64
	v_xor_b32_e32 v68, v64, v91
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_lshl_or_b32 v118, s11, 6, v68
	v_add_u32_e32 v64, 0, v118
	ds_read2st64_b64 v[64:67], v64 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshl_or_b32 v119, s8, 5, v68
	v_add_u32_e32 v68, 0, v119
	ds_read2st64_b64 v[68:71], v68 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v72, v118, 16, 0
	ds_read2st64_b64 v[72:75], v72 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v76, v119, 16, 0
	ds_read2st64_b64 v[76:79], v76 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v80, v118, 32, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[32:47], v[64:65], v[68:69], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[80:83], v80 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v84, v119, 32, 0
	ds_read2st64_b64 v[84:87], v84 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v90, v118, 48, 0
	ds_read2st64_b64 v[90:93], v90 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v94, v119, 48, 0
	ds_read2st64_b64 v[94:97], v94 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[48:63], v[66:67], v[68:69], v[48:63]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v98, v118, 64, 0
	ds_read2st64_b64 v[98:101], v98 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v102, v119, 64, 0
	ds_read2st64_b64 v[102:105], v102 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v106, 0x50, v118
	v_add_u32_e32 v106, 0, v106
	ds_read2st64_b64 v[106:109], v106 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[16:31], v[64:65], v[70:71], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v110, 0x50, v119
	v_add_u32_e32 v110, 0, v110
	ds_read2st64_b64 v[110:113], v110 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v64, 0x60, v118
	v_add_u32_e32 v64, 0, v64
	ds_read2st64_b64 v[114:117], v64 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v64, 0x60, v119
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[66:67], v[70:71], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v64, 0, v64
	ds_read2st64_b64 v[64:67], v64 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v68, 0x70, v118
	v_add_u32_e32 v68, 0, v68
	ds_read2st64_b64 v[68:71], v68 offset0:32 offset1:48
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v118, 0x70, v119
	v_add_u32_e32 v118, 0, v118
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(11)
	v_mfma_f32_32x32x8_f16 v[32:47], v[72:73], v[76:77], v[32:47]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[118:121], v118 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[48:63], v[74:75], v[76:77], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[72:73], v[78:79], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[74:75], v[78:79], v[0:15]
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8_f16 v[32:47], v[80:81], v[84:85], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[82:83], v[84:85], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[80:81], v[86:87], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[82:83], v[86:87], v[0:15]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8_f16 v[32:47], v[90:91], v[94:95], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[94:95], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[90:91], v[96:97], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[96:97], v[0:15]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[32:47], v[98:99], v[102:103], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[100:101], v[102:103], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[98:99], v[104:105], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[100:101], v[104:105], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8_f16 v[32:47], v[106:107], v[110:111], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[108:109], v[110:111], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[106:107], v[112:113], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[108:109], v[112:113], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[32:47], v[114:115], v[64:65], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[116:117], v[64:65], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[114:115], v[66:67], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[116:117], v[66:67], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[32:47], v[68:69], v[118:119], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[70:71], v[118:119], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[68:69], v[120:121], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[70:71], v[120:121], v[0:15]
.LBB0_6:                                ; %._crit_edge._crit_edge
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v64, 3, v89
	s_lshr_b32 s4, s11, 1
	v_or_b32_e32 v64, s4, v64
	s_lshr_b32 s4, s8, 2
	.loc	1 28 53                         ; triton_kernels.py:28:53
	s_nop 3
	v_cvt_f16_f32_e32 v32, v32
	v_cvt_f16_f32_e32 v33, v33
	v_cvt_f16_f32_e32 v34, v34
	v_cvt_f16_f32_e32 v35, v35
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v72, s4, v88
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s2, s2, s9
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v73, 64, v72
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v72, v72, s9
	s_add_i32 s2, s2, s3
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v73, v73, s9
	v_add_u32_e32 v72, s2, v72
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v71, 8, v64
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v73, s2, v73
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	v_cvt_f16_f32_e32 v74, v0
	v_cvt_f16_f32_e32 v75, v1
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_pack_b32_f16 v1, v34, v35
	v_pack_b32_f16 v0, v32, v33
	v_add_lshl_u32 v32, v72, v64, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v70, 16, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v38, v39
	v_pack_b32_f16 v0, v36, v37
	v_add_lshl_u32 v32, v72, v71, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v69, 24, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v42, v43
	v_pack_b32_f16 v0, v40, v41
	v_add_lshl_u32 v32, v72, v70, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v68, 64, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v46, v47
	v_pack_b32_f16 v0, v44, v45
	v_add_lshl_u32 v32, v72, v69, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v67, 0x48, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v16, v16
	v_cvt_f16_f32_e32 v17, v17
	v_cvt_f16_f32_e32 v18, v18
	v_cvt_f16_f32_e32 v19, v19
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v50, v51
	v_pack_b32_f16 v0, v48, v49
	v_add_lshl_u32 v32, v72, v68, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v66, 0x50, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	v_cvt_f16_f32_e32 v23, v23
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v52, v53
	v_add_lshl_u32 v32, v72, v67, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v65, 0x58, v64
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v58, v59
	v_pack_b32_f16 v0, v56, v57
	v_add_lshl_u32 v32, v72, v66, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v62, v63
	v_pack_b32_f16 v0, v60, v61
	v_add_lshl_u32 v32, v72, v65, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v2, v2
	v_cvt_f16_f32_e32 v3, v3
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v18, v19
	v_pack_b32_f16 v0, v16, v17
	v_add_lshl_u32 v16, v73, v64, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v6, v6
	v_cvt_f16_f32_e32 v7, v7
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v22, v23
	v_pack_b32_f16 v0, v20, v21
	v_add_lshl_u32 v16, v73, v71, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v10, v10
	v_cvt_f16_f32_e32 v11, v11
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v26, v27
	v_pack_b32_f16 v0, v24, v25
	v_add_lshl_u32 v16, v73, v70, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v30, v31
	v_pack_b32_f16 v0, v28, v29
	v_add_lshl_u32 v16, v73, v69, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v2, v3
	v_pack_b32_f16 v0, v74, v75
	v_add_lshl_u32 v2, v73, v68, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v6, v7
	v_pack_b32_f16 v0, v4, v5
	v_add_lshl_u32 v2, v73, v67, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v10, v11
	v_pack_b32_f16 v0, v8, v9
	v_add_lshl_u32 v2, v73, v66, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_add_lshl_u32 v2, v73, v65, 1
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
		.amdhsa_private_segment_fixed_size 0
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
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 128
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 128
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
	.set .Lgemm.num_vgpr, 128
	.set .Lgemm.num_agpr, 0
	.set .Lgemm.numbered_sgpr, 18
	.set .Lgemm.num_named_barrier, 0
	.set .Lgemm.private_seg_size, 0
	.set .Lgemm.uses_vcc, 1
	.set .Lgemm.uses_flat_scratch, 0
	.set .Lgemm.has_dyn_sized_stack, 0
	.set .Lgemm.has_recursion, 0
	.set .Lgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3860
; TotalNumSgprs: 24
; NumVgprs: 128
; NumAgprs: 0
; TotalNumVgprs: 128
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 128
; AccumOffset: 128
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 31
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 56
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
