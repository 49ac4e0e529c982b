"""Captures as they lie on disk: trees, archives and stats CSVs."""

import io
import pickle
import re
import shutil
import tarfile
import zipfile

import pytest

from synthetic_capture import SyntheticWave, contents, edit_json, write_capture, write_kernel_trace
from waitsim import WaitsimError, limits, read_capture
from waitsim.traces.reader import find_captures, is_capture


def launch(number, agent=7):
    return f"ui_output_agent_{agent}_dispatch_{number}"


@pytest.fixture
def folder(tmp_path):
    return write_capture(tmp_path / "out" / launch(1), waves=[SyntheticWave(stalls={4: 1230})], stats=True)


@pytest.fixture
def stats(folder):
    return folder.parent / f"stats_{folder.name}.csv"


def archive(folder, kind):
    return shutil.make_archive(str(folder.parent.parent / "packed"), kind, folder.parent.parent, "out")


@pytest.mark.parametrize("path", [".", "..", "../..", "code.json", "filenames.json", "se0_sm0_sl0_wv0.json"])
def test_any_path_to_a_capture_reads_it_with_its_launch(folder, monkeypatch, path):
    write_kernel_trace(folder.parent / "run_kernel_trace.csv")
    expected = contents(read_capture(folder))
    monkeypatch.chdir(folder)
    capture = read_capture(path)
    assert is_capture(path)
    assert contents(capture) == expected
    assert capture.dispatch.workgroup == (64, 2, 1)


def test_assembly_and_missing_files_are_not_captures(tmp_path):
    (tmp_path / "k.s").write_text("; Hitcount\ns_endpgm\n")
    assert not is_capture(tmp_path / "k.s")
    assert not is_capture(tmp_path / "absent.zip")
    with pytest.raises(WaitsimError, match="not a capture"):
        read_capture(tmp_path / "k.s")
    with pytest.raises(WaitsimError, match="No such file"):
        read_capture(tmp_path / "absent.zip")


def test_a_launch_is_picked_by_its_dispatch(tmp_path):
    for number in (10, 2):
        write_capture(tmp_path / launch(number), kernel=f"k{number}", stats=True)
    assert [ref.name for ref in find_captures(tmp_path)] == [launch(2), launch(10)]
    assert read_capture(tmp_path, dispatch=10).kernel == "k10"
    with pytest.raises(WaitsimError, match="2 captures are here; pick one with --dispatch"):
        read_capture(tmp_path)
    with pytest.raises(WaitsimError, match="pick --dispatch from 2, 10"):
        read_capture(tmp_path, dispatch=3)
    write_capture(tmp_path / launch(2, agent=8))
    with pytest.raises(WaitsimError, match=f"name one's folder: {launch(2)}, {launch(2, agent=8)}"):
        read_capture(tmp_path, dispatch=2)


def test_launches_that_traced_nothing_need_no_choice(folder):
    null, unrun = (write_capture(folder.parent / launch(number), waves=[]) for number in (2, 3))
    edit_json(null / "code.json", lambda document: document.update(code=None))
    capture = read_capture(folder.parent)
    assert capture.name == launch(1)
    assert "of 3 captures, only" in capture.notes[0]
    assert "no wave of the launch ran on the traced CU" in read_capture(unrun).notes[0]


def test_links_neither_loop_nor_double(folder, tmp_path):
    (folder.parent / "latest").symlink_to(folder)
    (folder.parent / "up").symlink_to(tmp_path)
    (folder.parent / "other").symlink_to(write_capture(tmp_path / "elsewhere"))
    assert [ref.name for ref in find_captures(folder.parent)] == ["other", launch(1)]


def test_code_json_alone_is_a_listing(folder):
    for file in folder.iterdir():
        if file.name != "code.json":
            file.unlink()
    capture = read_capture(folder)
    assert (len(capture.listing), capture.waves) == (8, ())
    assert "only per instruction" in capture.notes[0]


def test_stats_stand_in_for_a_missing_listing(folder, stats):
    expected = read_capture(folder).listing
    (folder / "code.json").unlink()
    assert contents(read_capture(folder)) == (expected, [])
    stats.rename(folder / "stats.csv")
    assert contents(read_capture(folder)) == (expected, [])
    (folder / "stats.csv").unlink()
    with pytest.raises(WaitsimError, match=r"code\.json, is missing"):
        read_capture(folder)


def test_a_stats_csv_alone_is_a_listing_and_says_so(folder, stats):
    expected = read_capture(folder).listing
    shutil.rmtree(folder)
    for capture in (
        read_capture(stats.parent, dispatch=1),
        read_capture(stats.rename(stats.with_name("x.txt"))),
    ):
        assert contents(capture) == (expected, [])
        assert "only per instruction" in capture.notes[0]


RESAVED = {
    "semicolons": lambda text: re.sub(r'("[^"]*")|,', lambda found: found.group(1) or ";", text),
    "a title": lambda text: "My kernel\n\n" + text,
    "CRLF and blank lines": lambda text: text.replace("\n", "\r\n\r\n"),
    "sorted otherwise": lambda text: "\n".join([text.splitlines()[0], *text.splitlines()[:0:-1]]),
    "thousands": lambda text: text.replace("1234", '"1,234"'),
    "exponents": lambda text: text.replace("1234", "1.2340E+03"),
    "a comment": lambda text: text + "# run on Tuesday\n",
    "floats": lambda text: text.replace("1234", "1234.0"),
    "a spaced header": lambda text: text.replace('","', '", "'),
}


@pytest.mark.parametrize("save", RESAVED.values(), ids=RESAVED)
def test_a_resaved_stats_csv_reads_the_same(stats, save):
    expected = read_capture(stats).listing
    stats.write_bytes(save(stats.read_text()).encode("utf-8-sig"))
    assert read_capture(stats).listing == expected


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-25], ":9: .*cut off"),
        (lambda text: text[:-3], ":9: .*cut off"),
        (lambda text: text.replace("1234", "1.000"), ":6: Latency is '1.000'"),
        (lambda text: text.replace("1234", "1.2E+03"), ":6: Latency is"),
        (lambda text: text.replace("1234", ""), ":6: Latency is ''"),
        (lambda text: text.replace("\n1,", "\n#REF!,", 1), ":2: CodeObj is '#REF!'"),
        (lambda text: text.replace("Latency", "Other"), "column Latency is missing"),
        (lambda text: text + text.splitlines()[3], ":10: a second line for the address"),
        (lambda text: text.splitlines()[0], "listing is empty"),
        (lambda text: '"Sample_Timestamp","Exec_Mask","Instruction"\n1,1,"s_nop 0"', "PC sampling"),
        (lambda text: '"Dispatch_Id","Kernel_Name"\n1,"k"', "name the folder that holds"),
    ],
)
def test_a_damaged_stats_csv_is_refused(stats, spoil, message):
    stats.write_text(spoil(stats.read_text()))
    with pytest.raises(WaitsimError, match=message):
        read_capture(stats)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("run_7_shader_engine_0_1.att", "not decoded"),
        ("run_pc_sampling_host_trap.csv", "PC sampling"),
        ("run_results.db", "add --att"),
        ("run.tar.gz", "name one, such as run.tar.gz"),
        ("notes.txt", "no capture here"),
    ],
)
def test_a_folder_without_a_capture_says_why(tmp_path, file, message):
    (tmp_path / file).touch()
    with pytest.raises(WaitsimError, match=message):
        read_capture(tmp_path)


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_an_archive_reads_like_its_folder(folder, kind):
    write_kernel_trace(folder.parent / "run_kernel_trace.csv")
    (folder.parent / "run_gfx950_code_object_id_1.out").touch()
    write_capture(folder.parent / "__MACOSX" / launch(1))
    (ref,) = find_captures(archive(folder, kind))
    capture = pickle.loads(pickle.dumps(ref)).read()
    assert contents(capture) == contents(read_capture(folder))
    assert (capture.arch, capture.dispatch.grid) == ("gfx950", (10, 3, 1))


@pytest.mark.parametrize("kind", ["zip", "gztar", "xztar"])
def test_a_cut_off_archive_says_so(folder, tmp_path, kind):
    file = tmp_path / archive(folder, kind)
    data = file.read_bytes()
    for length in (40, len(data) // 2, len(data) - 3):
        file.write_bytes(data[:length])
        with pytest.raises(WaitsimError, match="cut off or damaged"):
            read_capture(file)


@pytest.mark.parametrize("kind", ["zip", "gztar"])
@pytest.mark.parametrize("limit", ["max_archive_mb", "max_archive_files", "max_file_mb"])
def test_an_archive_obeys_the_limits(folder, kind, limit):
    file = archive(folder, kind)
    with limits(**{limit: 0}), pytest.raises(WaitsimError, match=limit.replace("_", "-")):
        read_capture(file)


@pytest.mark.parametrize("prefix", ["", "./", "../", "{root}/escaped/", "out\\inner\\"])
def test_members_are_read_under_any_name_and_none_is_written(folder, tmp_path, monkeypatch, prefix):
    monkeypatch.chdir(folder)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as zipped, tarfile.open(tmp_path / "a.tar", "w") as tar:
        for file in folder.iterdir():
            member = tarfile.TarInfo(prefix.format(root=tmp_path) + file.name)
            member.size = file.stat().st_size
            tar.addfile(member, io.BytesIO(file.read_bytes()))
            zipped.writestr(member.name, file.read_bytes())
    before = set(tmp_path.rglob("*"))
    for name in ("a.zip", "a.tar"):
        assert contents(read_capture(tmp_path / name)) == contents(read_capture(folder))
    assert set(tmp_path.rglob("*")) == before


def test_a_link_in_a_tar_is_not_followed(folder, tmp_path):
    with tarfile.open(tmp_path / "a.tar", "w") as tar:
        member = tarfile.TarInfo("code.json")
        member.type, member.linkname = tarfile.SYMTYPE, str(folder / "code.json")
        tar.addfile(member)
    with pytest.raises(WaitsimError, match="no capture here"):
        read_capture(tmp_path / "a.tar")
