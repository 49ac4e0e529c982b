	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	moments                 ; -- Begin function moments
	.globl	moments
	.p2align	8
	.type	moments,@function
moments:                                ; @moments
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 29 21 prologue_end            ; kernels.hip:29:21
	s_load_dword s3, s[0:1], 0x10
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s3, 0
	.loc	0 29 3 is_stmt 0                ; kernels.hip:29:3
	s_cbranch_scc1 .LBB0_3
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	v_mov_b32_e32 v1, 0
	s_cbranch_execz .LBB0_4
; %bb.2:
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:304 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:296 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:288 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:280 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:272 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:264 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:256 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:248 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:240 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:232 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:224 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:216 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:208 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:200 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:192 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:184 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:176 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	scratch_store_dwordx2 off, v[2:3], off offset:168 ; 8-byte Folded Spill
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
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
	scratch_store_dwordx2 off, v[2:3], off offset:160 ; 8-byte Folded Spill
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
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
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v32, 0
	s_branch .LBB0_7
.LBB0_3:
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	v_mov_b32_e32 v1, 0
.LBB0_4:
	.loc	0 30 31 is_stmt 1               ; kernels.hip:30:31
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:8 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:16 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:24 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:32 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:40 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:48 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:56 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[38:39], off offset:64 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	scratch_store_dwordx2 off, v[38:39], off offset:72 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	scratch_store_dwordx2 off, v[2:3], off offset:120 ; 8-byte Folded Spill
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	scratch_store_dwordx2 off, v[38:39], off offset:80 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[2:3], off offset:128 ; 8-byte Folded Spill
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	scratch_store_dwordx2 off, v[38:39], off offset:88 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	scratch_store_dwordx2 off, v[2:3], off offset:136 ; 8-byte Folded Spill
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	scratch_store_dwordx2 off, v[38:39], off offset:96 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	.loc	0 29 3                          ; kernels.hip:29:3
	s_mul_i32 s6, s2, s3
	scratch_store_dwordx2 off, v[2:3], off offset:144 ; 8-byte Folded Spill
	.loc	0 30 31                         ; kernels.hip:30:31
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	scratch_store_dwordx2 off, v[38:39], off offset:104 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v37, 0
	scratch_store_dwordx2 off, v[2:3], off offset:152 ; 8-byte Folded Spill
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
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v51, 0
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
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v45, 0
	scratch_store_dwordx2 off, v[38:39], off offset:112 ; 8-byte Folded Spill
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	.loc	0 29 3                          ; kernels.hip:29:3
	v_lshl_or_b32 v46, s6, 8, v0
	scratch_store_dword off, v0, off offset:312 ; 4-byte Folded Spill
.LBB0_5:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 0 3 is_stmt 0                 ; kernels.hip:0:3
	scratch_store_dwordx2 off, v[36:37], off ; 8-byte Folded Spill
	.loc	0 30 15 is_stmt 1               ; kernels.hip:30:15
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[36:37], v[46:47], 2, s[0:1]
	global_load_dword v36, v[36:37], off
	.loc	0 29 21                         ; kernels.hip:29:21
	s_add_i32 s3, s3, -1
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:112 ; 8-byte Folded Reload
	.loc	0 29 21                         ; kernels.hip:29:21
	s_cmp_eq_u32 s3, 0
	v_add_u32_e32 v46, 0x100, v46
	.loc	0 32 57                         ; kernels.hip:32:57
	s_waitcnt vmcnt(1)
	v_mul_f32_e32 v37, v36, v36
	.loc	0 32 41 is_stmt 0               ; kernels.hip:32:41
	v_pk_add_f32 v[48:49], v[36:37], v[38:39]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v37
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:112 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:104 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:104 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:96 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:96 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:88 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:88 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:80 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:80 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:72 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:72 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:64 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:64 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:56 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:56 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:48 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:48 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:40 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:40 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:32 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:32 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:24 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:24 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:16 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:16 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:8 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:8 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:152 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[44:45], v[38:39], v[44:45]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[42:43], v[38:39], v[42:43]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[4:5], v[38:39], v[4:5]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[30:31], v[38:39], v[30:31]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[34:35], v[38:39], v[34:35]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[32:33], v[38:39], v[32:33]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[28:29], v[38:39], v[28:29]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[26:27], v[38:39], v[26:27]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[24:25], v[38:39], v[24:25]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[22:23], v[38:39], v[22:23]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[20:21], v[38:39], v[20:21]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[18:19], v[38:39], v[18:19]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[16:17], v[38:39], v[16:17]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[14:15], v[38:39], v[14:15]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[12:13], v[38:39], v[12:13]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[10:11], v[38:39], v[10:11]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[8:9], v[38:39], v[8:9]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[6:7], v[38:39], v[6:7]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[50:51], v[38:39], v[50:51]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[40:41], v[38:39], v[40:41]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[2:3], v[38:39], v[2:3]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[62:63], v[38:39], v[62:63]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[60:61], v[38:39], v[60:61]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[58:59], v[38:39], v[58:59]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[56:57], v[38:39], v[56:57]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[54:55], v[38:39], v[54:55]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[52:53], v[38:39], v[52:53]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:152 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:144 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:144 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:136 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:136 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:128 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:128 ; 8-byte Folded Spill
	.loc	0 32 41                         ; kernels.hip:32:41
	scratch_load_dwordx2 v[0:1], off, off offset:120 ; 8-byte Folded Reload
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[38:39], v[0:1]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v38, v36, v39
	v_mul_f32_e32 v39, v36, v38
	scratch_load_dwordx2 v[36:37], off, off ; 8-byte Folded Reload
	.loc	0 32 41                         ; kernels.hip:32:41
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[36:37], v[38:39], v[36:37]
	v_mov_b64_e32 v[38:39], v[48:49]
	.loc	0 32 57                         ; kernels.hip:32:57
	scratch_store_dwordx2 off, v[0:1], off offset:120 ; 8-byte Folded Spill
	.loc	0 29 3 is_stmt 1                ; kernels.hip:29:3
	s_cbranch_scc0 .LBB0_5
; %bb.6:
	.loc	0 0 3 is_stmt 0                 ; kernels.hip:0:3
	scratch_store_dwordx2 off, v[44:45], off offset:304 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[42:43], off offset:296 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[4:5], off offset:288 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[30:31], off offset:280 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[34:35], off offset:272 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[32:33], off offset:264 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[28:29], off offset:256 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[26:27], off offset:248 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[24:25], off offset:240 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[22:23], off offset:232 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[20:21], off offset:224 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[18:19], off offset:216 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[16:17], off offset:208 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[14:15], off offset:200 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[12:13], off offset:192 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[10:11], off offset:184 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[8:9], off offset:176 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[6:7], off offset:168 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[50:51], off offset:160 ; 8-byte Folded Spill
	scratch_load_dword v0, off, off offset:312 ; 4-byte Folded Reload
	scratch_load_dwordx2 v[4:5], off, off offset:8 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[6:7], off, off offset:16 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[8:9], off, off offset:24 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[10:11], off, off offset:32 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[12:13], off, off offset:40 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[14:15], off, off offset:48 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[16:17], off, off offset:56 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[18:19], off, off offset:64 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[20:21], off, off offset:72 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[22:23], off, off offset:80 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[24:25], off, off offset:88 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[26:27], off, off offset:96 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[28:29], off, off offset:104 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[30:31], off, off offset:112 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[50:51], off, off offset:152 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[48:49], off, off offset:144 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[46:47], off, off offset:136 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[44:45], off, off offset:128 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[42:43], off, off offset:120 ; 8-byte Folded Reload
	v_mov_b32_e32 v1, v39
	v_mov_b32_e32 v32, v38
.LBB0_7:
	.loc	0 35 55 is_stmt 1               ; kernels.hip:35:55
	s_mul_i32 s0, s2, 0x6000
	scratch_store_dwordx2 off, v[36:37], off ; 8-byte Folded Spill
	.loc	0 35 61 is_stmt 0               ; kernels.hip:35:61
	s_waitcnt vmcnt(20)
	v_or_b32_e32 v36, s0, v0
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v37, 0
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[38:39], v[36:37], 2, s[4:5]
	v_add_u32_e32 v34, s0, v0
	v_mov_b32_e32 v35, v37
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[38:39], v32, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[38:39], v[34:35], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[38:39], v1, off offset:1024
	s_waitcnt vmcnt(8)
	global_store_dword v[38:39], v30, off offset:2048
	global_store_dword v[38:39], v31, off offset:3072
	v_mov_b32_e32 v32, v0
	scratch_load_dwordx2 v[0:1], off, off offset:304 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v30, 0x400, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v31, v37
	v_lshl_add_u64 v[30:31], v[30:31], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[30:31], v28, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v30, 0x500, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v31, v37
	v_lshl_add_u64 v[30:31], v[30:31], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[30:31], v29, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v28, 0x600, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v29, v37
	v_lshl_add_u64 v[28:29], v[28:29], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[28:29], v26, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v28, 0x700, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v29, v37
	v_lshl_add_u64 v[28:29], v[28:29], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[28:29], v27, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v26, 0x800, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v27, v37
	v_lshl_add_u64 v[26:27], v[26:27], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[26:27], v24, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v26, 0x900, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v27, v37
	v_lshl_add_u64 v[26:27], v[26:27], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[26:27], v25, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v24, 0xa00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v25, v37
	v_lshl_add_u64 v[24:25], v[24:25], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[24:25], v22, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v24, 0xb00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v25, v37
	v_lshl_add_u64 v[24:25], v[24:25], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[24:25], v23, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v22, 0xc00, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v23, v37
	v_lshl_add_u64 v[22:23], v[22:23], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[22:23], v20, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v22, 0xd00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v23, v37
	v_lshl_add_u64 v[22:23], v[22:23], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[22:23], v21, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v20, 0xe00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v21, v37
	v_lshl_add_u64 v[20:21], v[20:21], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[20:21], v18, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v20, 0xf00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v21, v37
	v_lshl_add_u64 v[20:21], v[20:21], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[20:21], v19, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v18, 0x1000, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v19, v37
	v_lshl_add_u64 v[18:19], v[18:19], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[18:19], v16, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v18, 0x1100, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v19, v37
	v_lshl_add_u64 v[18:19], v[18:19], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[18:19], v17, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v16, 0x1200, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v17, v37
	v_lshl_add_u64 v[16:17], v[16:17], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[16:17], v14, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v16, 0x1300, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v17, v37
	v_lshl_add_u64 v[16:17], v[16:17], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[16:17], v15, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v14, 0x1400, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v15, v37
	v_lshl_add_u64 v[14:15], v[14:15], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[14:15], v12, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v14, 0x1500, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v15, v37
	v_lshl_add_u64 v[14:15], v[14:15], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[14:15], v13, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v12, 0x1600, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v13, v37
	v_lshl_add_u64 v[12:13], v[12:13], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[12:13], v10, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v12, 0x1700, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v13, v37
	v_lshl_add_u64 v[12:13], v[12:13], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[12:13], v11, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v10, 0x1800, v36
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v11, v37
	v_lshl_add_u64 v[10:11], v[10:11], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[10:11], v8, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v10, 0x1900, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v11, v37
	v_lshl_add_u64 v[10:11], v[10:11], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[10:11], v9, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v8, 0x1a00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v9, v37
	v_lshl_add_u64 v[8:9], v[8:9], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[8:9], v6, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v8, 0x1b00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v9, v37
	v_lshl_add_u64 v[8:9], v[8:9], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, 0x1c00, v36
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[8:9], v7, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[6:7], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x1d00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[6:7], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[6:7], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x1e00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[6:7], v5, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[4:5], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x1f00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(26)
	global_store_dword v[4:5], v0, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[4:5], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[4:5], v1, off
	scratch_load_dwordx2 v[4:5], off, off offset:296 ; 8-byte Folded Reload
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2000
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2100, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2400
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:288 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2200, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2300, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:280 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2500, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2800
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:272 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2600, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2700, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:264 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2900, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2c00
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:256 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2a00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2b00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:248 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2d00, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3000
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:240 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2e00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x2f00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:232 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3100, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3400
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:224 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3200, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3300, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:216 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3500, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3800
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:208 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3600, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3700, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:200 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3900, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3c00
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:192 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3a00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3b00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:184 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3d00, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4000
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:176 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3e00, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x3f00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:168 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4100, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4400
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	scratch_load_dwordx2 v[4:5], off, off offset:160 ; 8-byte Folded Reload
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4200, v34
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4300, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4500, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v40, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4600, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v41, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4700, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v2, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v3, off
	scratch_load_dwordx2 v[2:3], off, off   ; 8-byte Folded Reload
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4800
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4900, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v62, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4a00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v63, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4b00, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v60, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v61, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4d00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v58, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4e00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v59, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x4f00, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5000
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v56, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v57, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5100, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v54, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5200, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v55, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5300, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5400
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v52, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v53, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5500, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v50, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5600, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v51, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5700, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5800
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v48, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s1, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v49, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5900, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v46, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5a00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v47, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5b00, v34
	.loc	0 35 55                         ; kernels.hip:35:55
	s_addk_i32 s0, 0x5c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v44, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v36, s0, v32
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v45, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5d00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v42, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5e00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v43, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v36, 0x5f00, v34
	.loc	0 35 68                         ; kernels.hip:35:68
	s_waitcnt vmcnt(22)
	global_store_dword v[0:1], v2, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[36:37], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v3, off
	.loc	0 36 1 is_stmt 1                ; kernels.hip:36:1
	s_endpgm
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel moments
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 320
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 7
		.amdhsa_accum_offset 64
		.amdhsa_reserve_vcc 0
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
	.size	moments, .Lfunc_end0-moments
	.cfi_endproc
                                        ; -- End function
	.set moments.num_vgpr, 64
	.set moments.num_agpr, 0
	.set moments.numbered_sgpr, 7
	.set moments.num_named_barrier, 0
	.set moments.private_seg_size, 320
	.set moments.uses_vcc, 0
	.set moments.uses_flat_scratch, 0
	.set moments.has_dyn_sized_stack, 0
	.set moments.has_recursion, 0
	.set moments.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 5392
; TotalNumSgprs: 13
; NumVgprs: 64
; NumAgprs: 0
; TotalNumVgprs: 64
; ScratchSize: 320
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 7
; NumSGPRsForWavesPerEU: 13
; NumVGPRsForWavesPerEU: 64
; AccumOffset: 64
; Occupancy: 8
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 15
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
      - .actual_access:  write_only
        .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 256
    .name:           moments
    .private_segment_fixed_size: 320
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         moments.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 157
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
