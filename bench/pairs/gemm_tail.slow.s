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
; %bb.8:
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
; %bb.9:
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
	v_readfirstlane_b32 s3, v0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_xor_b32 s2, s7, s2
	s_sub_i32 s8, s8, s14
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s6, s3, 0x1c0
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
	.loc	1 18 22 is_stmt 1               ; triton_kernels.py:18:22
	s_lshl_b32 s2, s2, 10
	s_lshl_b32 s8, s8, 8
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_and_or_b32 v1, v0, 63, s6
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_lshlrev_b32_e32 v255, 3, v0
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_add_i32 s7, s7, s11
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s2, s2, s8
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v3, 3, v1
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v2, 56, v255
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_and_b32 s8, s3, 0x100
	s_and_b32 s11, s3, 0xc0
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_lshl_b32 s3, s7, 6
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_mul_i32 s14, s2, s10
	v_mad_u64_u32 v[18:19], s[6:7], v3, s10, v[2:3]
	v_add_u32_e32 v227, s14, v18
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 64, v3
	v_or_b32_e32 v5, 0x80, v3
	v_or_b32_e32 v6, 0xc0, v3
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_and_b32 s3, s3, 0xffffff00
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v3, 1, v227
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
	v_add_u32_e32 v228, s14, v20
	v_add_u32_e32 v229, s14, v22
	v_add_u32_e32 v230, s14, v24
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_cndmask_b32_e32 v10, v26, v3, vcc
	v_lshlrev_b32_e32 v2, 1, v228
	.loc	1 24 21 is_stmt 1               ; triton_kernels.py:24:21
	s_mul_i32 s6, s3, s10
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v11, v26, v2, vcc
	buffer_load_dwordx4 v[2:5], v10, s[12:15], 0 offen
	buffer_load_dwordx4 v[6:9], v11, s[12:15], 0 offen
	v_lshlrev_b32_e32 v10, 1, v229
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v231, s6, v18
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v19, v26, v10, vcc
	v_lshlrev_b32_e32 v10, 1, v230
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v232, s6, v20
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v18, 1, v231
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_cndmask_b32_e32 v21, v26, v10, vcc
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v233, s6, v22
	v_add_u32_e32 v234, s6, v24
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_cndmask_b32_e32 v27, v26, v18, vcc
	v_lshlrev_b32_e32 v18, 1, v232
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[10:13], v19, s[12:15], 0 offen
	buffer_load_dwordx4 v[14:17], v21, s[12:15], 0 offen
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_cndmask_b32_e32 v28, v26, v18, vcc
	buffer_load_dwordx4 v[18:21], v27, s[4:7], 0 offen
	buffer_load_dwordx4 v[22:25], v28, s[4:7], 0 offen
	v_lshlrev_b32_e32 v27, 1, v233
	v_cndmask_b32_e32 v34, v26, v27, vcc
	v_lshlrev_b32_e32 v27, 1, v234
	v_cndmask_b32_e32 v35, v26, v27, vcc
	buffer_load_dwordx4 v[26:29], v34, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v35, s[4:7], 0 offen
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v253, 31, v0
	v_and_b32_e32 v254, 32, v0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v0, 4, v1
	v_and_b32_e32 v1, 0x78, v1
	v_xor_b32_e32 v0, v0, v1
	v_add_u32_e32 v235, 0, v0
	v_xor_b32_e32 v0, 8, v0
	s_mov_b32 s16, 0
	v_add_u32_e32 v236, 0, v0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmpk_lt_i32 s10, 0x80
	v_lshlrev_b32_e32 v133, 7, v253
	v_lshrrev_b32_e32 v226, 2, v254
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v235, v[2:3], v[6:7] offset1:16
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v235, v[10:11], v[14:15] offset0:32 offset1:48
	ds_write2st64_b64 v236, v[4:5], v[8:9] offset1:16
	ds_write2st64_b64 v236, v[12:13], v[16:17] offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v235, v[18:19], v[22:23] offset0:64 offset1:80
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v235, v[26:27], v[30:31] offset0:96 offset1:112
	ds_write2st64_b64 v236, v[20:21], v[24:25] offset0:64 offset1:80
	ds_write2st64_b64 v236, v[28:29], v[32:33] offset0:96 offset1:112
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_and_b32_e32 v0, 0x78, v255
	v_or_b32_e32 v1, v133, v0
	v_xor_b32_e32 v1, v1, v226
	s_lshl_b32 s6, s11, 6
	v_xor_b32_e32 v0, v0, v226
	v_lshl_or_b32 v1, s8, 4, v1
	v_or3_b32 v0, s6, v0, v133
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
	v_mov_b32_e32 v96, 0
	s_add_i32 s10, s10, -2
	v_add_u32_e32 v237, 0, v1
	v_add_u32_e32 v238, 0, v2
	v_add_u32_e32 v239, 0, v3
	v_add_u32_e32 v240, 0, v4
	v_add_u32_e32 v241, 0, v5
	v_add_u32_e32 v242, 0, v6
	v_add_u32_e32 v243, 0, v7
	v_add_u32_e32 v244, 0, v8
	v_add_u32_e32 v245, 0, v0
	v_add_u32_e32 v246, 0, v9
	v_add_u32_e32 v247, 0, v10
	v_add_u32_e32 v248, 0, v11
	v_add_u32_e32 v249, 0, v12
	v_add_u32_e32 v250, 0, v13
	v_add_u32_e32 v251, 0, v14
	v_add_u32_e32 v252, 0, v15
	v_mov_b32_e32 v97, v96
	v_mov_b32_e32 v98, v96
	v_mov_b32_e32 v99, v96
	v_mov_b32_e32 v100, v96
	v_mov_b32_e32 v101, v96
	v_mov_b32_e32 v102, v96
	v_mov_b32_e32 v103, v96
	v_mov_b32_e32 v104, v96
	v_mov_b32_e32 v105, v96
	v_mov_b32_e32 v106, v96
	v_mov_b32_e32 v107, v96
	v_mov_b32_e32 v108, v96
	v_mov_b32_e32 v109, v96
	v_mov_b32_e32 v110, v96
	v_mov_b32_e32 v111, v96
	v_mov_b32_e32 v112, v96
	v_mov_b32_e32 v113, v96
	v_mov_b32_e32 v114, v96
	v_mov_b32_e32 v115, v96
	v_mov_b32_e32 v116, v96
	v_mov_b32_e32 v117, v96
	v_mov_b32_e32 v118, v96
	v_mov_b32_e32 v119, v96
	v_mov_b32_e32 v120, v96
	v_mov_b32_e32 v121, v96
	v_mov_b32_e32 v122, v96
	v_mov_b32_e32 v123, v96
	v_mov_b32_e32 v124, v96
	v_mov_b32_e32 v125, v96
	v_mov_b32_e32 v126, v96
	v_mov_b32_e32 v127, v96
	v_mov_b32_e32 v80, v96
	v_mov_b32_e32 v81, v96
	v_mov_b32_e32 v82, v96
	v_mov_b32_e32 v83, v96
	v_mov_b32_e32 v84, v96
	v_mov_b32_e32 v85, v96
	v_mov_b32_e32 v86, v96
	v_mov_b32_e32 v87, v96
	v_mov_b32_e32 v88, v96
	v_mov_b32_e32 v89, v96
	v_mov_b32_e32 v90, v96
	v_mov_b32_e32 v91, v96
	v_mov_b32_e32 v92, v96
	v_mov_b32_e32 v93, v96
	v_mov_b32_e32 v94, v96
	v_mov_b32_e32 v95, v96
	v_mov_b32_e32 v64, v96
	v_mov_b32_e32 v65, v96
	v_mov_b32_e32 v66, v96
	v_mov_b32_e32 v67, v96
	v_mov_b32_e32 v68, v96
	v_mov_b32_e32 v69, v96
	v_mov_b32_e32 v70, v96
	v_mov_b32_e32 v71, v96
	v_mov_b32_e32 v72, v96
	v_mov_b32_e32 v73, v96
	v_mov_b32_e32 v74, v96
	v_mov_b32_e32 v75, v96
	v_mov_b32_e32 v76, v96
	v_mov_b32_e32 v77, v96
	v_mov_b32_e32 v78, v96
	v_mov_b32_e32 v79, v96
	v_mov_b32_e32 v48, v96
	v_mov_b32_e32 v49, v96
	v_mov_b32_e32 v50, v96
	v_mov_b32_e32 v51, v96
	v_mov_b32_e32 v52, v96
	v_mov_b32_e32 v53, v96
	v_mov_b32_e32 v54, v96
	v_mov_b32_e32 v55, v96
	v_mov_b32_e32 v56, v96
	v_mov_b32_e32 v57, v96
	v_mov_b32_e32 v58, v96
	v_mov_b32_e32 v59, v96
	v_mov_b32_e32 v60, v96
	v_mov_b32_e32 v61, v96
	v_mov_b32_e32 v62, v96
	v_mov_b32_e32 v63, v96
	v_mov_b32_e32 v32, v96
	v_mov_b32_e32 v33, v96
	v_mov_b32_e32 v34, v96
	v_mov_b32_e32 v35, v96
	v_mov_b32_e32 v36, v96
	v_mov_b32_e32 v37, v96
	v_mov_b32_e32 v38, v96
	v_mov_b32_e32 v39, v96
	v_mov_b32_e32 v40, v96
	v_mov_b32_e32 v41, v96
	v_mov_b32_e32 v42, v96
	v_mov_b32_e32 v43, v96
	v_mov_b32_e32 v44, v96
	v_mov_b32_e32 v45, v96
	v_mov_b32_e32 v46, v96
	v_mov_b32_e32 v47, v96
	v_mov_b32_e32 v16, v96
	v_mov_b32_e32 v17, v96
	v_mov_b32_e32 v18, v96
	v_mov_b32_e32 v19, v96
	v_mov_b32_e32 v20, v96
	v_mov_b32_e32 v21, v96
	v_mov_b32_e32 v22, v96
	v_mov_b32_e32 v23, v96
	v_mov_b32_e32 v24, v96
	v_mov_b32_e32 v25, v96
	v_mov_b32_e32 v26, v96
	v_mov_b32_e32 v27, v96
	v_mov_b32_e32 v28, v96
	v_mov_b32_e32 v29, v96
	v_mov_b32_e32 v30, v96
	v_mov_b32_e32 v31, v96
	v_mov_b32_e32 v0, v96
	v_mov_b32_e32 v1, v96
	v_mov_b32_e32 v2, v96
	v_mov_b32_e32 v3, v96
	v_mov_b32_e32 v4, v96
	v_mov_b32_e32 v5, v96
	v_mov_b32_e32 v6, v96
	v_mov_b32_e32 v7, v96
	v_mov_b32_e32 v8, v96
	v_mov_b32_e32 v9, v96
	v_mov_b32_e32 v10, v96
	v_mov_b32_e32 v11, v96
	v_mov_b32_e32 v12, v96
	v_mov_b32_e32 v13, v96
	v_mov_b32_e32 v14, v96
	v_mov_b32_e32 v15, v96
	s_mov_b32 s17, 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s17, s17, 64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v128, s17, v227, 1
	v_add_lshl_u32 v132, s17, v228, 1
	v_add_lshl_u32 v133, s17, v229, 1
	v_add_lshl_u32 v140, s17, v230, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_add_lshl_u32 v144, s17, v231, 1
	v_add_lshl_u32 v148, s17, v232, 1
	v_add_lshl_u32 v149, s17, v233, 1
	v_add_lshl_u32 v156, s17, v234, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[128:131], v128, s[12:15], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[136:139], v132, s[12:15], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[132:135], v133, s[12:15], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[140:143], v140, s[12:15], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[144:147], v144, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[152:155], v148, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[148:151], v149, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[156:159], v156, s[4:7], 0 offen
	ds_read2st64_b64 v[212:215], v245 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[220:223], v237 offset1:16
	ds_read2st64_b64 v[216:219], v237 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[160:163], v246 offset0:64 offset1:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[96:111], v[212:213], v[220:221], v[96:111]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[180:183], v238 offset1:16
	ds_read2st64_b64 v[168:171], v238 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[164:167], v247 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[200:203], v239 offset1:16
	ds_read2st64_b64 v[188:191], v239 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[176:179], v248 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[204:207], v240 offset1:16
	ds_read2st64_b64 v[184:187], v240 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[172:175], v249 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[208:211], v241 offset1:16
	ds_read2st64_b64 v[196:199], v241 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[192:195], v250 offset0:64 offset1:96
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s6, s16, 1
	s_cmp_lg_u32 s16, s10
	s_mov_b32 s16, s6
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(13)
	v_mfma_f32_32x32x8_f16 v[48:63], v[212:213], v[216:217], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[212:213], v[218:219], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[214:215], v[218:219], v[0:15]
	v_mfma_f32_32x32x8_f16 v[112:127], v[214:215], v[220:221], v[112:127]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[218:221], v242 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[212:213], v[222:223], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[214:215], v[222:223], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[222:225], v243 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[32:47], v[214:215], v[216:217], v[32:47]
	s_waitcnt lgkmcnt(13)
	v_mfma_f32_32x32x8_f16 v[80:95], v[160:161], v[182:183], v[80:95]
	v_mfma_f32_32x32x8_f16 v[112:127], v[162:163], v[180:181], v[112:127]
	v_mfma_f32_32x32x8_f16 v[64:79], v[162:163], v[182:183], v[64:79]
	s_waitcnt lgkmcnt(12)
	v_mfma_f32_32x32x8_f16 v[32:47], v[162:163], v[168:169], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[160:161], v[180:181], v[96:111]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[180:183], v252 offset0:64 offset1:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[162:163], v[170:171], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[160:161], v[170:171], v[16:31]
	v_mfma_f32_32x32x8_f16 v[48:63], v[160:161], v[168:169], v[48:63]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[160:163], v244 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(12)
	v_mfma_f32_32x32x8_f16 v[80:95], v[164:165], v[202:203], v[80:95]
	v_mfma_f32_32x32x8_f16 v[112:127], v[166:167], v[200:201], v[112:127]
	v_mfma_f32_32x32x8_f16 v[64:79], v[166:167], v[202:203], v[64:79]
	s_waitcnt lgkmcnt(11)
	v_mfma_f32_32x32x8_f16 v[32:47], v[166:167], v[188:189], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[164:165], v[200:201], v[96:111]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[200:203], v243 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[166:167], v[190:191], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[164:165], v[190:191], v[16:31]
	v_mfma_f32_32x32x8_f16 v[48:63], v[164:165], v[188:189], v[48:63]
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8_f16 v[80:95], v[176:177], v[206:207], v[80:95]
	v_mfma_f32_32x32x8_f16 v[112:127], v[178:179], v[204:205], v[112:127]
	v_mfma_f32_32x32x8_f16 v[64:79], v[178:179], v[206:207], v[64:79]
	s_waitcnt lgkmcnt(9)
	v_mfma_f32_32x32x8_f16 v[32:47], v[178:179], v[184:185], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[176:177], v[204:205], v[96:111]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[204:207], v244 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[178:179], v[186:187], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[176:177], v[186:187], v[16:31]
	v_mfma_f32_32x32x8_f16 v[48:63], v[176:177], v[184:185], v[48:63]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8_f16 v[80:95], v[172:173], v[210:211], v[80:95]
	v_mfma_f32_32x32x8_f16 v[112:127], v[174:175], v[208:209], v[112:127]
	v_mfma_f32_32x32x8_f16 v[64:79], v[174:175], v[210:211], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[210:213], v242 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[214:217], v251 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v235, v[128:129], v[136:137] offset1:16
	ds_write2st64_b64 v236, v[130:131], v[138:139] offset1:16
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v235, v[132:133], v[140:141] offset0:32 offset1:48
	ds_write2st64_b64 v236, v[134:135], v[142:143] offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v235, v[144:145], v[152:153] offset0:64 offset1:80
	ds_write2st64_b64 v236, v[146:147], v[154:155] offset0:64 offset1:80
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v235, v[148:149], v[156:157] offset0:96 offset1:112
	ds_write2st64_b64 v236, v[150:151], v[158:159] offset0:96 offset1:112
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[32:47], v[174:175], v[196:197], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[172:173], v[208:209], v[96:111]
	v_mfma_f32_32x32x8_f16 v[0:15], v[174:175], v[198:199], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[172:173], v[198:199], v[16:31]
	v_mfma_f32_32x32x8_f16 v[48:63], v[172:173], v[196:197], v[48:63]
	v_mfma_f32_32x32x8_f16 v[64:79], v[194:195], v[220:221], v[64:79]
	v_mfma_f32_32x32x8_f16 v[32:47], v[194:195], v[210:211], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[192:193], v[218:219], v[96:111]
	v_mfma_f32_32x32x8_f16 v[0:15], v[194:195], v[212:213], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[192:193], v[212:213], v[16:31]
	v_mfma_f32_32x32x8_f16 v[112:127], v[194:195], v[218:219], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[192:193], v[220:221], v[80:95]
	v_mfma_f32_32x32x8_f16 v[48:63], v[192:193], v[210:211], v[48:63]
	v_mfma_f32_32x32x8_f16 v[96:111], v[214:215], v[222:223], v[96:111]
	v_mfma_f32_32x32x8_f16 v[0:15], v[216:217], v[202:203], v[0:15]
	v_mfma_f32_32x32x8_f16 v[16:31], v[214:215], v[202:203], v[16:31]
	v_mfma_f32_32x32x8_f16 v[112:127], v[216:217], v[222:223], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[214:215], v[224:225], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[216:217], v[224:225], v[64:79]
	v_mfma_f32_32x32x8_f16 v[48:63], v[214:215], v[200:201], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[216:217], v[200:201], v[32:47]
	v_mfma_f32_32x32x8_f16 v[96:111], v[180:181], v[204:205], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[182:183], v[204:205], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[180:181], v[206:207], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[182:183], v[206:207], v[64:79]
	v_mfma_f32_32x32x8_f16 v[48:63], v[180:181], v[160:161], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[182:183], v[160:161], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[180:181], v[162:163], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[182:183], v[162:163], v[0:15]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %Flow
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_lshlrev_b32_e32 v133, 7, v253
	s_branch .LBB0_5
.LBB0_4:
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
	v_mov_b32_e32 v79, v15
	v_mov_b32_e32 v78, v15
	v_mov_b32_e32 v77, v15
	v_mov_b32_e32 v76, v15
	v_mov_b32_e32 v75, v15
	v_mov_b32_e32 v74, v15
	v_mov_b32_e32 v73, v15
	v_mov_b32_e32 v72, v15
	v_mov_b32_e32 v71, v15
	v_mov_b32_e32 v70, v15
	v_mov_b32_e32 v69, v15
	v_mov_b32_e32 v68, v15
	v_mov_b32_e32 v67, v15
	v_mov_b32_e32 v66, v15
	v_mov_b32_e32 v65, v15
	v_mov_b32_e32 v64, v15
	v_mov_b32_e32 v95, v15
	v_mov_b32_e32 v94, v15
	v_mov_b32_e32 v93, v15
	v_mov_b32_e32 v92, v15
	v_mov_b32_e32 v91, v15
	v_mov_b32_e32 v90, v15
	v_mov_b32_e32 v89, v15
	v_mov_b32_e32 v88, v15
	v_mov_b32_e32 v87, v15
	v_mov_b32_e32 v86, v15
	v_mov_b32_e32 v85, v15
	v_mov_b32_e32 v84, v15
	v_mov_b32_e32 v83, v15
	v_mov_b32_e32 v82, v15
	v_mov_b32_e32 v81, v15
	v_mov_b32_e32 v80, v15
	v_mov_b32_e32 v127, v15
	v_mov_b32_e32 v126, v15
	v_mov_b32_e32 v125, v15
	v_mov_b32_e32 v124, v15
	v_mov_b32_e32 v123, v15
	v_mov_b32_e32 v122, v15
	v_mov_b32_e32 v121, v15
	v_mov_b32_e32 v120, v15
	v_mov_b32_e32 v119, v15
	v_mov_b32_e32 v118, v15
	v_mov_b32_e32 v117, v15
	v_mov_b32_e32 v116, v15
	v_mov_b32_e32 v115, v15
	v_mov_b32_e32 v114, v15
	v_mov_b32_e32 v113, v15
	v_mov_b32_e32 v112, v15
	v_mov_b32_e32 v111, v15
	v_mov_b32_e32 v110, v15
	v_mov_b32_e32 v109, v15
	v_mov_b32_e32 v108, v15
	v_mov_b32_e32 v107, v15
	v_mov_b32_e32 v106, v15
	v_mov_b32_e32 v105, v15
	v_mov_b32_e32 v104, v15
	v_mov_b32_e32 v103, v15
	v_mov_b32_e32 v102, v15
	v_mov_b32_e32 v101, v15
	v_mov_b32_e32 v100, v15
	v_mov_b32_e32 v99, v15
	v_mov_b32_e32 v98, v15
	v_mov_b32_e32 v97, v15
	v_mov_b32_e32 v96, v15
.LBB0_5:                                ; %._crit_edge
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s4, 1, 0
	s_cmp_lg_u32 s4, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_7
; %bb.6:
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_and_b32_e32 v132, 0x78, v255
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_lshl_b32 s4, s11, 6
	v_xor_b32_e32 v128, v132, v226
	v_or3_b32 v184, s4, v128, v133
	v_add_u32_e32 v128, 0, v184
	ds_read2st64_b64 v[128:131], v128 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_or_b32_e32 v132, v133, v132
	v_xor_b32_e32 v132, v132, v226
	v_lshl_or_b32 v188, s8, 4, v132
	v_add_u32_e32 v192, 0, v188
	ds_read2st64_b64 v[144:147], v192 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v132, v184, 16, 0
	ds_read2st64_b64 v[132:135], v132 offset0:64 offset1:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[96:111], v[128:129], v[144:145], v[96:111]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v193, v188, 16, 0
	ds_read2st64_b64 v[148:151], v193 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v136, v184, 32, 0
	ds_read2st64_b64 v[136:139], v136 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v194, v188, 32, 0
	ds_read2st64_b64 v[152:155], v194 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v140, v184, 48, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[112:127], v[130:131], v[144:145], v[112:127]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[140:143], v140 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v195, v188, 48, 0
	ds_read2st64_b64 v[156:159], v195 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v160, v184, 64, 0
	ds_read2st64_b64 v[160:163], v160 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v196, v188, 64, 0
	ds_read2st64_b64 v[164:167], v196 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[128:129], v[146:147], v[80:95]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v168, 0x50, v184
	v_add_u32_e32 v168, 0, v168
	ds_read2st64_b64 v[168:171], v168 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v172, 0x50, v188
	v_add_u32_e32 v197, 0, v172
	ds_read2st64_b64 v[172:175], v197 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v176, 0x60, v184
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[130:131], v[146:147], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[144:147], v192 offset0:32 offset1:48
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v176, 0, v176
	ds_read2st64_b64 v[176:179], v176 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v180, 0x60, v188
	v_add_u32_e32 v198, 0, v180
	ds_read2st64_b64 v[180:183], v198 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v184, 0x70, v184
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[48:63], v[128:129], v[144:145], v[48:63]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v184, 0, v184
	ds_read2st64_b64 v[184:187], v184 offset0:64 offset1:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v188, 0x70, v188
	v_add_u32_e32 v199, 0, v188
	ds_read2st64_b64 v[188:191], v199 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[32:47], v[130:131], v[144:145], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[128:129], v[146:147], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[130:131], v[146:147], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[132:133], v[148:149], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[134:135], v[148:149], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[132:133], v[150:151], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[134:135], v[150:151], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[148:151], v193 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[132:133], v[148:149], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[134:135], v[148:149], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[132:133], v[150:151], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[134:135], v[150:151], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[136:137], v[152:153], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[138:139], v[152:153], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[136:137], v[154:155], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[138:139], v[154:155], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[152:155], v194 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[136:137], v[152:153], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[138:139], v[152:153], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[136:137], v[154:155], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[138:139], v[154:155], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[140:141], v[156:157], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[142:143], v[156:157], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[140:141], v[158:159], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[142:143], v[158:159], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[156:159], v195 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[140:141], v[156:157], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[142:143], v[156:157], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[140:141], v[158:159], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[142:143], v[158:159], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[160:161], v[164:165], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[162:163], v[164:165], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[160:161], v[166:167], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[162:163], v[166:167], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[164:167], v196 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[160:161], v[164:165], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[162:163], v[164:165], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[160:161], v[166:167], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[162:163], v[166:167], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[168:169], v[172:173], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[170:171], v[172:173], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[168:169], v[174:175], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[170:171], v[174:175], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[172:175], v197 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[168:169], v[172:173], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[170:171], v[172:173], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[168:169], v[174:175], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[170:171], v[174:175], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[176:177], v[180:181], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[178:179], v[180:181], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[176:177], v[182:183], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[178:179], v[182:183], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[180:183], v198 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[176:177], v[180:181], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[178:179], v[180:181], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[176:177], v[182:183], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[178:179], v[182:183], v[0:15]
	v_mfma_f32_32x32x8_f16 v[96:111], v[184:185], v[188:189], v[96:111]
	v_mfma_f32_32x32x8_f16 v[112:127], v[186:187], v[188:189], v[112:127]
	v_mfma_f32_32x32x8_f16 v[80:95], v[184:185], v[190:191], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[186:187], v[190:191], v[64:79]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read2st64_b64 v[188:191], v199 offset0:32 offset1:48
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[48:63], v[184:185], v[188:189], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[186:187], v[188:189], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[184:185], v[190:191], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[186:187], v[190:191], v[0:15]
.LBB0_7:                                ; %._crit_edge._crit_edge
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v128, 3, v254
	s_lshr_b32 s4, s11, 1
	v_or_b32_e32 v128, s4, v128
	s_lshr_b32 s4, s8, 3
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v96, v96
	v_cvt_f16_f32_e32 v97, v97
	v_cvt_f16_f32_e32 v98, v98
	v_cvt_f16_f32_e32 v99, v99
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v136, s4, v253
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s2, s2, s9
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v100, v100
	v_cvt_f16_f32_e32 v101, v101
	v_cvt_f16_f32_e32 v102, v102
	v_cvt_f16_f32_e32 v103, v103
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v137, 0xc0, v136
	v_or_b32_e32 v138, 0x80, v136
	v_or_b32_e32 v139, 64, v136
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v136, v136, s9
	s_add_i32 s2, s2, s3
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v104, v104
	v_cvt_f16_f32_e32 v105, v105
	v_cvt_f16_f32_e32 v106, v106
	v_cvt_f16_f32_e32 v107, v107
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v139, v139, s9
	v_mul_lo_u32 v138, v138, s9
	v_mul_lo_u32 v137, v137, s9
	v_add_u32_e32 v136, s2, v136
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v108, v108
	v_cvt_f16_f32_e32 v109, v109
	v_cvt_f16_f32_e32 v110, v110
	v_cvt_f16_f32_e32 v111, v111
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v135, 8, v128
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v139, s2, v139
	v_add_u32_e32 v138, s2, v138
	v_add_u32_e32 v137, s2, v137
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v112, v112
	v_cvt_f16_f32_e32 v113, v113
	v_cvt_f16_f32_e32 v114, v114
	v_cvt_f16_f32_e32 v115, v115
	v_cvt_f16_f32_e32 v140, v0
	v_cvt_f16_f32_e32 v141, v1
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_pack_b32_f16 v1, v98, v99
	v_pack_b32_f16 v0, v96, v97
	v_add_lshl_u32 v96, v136, v128, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v134, 16, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v116, v116
	v_cvt_f16_f32_e32 v117, v117
	v_cvt_f16_f32_e32 v118, v118
	v_cvt_f16_f32_e32 v119, v119
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v102, v103
	v_pack_b32_f16 v0, v100, v101
	v_add_lshl_u32 v96, v136, v135, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v133, 24, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v120, v120
	v_cvt_f16_f32_e32 v121, v121
	v_cvt_f16_f32_e32 v122, v122
	v_cvt_f16_f32_e32 v123, v123
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v106, v107
	v_pack_b32_f16 v0, v104, v105
	v_add_lshl_u32 v96, v136, v134, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v132, 0x80, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v124, v124
	v_cvt_f16_f32_e32 v125, v125
	v_cvt_f16_f32_e32 v126, v126
	v_cvt_f16_f32_e32 v127, v127
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v110, v111
	v_pack_b32_f16 v0, v108, v109
	v_add_lshl_u32 v96, v136, v133, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v131, 0x88, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v80, v80
	v_cvt_f16_f32_e32 v81, v81
	v_cvt_f16_f32_e32 v82, v82
	v_cvt_f16_f32_e32 v83, v83
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v114, v115
	v_pack_b32_f16 v0, v112, v113
	v_add_lshl_u32 v96, v136, v132, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v130, 0x90, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v84, v84
	v_cvt_f16_f32_e32 v85, v85
	v_cvt_f16_f32_e32 v86, v86
	v_cvt_f16_f32_e32 v87, v87
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v118, v119
	v_pack_b32_f16 v0, v116, v117
	v_add_lshl_u32 v96, v136, v131, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v129, 0x98, v128
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v88, v88
	v_cvt_f16_f32_e32 v89, v89
	v_cvt_f16_f32_e32 v90, v90
	v_cvt_f16_f32_e32 v91, v91
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v122, v123
	v_pack_b32_f16 v0, v120, v121
	v_add_lshl_u32 v96, v136, v130, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v92, v92
	v_cvt_f16_f32_e32 v93, v93
	v_cvt_f16_f32_e32 v94, v94
	v_cvt_f16_f32_e32 v95, v95
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v126, v127
	v_pack_b32_f16 v0, v124, v125
	v_add_lshl_u32 v96, v136, v129, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v64, v64
	v_cvt_f16_f32_e32 v65, v65
	v_cvt_f16_f32_e32 v66, v66
	v_cvt_f16_f32_e32 v67, v67
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v96, s[0:3], 0 offen
	v_pack_b32_f16 v1, v82, v83
	v_pack_b32_f16 v0, v80, v81
	v_add_lshl_u32 v80, v139, v128, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v68, v68
	v_cvt_f16_f32_e32 v69, v69
	v_cvt_f16_f32_e32 v70, v70
	v_cvt_f16_f32_e32 v71, v71
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v80, s[0:3], 0 offen
	v_pack_b32_f16 v1, v86, v87
	v_pack_b32_f16 v0, v84, v85
	v_add_lshl_u32 v80, v139, v135, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v72, v72
	v_cvt_f16_f32_e32 v73, v73
	v_cvt_f16_f32_e32 v74, v74
	v_cvt_f16_f32_e32 v75, v75
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v80, s[0:3], 0 offen
	v_pack_b32_f16 v1, v90, v91
	v_pack_b32_f16 v0, v88, v89
	v_add_lshl_u32 v80, v139, v134, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v76, v76
	v_cvt_f16_f32_e32 v77, v77
	v_cvt_f16_f32_e32 v78, v78
	v_cvt_f16_f32_e32 v79, v79
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v80, s[0:3], 0 offen
	v_pack_b32_f16 v1, v94, v95
	v_pack_b32_f16 v0, v92, v93
	v_add_lshl_u32 v80, v139, v133, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v80, s[0:3], 0 offen
	v_pack_b32_f16 v1, v66, v67
	v_pack_b32_f16 v0, v64, v65
	v_add_lshl_u32 v64, v139, v132, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v64, s[0:3], 0 offen
	v_pack_b32_f16 v1, v70, v71
	v_pack_b32_f16 v0, v68, v69
	v_add_lshl_u32 v64, v139, v131, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v64, s[0:3], 0 offen
	v_pack_b32_f16 v1, v74, v75
	v_pack_b32_f16 v0, v72, v73
	v_add_lshl_u32 v64, v139, v130, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v64, s[0:3], 0 offen
	v_pack_b32_f16 v1, v78, v79
	v_pack_b32_f16 v0, v76, v77
	v_add_lshl_u32 v64, v139, v129, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v32, v32
	v_cvt_f16_f32_e32 v33, v33
	v_cvt_f16_f32_e32 v34, v34
	v_cvt_f16_f32_e32 v35, v35
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v64, s[0:3], 0 offen
	v_pack_b32_f16 v1, v50, v51
	v_pack_b32_f16 v0, v48, v49
	v_add_lshl_u32 v48, v138, v128, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v48, s[0:3], 0 offen
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v52, v53
	v_add_lshl_u32 v48, v138, v135, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v48, s[0:3], 0 offen
	v_pack_b32_f16 v1, v58, v59
	v_pack_b32_f16 v0, v56, v57
	v_add_lshl_u32 v48, v138, v134, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v48, s[0:3], 0 offen
	v_pack_b32_f16 v1, v62, v63
	v_pack_b32_f16 v0, v60, v61
	v_add_lshl_u32 v48, v138, v133, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v16, v16
	v_cvt_f16_f32_e32 v17, v17
	v_cvt_f16_f32_e32 v18, v18
	v_cvt_f16_f32_e32 v19, v19
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v48, s[0:3], 0 offen
	v_pack_b32_f16 v1, v34, v35
	v_pack_b32_f16 v0, v32, v33
	v_add_lshl_u32 v32, v138, v132, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	v_cvt_f16_f32_e32 v23, v23
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v38, v39
	v_pack_b32_f16 v0, v36, v37
	v_add_lshl_u32 v32, v138, v131, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v42, v43
	v_pack_b32_f16 v0, v40, v41
	v_add_lshl_u32 v32, v138, v130, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v46, v47
	v_pack_b32_f16 v0, v44, v45
	v_add_lshl_u32 v32, v138, v129, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v2, v2
	v_cvt_f16_f32_e32 v3, v3
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v32, s[0:3], 0 offen
	v_pack_b32_f16 v1, v18, v19
	v_pack_b32_f16 v0, v16, v17
	v_add_lshl_u32 v16, v137, v128, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v6, v6
	v_cvt_f16_f32_e32 v7, v7
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v22, v23
	v_pack_b32_f16 v0, v20, v21
	v_add_lshl_u32 v16, v137, v135, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v10, v10
	v_cvt_f16_f32_e32 v11, v11
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v26, v27
	v_pack_b32_f16 v0, v24, v25
	v_add_lshl_u32 v16, v137, v134, 1
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v30, v31
	v_pack_b32_f16 v0, v28, v29
	v_add_lshl_u32 v16, v137, v133, 1
	buffer_store_dwordx2 v[0:1], v16, s[0:3], 0 offen
	v_pack_b32_f16 v1, v2, v3
	v_pack_b32_f16 v0, v140, v141
	v_add_lshl_u32 v2, v137, v132, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v6, v7
	v_pack_b32_f16 v0, v4, v5
	v_add_lshl_u32 v2, v137, v131, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v10, v11
	v_pack_b32_f16 v0, v8, v9
	v_add_lshl_u32 v2, v137, v130, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_add_lshl_u32 v2, v137, v129, 1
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
		.amdhsa_next_free_vgpr 256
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
; codeLenInByte = 5880
; TotalNumSgprs: 24
; NumVgprs: 256
; NumAgprs: 0
; TotalNumVgprs: 256
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 31
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 256
; AccumOffset: 256
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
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
    .max_flat_workgroup_size: 512
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     256
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
