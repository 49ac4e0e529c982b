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
; %bb.11:
	.file	1 "triton_kernels.py"
	.loc	1 10 0 prologue_end             ; triton_kernels.py:10:0
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.12:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	v_and_b32_e32 v64, 0x3ff, v0
	s_load_dword s19, s[4:5], 0x20
.Ltmp1:
	.loc	1 24 13 is_stmt 1               ; triton_kernels.py:24:13
	v_readfirstlane_b32 s0, v64
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_bfe_u32 s18, s0, 0x20006
	.loc	1 12 38                         ; triton_kernels.py:12:38
	s_ashr_i32 s0, s15, 31
	s_lshr_b32 s0, s0, 25
	s_add_i32 s0, s15, s0
	s_ashr_i32 s0, s0, 7
	.loc	1 15 25                         ; triton_kernels.py:15:25
	s_lshl_b32 s5, s0, 2
	.loc	1 15 16 is_stmt 0               ; triton_kernels.py:15:16
	s_abs_i32 s6, s5
	v_cvt_f32_u32_e32 v1, s6
	.loc	1 14 28 is_stmt 1               ; triton_kernels.py:14:28
	s_ashr_i32 s3, s14, 31
	s_lshr_b32 s3, s3, 25
	s_add_i32 s14, s14, s3
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s3, s14, 7
	.loc	1 14 53 is_stmt 0               ; triton_kernels.py:14:53
	s_ashr_i32 s1, s16, 31
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_mul_i32 s3, s0, s3
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s1, s1, 29
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_ashr_i32 s4, s3, 31
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_cvt_u32_f32_e32 v1, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_add_i32 s1, s16, s1
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_lshr_b32 s4, s4, 29
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s2, s1, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_and_b32 s1, s1, -8
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s3, s3, s4
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_sub_i32 s1, s16, s1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s3, s3, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_mul_i32 s1, s3, s1
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	s_sub_i32 s3, 0, s6
	v_readfirstlane_b32 s4, v1
	s_mul_i32 s3, s3, s4
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_add_i32 s1, s1, s2
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_mul_hi_u32 s3, s4, s3
	s_abs_i32 s2, s1
	s_add_i32 s4, s4, s3
	s_mul_hi_u32 s3, s2, s4
	s_mul_i32 s4, s3, s6
	s_xor_b32 s0, s1, s0
	s_sub_i32 s2, s2, s4
	s_ashr_i32 s0, s0, 31
	s_add_i32 s4, s3, 1
	s_sub_i32 s7, s2, s6
	s_cmp_ge_u32 s2, s6
	s_cselect_b32 s3, s4, s3
	s_cselect_b32 s2, s7, s2
	s_add_i32 s4, s3, 1
	s_cmp_ge_u32 s2, s6
	s_cselect_b32 s2, s4, s3
	s_xor_b32 s2, s2, s0
	s_sub_i32 s0, s2, s0
	.loc	1 15 51 is_stmt 0               ; triton_kernels.py:15:51
	s_ashr_i32 s2, s1, 31
	s_lshr_b32 s2, s2, 30
	s_add_i32 s2, s1, s2
	s_and_b32 s2, s2, 0x1fffffc
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s3, s0, s5
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s2, s1, s2
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s1, s1, s3
	s_ashr_i32 s3, s1, 31
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_lshlrev_b32_e32 v2, 3, v64
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_lshr_b32 s3, s3, 30
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_lshl_b32 s4, s0, 9
	s_lshl_b32 s0, s2, 7
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_and_b32_e32 v3, 64, v2
	v_and_b32_e32 v1, 16, v0
	v_and_b32_e32 v65, 32, v0
	.loc	1 15 65 is_stmt 1               ; triton_kernels.py:15:65
	s_add_i32 s1, s1, s3
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s4, s4, s0
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	s_lshl_b32 s0, s18, 6
	v_lshrrev_b32_e32 v66, 1, v65
	v_lshl_or_b32 v0, v1, 1, v3
	v_or3_b32 v3, v0, v66, s18
	s_and_b32 s6, s0, 0x80
	s_and_b32 s7, s0, 64
	.loc	1 18 49                         ; triton_kernels.py:18:49
	s_lshl_b32 s0, s1, 5
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v0, 56, v2
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 4, v3
	v_or_b32_e32 v6, 8, v3
	v_or_b32_e32 v8, 12, v3
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_and_b32 s5, s0, 0xffffff80
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s14, s4, s19
	v_mad_u64_u32 v[2:3], s[0:1], v3, s19, v[0:1]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_gt_i32 s19, 63
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v69, s14, v2
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v3, 1, v69
	v_bfrev_b32_e32 v10, 1
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cselect_b64 s[0:1], -1, 0
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[4:5], s[2:3], v4, s19, v[0:1]
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	s_mulk_i32 s18, 0x410
	s_mov_b64 s[20:21], s[10:11]
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_mad_u64_u32 v[6:7], s[2:3], v6, s19, v[0:1]
	v_mad_u64_u32 v[8:9], s[2:3], v8, s19, v[0:1]
	v_add_u32_e32 v70, s14, v4
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_and_b32 s9, s9, 0xffff
	s_mov_b32 s11, 0x27000
	s_mov_b32 s10, 0x7ffffffe
	v_cndmask_b32_e64 v0, v10, v3, s[0:1]
	s_mov_b32 m0, s18
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v71, s14, v6
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v0, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v70
	s_add_i32 m0, s18, 0x1040
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	buffer_load_dwordx4 v0, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v71
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v72, s14, v8
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_add_i32 m0, s18, 0x2080
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	buffer_load_dwordx4 v0, s[8:11], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v72
	.loc	1 24 21 is_stmt 1               ; triton_kernels.py:24:21
	s_mul_i32 s2, s5, s19
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_add_i32 m0, s18, 0x30c0
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v73, s2, v2
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v0, s[8:11], 0 offen lds
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v0, 1, v73
	.loc	1 24 21 is_stmt 0               ; triton_kernels.py:24:21
	v_add_u32_e32 v74, s2, v4
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s22, s10
	s_mov_b32 s23, s11
	s_add_i32 m0, s18, 0xc2f0
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	; asyncmark
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v74
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v75, s2, v6
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 m0, s18, 0xd330
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v75
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v76, s2, v8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 m0, s18, 0xe370
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_lshlrev_b32_e32 v0, 1, v76
	s_add_i32 m0, s18, 0xf3b0
	v_cndmask_b32_e64 v0, v10, v0, s[0:1]
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cmpk_gt_i32 s19, 0x7f
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v0, 64, v2
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	v_add_lshl_u32 v2, v0, s14, 1
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cselect_b64 vcc, -1, 0
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v3, 64, v4
	.loc	1 23 13 is_stmt 0               ; triton_kernels.py:23:13
	s_add_i32 m0, s18, 0x4100
	v_cndmask_b32_e32 v2, v10, v2, vcc
	; asyncmark
	buffer_load_dwordx4 v2, s[8:11], 0 offen lds
	v_add_lshl_u32 v2, v3, s14, 1
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v4, 64, v6
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_add_i32 m0, s18, 0x5140
	v_cndmask_b32_e32 v2, v10, v2, vcc
	buffer_load_dwordx4 v2, s[8:11], 0 offen lds
	v_add_lshl_u32 v2, v4, s14, 1
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v5, 64, v8
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_add_i32 m0, s18, 0x6180
	v_cndmask_b32_e32 v2, v10, v2, vcc
	buffer_load_dwordx4 v2, s[8:11], 0 offen lds
	v_add_lshl_u32 v2, v5, s14, 1
	s_add_i32 m0, s18, 0x71c0
	v_cndmask_b32_e32 v2, v10, v2, vcc
	.loc	1 24 13 is_stmt 1               ; triton_kernels.py:24:13
	v_add_lshl_u32 v0, v0, s2, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v2, s[8:11], 0 offen lds
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 m0, s18, 0x103f0
	v_cndmask_b32_e32 v0, v10, v0, vcc
	; asyncmark
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_add_lshl_u32 v0, v3, s2, 1
	s_add_i32 m0, s18, 0x11430
	v_cndmask_b32_e32 v0, v10, v0, vcc
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_add_lshl_u32 v0, v4, s2, 1
	s_add_i32 m0, s18, 0x12470
	v_cndmask_b32_e32 v0, v10, v0, vcc
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	v_add_lshl_u32 v0, v5, s2, 1
	s_add_i32 m0, s18, 0x134b0
	v_cndmask_b32_e32 v0, v10, v0, vcc
	buffer_load_dwordx4 v0, s[20:23], 0 offen lds
	s_mov_b32 s14, 0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmpk_gt_i32 s19, 0xbf
	v_lshlrev_b32_e32 v0, 10, v64
	; asyncmark
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.._crit_edge_crit_edge
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_and_b32_e32 v2, 0x3c00, v0
	s_lshl_b32 s16, s6, 1
	v_lshl_or_b32 v67, v1, 5, v2
	v_lshrrev_b32_e32 v68, 6, v2
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_lshl_b32 s17, s7, 2
	s_mov_b64 s[2:3], 0
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s2, 1, 0
	s_cmp_lg_u32 s2, 1
	s_cbranch_scc0 .LBB0_4
.LBB0_2:
	.loc	1 0 13 is_stmt 0                ; triton_kernels.py:0:13
	v_mov_b32_e32 v15, 0
	s_movk_i32 s3, 0x4100
	s_mov_b32 s26, 0xc2f0
	s_mov_b32 s2, 0x103f0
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
	s_branch .LBB0_6
.LBB0_3:
	s_mov_b64 s[2:3], -1
                                        ; implicit-def: $sgpr16
                                        ; implicit-def: $vgpr67
                                        ; implicit-def: $vgpr68
                                        ; implicit-def: $sgpr17
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s2, 1, 0
	s_cmp_lg_u32 s2, 1
	s_cbranch_scc1 .LBB0_2
.LBB0_4:                                ; %.lr.ph
	.loc	1 22 20 is_stmt 1               ; triton_kernels.py:22:20
	s_lshr_b32 s19, s19, 6
	v_and_b32_e32 v0, 0x3c00, v0
	v_mov_b32_e32 v48, 0
	s_mov_b32 s25, 1
	s_lshl_b32 s16, s6, 1
	v_lshl_or_b32 v67, v1, 5, v0
	v_lshrrev_b32_e32 v68, 6, v0
	s_lshl_b32 s17, s7, 2
	s_movk_i32 s3, 0x4100
	s_mov_b32 s26, 0xc2f0
	s_mov_b32 s2, 0x103f0
	s_add_i32 s19, s19, -3
	s_mov_b32 s24, 64
	s_mov_b32 s22, s10
	s_mov_b32 s23, s11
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
	s_mov_b32 s27, 0
.LBB0_5:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 0 20 is_stmt 0                ; triton_kernels.py:0:20
	s_mov_b32 s28, s14
	s_mov_b32 s14, s3
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s24, s24, 64
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s3, s25, 1
	s_cmp_lt_i32 s3, 3
	s_cselect_b32 s25, s3, 0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_lshl_b32 s3, s25, 13
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add3_u32 v86, s26, v67, v66
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_lshr_b32 s26, s3, 6
	s_add_i32 s26, s26, s3
	s_lshl1_add_u32 s3, s26, 0
	s_add_i32 s26, s3, s18
	v_add_lshl_u32 v77, s24, v69, 1
	s_mov_b32 m0, s26
	; wait_asyncmark(2)
	s_waitcnt vmcnt(8)
	s_barrier
	v_add_lshl_u32 v78, s24, v70, 1
	buffer_load_dwordx4 v77, s[8:11], 0 offen lds
	s_add_i32 m0, s26, 0x1040
	v_add_lshl_u32 v79, s24, v71, 1
	buffer_load_dwordx4 v78, s[8:11], 0 offen lds
	s_add_i32 m0, s26, 0x2080
	v_add_lshl_u32 v80, s24, v72, 1
	buffer_load_dwordx4 v79, s[8:11], 0 offen lds
	s_add_i32 m0, s26, 0x30c0
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v82, s24, v73, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v80, s[8:11], 0 offen lds
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 m0, s26, 0xc2f0
	v_add_lshl_u32 v83, s24, v74, 1
	; asyncmark
	buffer_load_dwordx4 v82, s[20:23], 0 offen lds
	s_add_i32 m0, s26, 0xd330
	v_add_lshl_u32 v84, s24, v75, 1
	buffer_load_dwordx4 v83, s[20:23], 0 offen lds
	s_add_i32 m0, s26, 0xe370
	v_add_lshl_u32 v85, s24, v76, 1
	buffer_load_dwordx4 v84, s[20:23], 0 offen lds
	s_add_i32 m0, s26, 0xf3b0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add3_u32 v81, s28, v67, v66
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v85, s[20:23], 0 offen lds
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add3_u32 v81, v81, s16, v68
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add3_u32 v86, v86, s17, v68
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[88:91], v81
	ds_read_b128 v[92:95], v81 offset:32
	ds_read_b128 v[96:99], v81 offset:64
	ds_read_b128 v[100:103], v81 offset:96
	ds_read_b128 v[104:107], v81 offset:128
	ds_read_b128 v[108:111], v81 offset:160
	ds_read_b128 v[112:115], v81 offset:192
	ds_read_b128 v[78:81], v81 offset:224
	; asyncmark
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v86
	ds_read_b128 v[116:119], v86 offset:128
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_f16 v[48:63], v[82:85], v[88:91], v[48:63]
	s_mov_b32 s26, s2
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s28, s27, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_add_i32 s2, s3, 0xc2f0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_lg_u32 s27, s19
	s_mov_b32 s27, s28
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[116:119], v[88:91], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[88:91], v86 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[16:31], v[82:85], v[104:107], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v86 offset:32
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[116:119], v[104:107], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[48:63], v[82:85], v[92:95], v[48:63]
	v_mfma_f32_32x32x16_f16 v[32:47], v[88:91], v[92:95], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[82:85], v[108:111], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v86 offset:64
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[88:91], v[108:111], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[88:91], v86 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_f16 v[48:63], v[82:85], v[96:99], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[88:91], v[96:99], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[82:85], v[112:115], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v86 offset:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[88:91], v[112:115], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[86:89], v86 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_f16 v[48:63], v[82:85], v[100:103], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[86:89], v[100:103], v[32:47]
	v_mfma_f32_32x32x16_f16 v[16:31], v[82:85], v[78:81], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[86:89], v[78:81], v[0:15]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_5
.LBB0_6:                                ; %._crit_edge
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_and_b64 s[0:1], s[0:1], exec
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_or3_b32 v69, v66, s16, v67
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_or3_b32 v66, v66, s17, v67
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cselect_b32 s0, 1, 0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v69, v69, v68
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cmp_lg_u32 s0, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v66, v66, v68
	; wait_asyncmark(0)
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(0)
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_8
; %bb.7:
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v67, s26, v66
	ds_read_b128 v[70:73], v67
	ds_read_b128 v[102:105], v67 offset:128
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v68, s14, v69
	ds_read_b128 v[74:77], v68
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[78:81], v67 offset:32
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[82:85], v68 offset:32
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[86:89], v67 offset:64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[90:93], v68 offset:64
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[94:97], v67 offset:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v68 offset:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x16_f16 v[48:63], v[70:73], v[74:77], v[48:63]
	v_mfma_f32_32x32x16_f16 v[32:47], v[102:105], v[74:77], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[74:77], v67 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x16_f16 v[48:63], v[78:81], v[82:85], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[74:77], v[82:85], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v67 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[86:89], v[90:93], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[82:85], v[90:93], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[90:93], v67 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[94:97], v[98:101], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[90:93], v[98:101], v[32:47]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v68 offset:128
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[70:73], v[98:101], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[70:73], v68 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[102:105], v[98:101], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[78:81], v[70:73], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[78:81], v68 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[74:77], v[70:73], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[86:89], v[78:81], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[86:89], v68 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[82:85], v[78:81], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[94:97], v[86:89], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[90:93], v[86:89], v[0:15]
.LBB0_8:                                ; %._crit_edge._crit_edge
	s_and_b64 s[0:1], vcc, exec
	s_cselect_b32 s0, 1, 0
	s_cmp_lg_u32 s0, 1
	; wait_asyncmark(0)
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_barrier
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_cbranch_scc1 .LBB0_10
; %bb.9:
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v66, s2, v66
	ds_read_b128 v[70:73], v66
	ds_read_b128 v[102:105], v66 offset:128
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v67, s3, v69
	ds_read_b128 v[74:77], v67
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[78:81], v66 offset:32
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[82:85], v67 offset:32
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[86:89], v66 offset:64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[90:93], v67 offset:64
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[94:97], v66 offset:96
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v67 offset:96
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x16_f16 v[48:63], v[70:73], v[74:77], v[48:63]
	v_mfma_f32_32x32x16_f16 v[32:47], v[102:105], v[74:77], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[74:77], v66 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x16_f16 v[48:63], v[78:81], v[82:85], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[74:77], v[82:85], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[82:85], v66 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[86:89], v[90:93], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[82:85], v[90:93], v[32:47]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b128 v[90:93], v66 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[48:63], v[94:97], v[98:101], v[48:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[32:47], v[90:93], v[98:101], v[32:47]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[98:101], v67 offset:128
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[70:73], v[98:101], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[68:71], v67 offset:160
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[102:105], v[98:101], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[78:81], v[68:71], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[78:81], v67 offset:192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[74:77], v[68:71], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[86:89], v[78:81], v[16:31]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b128 v[86:89], v67 offset:224
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x16_f16 v[0:15], v[82:85], v[78:81], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_f16 v[16:31], v[94:97], v[86:89], v[16:31]
	v_mfma_f32_32x32x16_f16 v[0:15], v[90:93], v[86:89], v[0:15]
.LBB0_10:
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
		.amdhsa_next_free_vgpr 120
		.amdhsa_next_free_sgpr 29
		.amdhsa_accum_offset 120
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
	.set .Lgemm.num_vgpr, 120
	.set .Lgemm.num_agpr, 0
	.set .Lgemm.numbered_sgpr, 29
	.set .Lgemm.num_named_barrier, 0
	.set .Lgemm.private_seg_size, 0
	.set .Lgemm.uses_vcc, 1
	.set .Lgemm.uses_flat_scratch, 0
	.set .Lgemm.has_dyn_sized_stack, 0
	.set .Lgemm.has_recursion, 0
	.set .Lgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3720
; TotalNumSgprs: 35
; NumVgprs: 120
; NumAgprs: 0
; TotalNumVgprs: 120
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 14
; NumSGPRsForWavesPerEU: 35
; NumVGPRsForWavesPerEU: 120
; AccumOffset: 120
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 29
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
    .sgpr_count:     35
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     120
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.50-amd-amdhsa-unknown-gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
