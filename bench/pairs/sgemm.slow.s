	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	sgemm                   ; -- Begin function sgemm
	.globl	sgemm
	.p2align	8
	.type	sgemm,@function
sgemm:                                  ; @sgemm
.Lfunc_begin0:
	.file	0 "kernels.hip" md5 0x460dea89ad36a4e4d79a01ac319e314c
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	.loc	0 8 16 prologue_end             ; kernels.hip:8:16
	s_load_dword s10, s[0:1], 0x18
	.loc	0 8 34 is_stmt 0                ; kernels.hip:8:34
	v_lshrrev_b32_e32 v1, 5, v0
	s_lshl_b32 s11, s3, 5
	v_or_b32_e32 v2, s11, v1
	v_add_u32_e32 v46, 8, v2
	.loc	0 10 23 is_stmt 1               ; kernels.hip:10:23
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s10, 0
	v_mul_lo_u32 v23, v2, s10
	v_add_u32_e32 v47, 16, v2
	v_add_u32_e32 v48, 24, v2
	.loc	0 10 3 is_stmt 0                ; kernels.hip:10:3
	s_cbranch_scc1 .LBB0_2
; %bb.1:
	.loc	0 0 3                           ; kernels.hip:0:3
	s_lshl_b32 s3, s2, 5
	.loc	0 20 60 is_stmt 1               ; kernels.hip:20:60
	v_mul_lo_u32 v6, v46, s10
	v_mul_lo_u32 v5, v47, s10
	v_mul_lo_u32 v4, v48, s10
	s_mov_b64 s[4:5], 0
	s_branch .LBB0_3
.LBB0_2:
	.loc	0 0 60 is_stmt 0                ; kernels.hip:0:60
	s_mov_b64 s[4:5], -1
                                        ; implicit-def: $sgpr3
                                        ; implicit-def: $vgpr6
                                        ; implicit-def: $vgpr5
                                        ; implicit-def: $vgpr4
.LBB0_3:
	s_load_dwordx2 s[8:9], s[0:1], 0x10
	v_and_b32_e32 v22, 31, v0
	s_andn2_b64 vcc, exec, s[4:5]
	v_mov_b32_e32 v21, 0
	s_cbranch_vccnz .LBB0_7
; %bb.4:
	s_lshl_b32 s3, s2, 5
	v_mov_b32_e32 v0, 0x1000
	v_lshl_or_b32 v50, v22, 7, v0
	.loc	0 10 3 is_stmt 1                ; kernels.hip:10:3
	v_or_b32_e32 v0, s3, v1
	v_or_b32_e32 v2, 8, v0
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mad_u64_u32 v[24:25], s[0:1], s10, v0, v[22:23]
	v_mad_u64_u32 v[26:27], s[0:1], s10, v2, v[22:23]
	v_or_b32_e32 v2, 16, v0
	v_or_b32_e32 v0, 24, v0
	v_mad_u64_u32 v[30:31], s[0:1], s10, v0, v[22:23]
	v_add_u32_e32 v0, s11, v1
	v_lshlrev_b32_e32 v49, 7, v1
	v_add_u32_e32 v1, 24, v0
	v_mad_u64_u32 v[32:33], s[0:1], s10, v1, v[22:23]
	v_add_u32_e32 v1, 16, v0
	v_mad_u64_u32 v[34:35], s[0:1], s10, v1, v[22:23]
	v_add_u32_e32 v1, 8, v0
	v_mad_u64_u32 v[28:29], s[0:1], s10, v2, v[22:23]
	v_mad_u64_u32 v[36:37], s[0:1], s10, v1, v[22:23]
	v_mad_u64_u32 v[38:39], s[0:1], s10, v0, v[22:23]
	v_lshl_or_b32 v51, v22, 2, v49
	s_mov_b32 s0, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_add_u32_e32 v25, 0x83c, v49
	v_add_u32_e32 v27, 0xc3c, v49
	v_add_u32_e32 v29, 0x844, v49
	v_add_u32_e32 v31, 0xc44, v49
	v_add_u32_e32 v33, 0x85c, v49
	v_add_u32_e32 v35, 0x864, v49
	v_add_u32_e32 v37, 0x86c, v49
	v_add_u32_e32 v39, 0x874, v49
	v_add_u32_e32 v52, 0x860, v49
.LBB0_5:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 12 26                         ; kernels.hip:12:26
	v_add_u32_e32 v20, s0, v38
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[4:5]
	.loc	0 13 26                         ; kernels.hip:13:26
	v_add_u32_e32 v20, s0, v24
	.loc	0 12 26                         ; kernels.hip:12:26
	global_load_dword v6, v[4:5], off
	.loc	0 13 26                         ; kernels.hip:13:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[6:7]
	.loc	0 12 26                         ; kernels.hip:12:26
	v_add_u32_e32 v20, s0, v36
	.loc	0 13 26                         ; kernels.hip:13:26
	global_load_dword v7, v[4:5], off
	.loc	0 12 26                         ; kernels.hip:12:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[4:5]
	.loc	0 13 26                         ; kernels.hip:13:26
	v_add_u32_e32 v20, s0, v26
	.loc	0 12 26                         ; kernels.hip:12:26
	global_load_dword v8, v[4:5], off
	.loc	0 13 26                         ; kernels.hip:13:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[6:7]
	.loc	0 12 26                         ; kernels.hip:12:26
	v_add_u32_e32 v20, s0, v34
	.loc	0 13 26                         ; kernels.hip:13:26
	global_load_dword v9, v[4:5], off
	.loc	0 12 26                         ; kernels.hip:12:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[4:5]
	.loc	0 13 26                         ; kernels.hip:13:26
	v_add_u32_e32 v20, s0, v28
	.loc	0 12 26                         ; kernels.hip:12:26
	global_load_dword v10, v[4:5], off
	.loc	0 13 26                         ; kernels.hip:13:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[6:7]
	.loc	0 12 26                         ; kernels.hip:12:26
	v_add_u32_e32 v20, s0, v32
	.loc	0 13 26                         ; kernels.hip:13:26
	global_load_dword v11, v[4:5], off
	.loc	0 12 26                         ; kernels.hip:12:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[4:5]
	.loc	0 13 26                         ; kernels.hip:13:26
	v_add_u32_e32 v20, s0, v30
	.loc	0 12 26                         ; kernels.hip:12:26
	global_load_dword v12, v[4:5], off
	.loc	0 13 26                         ; kernels.hip:13:26
	v_lshl_add_u64 v[4:5], v[20:21], 2, s[6:7]
	global_load_dword v4, v[4:5], off
	.loc	0 10 31                         ; kernels.hip:10:31
	s_add_i32 s0, s0, 32
	.loc	0 10 23 is_stmt 0               ; kernels.hip:10:23
	s_cmp_lt_i32 s0, s10
	.loc	0 12 24 is_stmt 1               ; kernels.hip:12:24
	s_waitcnt vmcnt(5)
	ds_write2st64_b32 v51, v6, v8 offset1:4
	.loc	0 13 24                         ; kernels.hip:13:24
	s_waitcnt vmcnt(4)
	ds_write2st64_b32 v51, v7, v9 offset0:16 offset1:20
	.loc	0 12 24                         ; kernels.hip:12:24
	s_waitcnt vmcnt(1)
	ds_write2st64_b32 v51, v10, v12 offset0:8 offset1:12
	.loc	0 13 24                         ; kernels.hip:13:24
	s_waitcnt vmcnt(0)
	ds_write2st64_b32 v51, v11, v4 offset0:24 offset1:28
.Ltmp0:
	.file	1 "device.h" md5 0xaa97513ade4ae1d1306124841c64cf1c
	.loc	1 15 3                          ; device.h:15:3 @[ kernels.hip:15:5 ]
	s_waitcnt lgkmcnt(0)
	.loc	1 16 3                          ; device.h:16:3 @[ kernels.hip:15:5 ]
	s_barrier
.Ltmp1:
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b128 v[56:59], v49
	ds_read_b128 v[4:7], v49 offset:1024
	ds_read_b128 v[8:11], v50
	ds_read_b128 v[60:63], v49 offset:16
	ds_read_b128 v[12:15], v49 offset:1040
	ds_read_b128 v[64:67], v49 offset:2048
	ds_read_b128 v[16:19], v49 offset:3072
	ds_read_b128 v[40:43], v50 offset:16
	.loc	0 17 66 is_stmt 0               ; kernels.hip:17:66
	s_waitcnt lgkmcnt(7)
	v_mov_b32_e32 v44, v56
	s_waitcnt lgkmcnt(6)
	v_mov_b32_e32 v45, v4
	s_waitcnt lgkmcnt(2)
	v_mov_b32_e32 v54, v64
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v55, v16
	v_mov_b32_e32 v4, v57
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[2:3], v[44:45], v[8:9], v[2:3] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v16, v65
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[54:55], v[8:9], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v44, v58
	v_mov_b32_e32 v45, v6
	v_mov_b32_e32 v54, v66
	v_mov_b32_e32 v55, v18
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[2:3], v[4:5], v[8:9], v[2:3] op_sel:[0,1,0]
	v_pk_fma_f32 v[0:1], v[16:17], v[8:9], v[0:1] op_sel:[0,1,0]
	v_pk_fma_f32 v[4:5], v[44:45], v[10:11], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[54:55], v[10:11], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b128 v[0:3], v49 offset:3088
	ds_read_b128 v[68:71], v49 offset:2064
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v20, v11
	v_mov_b32_e32 v6, v59
	v_mov_b32_e32 v18, v67
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[6:7], v[20:21], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[18:19], v[20:21], v[16:17] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v44, v60
	v_mov_b32_e32 v45, v12
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v54, v68
	v_mov_b32_e32 v55, v0
	v_mov_b32_e32 v12, v61
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[44:45], v[40:41], v[4:5] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v0, v69
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[6:7], v[54:55], v[40:41], v[6:7] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v44, v62
	v_mov_b32_e32 v45, v14
	v_mov_b32_e32 v54, v70
	v_mov_b32_e32 v55, v2
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[12:13], v[40:41], v[4:5] op_sel:[0,1,0]
	v_pk_fma_f32 v[0:1], v[0:1], v[40:41], v[6:7] op_sel:[0,1,0]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b96 v[8:10], v49 offset:2080
	ds_read_b96 v[58:60], v49 offset:3104
	ds_read_b96 v[16:18], v49 offset:32
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[44:45], v[42:43], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[54:55], v[42:43], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b96 v[54:56], v49 offset:1056
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v6, v43
	v_mov_b32_e32 v14, v63
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[14:15], v[6:7], v[4:5] op_sel_hi:[1,0,1]
	ds_read_b128 v[12:15], v50 offset:32
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v2, v71
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[2:3], v[6:7], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(2)
	v_mov_b32_e32 v2, v16
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v3, v54
	v_mov_b32_e32 v6, v8
	v_mov_b32_e32 v7, v58
	.loc	0 17 42                         ; kernels.hip:17:42
	s_waitcnt lgkmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[12:13], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[6:7], v[12:13], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v54, v17
	v_mov_b32_e32 v58, v9
	v_mov_b32_e32 v19, v56
	v_mov_b32_e32 v11, v60
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[16:17], v[54:55], v[12:13], v[2:3] op_sel:[0,1,0]
	v_pk_fma_f32 v[8:9], v[58:59], v[12:13], v[0:1] op_sel:[0,1,0]
	v_add_u32_e32 v12, 0x42c, v49
	v_pk_fma_f32 v[16:17], v[18:19], v[14:15], v[16:17] op_sel_hi:[1,0,1]
	v_add_u32_e32 v20, 0x82c, v49
	v_pk_fma_f32 v[8:9], v[10:11], v[14:15], v[8:9] op_sel_hi:[1,0,1]
	v_add_u32_e32 v14, 0x43c, v49
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[12:13], v12 offset1:1
	ds_read2_b32 v[58:59], v20 offset1:1
	ds_read2_b32 v[54:55], v14 offset1:1
	v_add_u32_e32 v20, 0x834, v49
	ds_read_b32 v41, v49 offset:1108
	ds_read2_b32 v[42:43], v49 offset0:11 offset1:12
	v_add_u32_e32 v18, 0x434, v49
	ds_read2_b32 v[60:61], v20 offset1:1
	ds_read2_b32 v[62:63], v25 offset1:1
	v_add_u32_e32 v20, 0xc2c, v49
	ds_read2_b32 v[18:19], v18 offset1:1
	ds_read2_b32 v[44:45], v20 offset1:1
	ds_read_b128 v[4:7], v50 offset:48
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v14, v15
	s_waitcnt lgkmcnt(5)
	v_mov_b32_e32 v56, v42
	v_mov_b32_e32 v57, v12
	v_add_u32_e32 v10, 0xc34, v49
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[16:17], v[56:57], v[14:15], v[16:17] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v56, v58
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v57, v44
	v_add_u32_e32 v12, 0x444, v49
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[10:11], v10 offset1:1
	ds_read2_b32 v[64:65], v49 offset0:13 offset1:14
	ds_read2_b32 v[66:67], v49 offset0:15 offset1:16
	ds_read2_b32 v[68:69], v49 offset0:17 offset1:18
	ds_read2_b32 v[70:71], v49 offset0:19 offset1:20
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[8:9], v[56:57], v[14:15], v[8:9] op_sel_hi:[1,0,1]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[14:15], v12 offset1:1
	v_add_u32_e32 v12, 0x44c, v49
	ds_read2_b32 v[56:57], v12 offset1:1
	ds_read2_b32 v[72:73], v29 offset1:1
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v12, v43
	.loc	0 17 42                         ; kernels.hip:17:42
	s_waitcnt lgkmcnt(8)
	v_pk_fma_f32 v[12:13], v[12:13], v[4:5], v[16:17] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v44, v59
	s_waitcnt lgkmcnt(6)
	v_mov_b32_e32 v42, v64
	v_mov_b32_e32 v43, v18
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[16:17], v27 offset1:1
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[8:9], v[44:45], v[4:5], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[42:43], v[4:5], v[12:13] op_sel:[0,1,0]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v42, v60
	v_mov_b32_e32 v43, v10
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[42:43], v[4:5], v[8:9] op_sel:[0,1,0]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v10, v61
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[4:5], v[10:11], v[6:7], v[4:5] op_sel_hi:[1,0,1]
	ds_read_b128 v[8:11], v50 offset:64
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[42:43], v31 offset1:1
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v18, v65
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[12:13], v[18:19], v[6:7], v[12:13] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v6, v7
	s_waitcnt lgkmcnt(8)
	v_mov_b32_e32 v18, v66
	v_mov_b32_e32 v19, v54
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[12:13], v[18:19], v[6:7], v[12:13] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v18, v62
	s_waitcnt lgkmcnt(2)
	v_mov_b32_e32 v19, v16
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[18:19], v[18:19], v[6:7], v[4:5] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v54, v67
	v_mov_b32_e32 v16, v63
	ds_read_b128 v[4:7], v50 offset:80
	.loc	0 17 42                         ; kernels.hip:17:42
	s_waitcnt lgkmcnt(2)
	v_pk_fma_f32 v[12:13], v[54:55], v[8:9], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], v[8:9], v[18:19] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v18, v68
	v_mov_b32_e32 v19, v14
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[12:13], v[18:19], v[8:9], v[12:13] op_sel:[0,1,0]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v18, v72
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v19, v42
	v_add_u32_e32 v14, 0x84c, v49
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[44:45], v33 offset1:1
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[8:9], v[18:19], v[8:9], v[16:17] op_sel:[0,1,0]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[16:17], v14 offset1:1
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v14, v69
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[58:59], v52 offset0:7 offset1:251
	ds_read_b32 v40, v49 offset:84
	ds_read2_b64 v[66:69], v49 offset0:11 offset1:12
	ds_read_b128 v[0:3], v49 offset:3152
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v42, v73
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[12:13], v[14:15], v[10:11], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[42:43], v[10:11], v[8:9] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v10, v11
	v_mov_b32_e32 v14, v70
	v_mov_b32_e32 v15, v56
	s_waitcnt lgkmcnt(4)
	v_mul_f32_e32 v42, v17, v4
	s_waitcnt lgkmcnt(3)
	v_mov_b32_e32 v17, v59
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[12:13], v[14:15], v[10:11], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[60:61], v[16:17], v[10:11], v[8:9] op_sel_hi:[1,0,1]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b64 v[8:11], v49 offset0:139 offset1:140
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v56, v71
	s_waitcnt lgkmcnt(1)
	v_pk_mul_f32 v[62:63], v[0:1], v[4:5]
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[56:57], v[4:5], v[12:13] op_sel_hi:[1,0,1]
	ds_read_b128 v[12:15], v50 offset:96
	.loc	0 17 66                         ; kernels.hip:17:66
	v_pk_mul_f32 v[64:65], v[2:3], v[6:7]
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[40:41], v[4:5], v[0:1] op_sel:[0,1,0]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v2, v66
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v3, v8
	v_mov_b32_e32 v8, v67
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[2:3], v[6:7], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v2, v7
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[8:9], v[2:3], v[0:1] op_sel_hi:[1,0,1]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v2, v68
	v_mov_b32_e32 v3, v10
	.loc	0 17 42                         ; kernels.hip:17:42
	s_waitcnt lgkmcnt(0)
	v_pk_fma_f32 v[0:1], v[2:3], v[12:13], v[0:1] op_sel_hi:[1,0,1]
	v_add_u32_e32 v2, 0x854, v49
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v10, v69
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[8:9], v2 offset1:1
	ds_read2_b64 v[54:57], v49 offset0:13 offset1:14
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[10:11], v[10:11], v[12:13], v[0:1] op_sel:[0,1,0]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b128 v[0:3], v49 offset:3168
	.loc	0 17 42                         ; kernels.hip:17:42
	v_mov_b32_e32 v43, v62
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(2)
	v_mul_f32_e32 v62, v8, v5
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v4, v54
	v_mul_f32_e32 v66, v9, v6
	s_waitcnt lgkmcnt(0)
	v_pk_mul_f32 v[68:69], v[0:1], v[12:13]
	v_pk_mul_f32 v[70:71], v[2:3], v[14:15]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b64 v[0:3], v49 offset0:141 offset1:142
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mul_f32_e32 v44, v44, v7
	v_mul_f32_e32 v72, v45, v12
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_add_f32 v[42:43], v[60:61], v[42:43]
	v_mov_b32_e32 v67, v64
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, v0
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[18:19], v[4:5], v[14:15], v[10:11] op_sel_hi:[1,0,1]
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[4:5], v35 offset1:1
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_add_f32 v[42:43], v[42:43], v[62:63]
	v_mov_b32_e32 v45, v65
	v_pk_add_f32 v[42:43], v[42:43], v[66:67]
	v_mov_b32_e32 v73, v68
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e32 v74, v4, v13
	v_mul_f32_e32 v40, v5, v14
	ds_read_b128 v[4:7], v50 offset:112
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b128 v[8:11], v49 offset:3184
	ds_read2_b32 v[12:13], v37 offset1:1
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_add_f32 v[42:43], v[42:43], v[44:45]
	v_mov_b32_e32 v75, v69
	v_pk_add_f32 v[42:43], v[42:43], v[72:73]
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(1)
	v_pk_mul_f32 v[8:9], v[8:9], v[4:5]
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e32 v16, v12, v15
	v_pk_mul_f32 v[76:77], v[10:11], v[6:7]
	v_mul_f32_e32 v12, v13, v4
	.loc	0 17 42                         ; kernels.hip:17:42
	v_mov_b32_e32 v13, v8
	v_mov_b32_e32 v11, v9
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read2_b32 v[8:9], v39 offset1:1
	.loc	0 17 42                         ; kernels.hip:17:42
	v_mov_b32_e32 v41, v70
	v_pk_add_f32 v[42:43], v[42:43], v[74:75]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v20, v15
	.loc	0 17 42                         ; kernels.hip:17:42
	v_mov_b32_e32 v17, v71
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e32 v10, v8, v5
	v_mul_f32_e32 v8, v58, v7
	.loc	0 17 45                         ; kernels.hip:17:45
	ds_read_b64 v[44:45], v49 offset:1144
	ds_read_b64 v[58:59], v49 offset:120
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v0, v55
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_add_f32 v[40:41], v[42:43], v[40:41]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v42, v56
	v_mov_b32_e32 v43, v2
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[0:1], v[20:21], v[18:19] op_sel_hi:[1,0,1]
	v_pk_add_f32 v[16:17], v[40:41], v[16:17]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v2, v57
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[42:43], v[4:5], v[0:1] op_sel_hi:[1,0,1]
	v_pk_add_f32 v[12:13], v[16:17], v[12:13]
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mul_f32_e32 v14, v9, v6
	.loc	0 17 42                         ; kernels.hip:17:42
	v_mov_b32_e32 v15, v76
	.loc	0 17 66                         ; kernels.hip:17:66
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v18, v58
	v_mov_b32_e32 v19, v44
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[0,1,0]
	v_pk_add_f32 v[2:3], v[12:13], v[10:11]
	v_mov_b32_e32 v9, v77
	.loc	0 17 66                         ; kernels.hip:17:66
	v_mov_b32_e32 v44, v59
	v_mov_b32_e32 v20, v7
	.loc	0 17 42                         ; kernels.hip:17:42
	v_pk_fma_f32 v[0:1], v[18:19], v[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_pk_add_f32 v[4:5], v[2:3], v[14:15]
	v_pk_fma_f32 v[2:3], v[44:45], v[20:21], v[0:1] op_sel_hi:[1,0,1]
	v_pk_add_f32 v[0:1], v[4:5], v[8:9]
.Ltmp2:
	.loc	1 16 3 is_stmt 1                ; device.h:16:3 @[ kernels.hip:18:5 ]
	s_barrier
.Ltmp3:
	.loc	0 10 3                          ; kernels.hip:10:3
	s_cbranch_scc1 .LBB0_5
; %bb.6:
	.loc	0 0 3 is_stmt 0                 ; kernels.hip:0:3
	v_mul_lo_u32 v6, v46, s10
	v_mul_lo_u32 v5, v47, s10
	v_mul_lo_u32 v4, v48, s10
	v_mov_b32_e32 v21, v1
	s_branch .LBB0_8
.LBB0_7:
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
.LBB0_8:
	v_or_b32_e32 v1, s3, v22
	.loc	0 20 79 is_stmt 1               ; kernels.hip:20:79
	v_add_u32_e32 v8, v1, v23
	.loc	0 20 31 is_stmt 0               ; kernels.hip:20:31
	v_mov_b32_e32 v9, 0
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[10:11], v[8:9], 2, s[8:9]
	.loc	0 20 79                         ; kernels.hip:20:79
	v_add_u32_e32 v8, v1, v6
	.loc	0 20 31                         ; kernels.hip:20:31
	v_lshl_add_u64 v[6:7], v[8:9], 2, s[8:9]
	.loc	0 20 79                         ; kernels.hip:20:79
	v_add_u32_e32 v8, v1, v5
	.loc	0 20 84                         ; kernels.hip:20:84
	global_store_dword v[10:11], v2, off
	global_store_dword v[6:7], v3, off
	.loc	0 20 31                         ; kernels.hip:20:31
	v_lshl_add_u64 v[2:3], v[8:9], 2, s[8:9]
	.loc	0 20 79                         ; kernels.hip:20:79
	v_add_u32_e32 v8, v1, v4
	.loc	0 20 84                         ; kernels.hip:20:84
	global_store_dword v[2:3], v0, off
	.loc	0 20 31                         ; kernels.hip:20:31
	v_lshl_add_u64 v[0:1], v[8:9], 2, s[8:9]
	.loc	0 20 84                         ; kernels.hip:20:84
	global_store_dword v[0:1], v21, off
	.loc	0 21 1 is_stmt 1                ; kernels.hip:21:1
	s_endpgm
.Ltmp4:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel sgemm
		.amdhsa_group_segment_fixed_size 8192
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 28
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
		.amdhsa_next_free_vgpr 78
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 80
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
	.size	sgemm, .Lfunc_end0-sgemm
	.cfi_endproc
                                        ; -- End function
	.set sgemm.num_vgpr, 78
	.set sgemm.num_agpr, 0
	.set sgemm.numbered_sgpr, 12
	.set sgemm.num_named_barrier, 0
	.set sgemm.private_seg_size, 0
	.set sgemm.uses_vcc, 1
	.set sgemm.uses_flat_scratch, 0
	.set sgemm.has_dyn_sized_stack, 0
	.set sgemm.has_recursion, 0
	.set sgemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2360
; TotalNumSgprs: 18
; NumVgprs: 78
; NumAgprs: 0
; TotalNumVgprs: 78
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 8192 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 78
; AccumOffset: 80
; Occupancy: 6
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 19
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
    .group_segment_fixed_size: 8192
    .kernarg_segment_align: 8
    .kernarg_segment_size: 28
    .max_flat_workgroup_size: 256
    .name:           sgemm
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         sgemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     78
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
