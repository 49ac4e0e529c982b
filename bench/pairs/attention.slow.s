	.amdgcn_target "amdgpu9.42-amd-amdhsa-unknown-gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	attention                       ; -- Begin function attention
	.p2align	8
	.type	attention,@function
attention:                              ; @attention
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.6:
	.file	1 "triton_kernels.py"
	.loc	1 32 0 prologue_end             ; triton_kernels.py:32:0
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
	.loc	1 53 17 is_stmt 1               ; triton_kernels.py:53:17
	v_readfirstlane_b32 s2, v0
	.loc	1 58 5                          ; triton_kernels.py:58:5
	s_and_b32 s11, s2, 0xc0
	.loc	1 34 12                         ; triton_kernels.py:34:12
	s_mul_i32 s17, s17, s10
	.loc	1 35 15                         ; triton_kernels.py:35:15
	v_and_b32_e32 v4, 63, v0
	.loc	1 34 12                         ; triton_kernels.py:34:12
	s_lshl_b32 s17, s17, 7
	.loc	1 35 15                         ; triton_kernels.py:35:15
	v_or_b32_e32 v3, s11, v4
	.loc	1 36 78                         ; triton_kernels.py:36:78
	v_and_b32_e32 v1, 15, v0
	.loc	1 37 17                         ; triton_kernels.py:37:17
	s_lshl_b32 s2, s16, 14
	.loc	1 36 78                         ; triton_kernels.py:36:78
	v_lshlrev_b32_e32 v2, 3, v1
	.loc	1 37 17                         ; triton_kernels.py:37:17
	v_lshlrev_b32_e32 v5, 3, v3
	s_add_i32 s16, s17, s2
	s_movk_i32 s2, 0x780
	v_and_or_b32 v195, v5, s2, v2
	.loc	1 37 9 is_stmt 0                ; triton_kernels.py:37:9
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	s_mov_b64 s[0:1], s[6:7]
	.loc	1 37 17                         ; triton_kernels.py:37:17
	v_or_b32_e32 v72, 0x800, v195
	s_add_i32 s6, s16, 0x2000
	.loc	1 37 9                          ; triton_kernels.py:37:9
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s14, s2
	s_mov_b32 s15, s3
	v_add_lshl_u32 v5, v195, s16, 1
	.loc	1 37 17                         ; triton_kernels.py:37:17
	s_add_i32 s7, s16, 0x2800
	s_add_i32 s18, s16, 0x3000
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_add_lshl_u32 v6, v72, s16, 1
	buffer_load_dwordx4 v[8:11], v5, s[12:15], 0 offen
	buffer_load_dwordx4 v[12:15], v6, s[12:15], 0 offen
	v_add_lshl_u32 v5, s6, v195, 1
	.loc	1 37 17                         ; triton_kernels.py:37:17
	v_or_b32_e32 v73, 0x1000, v195
	s_add_i32 s19, s16, 0x3800
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_add_lshl_u32 v6, s7, v195, 1
	buffer_load_dwordx4 v[16:19], v5, s[12:15], 0 offen
	buffer_load_dwordx4 v[20:23], v6, s[12:15], 0 offen
	v_add_lshl_u32 v5, s18, v195, 1
	.loc	1 37 17                         ; triton_kernels.py:37:17
	v_or_b32_e32 v74, 0x1800, v195
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_add_lshl_u32 v6, s19, v195, 1
	buffer_load_dwordx4 v[24:27], v5, s[12:15], 0 offen
	buffer_load_dwordx4 v[28:31], v6, s[12:15], 0 offen
	v_add_lshl_u32 v5, v73, s16, 1
	v_add_lshl_u32 v6, v74, s16, 1
	buffer_load_dwordx4 v[32:35], v5, s[12:15], 0 offen
	buffer_load_dwordx4 v[36:39], v6, s[12:15], 0 offen
	.loc	1 35 15 is_stmt 1               ; triton_kernels.py:35:15
	v_and_b32_e32 v6, 0xf0, v3
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_lshlrev_b32_e32 v7, 4, v3
	v_lshrrev_b32_e32 v5, 1, v6
	v_xor_b32_e32 v7, v5, v7
	v_add_u32_e32 v199, 0, v7
	v_xor_b32_e32 v7, 8, v7
	s_mov_b32 s12, 0
	.loc	1 35 15                         ; triton_kernels.py:35:15
	v_and_b32_e32 v65, 31, v0
	.loc	1 36 78                         ; triton_kernels.py:36:78
	v_and_b32_e32 v66, 32, v0
	.loc	1 43 5                          ; triton_kernels.py:43:5
	s_cmp_lt_i32 s10, 64
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_add_u32_e32 v200, 0, v7
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v199, v[16:17], v[20:21] offset0:32 offset1:40
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v199, v[24:25], v[28:29] offset0:48 offset1:56
	ds_write2st64_b64 v200, v[18:19], v[22:23] offset0:32 offset1:40
	ds_write2st64_b64 v200, v[26:27], v[30:31] offset0:48 offset1:56
	ds_write2st64_b64 v199, v[8:9], v[12:13] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v199, v[32:33], v[36:37] offset0:16 offset1:24
	ds_write2st64_b64 v200, v[10:11], v[14:15] offset1:8
	ds_write2st64_b64 v200, v[34:35], v[38:39] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 43 5                          ; triton_kernels.py:43:5
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	.loc	1 37 9                          ; triton_kernels.py:37:9
	v_lshrrev_b32_e32 v8, 2, v66
	v_lshl_or_b32 v9, s11, 7, v2
	v_lshlrev_b32_e32 v7, 8, v65
	v_xor_b32_e32 v9, v9, v8
	v_or_b32_e32 v9, v9, v7
	v_xor_b32_e32 v10, 0x50, v9
	v_accvgpr_write_b32 a0, v65
	v_accvgpr_write_b32 a1, v66
	v_add_u32_e32 v64, 0, v9
	v_xad_u32 v65, v9, 16, 0
	v_xad_u32 v66, v9, 32, 0
	v_xad_u32 v67, v9, 48, 0
	v_xad_u32 v68, v9, 64, 0
	v_add_u32_e32 v69, 0, v10
	v_xor_b32_e32 v10, 0x60, v9
	v_xor_b32_e32 v9, 0x70, v9
	v_add_u32_e32 v70, 0, v10
	v_add_u32_e32 v71, 0, v9
	.loc	1 43 20                         ; triton_kernels.py:43:20
	s_ashr_i32 s6, s10, 31
	.loc	1 37 9                          ; triton_kernels.py:37:9
	ds_read2_b64 v[96:99], v64 offset1:16
	ds_read2_b64 v[100:103], v65 offset1:16
	ds_read2_b64 v[104:107], v66 offset1:16
	ds_read2_b64 v[108:111], v67 offset1:16
	ds_read2_b64 v[112:115], v68 offset1:16
	ds_read2_b64 v[116:119], v69 offset1:16
	ds_read2_b64 v[120:123], v70 offset1:16
	ds_read2_b64 v[124:127], v71 offset1:16
	.loc	1 43 20                         ; triton_kernels.py:43:20
	s_lshr_b32 s6, s6, 26
	v_lshlrev_b32_e32 v3, 5, v3
	s_add_i32 s10, s10, s6
	v_or_b32_e32 v7, v7, v2
	v_and_b32_e32 v3, 0x1e00, v3
	.loc	1 43 5 is_stmt 0                ; triton_kernels.py:43:5
	s_movk_i32 s6, 0x180
	v_xor_b32_e32 v7, v7, v8
	v_lshl_or_b32 v202, v6, 5, v2
	v_or3_b32 v2, v2, v3, s6
	v_xor_b32_e32 v12, 64, v7
	v_lshlrev_b32_e32 v4, 2, v4
	v_accvgpr_write_b32 a5, v2
	v_and_b32_e32 v2, 14, v0
	v_or_b32_e32 v75, 0x80, v202
	v_xor_b32_e32 v9, 16, v7
	v_xor_b32_e32 v13, 0x50, v7
	v_xor_b32_e32 v201, 0x80, v4
	v_lshlrev_b32_e32 v3, 2, v2
	v_bfe_i32 v4, v0, 0, 1
	s_movk_i32 s6, 0x440
	v_bfe_i32 v0, v0, 4, 1
	v_add_u32_e32 v236, 0, v7
	v_add_u32_e32 v208, 0, v12
	v_accvgpr_write_b32 a6, v75
	v_or_b32_e32 v75, 0x100, v202
	v_xor_b32_e32 v10, 32, v7
	v_xor_b32_e32 v14, 0x60, v7
	v_and_or_b32 v3, v4, s6, v3
	v_and_b32_e32 v0, 0x808, v0
	v_mul_u32_u24_e32 v1, 0x88, v1
	v_add_u32_e32 v237, 0, v9
	v_add_u32_e32 v209, 0, v13
	v_accvgpr_write_b32 a7, v75
	v_add_u32_e32 v75, 0x2000, v236
	v_add_u32_e32 v64, 0x2000, v208
	v_xor_b32_e32 v11, 48, v7
	v_xor_b32_e32 v15, 0x70, v7
	v_xor_b32_e32 v3, v5, v3
	v_xor_b32_e32 v0, v1, v0
	v_add_u32_e32 v238, 0, v10
	v_add_u32_e32 v210, 0, v14
	v_accvgpr_write_b32 a8, v75
	v_add_u32_e32 v75, 0x2000, v237
	v_accvgpr_write_b32 a12, v64
	v_add_u32_e32 v64, 0x2000, v209
	v_lshl_or_b32 v2, v2, 10, v3
	v_xor_b32_e32 v0, v0, v8
	v_add_u32_e32 v203, 0, v11
	v_add_u32_e32 v211, 0, v15
	v_accvgpr_write_b32 a9, v75
	v_add_u32_e32 v75, 0x2000, v238
	v_accvgpr_write_b32 a13, v64
	v_add_u32_e32 v64, 0x2000, v210
	v_xor_b32_e32 v3, 8, v2
	v_xor_b32_e32 v4, 16, v2
	v_xor_b32_e32 v5, 24, v2
	v_xor_b32_e32 v6, 32, v2
	v_xor_b32_e32 v16, 40, v2
	v_xor_b32_e32 v17, 48, v2
	v_xor_b32_e32 v18, 56, v2
	v_xor_b32_e32 v1, 16, v0
	v_xor_b32_e32 v8, 32, v0
	v_xor_b32_e32 v19, 48, v0
	v_xor_b32_e32 v20, 64, v0
	v_xor_b32_e32 v21, 0x50, v0
	v_xor_b32_e32 v22, 0x60, v0
	v_xor_b32_e32 v23, 0x70, v0
	v_mov_b32_e32 v62, 0
	v_accvgpr_write_b32 a10, v75
	v_add_u32_e32 v75, 0x2000, v203
	v_accvgpr_write_b32 a14, v64
	v_add_u32_e32 v64, 0x2000, v211
	.loc	1 43 20                         ; triton_kernels.py:43:20
	s_ashr_i32 s10, s10, 6
	s_and_b32 s5, s5, 0xffff
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s13, 0x5040100
	v_add_u32_e32 v198, 0, v2
	s_mov_b32 s14, 0x7060302
	v_add_u32_e32 v228, 0, v3
	v_add_u32_e32 v229, 0, v4
	v_add_u32_e32 v231, 0, v5
	v_add_u32_e32 v193, 0, v6
	v_add_u32_e32 v194, 0, v16
	v_add_u32_e32 v196, 0, v17
	v_add_u32_e32 v197, 0, v18
	v_add_u32_e32 v220, 0, v0
	v_add_u32_e32 v221, 0, v1
	v_add_u32_e32 v222, 0, v8
	v_add_u32_e32 v223, 0, v19
	v_add_u32_e32 v224, 0, v20
	v_add_u32_e32 v225, 0, v21
	v_add_u32_e32 v226, 0, v22
	v_add_u32_e32 v227, 0, v23
	s_mov_b32 s6, s2
	s_mov_b32 s7, s3
	v_mov_b32_e32 v63, v62
	v_mov_b32_e32 v60, v62
	v_mov_b32_e32 v61, v62
	v_mov_b32_e32 v58, v62
	v_mov_b32_e32 v59, v62
	v_mov_b32_e32 v56, v62
	v_mov_b32_e32 v57, v62
	v_mov_b32_e32 v54, v62
	v_mov_b32_e32 v55, v62
	v_mov_b32_e32 v52, v62
	v_mov_b32_e32 v53, v62
	v_mov_b32_e32 v50, v62
	v_mov_b32_e32 v51, v62
	v_mov_b32_e32 v48, v62
	v_mov_b32_e32 v49, v62
	v_mov_b32_e32 v46, v62
	v_mov_b32_e32 v47, v62
	v_mov_b32_e32 v44, v62
	v_mov_b32_e32 v45, v62
	v_mov_b32_e32 v42, v62
	v_mov_b32_e32 v43, v62
	v_mov_b32_e32 v40, v62
	v_mov_b32_e32 v41, v62
	v_mov_b32_e32 v38, v62
	v_mov_b32_e32 v39, v62
	v_mov_b32_e32 v36, v62
	v_mov_b32_e32 v37, v62
	v_mov_b32_e32 v34, v62
	v_mov_b32_e32 v35, v62
	v_mov_b32_e32 v32, v62
	v_mov_b32_e32 v33, v62
	v_mov_b32_e32 v30, v62
	v_mov_b32_e32 v31, v62
	v_mov_b32_e32 v28, v62
	v_mov_b32_e32 v29, v62
	v_mov_b32_e32 v26, v62
	v_mov_b32_e32 v27, v62
	v_mov_b32_e32 v24, v62
	v_mov_b32_e32 v25, v62
	v_mov_b32_e32 v22, v62
	v_mov_b32_e32 v23, v62
	v_mov_b32_e32 v20, v62
	v_mov_b32_e32 v21, v62
	v_mov_b32_e32 v18, v62
	v_mov_b32_e32 v19, v62
	v_mov_b32_e32 v16, v62
	v_mov_b32_e32 v17, v62
	v_mov_b32_e32 v14, v62
	v_mov_b32_e32 v15, v62
	v_mov_b32_e32 v12, v62
	v_mov_b32_e32 v13, v62
	v_mov_b32_e32 v10, v62
	v_mov_b32_e32 v11, v62
	v_mov_b32_e32 v8, v62
	v_mov_b32_e32 v9, v62
	v_mov_b32_e32 v6, v62
	v_mov_b32_e32 v7, v62
	v_mov_b32_e32 v4, v62
	v_mov_b32_e32 v5, v62
	v_mov_b32_e32 v2, v62
	v_mov_b32_e32 v3, v62
	v_mov_b32_e32 v0, v62
	v_mov_b32_e32 v1, v62
	v_mov_b32_e32 v230, 0
	v_mov_b32_e32 v239, 0xf149f2ca
	v_accvgpr_write_b32 a11, v75
	v_accvgpr_write_b32 a15, v64
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 44 13 is_stmt 1               ; triton_kernels.py:44:13
	v_add_lshl_u32 v64, s17, v195, 1
	v_add_lshl_u32 v68, s17, v72, 1
	v_accvgpr_write_b32 a2, v72
	v_add_lshl_u32 v72, s17, v73, 1
	v_add_lshl_u32 v76, s17, v74, 1
	buffer_load_dwordx4 v[64:67], v64, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[68:71], v68, s[4:7], 0 offen
	v_accvgpr_write_b32 a3, v73
	v_accvgpr_write_b32 a4, v74
	buffer_load_dwordx4 v[72:75], v72, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[76:79], v76, s[4:7], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_accvgpr_read_b32 v80, a6
	.loc	1 53 17                         ; triton_kernels.py:53:17
	v_add_lshl_u32 v164, s17, v80, 1
	v_accvgpr_read_b32 v80, a7
	v_add_lshl_u32 v168, s17, v80, 1
	v_accvgpr_read_b32 v80, a5
	v_add_lshl_u32 v172, s17, v80, 1
	v_add_lshl_u32 v160, s17, v202, 1
	.loc	1 57 9                          ; triton_kernels.py:57:9
	s_addk_i32 s17, 0x2000
	.loc	1 43 5                          ; triton_kernels.py:43:5
	s_add_i32 s12, s12, 1
	s_cmp_lg_u32 s12, s10
	.loc	1 44 13                         ; triton_kernels.py:44:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v199, v[64:65], v[68:69] offset1:8
	ds_write2st64_b64 v200, v[66:67], v[70:71] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v199, v[72:73], v[76:77] offset0:16 offset1:24
	ds_write2st64_b64 v200, v[74:75], v[78:79] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b64 v[128:131], v236 offset1:16
	.loc	1 47 17                         ; triton_kernels.py:47:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[80:95], v[128:129], v[96:97], 0
	v_accvgpr_read_b32 v64, a8
	.loc	1 44 13                         ; triton_kernels.py:44:13
	ds_read2_b64 v[132:135], v64 offset1:16
	ds_read2_b64 v[136:139], v237 offset1:16
	ds_read2_b64 v[240:243], v238 offset1:16
	v_accvgpr_read_b32 v128, a9
	ds_read2_b64 v[140:143], v128 offset1:16
	v_accvgpr_read_b32 v128, a10
	ds_read2_b64 v[144:147], v128 offset1:16
	ds_read2_b64 v[244:247], v203 offset1:16
	.loc	1 47 17                         ; triton_kernels.py:47:17
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8_f16 v[80:95], v[136:137], v[100:101], v[80:95]
	v_accvgpr_read_b32 v128, a11
	.loc	1 44 13                         ; triton_kernels.py:44:13
	ds_read2_b64 v[148:151], v128 offset1:16
	ds_read2_b64 v[248:251], v208 offset1:16
	v_accvgpr_read_b32 v128, a12
	ds_read2_b64 v[152:155], v128 offset1:16
	ds_read2_b64 v[252:255], v209 offset1:16
	v_accvgpr_read_b32 v128, a13
	ds_read2_b64 v[156:159], v128 offset1:16
	ds_read2_b64 v[232:235], v210 offset1:16
	ds_read2_b64 v[216:219], v211 offset1:16
	.loc	1 47 17                         ; triton_kernels.py:47:17
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8_f16 v[80:95], v[240:241], v[104:105], v[80:95]
	v_accvgpr_read_b32 v128, a14
	.loc	1 44 13                         ; triton_kernels.py:44:13
	ds_read2_b64 v[212:215], v128 offset1:16
	v_accvgpr_read_b32 v128, a15
	ds_read2_b64 v[204:207], v128 offset1:16
	.loc	1 53 17                         ; triton_kernels.py:53:17
	buffer_load_dwordx4 v[160:163], v160, s[0:3], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[164:167], v164, s[0:3], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[168:171], v168, s[0:3], 0 offen
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[132:133], v[96:97], 0
	.loc	1 53 17                         ; triton_kernels.py:53:17
	s_waitcnt vmcnt(1)
	v_perm_b32 v132, v164, v160, s13
	.loc	1 47 17                         ; triton_kernels.py:47:17
	s_waitcnt lgkmcnt(9)
	v_mfma_f32_32x32x8_f16 v[80:95], v[244:245], v[108:109], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[140:141], v[100:101], v[64:79]
	s_waitcnt lgkmcnt(7)
	v_mfma_f32_32x32x8_f16 v[80:95], v[248:249], v[112:113], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[144:145], v[104:105], v[64:79]
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8_f16 v[80:95], v[252:253], v[116:117], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[148:149], v[108:109], v[64:79]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[80:95], v[232:233], v[120:121], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[152:153], v[112:113], v[64:79]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[80:95], v[216:217], v[124:125], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[156:157], v[116:117], v[64:79]
	v_mfma_f32_32x32x8_f16 v[80:95], v[130:131], v[98:99], v[80:95]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	buffer_load_dwordx4 v[128:131], v172, s[0:3], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(0)
	v_perm_b32 v133, v128, v168, s13
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[212:213], v[120:121], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_write_b64 v198, v[132:133]
	v_perm_b32 v133, v128, v168, s14
	v_perm_b32 v132, v164, v160, s14
	ds_write_b64 v228, v[132:133] offset:128
	v_perm_b32 v133, v129, v169, s13
	v_perm_b32 v132, v165, v161, s13
	v_perm_b32 v129, v129, v169, s14
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[204:205], v[124:125], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	v_perm_b32 v128, v165, v161, s14
	ds_write_b64 v229, v[132:133] offset:256
	ds_write_b64 v231, v[128:129] offset:384
	v_perm_b32 v129, v130, v170, s13
	v_perm_b32 v128, v166, v162, s13
	ds_write_b64 v193, v[128:129] offset:512
	v_perm_b32 v129, v130, v170, s14
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[134:135], v[98:99], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	v_perm_b32 v128, v166, v162, s14
	ds_write_b64 v194, v[128:129] offset:640
	v_perm_b32 v129, v131, v171, s13
	v_perm_b32 v128, v167, v163, s13
	v_perm_b32 v131, v131, v171, s14
	v_perm_b32 v130, v167, v163, s14
	ds_write_b64 v196, v[128:129] offset:768
	ds_write_b64 v197, v[130:131] offset:896
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[138:139], v[102:103], v[80:95]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[184:187], v220 offset1:8
	ds_read2st64_b64 v[188:191], v221 offset1:8
	ds_read2st64_b64 v[176:179], v222 offset0:16 offset1:24
	ds_read2st64_b64 v[180:183], v223 offset0:16 offset1:24
	ds_read2st64_b64 v[168:171], v222 offset1:8
	ds_read2st64_b64 v[172:175], v223 offset1:8
	ds_read2st64_b64 v[160:163], v220 offset0:16 offset1:24
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[64:79], v[142:143], v[102:103], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[164:167], v221 offset0:16 offset1:24
	ds_read2st64_b64 v[136:139], v227 offset1:8
	ds_read2st64_b64 v[140:143], v225 offset0:16 offset1:24
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[242:243], v[106:107], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[146:147], v[106:107], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[144:147], v224 offset1:8
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[246:247], v[110:111], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[150:151], v[110:111], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[148:151], v226 offset0:16 offset1:24
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[250:251], v[114:115], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[154:155], v[114:115], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[152:155], v225 offset1:8
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[254:255], v[118:119], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[158:159], v[118:119], v[64:79]
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[156:159], v227 offset0:16 offset1:24
	ds_read2st64_b64 v[132:135], v226 offset1:8
	.loc	1 47 17                         ; triton_kernels.py:47:17
	v_mfma_f32_32x32x8_f16 v[80:95], v[234:235], v[122:123], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[214:215], v[122:123], v[64:79]
	v_mfma_f32_32x32x8_f16 v[80:95], v[218:219], v[126:127], v[80:95]
	v_mfma_f32_32x32x8_f16 v[64:79], v[206:207], v[126:127], v[64:79]
.Ltmp2:
	.file	2 "standard.py"
	.loc	2 196 12                        ; standard.py:196:12 @[ standard.py:216:16 @[ triton_kernels.py:48:37 ] ]
	s_nop 9
	v_max_f32_e32 v205, v81, v81
	v_max_f32_e32 v206, v80, v80
	v_max_f32_e32 v205, v206, v205
	v_max3_f32 v206, v83, v84, v85
	v_max3_f32 v207, v89, v90, v91
	v_max3_f32 v212, v92, v93, v94
	v_max3_f32 v214, v86, v87, v88
	v_max3_f32 v205, v205, v82, v206
	v_max3_f32 v213, v95, v64, v65
	v_max3_f32 v128, v66, v67, v68
	v_max3_f32 v129, v69, v70, v71
	v_max3_f32 v130, v72, v73, v74
	v_max3_f32 v131, v75, v76, v77
	v_max3_f32 v206, v207, v212, v213
	v_max3_f32 v192, v128, v129, v130
	v_max3_f32 v204, v131, v78, v79
	v_max3_f32 v205, v205, v214, v206
	v_max3_f32 v192, v205, v192, v204
.Ltmp3:
	.loc	2 216 16                        ; standard.py:216:16 @[ triton_kernels.py:48:37 ]
	ds_bpermute_b32 v204, v201, v192
.Ltmp4:
	.loc	1 53 17                         ; triton_kernels.py:53:17
	ds_read2st64_b64 v[128:131], v224 offset0:16 offset1:24
	.loc	1 48 20                         ; triton_kernels.py:48:20
	s_waitcnt lgkmcnt(1)
	v_max3_f32 v192, v239, v192, v204
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_pk_add_f32 v[80:81], v[80:81], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	v_pk_add_f32 v[82:83], v[82:83], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v204, v80
	v_exp_f32_e32 v205, v81
	v_exp_f32_e32 v82, v82
	v_exp_f32_e32 v83, v83
	.loc	1 50 26 is_stmt 1               ; triton_kernels.py:50:26
	v_sub_f32_e32 v80, v239, v192
	.loc	1 50 18 is_stmt 0               ; triton_kernels.py:50:18
	v_exp_f32_e32 v80, v80
	.loc	1 54 22 is_stmt 1               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v204
	v_cvt_f16_f32_e32 v206, v205
	v_cvt_f16_f32_e32 v207, v82
	v_cvt_f16_f32_e32 v212, v83
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_pk_add_f32 v[84:85], v[84:85], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	v_pk_add_f32 v[86:87], v[86:87], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v84, v84
	v_exp_f32_e32 v85, v85
	.loc	1 54 48 is_stmt 1               ; triton_kernels.py:54:48
	v_pk_mul_f32 v[48:49], v[48:49], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[50:51], v[50:51], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[54:55], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[56:57], v[56:57], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[58:59], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[62:63], v[62:63], v[80:81] op_sel_hi:[1,0]
	.loc	1 54 15 is_stmt 0               ; triton_kernels.py:54:15
	v_pack_b32_f16 v207, v207, v212
	v_pack_b32_f16 v206, v81, v206
	.loc	1 54 48                         ; triton_kernels.py:54:48
	v_pk_mul_f32 v[32:33], v[32:33], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[34:35], v[34:35], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[36:37], v[36:37], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[38:39], v[38:39], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[40:41], v[40:41], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[42:43], v[42:43], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[44:45], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[18:19], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[22:23], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[24:25], v[24:25], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[26:27], v[26:27], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[28:29], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[30:31], v[30:31], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[10:11], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[14:15], v[80:81] op_sel_hi:[1,0]
	.loc	1 49 18 is_stmt 1               ; triton_kernels.py:49:18
	v_exp_f32_e32 v86, v86
	v_exp_f32_e32 v87, v87
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[48:63], v[184:185], v[206:207], v[48:63]
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v84
	v_cvt_f16_f32_e32 v184, v85
	v_cvt_f16_f32_e32 v185, v87
.Ltmp5:
	.loc	2 314 12 is_stmt 1              ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_add_f32_e64 v84, v84, v86
	v_add_f32_e64 v85, v85, v87
	v_pk_add_f32 v[82:83], v[204:205], v[82:83]
.Ltmp6:
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_pack_b32_f16 v184, v81, v184
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v86
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[32:47], v[190:191], v[206:207], v[32:47]
	.loc	1 49 26 is_stmt 1               ; triton_kernels.py:49:26
	v_add_f32_e64 v86, v90, -v192
	v_add_f32_e64 v87, v91, -v192
	v_add_f32_e64 v88, v88, -v192
	v_add_f32_e64 v89, v89, -v192
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v86, v86
	v_exp_f32_e32 v87, v87
	.loc	1 54 15 is_stmt 1               ; triton_kernels.py:54:15
	v_pack_b32_f16 v185, v81, v185
.Ltmp7:
	.loc	2 314 12                        ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_pk_add_f32 v[82:83], v[82:83], v[84:85]
.Ltmp8:
	.loc	1 49 18                         ; triton_kernels.py:49:18
	v_exp_f32_e32 v84, v88
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[16:31], v[176:177], v[206:207], v[16:31]
	.loc	1 49 18                         ; triton_kernels.py:49:18
	v_exp_f32_e32 v85, v89
	.loc	1 54 22                         ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v89, v86
	v_cvt_f16_f32_e32 v90, v87
	v_cvt_f16_f32_e32 v81, v84
	v_cvt_f16_f32_e32 v88, v85
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_pk_add_f32 v[64:65], v[64:65], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_pack_b32_f16 v89, v89, v90
	v_mfma_f32_32x32x8_f16 v[0:15], v[182:183], v[206:207], v[0:15]
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_add_f32_e64 v90, v92, -v192
	v_add_f32_e64 v91, v93, -v192
	v_add_f32_e64 v92, v94, -v192
	v_add_f32_e64 v93, v95, -v192
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_pack_b32_f16 v88, v81, v88
	.loc	1 49 18                         ; triton_kernels.py:49:18
	v_exp_f32_e32 v90, v90
	v_exp_f32_e32 v91, v91
	v_exp_f32_e32 v92, v92
	v_exp_f32_e32 v93, v93
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[48:63], v[188:189], v[184:185], v[48:63]
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v90
	v_cvt_f16_f32_e32 v94, v91
	v_cvt_f16_f32_e32 v95, v92
	v_cvt_f16_f32_e32 v176, v93
	.loc	1 49 26 is_stmt 1               ; triton_kernels.py:49:26
	v_add_f32_e64 v66, v66, -v192
	v_add_f32_e64 v67, v67, -v192
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v64, v64
	v_exp_f32_e32 v65, v65
	.loc	1 54 15 is_stmt 1               ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[32:47], v[186:187], v[184:185], v[32:47]
	.loc	1 49 18                         ; triton_kernels.py:49:18
	v_exp_f32_e32 v66, v66
	v_exp_f32_e32 v67, v67
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_pack_b32_f16 v95, v95, v176
	v_pack_b32_f16 v94, v81, v94
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v64
	v_cvt_f16_f32_e32 v176, v65
	v_cvt_f16_f32_e32 v177, v66
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[16:31], v[180:181], v[184:185], v[16:31]
	.loc	1 49 26 is_stmt 1               ; triton_kernels.py:49:26
	v_add_f32_e64 v68, v68, -v192
	v_add_f32_e64 v69, v69, -v192
	v_add_f32_e64 v70, v70, -v192
	v_add_f32_e64 v71, v71, -v192
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v68, v68
	v_exp_f32_e32 v69, v69
	v_exp_f32_e32 v70, v70
	v_exp_f32_e32 v71, v71
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_pk_add_f32 v[72:73], v[72:73], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 54 15 is_stmt 1               ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[0:15], v[178:179], v[184:185], v[0:15]
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v178, v67
	.loc	1 49 26 is_stmt 1               ; triton_kernels.py:49:26
	v_add_f32_e64 v74, v74, -v192
	v_add_f32_e64 v75, v75, -v192
	.loc	1 49 18 is_stmt 0               ; triton_kernels.py:49:18
	v_exp_f32_e32 v72, v72
	v_exp_f32_e32 v73, v73
	v_exp_f32_e32 v74, v74
	v_exp_f32_e32 v75, v75
	.loc	1 49 26                         ; triton_kernels.py:49:26
	v_pk_add_f32 v[76:77], v[76:77], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 54 15 is_stmt 1               ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[48:63], v[168:169], v[88:89], v[48:63]
	v_pack_b32_f16 v169, v177, v178
	v_pack_b32_f16 v168, v81, v176
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v68
	v_cvt_f16_f32_e32 v176, v69
	v_cvt_f16_f32_e32 v177, v70
	v_cvt_f16_f32_e32 v178, v71
	.loc	1 49 26 is_stmt 1               ; triton_kernels.py:49:26
	v_pk_add_f32 v[78:79], v[78:79], v[192:193] op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[0,1]
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[32:47], v[174:175], v[88:89], v[32:47]
	v_pack_b32_f16 v174, v81, v176
	v_pack_b32_f16 v175, v177, v178
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v81, v72
	v_cvt_f16_f32_e32 v176, v75
	.loc	1 49 18 is_stmt 1               ; triton_kernels.py:49:18
	v_exp_f32_e32 v76, v76
	v_exp_f32_e32 v77, v77
	v_exp_f32_e32 v78, v78
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[16:31], v[160:161], v[88:89], v[16:31]
	.loc	1 54 22 is_stmt 0               ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v160, v73
	v_cvt_f16_f32_e32 v161, v74
	.loc	1 49 18 is_stmt 1               ; triton_kernels.py:49:18
	v_exp_f32_e32 v79, v79
.Ltmp9:
	.loc	2 314 12                        ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_pk_add_f32 v[84:85], v[84:85], v[86:87]
	v_pk_add_f32 v[86:87], v[90:91], v[92:93]
	v_pk_add_f32 v[64:65], v[64:65], v[66:67]
	v_pk_add_f32 v[66:67], v[68:69], v[70:71]
.Ltmp10:
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[0:15], v[166:167], v[88:89], v[0:15]
	v_pack_b32_f16 v89, v161, v176
	v_pack_b32_f16 v88, v81, v160
.Ltmp11:
	.loc	2 314 12                        ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_add_f32_e64 v68, v72, v74
	v_add_f32_e64 v69, v73, v75
	v_add_f32_e64 v70, v76, v78
	v_add_f32_e64 v71, v77, v79
.Ltmp12:
	.loc	1 54 22                         ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v74, v76
	v_cvt_f16_f32_e32 v75, v77
	v_cvt_f16_f32_e32 v76, v78
	.loc	1 54 15 is_stmt 0               ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[48:63], v[172:173], v[94:95], v[48:63]
	.loc	1 54 22                         ; triton_kernels.py:54:22
	v_cvt_f16_f32_e32 v77, v79
.Ltmp13:
	.loc	2 314 12 is_stmt 1              ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_add_f32_e64 v72, v84, v86
	v_add_f32_e64 v73, v85, v87
	v_add_f32_e64 v64, v64, v66
	v_add_f32_e64 v65, v65, v67
	v_pk_add_f32 v[66:67], v[68:69], v[70:71]
	v_pk_add_f32 v[68:69], v[82:83], v[72:73]
	v_pk_add_f32 v[64:65], v[64:65], v[66:67]
	v_accvgpr_read_b32 v73, a3
.Ltmp14:
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[32:47], v[170:171], v[94:95], v[32:47]
.Ltmp15:
	.loc	2 314 12                        ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	v_add_f32_e64 v64, v68, v64
	v_add_f32_e64 v65, v69, v65
	v_accvgpr_read_b32 v72, a2
.Ltmp16:
	.loc	2 287 12                        ; standard.py:287:12 @[ standard.py:314:12 @[ triton_kernels.py:51:32 ] ]
	v_add_f32_e32 v66, v64, v65
.Ltmp17:
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_pack_b32_f16 v65, v76, v77
	v_pack_b32_f16 v64, v74, v75
.Ltmp18:
	.loc	2 314 12                        ; standard.py:314:12 @[ triton_kernels.py:51:32 ]
	ds_bpermute_b32 v67, v201, v66
	v_accvgpr_read_b32 v74, a4
.Ltmp19:
	.loc	1 54 15                         ; triton_kernels.py:54:15
	v_mfma_f32_32x32x8_f16 v[16:31], v[164:165], v[94:95], v[16:31]
	v_mov_b32_e32 v239, v192
	v_mfma_f32_32x32x8_f16 v[0:15], v[162:163], v[94:95], v[0:15]
	v_mfma_f32_32x32x8_f16 v[48:63], v[144:145], v[168:169], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[154:155], v[168:169], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[148:149], v[168:169], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[158:159], v[168:169], v[0:15]
	v_mfma_f32_32x32x8_f16 v[48:63], v[152:153], v[174:175], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[146:147], v[174:175], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[156:157], v[174:175], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[150:151], v[174:175], v[0:15]
	v_mfma_f32_32x32x8_f16 v[48:63], v[132:133], v[88:89], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[138:139], v[88:89], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[16:31], v[128:129], v[88:89], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[142:143], v[88:89], v[0:15]
	v_mfma_f32_32x32x8_f16 v[48:63], v[136:137], v[64:65], v[48:63]
	v_mfma_f32_32x32x8_f16 v[32:47], v[134:135], v[64:65], v[32:47]
	v_mfma_f32_32x32x8_f16 v[16:31], v[140:141], v[64:65], v[16:31]
	v_mfma_f32_32x32x8_f16 v[0:15], v[130:131], v[64:65], v[0:15]
.Ltmp20:
	.loc	2 287 12                        ; standard.py:287:12 @[ standard.py:314:12 @[ triton_kernels.py:51:32 ] ]
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v64, v66, v67
.Ltmp21:
	.loc	1 51 16                         ; triton_kernels.py:51:16
	v_fmac_f32_e32 v64, v230, v80
	v_mov_b32_e32 v230, v64
	.loc	1 43 5                          ; triton_kernels.py:43:5
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %._crit_edge.loopexit
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_accvgpr_read_b32 v65, a0
	v_accvgpr_read_b32 v66, a1
	s_branch .LBB0_5
.LBB0_4:
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v63, 0
	v_mov_b32_e32 v62, 0
	v_mov_b32_e32 v61, 0
	v_mov_b32_e32 v60, 0
	v_mov_b32_e32 v59, 0
	v_mov_b32_e32 v58, 0
	v_mov_b32_e32 v57, 0
	v_mov_b32_e32 v56, 0
	v_mov_b32_e32 v55, 0
	v_mov_b32_e32 v54, 0
	v_mov_b32_e32 v53, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v64, 0
.LBB0_5:                                ; %._crit_edge
	.loc	1 58 26 is_stmt 1               ; triton_kernels.py:58:26
	v_div_scale_f32 v67, s[0:1], v64, v64, v48
	v_rcp_f32_e32 v68, v67
	.loc	1 35 15                         ; triton_kernels.py:35:15
	s_lshr_b32 s2, s11, 1
	.loc	1 36 78                         ; triton_kernels.py:36:78
	v_lshrrev_b32_e32 v66, 3, v66
	.loc	1 35 15                         ; triton_kernels.py:35:15
	v_or_b32_e32 v65, s2, v65
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v69, -v67, v68, 1.0
	v_fmac_f32_e32 v68, v69, v68
	v_div_scale_f32 v69, vcc, v48, v64, v48
	v_mul_f32_e32 v70, v69, v68
	v_fma_f32 v71, -v67, v70, v69
	v_fmac_f32_e32 v70, v71, v68
	v_fma_f32 v67, -v67, v70, v69
	v_div_scale_f32 v69, s[0:1], v64, v64, v49
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v68, v70
	v_div_fixup_f32 v48, v67, v64, v48
	.loc	1 58 25 is_stmt 0               ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v48, v48
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v49, v64, v49
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v50
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v49, v67, v64, v49
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v49, v49
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v50, v64, v50
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v51
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v50, v67, v64, v50
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v50, v50
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v51, v64, v51
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v52
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v51, v67, v64, v51
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v51, v51
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v52, v64, v52
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v53
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v52, v67, v64, v52
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v52, v52
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v53, v64, v53
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v54
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v53, v67, v64, v53
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v53, v53
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v54, v64, v54
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v55
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v54, v67, v64, v54
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v54, v54
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v55, v64, v55
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v56
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v55, v67, v64, v55
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v55, v55
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v56, v64, v56
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v57
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v56, v67, v64, v56
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v56, v56
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v57, v64, v57
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v58
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v57, v67, v64, v57
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v57, v57
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v58, v64, v58
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v59
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v58, v67, v64, v58
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v58, v58
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v59, v64, v59
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v60
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v59, v67, v64, v59
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v59, v59
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v60, v64, v60
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v61
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v60, v67, v64, v60
	.loc	1 58 14                         ; triton_kernels.py:58:14
	v_lshlrev_b32_e32 v65, 7, v65
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v61, v64, v61
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v62
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v61, v67, v64, v61
	.loc	1 58 14                         ; triton_kernels.py:58:14
	v_or_b32_e32 v66, s16, v66
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v62, v64, v62
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v63
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v62, v67, v64, v62
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v60, v60
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v63, v64, v63
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v32
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v63, v67, v64, v63
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v61, v61
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v32, v64, v32
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v33
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v32, v67, v64, v32
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v62, v62
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v33, v64, v33
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v34
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v33, v67, v64, v33
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v63, v63
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v34, v64, v34
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v35
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v34, v67, v64, v34
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v32, v32
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v35, v64, v35
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v36
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v35, v67, v64, v35
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v33, v33
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v36, v64, v36
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v37
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v36, v67, v64, v36
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v34, v34
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v37, v64, v37
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v38
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v37, v67, v64, v37
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v35, v35
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v38, v64, v38
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v39
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v38, v67, v64, v38
	.loc	1 58 5                          ; triton_kernels.py:58:5
	s_and_b32 s9, s9, 0xffff
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v39, v64, v39
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v40
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v39, v67, v64, v39
	.loc	1 58 5                          ; triton_kernels.py:58:5
	s_mov_b32 s11, 0x27000
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v40, v64, v40
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v41
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v40, v67, v64, v40
	.loc	1 58 5                          ; triton_kernels.py:58:5
	s_mov_b32 s10, 0x7ffffffe
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v41, v64, v41
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v42
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v41, v67, v64, v41
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v36, v36
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v42, v64, v42
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v43
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v42, v67, v64, v42
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v37, v37
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v43, v64, v43
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v44
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v43, v67, v64, v43
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v38, v38
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v44, v64, v44
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v45
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v44, v67, v64, v44
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v39, v39
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v45, v64, v45
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v46
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v45, v67, v64, v45
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v40, v40
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v46, v64, v46
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v47
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v46, v67, v64, v46
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v41, v41
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v47, v64, v47
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v16
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v47, v67, v64, v47
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v42, v42
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v16, v64, v16
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v17
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v16, v67, v64, v16
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v43, v43
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v17, v64, v17
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v18
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v17, v67, v64, v17
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v44, v44
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v18, v64, v18
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v19
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v18, v67, v64, v18
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v45, v45
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v19, v64, v19
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v20
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v19, v67, v64, v19
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v46, v46
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v20, v64, v20
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v21
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v20, v67, v64, v20
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v47, v47
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v21, v64, v21
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v22
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v21, v67, v64, v21
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v16, v16
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v22, v64, v22
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v23
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v22, v67, v64, v22
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v17, v17
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v23, v64, v23
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v24
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v23, v67, v64, v23
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v18, v18
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v24, v64, v24
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v25
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v24, v67, v64, v24
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v19, v19
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v25, v64, v25
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v26
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v25, v67, v64, v25
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v20, v20
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v26, v64, v26
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v27
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v26, v67, v64, v26
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v21, v21
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v27, v64, v27
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v28
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v27, v67, v64, v27
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v22, v22
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v28, v64, v28
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v29
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v28, v67, v64, v28
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v23, v23
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v29, v64, v29
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v30
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v29, v67, v64, v29
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v24, v24
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v30, v64, v30
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v31
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v30, v67, v64, v30
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v25, v25
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v31, v64, v31
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v0
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v31, v67, v64, v31
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v26, v26
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v0, v64, v0
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v1
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v0, v67, v64, v0
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v27, v27
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v1, v64, v1
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v2
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v1, v67, v64, v1
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v28, v28
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v2, v64, v2
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v3
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v2, v67, v64, v2
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v29, v29
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v3, v64, v3
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v4
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v3, v67, v64, v3
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v30, v30
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v4, v64, v4
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v5
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v4, v67, v64, v4
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v31, v31
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v5, v64, v5
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v6
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v5, v67, v64, v5
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v2, v2
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v6, v64, v6
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v7
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v6, v67, v64, v6
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v3, v3
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v7, v64, v7
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v8
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v7, v67, v64, v7
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v4, v4
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v8, v64, v8
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v9
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v8, v67, v64, v8
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v5, v5
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v9, v64, v9
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v10
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v9, v67, v64, v9
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v6, v6
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v10, v64, v10
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v11
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v10, v67, v64, v10
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v7, v7
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v11, v64, v11
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v12
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v11, v67, v64, v11
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v8, v8
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v12, v64, v12
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v13
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v12, v67, v64, v12
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v9, v9
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v13, v64, v13
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v14
	v_rcp_f32_e32 v70, v69
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v13, v67, v64, v13
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v10, v10
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v70, 1.0
	v_fmac_f32_e32 v70, v67, v70
	v_div_scale_f32 v67, vcc, v14, v64, v14
	v_mul_f32_e32 v68, v67, v70
	v_fma_f32 v71, -v69, v68, v67
	v_fmac_f32_e32 v68, v71, v70
	v_fma_f32 v67, -v69, v68, v67
	v_div_scale_f32 v69, s[0:1], v64, v64, v15
	v_rcp_f32_e32 v71, v69
	v_div_fmas_f32 v67, v67, v70, v68
	v_div_fixup_f32 v14, v67, v64, v14
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v11, v11
	.loc	1 58 26                         ; triton_kernels.py:58:26
	v_fma_f32 v67, -v69, v71, 1.0
	v_fmac_f32_e32 v71, v67, v71
	v_div_scale_f32 v67, vcc, v15, v64, v15
	v_mul_f32_e32 v68, v67, v71
	v_fma_f32 v70, -v69, v68, v67
	v_fmac_f32_e32 v68, v70, v71
	v_fma_f32 v67, -v69, v68, v67
	v_div_fmas_f32 v67, v67, v71, v68
	v_div_fixup_f32 v15, v67, v64, v15
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v64, v0
	v_cvt_f16_f32_e32 v67, v1
	.loc	1 58 5                          ; triton_kernels.py:58:5
	v_pack_b32_f16 v1, v50, v51
	v_pack_b32_f16 v0, v48, v49
	.loc	1 58 14                         ; triton_kernels.py:58:14
	v_add_lshl_u32 v48, v66, v65, 1
	.loc	1 58 5                          ; triton_kernels.py:58:5
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v52, v53
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:16
	v_pack_b32_f16 v1, v58, v59
	v_pack_b32_f16 v0, v56, v57
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:32
	v_pack_b32_f16 v1, v62, v63
	v_pack_b32_f16 v0, v60, v61
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:48
	v_pack_b32_f16 v1, v34, v35
	v_pack_b32_f16 v0, v32, v33
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:64
	v_pack_b32_f16 v1, v38, v39
	v_pack_b32_f16 v0, v36, v37
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:80
	v_pack_b32_f16 v1, v42, v43
	v_pack_b32_f16 v0, v40, v41
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:96
	v_pack_b32_f16 v1, v46, v47
	v_pack_b32_f16 v0, v44, v45
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:112
	v_pack_b32_f16 v1, v18, v19
	v_pack_b32_f16 v0, v16, v17
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:128
	v_pack_b32_f16 v1, v22, v23
	v_pack_b32_f16 v0, v20, v21
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:144
	v_pack_b32_f16 v1, v26, v27
	v_pack_b32_f16 v0, v24, v25
	.loc	1 58 25                         ; triton_kernels.py:58:25
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	.loc	1 58 5                          ; triton_kernels.py:58:5
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:160
	v_pack_b32_f16 v1, v30, v31
	v_pack_b32_f16 v0, v28, v29
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:176
	v_pack_b32_f16 v1, v2, v3
	v_pack_b32_f16 v0, v64, v67
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:192
	v_pack_b32_f16 v1, v6, v7
	v_pack_b32_f16 v0, v4, v5
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:208
	v_pack_b32_f16 v1, v10, v11
	v_pack_b32_f16 v0, v8, v9
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:224
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	buffer_store_dwordx2 v[0:1], v48, s[8:11], 0 offen offset:240
	.loc	1 32 1 is_stmt 1                ; triton_kernels.py:32:1
	s_endpgm
.Ltmp22:
.Lfunc_end0:
	.size	attention, .Lfunc_end0-attention
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel attention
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 272
		.amdhsa_next_free_sgpr 20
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
	.set .Lattention.num_vgpr, 256
	.set .Lattention.num_agpr, 16
	.set .Lattention.numbered_sgpr, 20
	.set .Lattention.num_named_barrier, 0
	.set .Lattention.private_seg_size, 0
	.set .Lattention.uses_vcc, 1
	.set .Lattention.uses_flat_scratch, 0
	.set .Lattention.has_dyn_sized_stack, 0
	.set .Lattention.has_recursion, 0
	.set .Lattention.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 9824
; TotalNumSgprs: 26
; NumVgprs: 256
; NumAgprs: 16
; TotalNumVgprs: 272
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 33
; NumSGPRsForWavesPerEU: 26
; NumVGPRsForWavesPerEU: 272
; AccumOffset: 256
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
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
  - .agpr_count:     16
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
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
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
    .name:           attention
    .private_segment_fixed_size: 0
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         attention.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     272
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
