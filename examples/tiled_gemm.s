	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	tiled_gemm              ; -- Begin function tiled_gemm
	.globl	tiled_gemm
	.p2align	8
	.type	tiled_gemm,@function
tiled_gemm:                             ; @tiled_gemm
.Lfunc_begin0:
	.file	0 "." "tiled_gemm.hip" md5 0x9cc9e0e9e4ffba0bb825f6d82379bbc7
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 20 21 prologue_end            ; tiled_gemm.hip:20:21
	s_load_dwordx2 s[6:7], s[0:1], 0x18
	v_lshrrev_b32_e32 v2, 1, v0
	v_and_b32_e32 v1, 31, v0
	.loc	0 32 21                         ; tiled_gemm.hip:32:21
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s7, 0
	.loc	0 32 3 is_stmt 0                ; tiled_gemm.hip:32:3
	s_cbranch_scc1 .LBB0_2
; %bb.1:
	.loc	0 0 3                           ; tiled_gemm.hip:0:3
	v_and_b32_e32 v69, 64, v2
	s_mov_b64 s[8:9], 0
	s_branch .LBB0_3
.LBB0_2:
	s_mov_b64 s[8:9], -1
                                        ; implicit-def: $vgpr69
.LBB0_3:
	s_load_dwordx2 s[4:5], s[0:1], 0x10
	s_lshl_b32 s11, s3, 7
	s_lshl_b32 s10, s2, 7
	v_lshrrev_b32_e32 v84, 3, v0
	s_andn2_b64 vcc, exec, s[8:9]
	v_mov_b32_e32 v67, 0
	s_cbranch_vccnz .LBB0_7
; %bb.4:
	.loc	0 22 50 is_stmt 1               ; tiled_gemm.hip:22:50
	v_lshlrev_b32_e32 v3, 3, v0
	v_and_b32_e32 v4, 56, v3
.Ltmp0:
	.loc	0 27 52                         ; tiled_gemm.hip:27:52 @[ tiled_gemm.hip:31:3 ]
	v_or_b32_e32 v3, s11, v84
	.loc	0 27 70 is_stmt 0               ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[68:69], s[8:9], s7, v3, v[4:5]
	.loc	0 28 52 is_stmt 1               ; tiled_gemm.hip:28:52 @[ tiled_gemm.hip:31:3 ]
	v_or_b32_e32 v3, s10, v84
	.loc	0 28 70 is_stmt 0               ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[70:71], s[8:9], s7, v3, v[4:5]
	.loc	0 27 52 is_stmt 1               ; tiled_gemm.hip:27:52 @[ tiled_gemm.hip:31:3 ]
	v_add_u32_e32 v3, s11, v84
	v_add_u32_e32 v5, 32, v3
	.loc	0 27 70 is_stmt 0               ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[72:73], s[8:9], s7, v5, v[4:5]
	.loc	0 28 52 is_stmt 1               ; tiled_gemm.hip:28:52 @[ tiled_gemm.hip:31:3 ]
	v_add_u32_e32 v5, s10, v84
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_add_u32_e32 v6, 32, v5
	.loc	0 28 70 is_stmt 0               ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[74:75], s[8:9], s7, v6, v[4:5]
	.loc	0 27 52 is_stmt 1               ; tiled_gemm.hip:27:52 @[ tiled_gemm.hip:31:3 ]
	v_add_u32_e32 v6, 64, v3
	v_add_u32_e32 v3, 0x60, v3
	.loc	0 27 70 is_stmt 0               ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[80:81], s[8:9], s7, v3, v[4:5]
	.loc	0 28 52 is_stmt 1               ; tiled_gemm.hip:28:52 @[ tiled_gemm.hip:31:3 ]
	v_add_u32_e32 v3, 0x60, v5
	.loc	0 28 70 is_stmt 0               ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[82:83], s[8:9], s7, v3, v[4:5]
	.loc	0 27 70 is_stmt 1               ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[76:77], s[8:9], s7, v6, v[4:5]
	.loc	0 28 52                         ; tiled_gemm.hip:28:52 @[ tiled_gemm.hip:31:3 ]
	v_add_u32_e32 v6, 64, v5
	.loc	0 28 20 is_stmt 0               ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v83, v67
	.loc	0 28 70                         ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:31:3 ]
	v_mad_u64_u32 v[78:79], s[8:9], s7, v6, v[4:5]
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[82:83], 1, s[2:3]
	.loc	0 27 20 is_stmt 1               ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v81, v67
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[86:89], v[6:7], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[80:81], 1, s[0:1]
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v79, v67
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[90:93], v[6:7], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[78:79], 1, s[2:3]
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v77, v67
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[94:97], v[6:7], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[76:77], 1, s[0:1]
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v75, v67
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[98:101], v[6:7], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[74:75], 1, s[2:3]
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v73, v67
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[102:105], v[6:7], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[72:73], 1, s[0:1]
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v71, v67
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[106:109], v[6:7], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[70:71], 1, s[2:3]
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_mov_b32_e32 v69, v67
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:31:3 ]
	global_load_dwordx4 v[110:113], v[6:7], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:31:3 ]
	v_lshl_add_u64 v[6:7], v[68:69], 1, s[0:1]
	global_load_dwordx4 v[114:117], v[6:7], off
	v_and_b32_e32 v69, 64, v2
	v_or_b32_e32 v3, v69, v1
	v_and_b32_e32 v2, 16, v2
	v_lshl_or_b32 v71, v3, 7, v2
	v_and_b32_e32 v3, 0x5f, v0
	v_lshl_or_b32 v73, v3, 7, v2
	v_lshlrev_b32_e32 v2, 1, v4
	v_lshl_or_b32 v75, v84, 7, v2
	s_mov_b32 s8, 0
.Ltmp1:
	.loc	0 33 71                         ; tiled_gemm.hip:33:71
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v53, 0
	v_mov_b32_e32 v54, 0
	v_mov_b32_e32 v55, 0
	v_mov_b32_e32 v56, 0
	v_mov_b32_e32 v57, 0
	v_mov_b32_e32 v58, 0
	v_mov_b32_e32 v59, 0
	v_mov_b32_e32 v60, 0
	v_mov_b32_e32 v61, 0
	v_mov_b32_e32 v62, 0
	v_mov_b32_e32 v63, 0
	v_mov_b32_e32 v64, 0
	v_mov_b32_e32 v65, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
.LBB0_5:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 33 71                         ; tiled_gemm.hip:33:71
	s_waitcnt vmcnt(0)
	ds_write_b128 v75, v[114:117]
	ds_write_b128 v75, v[110:113] offset:16384
	ds_write_b128 v75, v[106:109] offset:4096
	ds_write_b128 v75, v[102:105] offset:20480
	ds_write_b128 v75, v[98:101] offset:8192
	ds_write_b128 v75, v[94:97] offset:24576
	ds_write_b128 v75, v[90:93] offset:12288
	ds_write_b128 v75, v[86:89] offset:28672
.Ltmp2:
	.loc	0 9 3                           ; tiled_gemm.hip:9:3 @[ tiled_gemm.hip:34:5 ]
	s_waitcnt lgkmcnt(0)
	.loc	0 10 3                          ; tiled_gemm.hip:10:3 @[ tiled_gemm.hip:34:5 ]
	s_barrier
.Ltmp3:
	.loc	0 39 42                         ; tiled_gemm.hip:39:42
	ds_read_b128 v[102:105], v73 offset:20480
	ds_read_b128 v[106:109], v73 offset:20512
	ds_read_b128 v[86:89], v73 offset:16384
	.loc	0 38 42                         ; tiled_gemm.hip:38:42
	ds_read_b128 v[90:93], v71
	.loc	0 39 42                         ; tiled_gemm.hip:39:42
	ds_read_b128 v[94:97], v73 offset:16416
	.loc	0 38 42                         ; tiled_gemm.hip:38:42
	ds_read_b128 v[98:101], v71 offset:32
	ds_read_b128 v[110:113], v71 offset:4096
	ds_read_b128 v[114:117], v71 offset:4128
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8_f16 v[50:65], v[86:87], v[90:91], v[50:65]
	.loc	0 35 13                         ; tiled_gemm.hip:35:13
	s_add_i32 s9, s8, 64
	.loc	0 35 18 is_stmt 0               ; tiled_gemm.hip:35:18
	s_cmp_lt_i32 s9, s7
	s_cselect_b64 s[12:13], -1, 0
	.loc	0 35 11                         ; tiled_gemm.hip:35:11
	s_and_b64 vcc, s[12:13], exec
	s_cselect_b32 s8, s9, s8
.Ltmp4:
	.loc	0 27 70 is_stmt 1               ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v68
.Ltmp5:
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	v_mfma_f32_32x32x8_f16 v[34:49], v[102:103], v[90:91], v[34:49]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[18:33], v[86:87], v[110:111], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[102:103], v[110:111], v[2:17]
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[50:65], v[88:89], v[92:93], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[104:105], v[92:93], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[88:89], v[112:113], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[104:105], v[112:113], v[2:17]
	.loc	0 38 42                         ; tiled_gemm.hip:38:42
	ds_read_b128 v[102:105], v71 offset:4160
	ds_read_b128 v[124:127], v71 offset:4192
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	v_mfma_f32_32x32x8_f16 v[50:65], v[94:95], v[98:99], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[106:107], v[98:99], v[34:49]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[18:33], v[94:95], v[114:115], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[106:107], v[114:115], v[2:17]
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[50:65], v[96:97], v[100:101], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[108:109], v[100:101], v[34:49]
	.loc	0 39 42                         ; tiled_gemm.hip:39:42
	ds_read_b128 v[98:101], v73 offset:20544
	ds_read_b128 v[120:123], v73 offset:20576
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[18:33], v[96:97], v[116:117], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[108:109], v[116:117], v[2:17]
	.loc	0 39 42                         ; tiled_gemm.hip:39:42
	ds_read_b128 v[86:89], v73 offset:16448
	.loc	0 38 42                         ; tiled_gemm.hip:38:42
	ds_read_b128 v[90:93], v71 offset:64
	ds_read_b128 v[94:97], v71 offset:96
	.loc	0 39 42                         ; tiled_gemm.hip:39:42
	ds_read_b128 v[116:119], v73 offset:16480
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[50:65], v[86:87], v[90:91], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[98:99], v[90:91], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[86:87], v[102:103], v[18:33]
.Ltmp6:
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[0:1]
	.loc	0 28 70                         ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v70
.Ltmp7:
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[50:65], v[88:89], v[92:93], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[100:101], v[92:93], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[88:89], v[104:105], v[18:33]
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	v_mfma_f32_32x32x8_f16 v[2:17], v[98:99], v[102:103], v[2:17]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[50:65], v[116:117], v[94:95], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[120:121], v[94:95], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[116:117], v[124:125], v[18:33]
.Ltmp8:
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[114:117], v[86:87], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[2:3]
	.loc	0 27 70                         ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v72
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[110:113], v[86:87], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[0:1]
	.loc	0 28 70                         ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v74
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[106:109], v[86:87], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[2:3]
	.loc	0 27 70                         ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v76
.Ltmp9:
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[2:17], v[100:101], v[104:105], v[2:17]
.Ltmp10:
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[102:105], v[86:87], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[0:1]
	.loc	0 28 70                         ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v78
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[98:101], v[86:87], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[2:3]
	.loc	0 27 70                         ; tiled_gemm.hip:27:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v80
.Ltmp11:
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[50:65], v[118:119], v[96:97], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[122:123], v[96:97], v[34:49]
.Ltmp12:
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[94:97], v[86:87], off
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[0:1]
	.loc	0 28 70                         ; tiled_gemm.hip:28:70 @[ tiled_gemm.hip:35:5 ]
	v_add_u32_e32 v66, s8, v82
	.loc	0 27 20                         ; tiled_gemm.hip:27:20 @[ tiled_gemm.hip:35:5 ]
	global_load_dwordx4 v[90:93], v[86:87], off
	.loc	0 28 20                         ; tiled_gemm.hip:28:20 @[ tiled_gemm.hip:35:5 ]
	v_lshl_add_u64 v[86:87], v[66:67], 1, s[2:3]
	global_load_dwordx4 v[86:89], v[86:87], off
	s_mov_b32 s8, s9
.Ltmp13:
	.loc	0 42 16                         ; tiled_gemm.hip:42:16
	v_mfma_f32_32x32x8_f16 v[2:17], v[120:121], v[124:125], v[2:17]
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[18:33], v[118:119], v[126:127], v[18:33]
.Ltmp14:
	.loc	0 10 3                          ; tiled_gemm.hip:10:3 @[ tiled_gemm.hip:46:5 ]
	s_barrier
.Ltmp15:
	.loc	0 43 16                         ; tiled_gemm.hip:43:16
	v_mfma_f32_32x32x8_f16 v[2:17], v[122:123], v[126:127], v[2:17]
	.loc	0 32 3                          ; tiled_gemm.hip:32:3
	s_cbranch_vccnz .LBB0_5
; %bb.6:
	.loc	0 0 3 is_stmt 0                 ; tiled_gemm.hip:0:3
	s_nop 9
	v_mov_b32_e32 v67, v17
	s_branch .LBB0_8
.LBB0_7:
	v_mov_b32_e32 v16, 0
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
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v32, 0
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
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v48, 0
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
	v_mov_b32_e32 v65, 0
	v_mov_b32_e32 v64, 0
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
.LBB0_8:
	.loc	0 53 42 is_stmt 1               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	v_add_u32_e32 v17, s11, v69
	.loc	0 48 3                          ; tiled_gemm.hip:48:3
	v_or_b32_e32 v17, v17, v1
	.loc	0 53 42                         ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v1, v52
	v_cvt_f16_f32_e32 v52, v53
	v_and_b32_e32 v53, 64, v0
	v_and_b32_e32 v66, 4, v84
	.loc	0 53 40 is_stmt 0               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v0, v50, v51
	.loc	0 51 66 is_stmt 1               ; tiled_gemm.hip:51:66
	v_or3_b32 v50, v53, v66, s10
	.loc	0 54 27                         ; tiled_gemm.hip:54:27
	v_mad_u64_u32 v[50:51], s[0:1], v17, s6, v[50:51]
	.loc	0 53 42                         ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v54
	v_cvt_f16_f32_e32 v54, v56
	v_cvt_f16_f32_e32 v56, v57
	v_cvt_f16_f32_e32 v55, v55
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v51, 0
	.loc	0 53 40                         ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v1, v52
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[52:53], v[50:51], 1, s[4:5]
	.loc	0 54 33 is_stmt 0               ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[52:53], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v54, v56
	v_pack_b32_f16 v0, v17, v55
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v58
	v_cvt_f16_f32_e32 v54, v60
	v_cvt_f16_f32_e32 v55, v61
	v_cvt_f16_f32_e32 v56, v59
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v52, 8, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v53, v51
	v_lshl_add_u64 v[52:53], v[52:53], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[52:53], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v17, v56
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v62
	v_cvt_f16_f32_e32 v54, v64
	v_cvt_f16_f32_e32 v55, v65
	v_cvt_f16_f32_e32 v56, v63
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v52, 16, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v53, v51
	v_lshl_add_u64 v[52:53], v[52:53], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[52:53], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v17, v56
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v34
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v54, v35
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v52, 24, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v53, v51
	v_lshl_add_u64 v[34:35], v[52:53], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[34:35], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v36, v37
	v_pack_b32_f16 v0, v17, v54
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v38
	v_cvt_f16_f32_e32 v36, v40
	v_cvt_f16_f32_e32 v37, v41
	v_cvt_f16_f32_e32 v38, v39
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v34, 32, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v35, v51
	v_lshl_add_u64 v[34:35], v[34:35], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[34:35], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v36, v37
	v_pack_b32_f16 v0, v17, v38
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v42
	v_cvt_f16_f32_e32 v36, v44
	v_cvt_f16_f32_e32 v37, v45
	v_cvt_f16_f32_e32 v38, v43
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v34, 40, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v35, v51
	v_lshl_add_u64 v[34:35], v[34:35], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[34:35], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v36, v37
	v_pack_b32_f16 v0, v17, v38
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v46
	v_cvt_f16_f32_e32 v36, v48
	v_cvt_f16_f32_e32 v37, v49
	v_cvt_f16_f32_e32 v38, v47
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v34, 48, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v35, v51
	v_lshl_add_u64 v[34:35], v[34:35], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[34:35], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v36, v37
	v_pack_b32_f16 v0, v17, v38
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v18
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v36, v19
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v34, 56, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v35, v51
	v_lshl_add_u64 v[18:19], v[34:35], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[18:19], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v20, v21
	v_pack_b32_f16 v0, v17, v36
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v22
	v_cvt_f16_f32_e32 v20, v24
	v_cvt_f16_f32_e32 v21, v25
	v_cvt_f16_f32_e32 v22, v23
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_lshl_add_u32 v50, s6, 5, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_lshl_add_u64 v[18:19], v[50:51], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[18:19], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v20, v21
	v_pack_b32_f16 v0, v17, v22
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v26
	v_cvt_f16_f32_e32 v20, v28
	v_cvt_f16_f32_e32 v21, v29
	v_cvt_f16_f32_e32 v22, v27
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v18, 8, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v19, v51
	v_lshl_add_u64 v[18:19], v[18:19], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[18:19], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v20, v21
	v_pack_b32_f16 v0, v17, v22
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v30
	v_cvt_f16_f32_e32 v20, v32
	v_cvt_f16_f32_e32 v21, v33
	v_cvt_f16_f32_e32 v22, v31
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v18, 16, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v19, v51
	.loc	0 53 42 is_stmt 1               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	v_lshl_add_u64 v[18:19], v[18:19], 1, s[4:5]
	.loc	0 54 33 is_stmt 0               ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[18:19], v[0:1], off
	.loc	0 54 27                         ; tiled_gemm.hip:54:27
	v_add_u32_e32 v18, 24, v50
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v19, v51
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v20, v21
	v_pack_b32_f16 v0, v17, v22
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v17, v2
	v_cvt_f16_f32_e32 v20, v3
	.loc	0 54 5 is_stmt 1                ; tiled_gemm.hip:54:5
	v_lshl_add_u64 v[2:3], v[18:19], 1, s[4:5]
	.loc	0 54 33 is_stmt 0               ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[2:3], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v4, v5
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v4, v6
	v_cvt_f16_f32_e32 v5, v8
	v_cvt_f16_f32_e32 v6, v9
	v_cvt_f16_f32_e32 v7, v7
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v2, 32, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v3, v51
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v0, v17, v20
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	v_lshl_add_u64 v[2:3], v[2:3], 1, s[4:5]
	.loc	0 54 33 is_stmt 0               ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[2:3], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v5, v6
	v_pack_b32_f16 v0, v4, v7
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v4, v10
	v_cvt_f16_f32_e32 v5, v12
	v_cvt_f16_f32_e32 v6, v13
	v_cvt_f16_f32_e32 v7, v11
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v2, 40, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v3, v51
	v_lshl_add_u64 v[2:3], v[2:3], 1, s[4:5]
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[2:3], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v5, v6
	v_pack_b32_f16 v0, v4, v7
	.loc	0 53 42 is_stmt 0               ; tiled_gemm.hip:53:42
	v_cvt_f16_f32_e32 v4, v14
	v_cvt_f16_f32_e32 v5, v16
	v_cvt_f16_f32_e32 v6, v67
	v_cvt_f16_f32_e32 v7, v15
	.loc	0 54 27 is_stmt 1               ; tiled_gemm.hip:54:27
	v_add_u32_e32 v2, 48, v50
	.loc	0 54 5 is_stmt 0                ; tiled_gemm.hip:54:5
	v_mov_b32_e32 v3, v51
	v_lshl_add_u64 v[2:3], v[2:3], 1, s[4:5]
	.loc	0 54 27                         ; tiled_gemm.hip:54:27
	v_add_u32_e32 v50, 56, v50
	.loc	0 54 33                         ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[2:3], v[0:1], off
	.loc	0 53 40 is_stmt 1               ; tiled_gemm.hip:53:40
	v_pack_b32_f16 v1, v5, v6
	v_pack_b32_f16 v0, v4, v7
	.loc	0 54 5                          ; tiled_gemm.hip:54:5
	v_lshl_add_u64 v[2:3], v[50:51], 1, s[4:5]
	.loc	0 54 33 is_stmt 0               ; tiled_gemm.hip:54:33
	global_store_dwordx2 v[2:3], v[0:1], off
	.loc	0 56 1 is_stmt 1                ; tiled_gemm.hip:56:1
	s_endpgm
.Ltmp16:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tiled_gemm
		.amdhsa_group_segment_fixed_size 32768
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 169
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 128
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
	.size	tiled_gemm, .Lfunc_end0-tiled_gemm
	.cfi_endproc
                                        ; -- End function
	.set tiled_gemm.num_vgpr, 128
	.set tiled_gemm.num_agpr, 0
	.set tiled_gemm.numbered_sgpr, 14
	.set tiled_gemm.num_named_barrier, 0
	.set tiled_gemm.private_seg_size, 0
	.set tiled_gemm.uses_vcc, 1
	.set tiled_gemm.uses_flat_scratch, 0
	.set tiled_gemm.has_dyn_sized_stack, 0
	.set tiled_gemm.has_recursion, 0
	.set tiled_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2540
; TotalNumSgprs: 20
; NumVgprs: 128
; NumAgprs: 0
; TotalNumVgprs: 128
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 32768 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 21
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 169
; AccumOffset: 128
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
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
      - .actual_access:  read_only
        .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 32768
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           tiled_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         tiled_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
