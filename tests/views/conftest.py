import pytest

import waitsim
from support import ROOT

# The tests name these lines. With 64 work-items the wave is alone on its CU.
LINES = """\
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
v_lshlrev_b32 v0, 2, v0
global_load_dword v1, v0, s[2:3] ; the first
global_load_dword v2, v0, s[2:3] offset:1024
global_load_dword v3, v0, s[2:3] offset:2048
s_waitcnt vmcnt(2)
ds_write_b32 v0, v1
s_waitcnt vmcnt(0)
v_add_f32 v2, v2, v3
ds_read_b32 v4, v0
s_waitcnt lgkmcnt(0)
v_add_f32 v2, v2, v4
global_store_dword v0, v2, s[2:3]
s_endpgm
"""
HOSTILE = "</script><img src=x onerror=alert(1)>\"'$x^{$&amp;${y}"


@pytest.fixture(scope="session")
def straight():
    """The analysis of LINES."""
    return waitsim.analyze(waitsim.Assembly(LINES), gpu="gfx942", workgroup=64, workgroups_per_cu=1)


@pytest.fixture
def straight_file(tmp_path):
    path = tmp_path / "k.s"
    path.write_text(LINES)
    return path


@pytest.fixture(scope="session")
def example():
    return ROOT / "examples" / "triple_buffer.s"


@pytest.fixture(scope="session")
def ring(example):
    """Twelve trips of the triple buffer."""
    return waitsim.analyze(example, args={16: 12}, workgroups_per_cu=1)


@pytest.fixture(scope="session")
def hostile_text():
    return HOSTILE


@pytest.fixture(scope="session")
def hostile():
    """A comparison with markup in the file's name, a comment and the source file's name."""
    source = HOSTILE.replace('"', "").replace("/", "")
    text = f'.file 1 "{source}"\n.loc 1 7 0\n' + LINES.replace("the first", HOSTILE)
    kernel = waitsim.Assembly(text, HOSTILE.replace("/", ""))
    return waitsim.compare(kernel, kernel, gpu="gfx942", workgroup=64, workgroups_per_cu=1)
