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
; %bb.6:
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
; %bb.7:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	s_mov_b64 s[12:13], s[2:3]
.Ltmp1:
	.loc	1 12 38 is_stmt 1               ; triton_kernels.py:12:38
	s_ashr_i32 s2, s9, 31
	s_lshr_b32 s2, s2, 25
	s_add_i32 s2, s9, s2
	s_ashr_i32 s2, s2, 7
	.loc	1 15 25                         ; triton_kernels.py:15:25
	s_lshl_b32 s14, s2, 2
	.loc	1 15 16 is_stmt 0               ; triton_kernels.py:15:16
	s_abs_i32 s15, s14
	v_cvt_f32_u32_e32 v1, s15
	.loc	1 14 28 is_stmt 1               ; triton_kernels.py:14:28
	s_ashr_i32 s11, s8, 31
	s_lshr_b32 s11, s11, 25
	s_add_i32 s8, s8, s11
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s8, s8, 7
	.loc	1 14 53 is_stmt 0               ; triton_kernels.py:14:53
	s_ashr_i32 s3, s16, 31
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_mul_i32 s8, s2, s8
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s3, s3, 29
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_ashr_i32 s11, s8, 31
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_cvt_u32_f32_e32 v1, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_add_i32 s3, s16, s3
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_lshr_b32 s11, s11, 29
	s_mov_b64 s[0:1], s[6:7]
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s7, s3, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_and_b32 s3, s3, -8
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s8, s8, s11
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_sub_i32 s3, s16, s3
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s8, s8, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_mul_i32 s3, s8, s3
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	s_sub_i32 s8, 0, s15
	v_readfirstlane_b32 s11, v1
	s_mul_i32 s8, s8, s11
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_add_i32 s3, s3, s7
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_mul_hi_u32 s8, s11, s8
	s_abs_i32 s7, s3
	s_add_i32 s11, s11, s8
	s_mul_hi_u32 s8, s7, s11
	s_mul_i32 s11, s8, s15
	s_xor_b32 s2, s3, s2
	s_sub_i32 s7, s7, s11
	s_ashr_i32 s2, s2, 31
	s_add_i32 s11, s8, 1
	s_sub_i32 s17, s7, s15
	s_cmp_ge_u32 s7, s15
	s_cselect_b32 s8, s11, s8
	s_cselect_b32 s7, s17, s7
	s_add_i32 s11, s8, 1
	s_cmp_ge_u32 s7, s15
	s_cselect_b32 s7, s11, s8
	s_xor_b32 s7, s7, s2
	s_sub_i32 s2, s7, s2
	.loc	1 15 51 is_stmt 0               ; triton_kernels.py:15:51
	s_ashr_i32 s7, s3, 31
	s_lshr_b32 s7, s7, 30
	s_add_i32 s7, s3, s7
	s_and_b32 s7, s7, 0x1fffffc
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s8, s2, s14
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s7, s3, s7
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s3, s3, s8
	s_ashr_i32 s8, s3, 31
	s_lshr_b32 s8, s8, 30
	s_add_i32 s3, s3, s8
	.loc	1 24 13 is_stmt 1               ; triton_kernels.py:24:13
	v_readfirstlane_b32 s6, v0
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_lshl_b32 s2, s2, 9
	s_lshl_b32 s7, s7, 7
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_lshl_b32 s3, s3, 5
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s2, s2, s7
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_and_b32 s8, s6, 0x80
	s_and_b32 s11, s6, 64
	.loc	1 18 49                         ; triton_kernels.py:18:49
	s_and_b32 s3, s3, 0xffffff80
	s_mov_b32 s16, 0
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v64, 31, v0
	.loc	1 22 5 is_stmt 1                ; triton_kernels.py:22:5
	s_cmp_lt_i32 s10, 64
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v65, 32, v0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s6, s6, 0xc0
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_ashr_i32 s7, s10, 31
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_or_b32 v9, v0, 63, s6
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_lshr_b32 s7, s7, 26
	.loc	1 19 33                         ; triton_kernels.py:19:33
	v_lshlrev_b32_e32 v8, 3, v0
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v0, 3, v9
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_add_i32 s7, s10, s7
	.loc	1 19 33                         ; triton_kernels.py:19:33
	v_and_b32_e32 v2, 56, v8
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v3, 0x60, v0
	v_or_b32_e32 v6, 64, v0
	v_or_b32_e32 v4, 32, v0
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_ashr_i32 s17, s7, 6
	v_mad_u64_u32 v[0:1], s[6:7], v0, s10, v[2:3]
	v_mad_u64_u32 v[4:5], s[6:7], v4, s10, v[2:3]
	v_mad_u64_u32 v[6:7], s[6:7], v6, s10, v[2:3]
	v_mad_u64_u32 v[2:3], s[6:7], v3, s10, v[2:3]
	s_mul_i32 s14, s2, s10
	s_mul_i32 s6, s3, s10
	.loc	1 22 5 is_stmt 0                ; triton_kernels.py:22:5
	v_add_u32_e32 v66, s14, v0
	v_add_u32_e32 v70, s6, v0
	v_lshlrev_b32_e32 v0, 4, v9
	v_and_b32_e32 v1, 0x78, v9
	v_xor_b32_e32 v1, v0, v1
	v_and_b32_e32 v0, 0x78, v8
	v_lshrrev_b32_e32 v3, 2, v65
	v_lshl_or_b32 v0, v64, 7, v0
	v_xor_b32_e32 v0, v0, v3
	v_lshl_or_b32 v3, s8, 5, v0
	v_lshl_or_b32 v11, s11, 6, v0
	v_add_u32_e32 v67, s14, v4
	v_add_u32_e32 v68, s14, v6
	v_add_u32_e32 v69, s14, v2
	v_add_u32_e32 v71, s6, v4
	v_add_u32_e32 v72, s6, v6
	v_add_u32_e32 v73, s6, v2
	v_xor_b32_e32 v2, 8, v1
	v_xor_b32_e32 v4, 16, v3
	v_xor_b32_e32 v5, 32, v3
	v_xor_b32_e32 v6, 48, v3
	v_xor_b32_e32 v7, 64, v3
	v_xor_b32_e32 v8, 0x50, v3
	v_xor_b32_e32 v9, 0x60, v3
	v_xor_b32_e32 v10, 0x70, v3
	v_xor_b32_e32 v12, 16, v11
	v_xor_b32_e32 v13, 32, v11
	v_xor_b32_e32 v14, 48, v11
	v_xor_b32_e32 v15, 64, v11
	v_xor_b32_e32 v16, 0x50, v11
	v_xor_b32_e32 v17, 0x60, v11
	v_xor_b32_e32 v18, 0x70, v11
	v_mov_b32_e32 v0, 0
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	s_and_b32 s5, s5, 0xffff
	v_add_u32_e32 v74, 0, v1
	v_add_u32_e32 v75, 0, v2
	v_add_u32_e32 v76, 0, v3
	v_add_u32_e32 v77, 0, v4
	v_add_u32_e32 v78, 0, v5
	v_add_u32_e32 v79, 0, v6
	v_add_u32_e32 v80, 0, v7
	v_add_u32_e32 v81, 0, v8
	v_add_u32_e32 v82, 0, v9
	v_add_u32_e32 v83, 0, v10
	v_add_u32_e32 v84, 0, v11
	v_add_u32_e32 v85, 0, v12
	v_add_u32_e32 v86, 0, v13
	v_add_u32_e32 v87, 0, v14
	v_add_u32_e32 v88, 0, v15
	v_add_u32_e32 v89, 0, v16
	v_add_u32_e32 v90, 0, v17
	v_add_u32_e32 v91, 0, v18
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
	v_mov_b32_e32 v4, v0
	v_mov_b32_e32 v5, v0
	v_mov_b32_e32 v6, v0
	v_mov_b32_e32 v7, v0
	v_mov_b32_e32 v8, v0
	v_mov_b32_e32 v9, v0
	v_mov_b32_e32 v10, v0
	v_mov_b32_e32 v11, v0
	v_mov_b32_e32 v12, v0
	v_mov_b32_e32 v13, v0
	v_mov_b32_e32 v14, v0
	v_mov_b32_e32 v15, v0
	v_mov_b32_e32 v32, v0
	v_mov_b32_e32 v33, v0
	v_mov_b32_e32 v34, v0
	v_mov_b32_e32 v35, v0
	v_mov_b32_e32 v36, v0
	v_mov_b32_e32 v37, v0
	v_mov_b32_e32 v38, v0
	v_mov_b32_e32 v39, v0
	v_mov_b32_e32 v40, v0
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v0
	v_mov_b32_e32 v43, v0
	v_mov_b32_e32 v44, v0
	v_mov_b32_e32 v45, v0
	v_mov_b32_e32 v46, v0
	v_mov_b32_e32 v47, v0
	v_mov_b32_e32 v48, v0
	v_mov_b32_e32 v49, v0
	v_mov_b32_e32 v50, v0
	v_mov_b32_e32 v51, v0
	v_mov_b32_e32 v52, v0
	v_mov_b32_e32 v53, v0
	v_mov_b32_e32 v54, v0
	v_mov_b32_e32 v55, v0
	v_mov_b32_e32 v56, v0
	v_mov_b32_e32 v57, v0
	v_mov_b32_e32 v58, v0
	v_mov_b32_e32 v59, v0
	v_mov_b32_e32 v60, v0
	v_mov_b32_e32 v61, v0
	v_mov_b32_e32 v62, v0
	v_mov_b32_e32 v63, v0
	v_mov_b32_e32 v16, v0
	v_mov_b32_e32 v17, v0
	v_mov_b32_e32 v18, v0
	v_mov_b32_e32 v19, v0
	v_mov_b32_e32 v20, v0
	v_mov_b32_e32 v21, v0
	v_mov_b32_e32 v22, v0
	v_mov_b32_e32 v23, v0
	v_mov_b32_e32 v24, v0
	v_mov_b32_e32 v25, v0
	v_mov_b32_e32 v26, v0
	v_mov_b32_e32 v27, v0
	v_mov_b32_e32 v28, v0
	v_mov_b32_e32 v29, v0
	v_mov_b32_e32 v30, v0
	v_mov_b32_e32 v31, v0
	s_mov_b32 s10, 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	v_add_lshl_u32 v120, s16, v66, 1
	v_add_lshl_u32 v121, s16, v67, 1
	v_add_lshl_u32 v122, s16, v68, 1
	v_add_lshl_u32 v123, s16, v69, 1
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_add_lshl_u32 v124, s16, v70, 1
	v_add_lshl_u32 v125, s16, v71, 1
	v_add_lshl_u32 v126, s16, v72, 1
	v_add_lshl_u32 v127, s16, v73, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[92:95], v120, s[12:15], 0 offen
	buffer_load_dwordx4 v[96:99], v121, s[12:15], 0 offen
	buffer_load_dwordx4 v[100:103], v122, s[12:15], 0 offen
	buffer_load_dwordx4 v[104:107], v123, s[12:15], 0 offen
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[108:111], v124, s[4:7], 0 offen
	buffer_load_dwordx4 v[112:115], v125, s[4:7], 0 offen
	buffer_load_dwordx4 v[116:119], v126, s[4:7], 0 offen
                                        ; kill: killed $vgpr120
                                        ; kill: killed $vgpr124
                                        ; kill: killed $vgpr126
                                        ; kill: killed $vgpr123
                                        ; kill: killed $vgpr125
                                        ; kill: killed $vgpr122
                                        ; kill: killed $vgpr121
	s_nop 0
	buffer_load_dwordx4 v[120:123], v127, s[4:7], 0 offen
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_barrier
	.loc	1 27 9                          ; triton_kernels.py:27:9
	s_add_i32 s16, s16, 64
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s10, s10, 1
	s_cmp_lg_u32 s10, s17
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v74, v[92:93], v[96:97] offset1:8
	ds_write2st64_b64 v75, v[94:95], v[98:99] offset1:8
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v74, v[100:101], v[104:105] offset0:16 offset1:24
	ds_write2st64_b64 v75, v[102:103], v[106:107] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[92:95], v76 offset1:16
	ds_read2st64_b64 v[96:99], v77 offset1:16
	ds_read2st64_b64 v[100:103], v78 offset1:16
	ds_read2st64_b64 v[104:107], v79 offset1:16
	ds_read2st64_b64 v[124:127], v80 offset1:16
	ds_read2st64_b64 v[128:131], v81 offset1:16
	ds_read2st64_b64 v[132:135], v82 offset1:16
	ds_read2st64_b64 v[136:139], v83 offset1:16
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v74, v[108:109], v[112:113] offset1:8
	ds_write2st64_b64 v75, v[110:111], v[114:115] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v74, v[116:117], v[120:121] offset0:16 offset1:24
	ds_write2st64_b64 v75, v[118:119], v[122:123] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[108:111], v84 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[108:109], v[92:93], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[110:111], v[92:93], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[108:109], v[94:95], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[110:111], v[94:95], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v85 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[96:97], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[96:97], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[98:99], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[98:99], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v86 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[100:101], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[100:101], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[102:103], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[102:103], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v87 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[104:105], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[104:105], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[106:107], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[106:107], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v88 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[124:125], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[124:125], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[126:127], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[126:127], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v89 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[128:129], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[128:129], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[130:131], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[130:131], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v90 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[132:133], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[132:133], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[134:135], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[134:135], v[16:31]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read2st64_b64 v[92:95], v91 offset1:16
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[92:93], v[136:137], v[0:15]
	v_mfma_f32_32x32x8_f16 v[32:47], v[94:95], v[136:137], v[32:47]
	v_mfma_f32_32x32x8_f16 v[48:63], v[92:93], v[138:139], v[48:63]
	v_mfma_f32_32x32x8_f16 v[16:31], v[94:95], v[138:139], v[16:31]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %._crit_edge.loopexit
	.loc	1 28 53                         ; triton_kernels.py:28:53
	s_nop 6
	v_cvt_f16_f32_e32 v78, v1
	v_cvt_f16_f32_e32 v80, v2
	v_cvt_f16_f32_e32 v81, v3
	v_cvt_f16_f32_e32 v76, v5
	v_cvt_f16_f32_e32 v82, v6
	v_cvt_f16_f32_e32 v83, v7
	v_cvt_f16_f32_e32 v74, v9
	v_cvt_f16_f32_e32 v84, v10
	v_cvt_f16_f32_e32 v85, v11
	v_cvt_f16_f32_e32 v72, v13
	v_cvt_f16_f32_e32 v86, v14
	v_cvt_f16_f32_e32 v87, v15
	v_cvt_f16_f32_e32 v88, v34
	v_cvt_f16_f32_e32 v89, v35
	v_cvt_f16_f32_e32 v90, v38
	v_cvt_f16_f32_e32 v91, v39
	v_cvt_f16_f32_e32 v67, v40
	v_cvt_f16_f32_e32 v66, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	v_cvt_f16_f32_e32 v41, v44
	v_cvt_f16_f32_e32 v40, v45
	v_cvt_f16_f32_e32 v44, v46
	v_cvt_f16_f32_e32 v45, v47
	v_cvt_f16_f32_e32 v39, v48
	v_cvt_f16_f32_e32 v14, v49
	v_cvt_f16_f32_e32 v15, v50
	v_cvt_f16_f32_e32 v46, v51
	v_cvt_f16_f32_e32 v13, v54
	v_cvt_f16_f32_e32 v47, v55
	v_cvt_f16_f32_e32 v11, v58
	v_cvt_f16_f32_e32 v48, v59
	v_cvt_f16_f32_e32 v9, v62
	v_cvt_f16_f32_e32 v49, v63
	v_cvt_f16_f32_e32 v35, v16
	v_cvt_f16_f32_e32 v6, v17
	v_cvt_f16_f32_e32 v7, v18
	v_cvt_f16_f32_e32 v16, v19
	v_cvt_f16_f32_e32 v5, v22
	v_cvt_f16_f32_e32 v17, v23
	v_cvt_f16_f32_e32 v3, v26
	v_cvt_f16_f32_e32 v1, v30
	v_cvt_f16_f32_e32 v18, v31
	v_cvt_f16_f32_e32 v19, v27
	v_cvt_f16_f32_e32 v79, v0
	v_cvt_f16_f32_e32 v77, v4
	v_cvt_f16_f32_e32 v75, v8
	v_cvt_f16_f32_e32 v73, v12
	v_cvt_f16_f32_e32 v71, v32
	v_cvt_f16_f32_e32 v70, v33
	v_cvt_f16_f32_e32 v69, v36
	v_cvt_f16_f32_e32 v68, v37
	v_cvt_f16_f32_e32 v38, v52
	v_cvt_f16_f32_e32 v12, v53
	v_cvt_f16_f32_e32 v37, v56
	v_cvt_f16_f32_e32 v10, v57
	v_cvt_f16_f32_e32 v36, v60
	v_cvt_f16_f32_e32 v8, v61
	v_cvt_f16_f32_e32 v34, v20
	v_cvt_f16_f32_e32 v4, v21
	v_cvt_f16_f32_e32 v2, v24
	v_cvt_f16_f32_e32 v0, v25
	v_cvt_f16_f32_e32 v33, v28
	v_cvt_f16_f32_e32 v32, v29
	.loc	1 21 13                         ; triton_kernels.py:21:13
	v_pack_b32_f16 v1, v1, v18
	v_pack_b32_f16 v3, v3, v19
	v_pack_b32_f16 v5, v5, v17
	v_pack_b32_f16 v7, v7, v16
	v_pack_b32_f16 v9, v9, v49
	v_pack_b32_f16 v11, v11, v48
	v_pack_b32_f16 v13, v13, v47
	v_pack_b32_f16 v15, v15, v46
	v_pack_b32_f16 v17, v44, v45
	v_pack_b32_f16 v19, v42, v43
	v_pack_b32_f16 v23, v90, v91
	v_pack_b32_f16 v25, v88, v89
	v_pack_b32_f16 v27, v86, v87
	v_pack_b32_f16 v29, v84, v85
	v_pack_b32_f16 v31, v82, v83
	v_pack_b32_f16 v21, v80, v81
	s_branch .LBB0_5
.LBB0_4:
	.loc	1 0 13 is_stmt 0                ; triton_kernels.py:0:13
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v66, 0
	v_mov_b32_e32 v67, 0
	v_mov_b32_e32 v68, 0
	v_mov_b32_e32 v69, 0
	v_mov_b32_e32 v70, 0
	v_mov_b32_e32 v71, 0
	v_mov_b32_e32 v72, 0
	v_mov_b32_e32 v73, 0
	v_mov_b32_e32 v74, 0
	v_mov_b32_e32 v75, 0
	v_mov_b32_e32 v76, 0
	v_mov_b32_e32 v77, 0
	v_mov_b32_e32 v78, 0
	v_mov_b32_e32 v79, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v1, 0
.LBB0_5:                                ; %._crit_edge
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v16, 3, v65
	s_lshr_b32 s4, s11, 1
	v_or_b32_e32 v42, s4, v16
	s_lshr_b32 s4, s8, 2
	v_or_b32_e32 v16, s4, v64
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s2, s2, s9
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v18, 64, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v16, v16, s9
	s_add_i32 s2, s2, s3
	v_mul_lo_u32 v18, v18, s9
	v_add_u32_e32 v50, s2, v16
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	s_mov_b32 s4, 0x5040100
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v49, 8, v42
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v51, s2, v18
	.loc	1 28 5 is_stmt 0                ; triton_kernels.py:28:5
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_perm_b32 v20, v78, v79, s4
	v_add_lshl_u32 v16, v50, v42, 1
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_or_b32_e32 v48, 16, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[20:21], v16, s[0:3], 0 offen
	v_perm_b32 v30, v76, v77, s4
	v_add_lshl_u32 v16, v50, v49, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v47, 24, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[30:31], v16, s[0:3], 0 offen
	v_perm_b32 v28, v74, v75, s4
	v_add_lshl_u32 v16, v50, v48, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v46, 64, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[28:29], v16, s[0:3], 0 offen
	v_perm_b32 v26, v72, v73, s4
	v_add_lshl_u32 v16, v50, v47, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v45, 0x48, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[26:27], v16, s[0:3], 0 offen
	v_perm_b32 v24, v70, v71, s4
	v_add_lshl_u32 v16, v50, v46, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v44, 0x50, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[24:25], v16, s[0:3], 0 offen
	v_perm_b32 v22, v68, v69, s4
	v_add_lshl_u32 v16, v50, v45, 1
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v43, 0x58, v42
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[22:23], v16, s[0:3], 0 offen
	v_perm_b32 v18, v66, v67, s4
	v_add_lshl_u32 v16, v50, v44, 1
	buffer_store_dwordx2 v[18:19], v16, s[0:3], 0 offen
	v_perm_b32 v16, v40, v41, s4
	v_add_lshl_u32 v18, v50, v43, 1
	buffer_store_dwordx2 v[16:17], v18, s[0:3], 0 offen
	v_perm_b32 v14, v14, v39, s4
	v_add_lshl_u32 v16, v51, v42, 1
	buffer_store_dwordx2 v[14:15], v16, s[0:3], 0 offen
	v_perm_b32 v12, v12, v38, s4
	v_add_lshl_u32 v14, v51, v49, 1
	buffer_store_dwordx2 v[12:13], v14, s[0:3], 0 offen
	v_perm_b32 v10, v10, v37, s4
	v_add_lshl_u32 v12, v51, v48, 1
	buffer_store_dwordx2 v[10:11], v12, s[0:3], 0 offen
	v_perm_b32 v8, v8, v36, s4
	v_add_lshl_u32 v10, v51, v47, 1
	buffer_store_dwordx2 v[8:9], v10, s[0:3], 0 offen
	v_perm_b32 v6, v6, v35, s4
	v_add_lshl_u32 v8, v51, v46, 1
	buffer_store_dwordx2 v[6:7], v8, s[0:3], 0 offen
	v_perm_b32 v4, v4, v34, s4
	v_add_lshl_u32 v6, v51, v45, 1
	v_perm_b32 v2, v0, v2, s4
	v_add_lshl_u32 v0, v51, v44, 1
	buffer_store_dwordx2 v[4:5], v6, s[0:3], 0 offen
	buffer_store_dwordx2 v[2:3], v0, s[0:3], 0 offen
	v_perm_b32 v0, v32, v33, s4
	v_add_lshl_u32 v2, v51, v43, 1
	buffer_store_dwordx2 v[0:1], v2, s[0:3], 0 offen
	.loc	1 10 1                          ; triton_kernels.py:10:1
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
		.amdhsa_next_free_vgpr 140
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 140
		.amdhsa_reserve_vcc 0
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
	.set .Lgemm.num_vgpr, 140
	.set .Lgemm.num_agpr, 0
	.set .Lgemm.numbered_sgpr, 18
	.set .Lgemm.num_named_barrier, 0
	.set .Lgemm.private_seg_size, 0
	.set .Lgemm.uses_vcc, 0
	.set .Lgemm.uses_flat_scratch, 0
	.set .Lgemm.has_dyn_sized_stack, 0
	.set .Lgemm.has_recursion, 0
	.set .Lgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2980
; TotalNumSgprs: 24
; NumVgprs: 140
; NumAgprs: 0
; TotalNumVgprs: 140
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 17
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 140
; AccumOffset: 140
; Occupancy: 3
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 34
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
    .vgpr_count:     140
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
