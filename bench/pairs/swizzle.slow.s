	.amdgcn_target "amdgpu9.42-amd-amdhsa-unknown-gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	staged_gemm                     ; -- Begin function staged_gemm
	.p2align	8
	.type	staged_gemm,@function
staged_gemm:                            ; @staged_gemm
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.6:
	.file	1 "triton_kernels.py"
	.loc	1 62 0 prologue_end             ; triton_kernels.py:62:0
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx2 s[12:13], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.7:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
.Ltmp1:
	.loc	1 69 14 is_stmt 1               ; triton_kernels.py:69:14
	s_lshl_b32 s12, s15, 7
	.loc	1 69 38 is_stmt 0               ; triton_kernels.py:69:38
	s_lshl_b32 s10, s14, 7
	.loc	1 75 5 is_stmt 1                ; triton_kernels.py:75:5
	s_cmp_lt_i32 s9, 1
	.loc	1 82 22                         ; triton_kernels.py:82:22
	v_readfirstlane_b32 s11, v0
	.loc	1 75 5                          ; triton_kernels.py:75:5
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	.loc	1 83 5                          ; triton_kernels.py:83:5
	s_and_b32 s0, s11, 0xc0
	.loc	1 70 20                         ; triton_kernels.py:70:20
	v_and_or_b32 v1, v0, 63, s0
	v_lshrrev_b32_e32 v3, 3, v1
	v_or_b32_e32 v4, 0x60, v3
	.loc	1 71 16                         ; triton_kernels.py:71:16
	v_lshlrev_b32_e32 v2, 3, v0
	.loc	1 72 15                         ; triton_kernels.py:72:15
	v_or_b32_e32 v5, s10, v4
	.loc	1 71 16                         ; triton_kernels.py:71:16
	v_and_b32_e32 v2, 56, v2
	.loc	1 72 14                         ; triton_kernels.py:72:14
	v_mad_u64_u32 v[66:67], s[0:1], v5, s9, v[2:3]
	.loc	1 70 20                         ; triton_kernels.py:70:20
	v_or_b32_e32 v5, 64, v3
	.loc	1 72 15                         ; triton_kernels.py:72:15
	v_or_b32_e32 v6, s10, v5
	.loc	1 72 14 is_stmt 0               ; triton_kernels.py:72:14
	v_mad_u64_u32 v[68:69], s[0:1], v6, s9, v[2:3]
	.loc	1 70 20 is_stmt 1               ; triton_kernels.py:70:20
	v_or_b32_e32 v6, 32, v3
	.loc	1 70 15 is_stmt 0               ; triton_kernels.py:70:15
	v_or_b32_e32 v4, s12, v4
	.loc	1 72 15 is_stmt 1               ; triton_kernels.py:72:15
	v_or_b32_e32 v7, s10, v6
	.loc	1 70 14                         ; triton_kernels.py:70:14
	v_mad_u64_u32 v[74:75], s[0:1], v4, s9, v[2:3]
	.loc	1 70 15 is_stmt 0               ; triton_kernels.py:70:15
	v_or_b32_e32 v4, s12, v5
	.loc	1 72 14 is_stmt 1               ; triton_kernels.py:72:14
	v_mad_u64_u32 v[70:71], s[0:1], v7, s9, v[2:3]
	.loc	1 72 15 is_stmt 0               ; triton_kernels.py:72:15
	v_or_b32_e32 v7, s10, v3
	.loc	1 70 14 is_stmt 1               ; triton_kernels.py:70:14
	v_mad_u64_u32 v[76:77], s[0:1], v4, s9, v[2:3]
	.loc	1 70 15 is_stmt 0               ; triton_kernels.py:70:15
	v_or_b32_e32 v4, s12, v6
	.loc	1 72 14 is_stmt 1               ; triton_kernels.py:72:14
	v_mad_u64_u32 v[72:73], s[0:1], v7, s9, v[2:3]
	.loc	1 70 14                         ; triton_kernels.py:70:14
	v_mad_u64_u32 v[78:79], s[0:1], v4, s9, v[2:3]
	.loc	1 70 15 is_stmt 0               ; triton_kernels.py:70:15
	v_or_b32_e32 v3, s12, v3
	.loc	1 70 14                         ; triton_kernels.py:70:14
	v_mad_u64_u32 v[80:81], s[0:1], v3, s9, v[2:3]
	v_lshlrev_b32_e32 v2, 7, v0
	v_and_b32_e32 v3, 0xf80, v2
	v_lshrrev_b32_e32 v2, 1, v0
	v_and_b32_e32 v2, 16, v2
	s_lshl_b32 s0, s11, 5
	s_and_b32 s1, s0, 0x1000
	v_add_u32_e32 v2, 0, v2
	v_add_u32_e32 v4, s1, v2
	s_lshl_b32 s1, s11, 6
	s_and_b32 s1, s1, 0x1000
	v_lshlrev_b32_e32 v1, 4, v1
	v_add_u32_e32 v5, s1, v2
	v_mov_b32_e32 v2, 0
	v_ashrrev_i32_e32 v81, 31, v80
	v_ashrrev_i32_e32 v79, 31, v78
	v_ashrrev_i32_e32 v77, 31, v76
	v_ashrrev_i32_e32 v75, 31, v74
	v_ashrrev_i32_e32 v73, 31, v72
	v_ashrrev_i32_e32 v71, 31, v70
	v_ashrrev_i32_e32 v69, 31, v68
	v_ashrrev_i32_e32 v67, 31, v66
	s_mov_b32 s0, 0
	v_add_u32_e32 v1, 0, v1
	v_add_u32_e32 v82, v4, v3
	v_add_u32_e32 v83, v5, v3
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v6, v2
	v_mov_b32_e32 v7, v2
	v_mov_b32_e32 v8, v2
	v_mov_b32_e32 v9, v2
	v_mov_b32_e32 v10, v2
	v_mov_b32_e32 v11, v2
	v_mov_b32_e32 v12, v2
	v_mov_b32_e32 v13, v2
	v_mov_b32_e32 v14, v2
	v_mov_b32_e32 v15, v2
	v_mov_b32_e32 v16, v2
	v_mov_b32_e32 v17, v2
	v_mov_b32_e32 v34, v2
	v_mov_b32_e32 v35, v2
	v_mov_b32_e32 v36, v2
	v_mov_b32_e32 v37, v2
	v_mov_b32_e32 v38, v2
	v_mov_b32_e32 v39, v2
	v_mov_b32_e32 v40, v2
	v_mov_b32_e32 v41, v2
	v_mov_b32_e32 v42, v2
	v_mov_b32_e32 v43, v2
	v_mov_b32_e32 v44, v2
	v_mov_b32_e32 v45, v2
	v_mov_b32_e32 v46, v2
	v_mov_b32_e32 v47, v2
	v_mov_b32_e32 v48, v2
	v_mov_b32_e32 v49, v2
	v_mov_b32_e32 v50, v2
	v_mov_b32_e32 v51, v2
	v_mov_b32_e32 v52, v2
	v_mov_b32_e32 v53, v2
	v_mov_b32_e32 v54, v2
	v_mov_b32_e32 v55, v2
	v_mov_b32_e32 v56, v2
	v_mov_b32_e32 v57, v2
	v_mov_b32_e32 v58, v2
	v_mov_b32_e32 v59, v2
	v_mov_b32_e32 v60, v2
	v_mov_b32_e32 v61, v2
	v_mov_b32_e32 v62, v2
	v_mov_b32_e32 v63, v2
	v_mov_b32_e32 v64, v2
	v_mov_b32_e32 v65, v2
	v_mov_b32_e32 v18, v2
	v_mov_b32_e32 v19, v2
	v_mov_b32_e32 v20, v2
	v_mov_b32_e32 v21, v2
	v_mov_b32_e32 v22, v2
	v_mov_b32_e32 v23, v2
	v_mov_b32_e32 v24, v2
	v_mov_b32_e32 v25, v2
	v_mov_b32_e32 v26, v2
	v_mov_b32_e32 v27, v2
	v_mov_b32_e32 v28, v2
	v_mov_b32_e32 v29, v2
	v_mov_b32_e32 v30, v2
	v_mov_b32_e32 v31, v2
	v_mov_b32_e32 v32, v2
	v_mov_b32_e32 v33, v2
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 76 30 is_stmt 1               ; triton_kernels.py:76:30
	s_ashr_i32 s1, s0, 31
	s_lshl_b64 s[14:15], s[0:1], 1
	s_add_u32 s16, s2, s14
	s_addc_u32 s17, s3, s15
	.loc	1 77 30                         ; triton_kernels.py:77:30
	s_add_u32 s14, s4, s14
	.loc	1 76 30                         ; triton_kernels.py:76:30
	v_lshl_add_u64 v[84:85], v[80:81], 1, s[16:17]
	.loc	1 77 30                         ; triton_kernels.py:77:30
	s_addc_u32 s15, s5, s15
	.loc	1 76 30                         ; triton_kernels.py:76:30
	v_lshl_add_u64 v[86:87], v[78:79], 1, s[16:17]
	v_lshl_add_u64 v[88:89], v[76:77], 1, s[16:17]
	v_lshl_add_u64 v[90:91], v[74:75], 1, s[16:17]
	.loc	1 76 22 is_stmt 0               ; triton_kernels.py:76:22
	global_load_dwordx4 v[92:95], v[84:85], off
	global_load_dwordx4 v[96:99], v[86:87], off
	global_load_dwordx4 v[100:103], v[88:89], off
	global_load_dwordx4 v[104:107], v[90:91], off
	.loc	1 77 30 is_stmt 1               ; triton_kernels.py:77:30
	v_lshl_add_u64 v[84:85], v[72:73], 1, s[14:15]
	.loc	1 76 9                          ; triton_kernels.py:76:9
	s_barrier
	.loc	1 77 30                         ; triton_kernels.py:77:30
	v_lshl_add_u64 v[86:87], v[70:71], 1, s[14:15]
	v_lshl_add_u64 v[88:89], v[68:69], 1, s[14:15]
	v_lshl_add_u64 v[90:91], v[66:67], 1, s[14:15]
	.loc	1 77 22 is_stmt 0               ; triton_kernels.py:77:22
	global_load_dwordx4 v[108:111], v[84:85], off
	global_load_dwordx4 v[112:115], v[86:87], off
	global_load_dwordx4 v[116:119], v[88:89], off
	global_load_dwordx4 v[120:123], v[90:91], off
	.loc	1 75 5 is_stmt 1                ; triton_kernels.py:75:5
	s_add_i32 s0, s0, 64
	s_cmp_lt_i32 s0, s9
	.loc	1 76 9                          ; triton_kernels.py:76:9
	s_waitcnt vmcnt(7)
	ds_write_b128 v1, v[92:95]
	s_waitcnt vmcnt(6)
	ds_write_b128 v1, v[96:99] offset:4096
	s_waitcnt vmcnt(5)
	ds_write_b128 v1, v[100:103] offset:8192
	s_waitcnt vmcnt(4)
	ds_write_b128 v1, v[104:107] offset:12288
	.loc	1 77 9                          ; triton_kernels.py:77:9
	s_waitcnt vmcnt(3)
	ds_write_b128 v1, v[108:111] offset:16384
	s_waitcnt vmcnt(2)
	ds_write_b128 v1, v[112:115] offset:20480
	s_waitcnt vmcnt(1)
	ds_write_b128 v1, v[116:119] offset:24576
	s_waitcnt vmcnt(0)
	ds_write_b128 v1, v[120:123] offset:28672
	.loc	1 78 13                         ; triton_kernels.py:78:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 79 13                         ; triton_kernels.py:79:13
	ds_read_b128 v[92:95], v83 offset:24576
	ds_read_b128 v[120:123], v83 offset:24672
	ds_read_b128 v[84:87], v83 offset:16384
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[88:91], v82
	ds_read_b128 v[96:99], v82 offset:8192
	ds_read_b128 v[104:107], v82 offset:8224
	.loc	1 80 17                         ; triton_kernels.py:80:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[2:17], v[84:85], v[88:89], v[2:17]
	.loc	1 79 13                         ; triton_kernels.py:79:13
	ds_read_b128 v[100:103], v83 offset:24608
	ds_read_b128 v[112:115], v83 offset:24640
	.loc	1 80 17                         ; triton_kernels.py:80:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[50:65], v[84:85], v[96:97], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[92:93], v[88:89], v[34:49]
	v_mfma_f32_32x32x8_f16 v[2:17], v[86:87], v[90:91], v[2:17]
	v_mfma_f32_32x32x8_f16 v[50:65], v[86:87], v[98:99], v[50:65]
	v_mfma_f32_32x32x8_f16 v[34:49], v[94:95], v[90:91], v[34:49]
	.loc	1 79 13                         ; triton_kernels.py:79:13
	ds_read_b128 v[84:87], v83 offset:16416
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[88:91], v82 offset:32
	.loc	1 80 17                         ; triton_kernels.py:80:17
	v_mfma_f32_32x32x8_f16 v[18:33], v[92:93], v[96:97], v[18:33]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[2:17], v[84:85], v[88:89], v[2:17]
	v_mfma_f32_32x32x8_f16 v[50:65], v[84:85], v[104:105], v[50:65]
	v_mfma_f32_32x32x8_f16 v[18:33], v[94:95], v[98:99], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[86:87], v[90:91], v[2:17]
	v_mfma_f32_32x32x8_f16 v[50:65], v[86:87], v[106:107], v[50:65]
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[84:87], v82 offset:8256
	.loc	1 80 17                         ; triton_kernels.py:80:17
	v_mfma_f32_32x32x8_f16 v[34:49], v[100:101], v[88:89], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[100:101], v[104:105], v[18:33]
	v_mfma_f32_32x32x8_f16 v[34:49], v[102:103], v[90:91], v[34:49]
	.loc	1 79 13                         ; triton_kernels.py:79:13
	ds_read_b128 v[88:91], v83 offset:16448
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[108:111], v82 offset:64
	.loc	1 80 17                         ; triton_kernels.py:80:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[2:17], v[88:89], v[108:109], v[2:17]
	v_mfma_f32_32x32x8_f16 v[50:65], v[88:89], v[84:85], v[50:65]
	v_mfma_f32_32x32x8_f16 v[18:33], v[102:103], v[106:107], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[90:91], v[110:111], v[2:17]
	v_mfma_f32_32x32x8_f16 v[50:65], v[90:91], v[86:87], v[50:65]
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[88:91], v82 offset:8288
	.loc	1 80 17                         ; triton_kernels.py:80:17
	v_mfma_f32_32x32x8_f16 v[34:49], v[112:113], v[108:109], v[34:49]
	v_mfma_f32_32x32x8_f16 v[18:33], v[112:113], v[84:85], v[18:33]
	v_mfma_f32_32x32x8_f16 v[34:49], v[114:115], v[110:111], v[34:49]
	.loc	1 79 13                         ; triton_kernels.py:79:13
	ds_read_b128 v[108:111], v83 offset:16480
	.loc	1 78 13                         ; triton_kernels.py:78:13
	ds_read_b128 v[116:119], v82 offset:96
	.loc	1 80 17                         ; triton_kernels.py:80:17
	v_mfma_f32_32x32x8_f16 v[18:33], v[114:115], v[86:87], v[18:33]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[2:17], v[108:109], v[116:117], v[2:17]
	v_mfma_f32_32x32x8_f16 v[34:49], v[120:121], v[116:117], v[34:49]
	v_mfma_f32_32x32x8_f16 v[50:65], v[108:109], v[88:89], v[50:65]
	v_mfma_f32_32x32x8_f16 v[18:33], v[120:121], v[88:89], v[18:33]
	v_mfma_f32_32x32x8_f16 v[2:17], v[110:111], v[118:119], v[2:17]
	v_mfma_f32_32x32x8_f16 v[34:49], v[122:123], v[118:119], v[34:49]
	v_mfma_f32_32x32x8_f16 v[50:65], v[110:111], v[90:91], v[50:65]
	v_mfma_f32_32x32x8_f16 v[18:33], v[122:123], v[90:91], v[18:33]
	.loc	1 75 5                          ; triton_kernels.py:75:5
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %._crit_edge.loopexit
	.loc	1 83 25                         ; triton_kernels.py:83:25
	s_nop 6
	v_cvt_f16_f32_e32 v77, v3
	v_cvt_f16_f32_e32 v79, v4
	v_cvt_f16_f32_e32 v80, v5
	v_cvt_f16_f32_e32 v76, v6
	v_cvt_f16_f32_e32 v75, v7
	v_cvt_f16_f32_e32 v81, v8
	v_cvt_f16_f32_e32 v82, v9
	v_cvt_f16_f32_e32 v73, v11
	v_cvt_f16_f32_e32 v83, v12
	v_cvt_f16_f32_e32 v84, v13
	v_cvt_f16_f32_e32 v71, v15
	v_cvt_f16_f32_e32 v85, v16
	v_cvt_f16_f32_e32 v86, v17
	v_cvt_f16_f32_e32 v87, v36
	v_cvt_f16_f32_e32 v88, v37
	v_cvt_f16_f32_e32 v89, v40
	v_cvt_f16_f32_e32 v90, v41
	v_cvt_f16_f32_e32 v66, v42
	v_cvt_f16_f32_e32 v42, v43
	v_cvt_f16_f32_e32 v43, v44
	v_cvt_f16_f32_e32 v44, v45
	v_cvt_f16_f32_e32 v41, v46
	v_cvt_f16_f32_e32 v16, v47
	v_cvt_f16_f32_e32 v17, v48
	v_cvt_f16_f32_e32 v45, v49
	v_cvt_f16_f32_e32 v15, v52
	v_cvt_f16_f32_e32 v46, v53
	v_cvt_f16_f32_e32 v13, v56
	v_cvt_f16_f32_e32 v47, v57
	v_cvt_f16_f32_e32 v11, v60
	v_cvt_f16_f32_e32 v48, v61
	v_cvt_f16_f32_e32 v9, v64
	v_cvt_f16_f32_e32 v49, v65
	v_cvt_f16_f32_e32 v36, v18
	v_cvt_f16_f32_e32 v6, v19
	v_cvt_f16_f32_e32 v7, v20
	v_cvt_f16_f32_e32 v18, v21
	v_cvt_f16_f32_e32 v5, v24
	v_cvt_f16_f32_e32 v19, v25
	v_cvt_f16_f32_e32 v3, v28
	v_cvt_f16_f32_e32 v1, v32
	v_cvt_f16_f32_e32 v20, v33
	v_cvt_f16_f32_e32 v21, v29
	v_cvt_f16_f32_e32 v78, v2
	v_cvt_f16_f32_e32 v74, v10
	v_cvt_f16_f32_e32 v72, v14
	v_cvt_f16_f32_e32 v70, v34
	v_cvt_f16_f32_e32 v69, v35
	v_cvt_f16_f32_e32 v68, v38
	v_cvt_f16_f32_e32 v67, v39
	v_cvt_f16_f32_e32 v40, v50
	v_cvt_f16_f32_e32 v14, v51
	v_cvt_f16_f32_e32 v39, v54
	v_cvt_f16_f32_e32 v12, v55
	v_cvt_f16_f32_e32 v38, v58
	v_cvt_f16_f32_e32 v10, v59
	v_cvt_f16_f32_e32 v37, v62
	v_cvt_f16_f32_e32 v8, v63
	v_cvt_f16_f32_e32 v35, v22
	v_cvt_f16_f32_e32 v4, v23
	v_cvt_f16_f32_e32 v34, v26
	v_cvt_f16_f32_e32 v2, v27
	v_cvt_f16_f32_e32 v33, v30
	v_cvt_f16_f32_e32 v32, v31
	.loc	1 74 13                         ; triton_kernels.py:74:13
	v_pack_b32_f16 v1, v1, v20
	v_pack_b32_f16 v3, v3, v21
	v_pack_b32_f16 v5, v5, v19
	v_pack_b32_f16 v7, v7, v18
	v_pack_b32_f16 v9, v9, v49
	v_pack_b32_f16 v11, v11, v48
	v_pack_b32_f16 v13, v13, v47
	v_pack_b32_f16 v15, v15, v46
	v_pack_b32_f16 v17, v17, v45
	v_pack_b32_f16 v21, v43, v44
	v_pack_b32_f16 v23, v89, v90
	v_pack_b32_f16 v25, v87, v88
	v_pack_b32_f16 v27, v85, v86
	v_pack_b32_f16 v29, v83, v84
	v_pack_b32_f16 v31, v81, v82
	v_pack_b32_f16 v19, v79, v80
	s_branch .LBB0_5
.LBB0_4:
	.loc	1 0 13 is_stmt 0                ; triton_kernels.py:0:13
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v42, 0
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
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v21, 0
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
	.loc	1 81 20 is_stmt 1               ; triton_kernels.py:81:20
	v_and_b32_e32 v18, 31, v0
	s_lshr_b32 s0, s11, 2
	.loc	1 82 22                         ; triton_kernels.py:82:22
	v_lshrrev_b32_e32 v0, 3, v0
	.loc	1 81 20                         ; triton_kernels.py:81:20
	v_and_or_b32 v18, s0, 32, v18
	.loc	1 82 22                         ; triton_kernels.py:82:22
	v_and_b32_e32 v0, 4, v0
	s_lshr_b32 s0, s11, 1
	.loc	1 81 15                         ; triton_kernels.py:81:15
	v_or_b32_e32 v18, s12, v18
	.loc	1 82 22                         ; triton_kernels.py:82:22
	v_and_or_b32 v0, s0, 32, v0
	.loc	1 81 15                         ; triton_kernels.py:81:15
	v_or_b32_e32 v20, 64, v18
	.loc	1 82 17                         ; triton_kernels.py:82:17
	v_or_b32_e32 v0, s10, v0
	.loc	1 81 14                         ; triton_kernels.py:81:14
	v_mul_lo_u32 v18, v18, s8
	v_mul_lo_u32 v20, v20, s8
	.loc	1 82 17                         ; triton_kernels.py:82:17
	v_or_b32_e32 v22, 8, v0
	v_or_b32_e32 v24, 16, v0
	v_or_b32_e32 v26, 24, v0
	v_or_b32_e32 v28, 64, v0
	v_or_b32_e32 v30, 0x48, v0
	v_or_b32_e32 v43, 0x50, v0
	v_or_b32_e32 v45, 0x58, v0
	.loc	1 81 14                         ; triton_kernels.py:81:14
	v_add_u32_e32 v44, v18, v0
	v_add_u32_e32 v46, v18, v22
	v_add_u32_e32 v48, v18, v24
	v_add_u32_e32 v50, v18, v26
	v_add_u32_e32 v52, v18, v28
	v_add_u32_e32 v54, v18, v30
	v_add_u32_e32 v56, v18, v43
	v_add_u32_e32 v58, v18, v45
	v_add_u32_e32 v60, v20, v0
	v_add_u32_e32 v62, v20, v22
	v_add_u32_e32 v64, v20, v24
	v_add_u32_e32 v80, v20, v26
	v_add_u32_e32 v82, v20, v28
	v_add_u32_e32 v84, v20, v30
	v_add_u32_e32 v86, v20, v43
	v_add_u32_e32 v88, v20, v45
	.loc	1 83 14                         ; triton_kernels.py:83:14
	v_ashrrev_i32_e32 v45, 31, v44
	v_ashrrev_i32_e32 v47, 31, v46
	v_ashrrev_i32_e32 v49, 31, v48
	v_ashrrev_i32_e32 v51, 31, v50
	v_ashrrev_i32_e32 v53, 31, v52
	v_ashrrev_i32_e32 v55, 31, v54
	v_ashrrev_i32_e32 v57, 31, v56
	v_ashrrev_i32_e32 v59, 31, v58
	v_ashrrev_i32_e32 v61, 31, v60
	v_ashrrev_i32_e32 v63, 31, v62
	v_ashrrev_i32_e32 v65, 31, v64
	v_ashrrev_i32_e32 v81, 31, v80
	v_ashrrev_i32_e32 v83, 31, v82
	v_ashrrev_i32_e32 v85, 31, v84
	v_ashrrev_i32_e32 v87, 31, v86
	v_ashrrev_i32_e32 v89, 31, v88
	.loc	1 83 5 is_stmt 0                ; triton_kernels.py:83:5
	s_mov_b32 s0, 0x5040100
	.loc	1 83 14                         ; triton_kernels.py:83:14
	v_lshl_add_u64 v[44:45], v[44:45], 1, s[6:7]
	v_lshl_add_u64 v[46:47], v[46:47], 1, s[6:7]
	v_lshl_add_u64 v[48:49], v[48:49], 1, s[6:7]
	v_lshl_add_u64 v[50:51], v[50:51], 1, s[6:7]
	v_lshl_add_u64 v[52:53], v[52:53], 1, s[6:7]
	v_lshl_add_u64 v[54:55], v[54:55], 1, s[6:7]
	v_lshl_add_u64 v[56:57], v[56:57], 1, s[6:7]
	v_lshl_add_u64 v[58:59], v[58:59], 1, s[6:7]
	v_lshl_add_u64 v[60:61], v[60:61], 1, s[6:7]
	v_lshl_add_u64 v[62:63], v[62:63], 1, s[6:7]
	v_lshl_add_u64 v[64:65], v[64:65], 1, s[6:7]
	v_lshl_add_u64 v[80:81], v[80:81], 1, s[6:7]
	v_lshl_add_u64 v[82:83], v[82:83], 1, s[6:7]
	v_lshl_add_u64 v[84:85], v[84:85], 1, s[6:7]
	v_lshl_add_u64 v[86:87], v[86:87], 1, s[6:7]
	v_lshl_add_u64 v[88:89], v[88:89], 1, s[6:7]
	.loc	1 83 5                          ; triton_kernels.py:83:5
	v_perm_b32 v18, v77, v78, s0
	v_perm_b32 v30, v75, v76, s0
	v_perm_b32 v28, v73, v74, s0
	v_perm_b32 v26, v71, v72, s0
	v_perm_b32 v24, v69, v70, s0
	v_perm_b32 v22, v67, v68, s0
	v_perm_b32 v20, v42, v66, s0
	v_perm_b32 v16, v16, v41, s0
	v_perm_b32 v14, v14, v40, s0
	v_perm_b32 v12, v12, v39, s0
	v_perm_b32 v10, v10, v38, s0
	v_perm_b32 v8, v8, v37, s0
	v_perm_b32 v6, v6, v36, s0
	v_perm_b32 v4, v4, v35, s0
	v_perm_b32 v2, v2, v34, s0
	v_perm_b32 v0, v32, v33, s0
	global_store_dwordx2 v[44:45], v[18:19], off
	global_store_dwordx2 v[46:47], v[30:31], off
	global_store_dwordx2 v[48:49], v[28:29], off
	global_store_dwordx2 v[50:51], v[26:27], off
	global_store_dwordx2 v[52:53], v[24:25], off
	global_store_dwordx2 v[54:55], v[22:23], off
	global_store_dwordx2 v[56:57], v[20:21], off
	global_store_dwordx2 v[58:59], v[16:17], off
	global_store_dwordx2 v[60:61], v[14:15], off
	global_store_dwordx2 v[62:63], v[12:13], off
	global_store_dwordx2 v[64:65], v[10:11], off
	global_store_dwordx2 v[80:81], v[8:9], off
	global_store_dwordx2 v[82:83], v[6:7], off
	global_store_dwordx2 v[84:85], v[4:5], off
	global_store_dwordx2 v[86:87], v[2:3], off
	global_store_dwordx2 v[88:89], v[0:1], off
	.loc	1 62 1 is_stmt 1                ; triton_kernels.py:62:1
	s_endpgm
.Ltmp2:
.Lfunc_end0:
	.size	staged_gemm, .Lfunc_end0-staged_gemm
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel staged_gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 48
		.amdhsa_user_sgpr_count 14
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 12
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 124
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 124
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
	.set .Lstaged_gemm.num_vgpr, 124
	.set .Lstaged_gemm.num_agpr, 0
	.set .Lstaged_gemm.numbered_sgpr, 18
	.set .Lstaged_gemm.num_named_barrier, 0
	.set .Lstaged_gemm.private_seg_size, 0
	.set .Lstaged_gemm.uses_vcc, 0
	.set .Lstaged_gemm.uses_flat_scratch, 0
	.set .Lstaged_gemm.has_dyn_sized_stack, 0
	.set .Lstaged_gemm.has_recursion, 0
	.set .Lstaged_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2668
; TotalNumSgprs: 24
; NumVgprs: 124
; NumAgprs: 0
; TotalNumVgprs: 124
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 124
; AccumOffset: 124
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 14
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 30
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
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         40
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 48
    .max_flat_workgroup_size: 256
    .name:           staged_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         staged_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     124
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
