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
; %bb.12:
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
; %bb.13:
.LBB0_0:
	.cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02 ; CFA is 0 in private_wave aspace
	.cfi_undefined 16
	s_mov_b64 s[20:21], s[2:3]
.Ltmp1:
	.loc	1 12 38 is_stmt 1               ; triton_kernels.py:12:38
	s_ashr_i32 s2, s9, 31
	s_lshr_b32 s2, s2, 26
	s_add_i32 s2, s9, s2
	s_ashr_i32 s2, s2, 6
	.loc	1 15 25                         ; triton_kernels.py:15:25
	s_lshl_b32 s11, s2, 3
	.loc	1 15 16 is_stmt 0               ; triton_kernels.py:15:16
	s_abs_i32 s14, s11
	v_cvt_f32_u32_e32 v1, s14
	s_mov_b64 s[12:13], s[6:7]
	.loc	1 14 28 is_stmt 1               ; triton_kernels.py:14:28
	s_ashr_i32 s7, s8, 31
	s_lshr_b32 s7, s7, 26
	.loc	1 15 16                         ; triton_kernels.py:15:16
	v_rcp_f32_e32 v1, v1
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s8, s8, s7
	s_ashr_i32 s7, s8, 6
	.loc	1 14 53 is_stmt 0               ; triton_kernels.py:14:53
	s_ashr_i32 s3, s16, 31
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_mul_i32 s7, s2, s7
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_lshr_b32 s3, s3, 29
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_ashr_i32 s8, s7, 31
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	v_cvt_u32_f32_e32 v1, v1
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_add_i32 s3, s16, s3
	.loc	1 14 28 is_stmt 0               ; triton_kernels.py:14:28
	s_lshr_b32 s8, s8, 29
	.loc	1 14 53                         ; triton_kernels.py:14:53
	s_ashr_i32 s6, s3, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_and_b32 s3, s3, -8
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_add_i32 s7, s7, s8
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_sub_i32 s3, s16, s3
	.loc	1 14 28                         ; triton_kernels.py:14:28
	s_ashr_i32 s7, s7, 3
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_mul_i32 s3, s7, s3
	.loc	1 15 16 is_stmt 1               ; triton_kernels.py:15:16
	s_sub_i32 s7, 0, s14
	v_readfirstlane_b32 s8, v1
	s_mul_i32 s7, s7, s8
	.loc	1 14 16                         ; triton_kernels.py:14:16
	s_add_i32 s3, s3, s6
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_mul_hi_u32 s7, s8, s7
	s_abs_i32 s6, s3
	s_add_i32 s8, s8, s7
	s_mul_hi_u32 s7, s6, s8
	s_mul_i32 s8, s7, s14
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_readfirstlane_b32 s0, v0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_xor_b32 s2, s3, s2
	s_sub_i32 s6, s6, s8
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s1, s0, 0xc0
	.loc	1 15 16                         ; triton_kernels.py:15:16
	s_ashr_i32 s2, s2, 31
	s_add_i32 s8, s7, 1
	s_sub_i32 s15, s6, s14
	s_cmp_ge_u32 s6, s14
	s_cselect_b32 s7, s8, s7
	s_cselect_b32 s6, s15, s6
	s_add_i32 s8, s7, 1
	s_cmp_ge_u32 s6, s14
	s_cselect_b32 s6, s8, s7
	s_xor_b32 s6, s6, s2
	s_sub_i32 s2, s6, s2
	.loc	1 15 51 is_stmt 0               ; triton_kernels.py:15:51
	s_ashr_i32 s6, s3, 31
	s_lshr_b32 s6, s6, 29
	s_add_i32 s6, s3, s6
	s_and_b32 s6, s6, 0x3fffff8
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_mul_i32 s7, s2, s11
	.loc	1 15 51                         ; triton_kernels.py:15:51
	s_sub_i32 s6, s3, s6
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_sub_i32 s3, s3, s7
	s_ashr_i32 s7, s3, 31
	s_lshr_b32 s7, s7, 29
	.loc	1 18 31 is_stmt 1               ; triton_kernels.py:18:31
	v_and_or_b32 v3, v0, 63, s1
	.loc	1 15 65                         ; triton_kernels.py:15:65
	s_add_i32 s3, s3, s7
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_lshl_b32 s8, s2, 9
	s_lshl_b32 s2, s6, 6
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v1, 3, v3
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_lshlrev_b32_e32 v18, 3, v0
	.loc	1 18 22                         ; triton_kernels.py:18:22
	s_add_i32 s8, s8, s2
	.loc	1 18 31 is_stmt 0               ; triton_kernels.py:18:31
	v_or_b32_e32 v4, 32, v1
	.loc	1 18 49                         ; triton_kernels.py:18:49
	s_lshl_b32 s14, s3, 3
	.loc	1 19 33 is_stmt 1               ; triton_kernels.py:19:33
	v_and_b32_e32 v2, 56, v18
	.loc	1 18 31                         ; triton_kernels.py:18:31
	s_and_b32 s11, s0, 0x80
	s_and_b32 s15, s0, 64
	.loc	1 18 49 is_stmt 0               ; triton_kernels.py:18:49
	s_andn2_b32 s14, s14, 63
	.loc	1 23 21 is_stmt 1               ; triton_kernels.py:23:21
	s_mul_i32 s6, s8, s10
	v_mad_u64_u32 v[12:13], s[0:1], v1, s10, v[2:3]
	v_mad_u64_u32 v[14:15], s[2:3], v4, s10, v[2:3]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmp_gt_i32 s10, 63
	.loc	1 23 21                         ; triton_kernels.py:23:21
	v_add_u32_e32 v25, s6, v12
	v_add_u32_e32 v26, s6, v14
	.loc	1 24 21                         ; triton_kernels.py:24:21
	s_mul_i32 s2, s14, s10
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v1, 1, v25
	v_bfrev_b32_e32 v13, 1
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cselect_b64 s[0:1], -1, 0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v2, 1, v26
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v21, s2, v12
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_cndmask_b32_e64 v15, v13, v1, s[0:1]
	v_cndmask_b32_e64 v16, v13, v2, s[0:1]
	.loc	1 24 21                         ; triton_kernels.py:24:21
	v_add_u32_e32 v22, s2, v14
	.loc	1 24 13 is_stmt 0               ; triton_kernels.py:24:13
	v_lshlrev_b32_e32 v43, 1, v21
	.loc	1 23 13 is_stmt 1               ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[4:7], v15, s[20:23], 0 offen
	buffer_load_dwordx4 v[8:11], v16, s[20:23], 0 offen
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_cndmask_b32_e64 v16, v13, v43, s[0:1]
	v_lshlrev_b32_e32 v44, 1, v22
	v_cndmask_b32_e64 v17, v13, v44, s[0:1]
	buffer_load_dwordx4 v[12:15], v16, s[4:7], 0 offen
	buffer_load_dwordx4 v[28:31], v17, s[4:7], 0 offen
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_and_b32_e32 v16, 31, v0
	v_and_b32_e32 v17, 32, v0
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_lshlrev_b32_e32 v0, 4, v3
	v_and_b32_e32 v3, 0x78, v3
	v_xor_b32_e32 v0, v0, v3
	v_add_u32_e32 v24, 0, v0
	v_xor_b32_e32 v0, 8, v0
	v_lshlrev_b32_e32 v19, 7, v16
	v_add_u32_e32 v23, 0, v0
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cmpk_lt_i32 s10, 0x80
	v_lshrrev_b32_e32 v20, 2, v17
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v24, v[4:5], v[8:9] offset1:8
	ds_write2st64_b64 v23, v[6:7], v[10:11] offset1:8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v24, v[12:13], v[28:29] offset0:16 offset1:24
	ds_write2st64_b64 v23, v[14:15], v[30:31] offset0:16 offset1:24
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_6
; %bb.1:                                ; %.lr.ph
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_and_b32_e32 v0, 0x78, v18
	s_lshl_b32 s2, s11, 5
	v_xor_b32_e32 v0, v0, v20
	v_or3_b32 v34, s2, v19, v0
	v_xor_b32_e32 v3, 16, v34
	s_lshl_b32 s2, s15, 6
	v_add_u32_e32 v28, 0, v3
	v_xor_b32_e32 v3, 32, v34
	v_or3_b32 v39, s2, v19, v0
	v_add_u32_e32 v29, 0, v3
	v_xor_b32_e32 v3, 48, v34
	.loc	1 24 13 is_stmt 1               ; triton_kernels.py:24:13
	v_add_u32_e32 v35, 0, v39
	v_add_u32_e32 v27, 0, v34
	v_add_u32_e32 v30, 0, v3
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[46:49], v1, s[20:23], 0 offen offset:128
	buffer_load_dwordx4 v[50:53], v2, s[20:23], 0 offen offset:128
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[32:33], v35 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[40:41], v27
	ds_read_b64 v[54:55], v28
	ds_read_b64 v[56:57], v29
	ds_read_b64 v[58:59], v30
	v_xor_b32_e32 v0, 16, v39
	v_xor_b32_e32 v3, 32, v39
	v_xor_b32_e32 v4, 48, v39
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v36, 0, v0
	v_add_u32_e32 v37, 0, v3
	v_add_u32_e32 v38, 0, v4
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[0:15], v[32:33], v[40:41], 0
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[60:61], v36 offset:8192
	ds_read_b64 v[62:63], v37 offset:8192
	ds_read_b64 v[64:65], v38 offset:8192
	v_xor_b32_e32 v40, 64, v39
	v_xor_b32_e32 v41, 0x50, v39
	v_xor_b32_e32 v42, 0x60, v39
	v_xor_b32_e32 v45, 0x70, v39
	v_add_u32_e32 v39, 0, v40
	v_xor_b32_e32 v31, 64, v34
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[60:61], v[54:55], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[54:55], v39 offset:8192
	v_add_u32_e32 v31, 0, v31
	v_xor_b32_e32 v32, 0x50, v34
	v_xor_b32_e32 v33, 0x60, v34
	v_xor_b32_e32 v34, 0x70, v34
	v_add_u32_e32 v32, 0, v32
	v_add_u32_e32 v33, 0, v33
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[62:63], v[56:57], v[0:15]
	v_add_u32_e32 v34, 0, v34
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_u32_e32 v40, 0, v41
	v_add_u32_e32 v41, 0, v42
	v_add_u32_e32 v42, 0, v45
	.loc	1 22 20                         ; triton_kernels.py:22:20
	s_lshr_b32 s2, s10, 6
	.loc	1 22 5 is_stmt 0                ; triton_kernels.py:22:5
	s_cmp_eq_u32 s2, 2
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[64:65], v[58:59], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[56:57], v31
	ds_read_b64 v[58:59], v32
	ds_read_b64 v[60:61], v33
	ds_read_b64 v[62:63], v34
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[64:65], v40 offset:8192
	ds_read_b64 v[66:67], v41 offset:8192
	ds_read_b64 v[68:69], v42 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[54:55], v[56:57], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[64:65], v[58:59], v[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[66:67], v[60:61], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[54:57], v43, s[4:7], 0 offen offset:128
	buffer_load_dwordx4 v[58:61], v44, s[4:7], 0 offen offset:128
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v24, v[46:47], v[50:51] offset1:8
	ds_write2st64_b64 v23, v[48:49], v[52:53] offset1:8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v24, v[54:55], v[58:59] offset0:16 offset1:24
	ds_write2st64_b64 v23, v[56:57], v[60:61] offset0:16 offset1:24
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[68:69], v[62:63], v[0:15]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_7
; %bb.2:                                ; %.peel.next
	s_cmp_eq_u32 s2, 3
	s_cbranch_scc1 .LBB0_10
; %bb.3:                                ; %.peel.next.new
	s_and_b32 s2, s2, 0x1fffffe
	s_add_i32 s2, s2, -4
	s_mov_b32 s3, 0
	s_mov_b32 s16, 64
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
.LBB0_4:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 27 9                          ; triton_kernels.py:27:9
	s_add_i32 s17, s16, 64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v43, s17, v25, 1
	v_add_lshl_u32 v52, s17, v26, 1
	buffer_load_dwordx4 v[44:47], v43, s[20:23], 0 offen
	buffer_load_dwordx4 v[48:51], v52, s[20:23], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[52:53], v35 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[54:55], v27
	ds_read_b64 v[56:57], v28
	ds_read_b64 v[58:59], v29
	ds_read_b64 v[60:61], v30
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[62:63], v36 offset:8192
	ds_read_b64 v[64:65], v37 offset:8192
	ds_read_b64 v[66:67], v38 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[52:53], v[54:55], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[52:53], v39 offset:8192
	v_add_lshl_u32 v43, s17, v21, 1
	.loc	1 27 9                          ; triton_kernels.py:27:9
	s_addk_i32 s16, 0x80
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v68, s16, v26, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[0:15], v[62:63], v[56:57], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v56, s17, v22, 1
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_add_i32 s17, s3, 2
	s_cmp_lg_u32 s3, s2
	s_mov_b32 s3, s17
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[64:65], v[58:59], v[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[66:67], v[60:61], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[54:55], v31
	ds_read_b64 v[58:59], v32
	ds_read_b64 v[60:61], v33
	ds_read_b64 v[70:71], v34
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[62:63], v40 offset:8192
	ds_read_b64 v[64:65], v41 offset:8192
	ds_read_b64 v[72:73], v42 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[52:53], v[54:55], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[52:55], v43, s[4:7], 0 offen
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[62:63], v[58:59], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[56:59], v56, s[4:7], 0 offen
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v43, s16, v25, 1
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v24, v[44:45], v[48:49] offset1:8
	ds_write2st64_b64 v23, v[46:47], v[50:51] offset1:8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v24, v[52:53], v[56:57] offset0:16 offset1:24
	ds_write2st64_b64 v23, v[54:55], v[58:59] offset0:16 offset1:24
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[64:65], v[60:61], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	buffer_load_dwordx4 v[60:63], v43, s[20:23], 0 offen
	buffer_load_dwordx4 v[64:67], v68, s[20:23], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[44:45], v35 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[46:47], v27
	ds_read_b64 v[48:49], v28
	ds_read_b64 v[50:51], v29
	ds_read_b64 v[52:53], v30
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[54:55], v36 offset:8192
	ds_read_b64 v[56:57], v37 offset:8192
	ds_read_b64 v[58:59], v38 offset:8192
	v_add_lshl_u32 v43, s16, v21, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[72:73], v[70:71], v[0:15]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[44:45], v[46:47], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[44:45], v39 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[0:15], v[54:55], v[48:49], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[56:57], v[50:51], v[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[58:59], v[52:53], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[46:47], v31
	ds_read_b64 v[48:49], v32
	ds_read_b64 v[50:51], v33
	ds_read_b64 v[52:53], v34
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[54:55], v40 offset:8192
	ds_read_b64 v[56:57], v41 offset:8192
	ds_read_b64 v[58:59], v42 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[44:45], v[46:47], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[44:47], v43, s[4:7], 0 offen
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[54:55], v[48:49], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_add_lshl_u32 v48, s16, v22, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[56:57], v[50:51], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[48:51], v48, s[4:7], 0 offen
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v24, v[60:61], v[64:65] offset1:8
	ds_write2st64_b64 v23, v[62:63], v[66:67] offset1:8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v24, v[44:45], v[48:49] offset0:16 offset1:24
	ds_write2st64_b64 v23, v[46:47], v[50:51] offset0:16 offset1:24
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[58:59], v[52:53], v[0:15]
	.loc	1 22 5                          ; triton_kernels.py:22:5
	s_cbranch_scc1 .LBB0_4
; %bb.5:                                ; %._crit_edge.loopexit.unr-lcssa
	s_bitcmp1_b32 s10, 6
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 vcc, exec, s[2:3]
	s_cbranch_vccz .LBB0_7
	s_branch .LBB0_11
.LBB0_6:
	.loc	1 0 5 is_stmt 0                 ; triton_kernels.py:0:5
	v_mov_b32_e32 v0, 0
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
.LBB0_7:                                ; %._crit_edge
	.loc	1 25 17 is_stmt 1               ; triton_kernels.py:25:17
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s0, 1, 0
	s_cmp_lg_u32 s0, 1
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_scc1 .LBB0_9
; %bb.8:
	v_and_b32_e32 v18, 0x78, v18
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_lshl_b32 s0, s15, 6
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v18, v18, v20
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_or3_b32 v20, s0, v19, v18
	v_add_u32_e32 v21, 0, v20
	ds_read_b64 v[22:23], v21 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_lshl_b32 s0, s11, 5
	v_or3_b32 v18, s0, v19, v18
	v_add_u32_e32 v19, 0, v18
	ds_read_b64 v[24:25], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v19, v20, 16, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[22:23], v[24:25], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[22:23], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v19, v18, 16, 0
	ds_read_b64 v[24:25], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v19, v20, 32, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[22:23], v[24:25], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[22:23], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v19, v18, 32, 0
	ds_read_b64 v[24:25], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v19, v20, 48, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[22:23], v[24:25], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[22:23], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v19, v18, 48, 0
	ds_read_b64 v[24:25], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xad_u32 v19, v20, 64, 0
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[22:23], v[24:25], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[22:23], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xad_u32 v19, v18, 64, 0
	ds_read_b64 v[24:25], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v19, 0x50, v20
	v_add_u32_e32 v19, 0, v19
	ds_read_b64 v[26:27], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v19, 0x50, v18
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[22:23], v[24:25], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_u32_e32 v19, 0, v19
	ds_read_b64 v[22:23], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v19, 0x60, v20
	v_add_u32_e32 v19, 0, v19
	ds_read_b64 v[24:25], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v19, 0x60, v18
	v_add_u32_e32 v19, 0, v19
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[22:23], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[22:23], v19
	.loc	1 24 13                         ; triton_kernels.py:24:13
	v_xor_b32_e32 v19, 0x70, v20
	v_add_u32_e32 v19, 0, v19
	ds_read_b64 v[20:21], v19 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_xor_b32_e32 v18, 0x70, v18
	v_add_u32_e32 v18, 0, v18
	ds_read_b64 v[18:19], v18
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[24:25], v[22:23], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 v[0:15], v[20:21], v[18:19], v[0:15]
.LBB0_9:                                ; %._crit_edge._crit_edge
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_lshrrev_b32_e32 v17, 3, v17
	s_lshr_b32 s0, s15, 1
	v_or_b32_e32 v17, s0, v17
	s_lshr_b32 s0, s11, 2
	.loc	1 28 53                         ; triton_kernels.py:28:53
	s_nop 6
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v18, v1
	v_cvt_f16_f32_e32 v1, v2
	v_cvt_f16_f32_e32 v2, v3
	.loc	1 18 31                         ; triton_kernels.py:18:31
	v_or_b32_e32 v16, s0, v16
	.loc	1 28 14                         ; triton_kernels.py:28:14
	s_mul_i32 s0, s8, s9
	.loc	1 28 53 is_stmt 0               ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v3, v4
	v_cvt_f16_f32_e32 v4, v5
	v_cvt_f16_f32_e32 v5, v6
	v_cvt_f16_f32_e32 v6, v7
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_mul_lo_u32 v16, v16, s9
	s_add_i32 s0, s0, s14
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v7, v8
	v_cvt_f16_f32_e32 v8, v9
	v_cvt_f16_f32_e32 v9, v10
	v_cvt_f16_f32_e32 v10, v11
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_u32_e32 v16, s0, v16
	.loc	1 28 53                         ; triton_kernels.py:28:53
	v_cvt_f16_f32_e32 v11, v12
	v_cvt_f16_f32_e32 v12, v13
	v_cvt_f16_f32_e32 v13, v14
	v_cvt_f16_f32_e32 v14, v15
	.loc	1 28 5                          ; triton_kernels.py:28:5
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_pack_b32_f16 v1, v1, v2
	v_pack_b32_f16 v0, v0, v18
	.loc	1 28 14                         ; triton_kernels.py:28:14
	v_add_lshl_u32 v2, v16, v17, 1
	.loc	1 28 5                          ; triton_kernels.py:28:5
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	v_pack_b32_f16 v1, v5, v6
	v_pack_b32_f16 v0, v3, v4
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen offset:16
	v_pack_b32_f16 v1, v9, v10
	v_pack_b32_f16 v0, v7, v8
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen offset:32
	v_pack_b32_f16 v1, v13, v14
	v_pack_b32_f16 v0, v11, v12
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen offset:48
	.loc	1 10 1 is_stmt 1                ; triton_kernels.py:10:1
	s_endpgm
.LBB0_10:
	.loc	1 0 1 is_stmt 0                 ; triton_kernels.py:0:1
	s_mov_b32 s16, 64
	s_cbranch_execz .LBB0_7
.LBB0_11:                               ; %.epil.preheader
	.loc	1 27 9 is_stmt 1                ; triton_kernels.py:27:9
	s_add_i32 s2, s16, 64
	.loc	1 23 13                         ; triton_kernels.py:23:13
	v_add_lshl_u32 v25, s2, v25, 1
	v_add_lshl_u32 v26, s2, v26, 1
	buffer_load_dwordx4 v[44:47], v25, s[20:23], 0 offen
	buffer_load_dwordx4 v[48:51], v26, s[20:23], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[52:53], v35 offset:8192
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[26:27], v27
	ds_read_b64 v[54:55], v28
	ds_read_b64 v[28:29], v29
	ds_read_b64 v[56:57], v30
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[58:59], v36 offset:8192
	ds_read_b64 v[36:37], v37 offset:8192
	ds_read_b64 v[60:61], v38 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[52:53], v[26:27], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[26:27], v39 offset:8192
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_add_lshl_u32 v21, s2, v21, 1
	v_add_lshl_u32 v22, s2, v22, 1
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_f16 v[0:15], v[58:59], v[54:55], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[36:37], v[28:29], v[0:15]
	.loc	1 23 13                         ; triton_kernels.py:23:13
	ds_read_b64 v[28:29], v31
	ds_read_b64 v[30:31], v32
	ds_read_b64 v[32:33], v33
	ds_read_b64 v[34:35], v34
	.loc	1 24 13                         ; triton_kernels.py:24:13
	ds_read_b64 v[36:37], v40 offset:8192
	ds_read_b64 v[38:39], v41 offset:8192
	ds_read_b64 v[40:41], v42 offset:8192
	.loc	1 25 17                         ; triton_kernels.py:25:17
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8_f16 v[0:15], v[60:61], v[56:57], v[0:15]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_f16 v[0:15], v[26:27], v[28:29], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_f16 v[0:15], v[36:37], v[30:31], v[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_f16 v[0:15], v[38:39], v[32:33], v[0:15]
	.loc	1 24 13                         ; triton_kernels.py:24:13
	buffer_load_dwordx4 v[26:29], v21, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v22, s[4:7], 0 offen
	.loc	1 23 13                         ; triton_kernels.py:23:13
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v24, v[44:45], v[48:49] offset1:8
	ds_write2st64_b64 v23, v[46:47], v[50:51] offset1:8
	.loc	1 24 13                         ; triton_kernels.py:24:13
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v24, v[26:27], v[30:31] offset0:16 offset1:24
	ds_write2st64_b64 v23, v[28:29], v[32:33] offset0:16 offset1:24
	.loc	1 25 17                         ; triton_kernels.py:25:17
	v_mfma_f32_32x32x8_f16 v[0:15], v[40:41], v[34:35], v[0:15]
	s_branch .LBB0_7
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
		.amdhsa_next_free_vgpr 74
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 76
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
	.set .Lgemm.num_vgpr, 74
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
; codeLenInByte = 3188
; TotalNumSgprs: 30
; NumVgprs: 74
; NumAgprs: 0
; TotalNumVgprs: 74
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 30
; NumVGPRsForWavesPerEU: 74
; AccumOffset: 76
; Occupancy: 6
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 18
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
    .sgpr_count:     30
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     74
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgpu9.42-amd-amdhsa-unknown-gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
