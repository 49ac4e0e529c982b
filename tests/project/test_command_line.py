"""Bad input, odd files, and a user who interrupts."""

import os
import signal
import subprocess
import sys

import pytest

import waitsim
from support import ROOT, cli
from waitsim.cli.main import COMMANDS

EXAMPLE = ROOT / "examples" / "triple_buffer.s"
WAITSIM = [sys.executable, "-m", "waitsim"]


def assert_refused(outcome, cause):
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


@pytest.mark.parametrize("command", ["analyze", "simulate", "check"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 4, "binary"),
        (b"main:\n  pushq %rbp\n  movq %rsp, %rbp\n  retq\n", "x86"),
        (b".version 8.0\n.target sm_90\n.visible .entry k() {\n  ret;\n}\n", "PTX"),
        (b'.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"\ns_endpgm\n', "gfx1100"),
        (b"s_nop 0\ns_branch nowhere\n", "k.s:2"),
    ],
)
def test_a_file_that_is_no_kernel_gets_one_message(command, content, cause, tmp_path):
    (tmp_path / "k.s").write_bytes(content)
    assert_refused(cli(command, tmp_path / "k.s"), cause)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--kernel tripel_buffer", "triple_buffer"),
        ("--lds-bytes 200000", "200,000 bytes of LDS, and MI355X has 163,840"),
        ("--gpu gfx942", "MI300X (gfx942) has no global_load_lds_dwordx4"),
        ("--gpu mi355", "did you mean 'mi355x'"),
        ("--gpu gfx1201", "not CDNA"),
        ("--memory hmb", "did you mean 'hbm'"),
        ("--workgroups-per-cu 7", "only 6 fit"),
        ("--workgroup 2048", "at most 1024"),
        ("--workgroup 0x4", "--workgroup must be"),
        ("--workgroup 64by4", "X, XxY or XxYxZ"),
        ("--grid 4 --workgroup-id 4", "outside the grid"),
        ("--arg tiles=4", "the offsets are 0 (pointer), 8 (pointer), 16 (4 bytes)"),
        ("--arg 18=4", "no argument starts at offset 18"),
        ("--arg 16=99999999999", "does not fit"),
        ("--arg 16", "NAME=VALUE"),
        ("--trips 0", "1 or more"),
        ("--trips 1000000000", "--max-instructions"),
        ("--tirps 4", "did you mean '--trips'"),
        ("--waits countd", "did you mean 'counted'"),
        ("--set 123:vmcnt=4", "the nearest are at lines 124 and 132"),
        ("--set 124:vmcnt=64", "0 to 63"),
        ("--set 124:vmcont=4", "did you mean 'vmcnt'"),
        ("--set 124", "LINE:vmcnt=N"),
        ("--engine 0", "this input is not one"),
    ],
)
def test_a_bad_flag_gets_one_message(words, cause):
    assert_refused(cli("simulate", EXAMPLE, *words.split()), cause)


def test_a_misspelt_command_or_keyword_suggests_the_right_one():
    assert_refused(cli("analyse", EXAMPLE), "did you mean 'analyze'")
    with pytest.raises(waitsim.WaitsimError, match="did you mean 'workgroup'"):
        waitsim.simulate(EXAMPLE, workgruop=64)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
    ],
    ids=["crlf", "bom", "utf-16", "upper case", "non-breaking spaces"],
)
def test_a_file_as_users_save_it_reads_like_the_clean_one(saved, tmp_path):
    (tmp_path / "k.s").write_bytes(saved(EXAMPLE.read_text()))
    clean, odd = (
        cli("simulate", path, "--arg", "16=3", "--json").json for path in (EXAMPLE, tmp_path / "k.s")
    )
    assert (odd["cycles"], odd["workgroups_per_cu"]) == (clean["cycles"], clean["workgroups_per_cu"])
    assert [each["line"] for each in odd["waits"]] == [each["line"] for each in clean["waits"]]


def test_help_imports_neither_pandas_nor_matplotlib():
    code = (
        "import contextlib, sys; from waitsim.cli.main import COMMANDS, main\n"
        "for words in [[], *([name] for name in COMMANDS)]:\n"
        "    with contextlib.suppress(SystemExit): main([*words, '--help'])\n"
        "sys.exit(len({'pandas', 'matplotlib'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0
    assert all(f"usage: waitsim {name}" in done.stdout for name in COMMANDS)


def test_a_closed_pipe_leaves_no_traceback():
    read_end, write_end = os.pipe()
    os.close(read_end)
    done = subprocess.run([*WAITSIM, "simulate", EXAMPLE, "--json"], stdout=write_end, stderr=subprocess.PIPE)
    os.close(write_end)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_leaves_no_traceback_and_no_file(tmp_path):
    os.mkfifo(tmp_path / "k.s")
    command = [*WAITSIM, "analyze", tmp_path / "k.s", "--html", tmp_path / "out.html"]

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    # Opening the pipe returns once waitsim reads it.
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as process,
        open(tmp_path / "k.s", "w"),
    ):
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"waitsim: interrupted\n", 130)
    assert os.listdir(tmp_path) == ["k.s"]
