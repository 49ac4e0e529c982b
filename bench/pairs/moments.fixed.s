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
	v_mov_b32_e32 v95, 0
	s_cbranch_execz .LBB0_4
; %bb.2:
	v_mov_b32_e32 v97, 0
	v_mov_b32_e32 v96, 0
	v_mov_b32_e32 v93, 0
	v_mov_b32_e32 v92, 0
	v_mov_b32_e32 v91, 0
	v_mov_b32_e32 v90, 0
	v_mov_b32_e32 v89, 0
	v_mov_b32_e32 v88, 0
	v_mov_b32_e32 v87, 0
	v_mov_b32_e32 v86, 0
	v_mov_b32_e32 v85, 0
	v_mov_b32_e32 v84, 0
	v_mov_b32_e32 v83, 0
	v_mov_b32_e32 v82, 0
	v_mov_b32_e32 v81, 0
	v_mov_b32_e32 v80, 0
	v_mov_b32_e32 v79, 0
	v_mov_b32_e32 v78, 0
	v_mov_b32_e32 v77, 0
	v_mov_b32_e32 v76, 0
	v_mov_b32_e32 v75, 0
	v_mov_b32_e32 v74, 0
	v_mov_b32_e32 v73, 0
	v_mov_b32_e32 v72, 0
	v_mov_b32_e32 v71, 0
	v_mov_b32_e32 v70, 0
	v_mov_b32_e32 v69, 0
	v_mov_b32_e32 v68, 0
	v_mov_b32_e32 v67, 0
	v_mov_b32_e32 v66, 0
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
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v98, 0
	s_branch .LBB0_7
.LBB0_3:
	s_load_dwordx2 s[4:5], s[0:1], 0x8
	v_mov_b32_e32 v95, 0
.LBB0_4:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 29 3 is_stmt 1                ; kernels.hip:29:3
	s_mul_i32 s6, s2, s3
	v_lshl_or_b32 v94, s6, 8, v0
	.loc	0 30 31                         ; kernels.hip:30:31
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
	v_mov_b32_e32 v80, 0
	v_mov_b32_e32 v81, 0
	v_mov_b32_e32 v82, 0
	v_mov_b32_e32 v83, 0
	v_mov_b32_e32 v84, 0
	v_mov_b32_e32 v85, 0
	v_mov_b32_e32 v86, 0
	v_mov_b32_e32 v87, 0
	v_mov_b32_e32 v88, 0
	v_mov_b32_e32 v89, 0
	v_mov_b32_e32 v90, 0
	v_mov_b32_e32 v91, 0
	v_mov_b32_e32 v92, 0
	v_mov_b32_e32 v93, 0
	v_mov_b32_e32 v96, 0
	v_mov_b32_e32 v97, 0
	v_mov_b32_e32 v98, 0
	v_mov_b32_e32 v99, 0
.LBB0_5:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 30 15                         ; kernels.hip:30:15
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[100:101], v[94:95], 2, s[0:1]
	global_load_dword v100, v[100:101], off
	.loc	0 29 21                         ; kernels.hip:29:21
	s_add_i32 s3, s3, -1
	v_add_u32_e32 v94, 0x100, v94
	s_cmp_eq_u32 s3, 0
	.loc	0 32 57                         ; kernels.hip:32:57
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v101, v100, v100
	v_mul_f32_e32 v102, v100, v101
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41 is_stmt 0               ; kernels.hip:32:41
	v_pk_add_f32 v[96:97], v[102:103], v[96:97]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[92:93], v[102:103], v[92:93]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[90:91], v[102:103], v[90:91]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[88:89], v[102:103], v[88:89]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[86:87], v[102:103], v[86:87]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[84:85], v[102:103], v[84:85]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[82:83], v[102:103], v[82:83]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[80:81], v[102:103], v[80:81]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[78:79], v[102:103], v[78:79]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[76:77], v[102:103], v[76:77]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[74:75], v[102:103], v[74:75]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[72:73], v[102:103], v[72:73]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[70:71], v[102:103], v[70:71]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[68:69], v[102:103], v[68:69]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[66:67], v[102:103], v[66:67]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[64:65], v[102:103], v[64:65]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[62:63], v[102:103], v[62:63]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[60:61], v[102:103], v[60:61]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[58:59], v[102:103], v[58:59]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[56:57], v[102:103], v[56:57]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[54:55], v[102:103], v[54:55]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[52:53], v[102:103], v[52:53]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[50:51], v[102:103], v[50:51]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[48:49], v[102:103], v[48:49]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[46:47], v[102:103], v[46:47]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[44:45], v[102:103], v[44:45]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[42:43], v[102:103], v[42:43]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[40:41], v[102:103], v[40:41]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[38:39], v[102:103], v[38:39]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[36:37], v[102:103], v[36:37]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[34:35], v[102:103], v[34:35]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[32:33], v[102:103], v[32:33]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[30:31], v[102:103], v[30:31]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[28:29], v[102:103], v[28:29]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[26:27], v[102:103], v[26:27]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[24:25], v[102:103], v[24:25]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[22:23], v[102:103], v[22:23]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[20:21], v[102:103], v[20:21]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[18:19], v[102:103], v[18:19]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[16:17], v[102:103], v[16:17]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[14:15], v[102:103], v[14:15]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[12:13], v[102:103], v[12:13]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[10:11], v[102:103], v[10:11]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[8:9], v[102:103], v[8:9]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[6:7], v[102:103], v[6:7]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[4:5], v[102:103], v[4:5]
	.loc	0 32 57                         ; kernels.hip:32:57
	v_mul_f32_e32 v102, v100, v103
	v_mul_f32_e32 v103, v100, v102
	.loc	0 32 41                         ; kernels.hip:32:41
	v_pk_add_f32 v[98:99], v[100:101], v[98:99]
	v_pk_add_f32 v[2:3], v[102:103], v[2:3]
	.loc	0 29 3 is_stmt 1                ; kernels.hip:29:3
	s_cbranch_scc0 .LBB0_5
; %bb.6:
	.loc	0 0 3 is_stmt 0                 ; kernels.hip:0:3
	v_mov_b32_e32 v95, v99
.LBB0_7:
	.loc	0 35 55 is_stmt 1               ; kernels.hip:35:55
	s_mul_i32 s0, s2, 0x6000
	.loc	0 35 61 is_stmt 0               ; kernels.hip:35:61
	v_or_b32_e32 v100, s0, v0
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v101, 0
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[102:103], v[100:101], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[102:103], v98, off
	v_add_u32_e32 v98, s0, v0
	v_mov_b32_e32 v99, v101
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[102:103], v[98:99], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[102:103], v95, off offset:1024
	global_store_dword v[102:103], v96, off offset:2048
	global_store_dword v[102:103], v97, off offset:3072
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v94, 0x400, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v95, v101
	v_lshl_add_u64 v[94:95], v[94:95], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[94:95], v92, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v94, 0x500, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v95, v101
	v_lshl_add_u64 v[94:95], v[94:95], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[94:95], v93, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v92, 0x600, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v93, v101
	v_lshl_add_u64 v[92:93], v[92:93], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[92:93], v90, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v92, 0x700, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v93, v101
	v_lshl_add_u64 v[92:93], v[92:93], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[92:93], v91, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v90, 0x800, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v91, v101
	v_lshl_add_u64 v[90:91], v[90:91], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[90:91], v88, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v90, 0x900, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v91, v101
	v_lshl_add_u64 v[90:91], v[90:91], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[90:91], v89, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v88, 0xa00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v89, v101
	v_lshl_add_u64 v[88:89], v[88:89], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[88:89], v86, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v88, 0xb00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v89, v101
	v_lshl_add_u64 v[88:89], v[88:89], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[88:89], v87, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v86, 0xc00, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v87, v101
	v_lshl_add_u64 v[86:87], v[86:87], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[86:87], v84, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v86, 0xd00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v87, v101
	v_lshl_add_u64 v[86:87], v[86:87], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[86:87], v85, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v84, 0xe00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v85, v101
	v_lshl_add_u64 v[84:85], v[84:85], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[84:85], v82, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v84, 0xf00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v85, v101
	v_lshl_add_u64 v[84:85], v[84:85], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[84:85], v83, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v82, 0x1000, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v83, v101
	v_lshl_add_u64 v[82:83], v[82:83], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[82:83], v80, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v82, 0x1100, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v83, v101
	v_lshl_add_u64 v[82:83], v[82:83], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[82:83], v81, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v80, 0x1200, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v81, v101
	v_lshl_add_u64 v[80:81], v[80:81], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[80:81], v78, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v80, 0x1300, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v81, v101
	v_lshl_add_u64 v[80:81], v[80:81], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[80:81], v79, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v78, 0x1400, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v79, v101
	v_lshl_add_u64 v[78:79], v[78:79], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[78:79], v76, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v78, 0x1500, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v79, v101
	v_lshl_add_u64 v[78:79], v[78:79], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[78:79], v77, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v76, 0x1600, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v77, v101
	v_lshl_add_u64 v[76:77], v[76:77], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[76:77], v74, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v76, 0x1700, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v77, v101
	v_lshl_add_u64 v[76:77], v[76:77], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[76:77], v75, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v74, 0x1800, v100
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v75, v101
	v_lshl_add_u64 v[74:75], v[74:75], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[74:75], v72, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v74, 0x1900, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v75, v101
	v_lshl_add_u64 v[74:75], v[74:75], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[74:75], v73, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v72, 0x1a00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v73, v101
	v_lshl_add_u64 v[72:73], v[72:73], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[72:73], v70, off
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v72, 0x1b00, v98
	.loc	0 35 32                         ; kernels.hip:35:32
	v_mov_b32_e32 v73, v101
	v_lshl_add_u64 v[72:73], v[72:73], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, 0x1c00, v100
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[72:73], v71, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[70:71], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x1d00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[70:71], v68, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[70:71], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x1e00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[70:71], v69, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[68:69], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x1f00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2000
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[68:69], v66, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[68:69], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[68:69], v67, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[66:67], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2100, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[66:67], v64, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[66:67], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2200, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[66:67], v65, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[64:65], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2300, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2400
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[64:65], v62, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[64:65], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[64:65], v63, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[62:63], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2500, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[62:63], v60, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[62:63], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2600, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[62:63], v61, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[60:61], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2700, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2800
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[60:61], v58, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[60:61], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[60:61], v59, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[58:59], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2900, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[58:59], v56, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[58:59], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2a00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[58:59], v57, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[56:57], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2b00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x2c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[56:57], v54, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[56:57], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[56:57], v55, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[54:55], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2d00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[54:55], v52, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[54:55], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2e00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[54:55], v53, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[52:53], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x2f00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3000
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[52:53], v50, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[52:53], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[52:53], v51, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[50:51], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3100, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[50:51], v48, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[50:51], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3200, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[50:51], v49, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[48:49], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3300, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3400
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[48:49], v46, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[48:49], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[48:49], v47, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[46:47], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3500, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[46:47], v44, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[46:47], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3600, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[46:47], v45, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[44:45], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3700, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3800
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[44:45], v42, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[44:45], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[44:45], v43, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[42:43], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3900, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[42:43], v40, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[42:43], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3a00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[42:43], v41, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[40:41], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3b00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x3c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[40:41], v38, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[40:41], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[40:41], v39, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[38:39], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3d00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[38:39], v36, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[38:39], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3e00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[38:39], v37, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[36:37], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x3f00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4000
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[36:37], v34, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[36:37], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[36:37], v35, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[34:35], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4100, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[34:35], v32, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[34:35], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4200, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[34:35], v33, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[32:33], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4300, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4400
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[32:33], v30, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[32:33], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[32:33], v31, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[30:31], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4500, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[30:31], v28, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[30:31], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4600, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[30:31], v29, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[28:29], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4700, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4800
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[28:29], v26, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[28:29], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[28:29], v27, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[26:27], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4900, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[26:27], v24, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[26:27], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4a00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[26:27], v25, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[24:25], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4b00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x4c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[24:25], v22, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[24:25], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[24:25], v23, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[22:23], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4d00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[22:23], v20, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[22:23], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4e00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[22:23], v21, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[20:21], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x4f00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5000
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[20:21], v18, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[20:21], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[20:21], v19, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[18:19], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5100, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[18:19], v16, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[18:19], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5200, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[18:19], v17, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[16:17], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5300, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5400
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[16:17], v14, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[16:17], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[16:17], v15, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[14:15], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5500, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[14:15], v12, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[14:15], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5600, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[14:15], v13, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[12:13], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5700, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_add_i32 s1, s0, 0x5800
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[12:13], v10, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[12:13], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s1, v0
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[12:13], v11, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[10:11], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5900, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[10:11], v8, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[10:11], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5a00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[10:11], v9, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[8:9], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5b00, v98
	.loc	0 35 55                         ; kernels.hip:35:55
	s_addk_i32 s0, 0x5c00
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[8:9], v6, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[8:9], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_or_b32_e32 v100, s0, v0
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5d00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[8:9], v7, off
	global_store_dword v[0:1], v4, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5e00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v5, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[100:101], 2, s[4:5]
	.loc	0 35 61                         ; kernels.hip:35:61
	v_add_u32_e32 v100, 0x5f00, v98
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v2, off
	.loc	0 35 32                         ; kernels.hip:35:32
	v_lshl_add_u64 v[0:1], v[100:101], 2, s[4:5]
	.loc	0 35 68                         ; kernels.hip:35:68
	global_store_dword v[0:1], v3, off
	.loc	0 36 1 is_stmt 1                ; kernels.hip:36:1
	s_endpgm
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel moments
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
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
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 104
		.amdhsa_next_free_sgpr 7
		.amdhsa_accum_offset 104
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
	.set moments.num_vgpr, 104
	.set moments.num_agpr, 0
	.set moments.numbered_sgpr, 7
	.set moments.num_named_barrier, 0
	.set moments.private_seg_size, 0
	.set moments.uses_vcc, 0
	.set moments.uses_flat_scratch, 0
	.set moments.has_dyn_sized_stack, 0
	.set moments.has_recursion, 0
	.set moments.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4092
; TotalNumSgprs: 13
; NumVgprs: 104
; NumAgprs: 0
; TotalNumVgprs: 104
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 12
; NumSGPRsForWavesPerEU: 13
; NumVGPRsForWavesPerEU: 104
; AccumOffset: 104
; Occupancy: 4
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 25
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
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         moments.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     104
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
