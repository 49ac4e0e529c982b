import csv
import io
import json
import multiprocessing
import pickle
import re
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import waitsim
from support import cli
from waitsim import WaitsimError
from waitsim.models.sweep import jobs, triton_compiler

ARGS = {"x": "*fp32", "out": "*fp32", "width": 8192, "stride": 1, "scale": 0.5}
ROWS = (304,)


def sweep(function, **keywords):
    return waitsim.sweep(function, **{"args": ARGS, "grid": ROWS, "gpu": "mi300x", "jobs": 1, **keywords})


def configs(triton, *blocks, **options):
    return [triton.Config({"BLOCK": block}, **{"num_stages": 1, **options}) for block in blocks]


def instructions(text):
    return re.findall(r"(?m)^\t((?:[sv]|ds|buffer|global)_[^;\n]*)", text)


def test_rows_have_the_config_the_time_and_why_one_does_not_compile(triton, kernels):
    given = configs(triton, 256, 32, 2048)
    result = sweep(triton.autotune(given, key=["width"])(kernels.row_sum), jobs=2)
    wide, narrow, refused = result.to_json()
    assert [row.config for row in result] == [given[2], given[0], given[1]]
    assert (wide["BLOCK"], wide["num_warps"], wide["num_stages"], wide["rank"]) == (2048, 4, 1, 1)
    assert (narrow["rank"], narrow["verdict"], narrow["grid"]) == (2, "safe", [304, 1, 1])
    assert narrow["launch_us"] > 1.5 * wide["launch_us"]  # it waits for memory eight times as often
    assert narrow["advice"]["kind"] == "latency"
    assert (refused["fits"], refused["status"], refused["rank"]) == (False, "not_compiled", None)
    line = 1 + Path(kernels.__file__).read_text().split("tl.static_assert")[0].count("\n")
    assert refused["reason"].endswith(f"at line {line}: static_assert failed: a block is at least a wave")
    json.dumps(result.to_json(), allow_nan=False)

    again = waitsim.simulate(result.rows[1].input, **result.rows[1].options)
    assert (again.launch_us, again.loops[0].trips) == (pytest.approx(narrow["launch_us"], abs=0.001), 32)


@pytest.mark.parametrize(
    ("tensor", "stride", "load"),
    [
        ({}, 1, "buffer_load_dwordx4"),
        ({"size_bytes": 1 << 32}, 1, "global_load_dwordx4"),
        ({"address": 4100}, 1, "buffer_load_dword"),
        ({}, 16, "buffer_load_dword"),
    ],
)
def test_the_code_is_that_of_a_real_launch(kernels, device, tensor, stride, load):
    out = kernels.Launchable()
    launched = kernels.row_sum.warmup(
        kernels.Launchable(**tensor), out, 8192, stride, 0.5, BLOCK=1024, grid=ROWS
    )
    args = ARGS | {"x": kernels.Tensor(**tensor), "stride": stride}
    source = triton_compiler.specialised(kernels.row_sum, args, {"BLOCK": 1024}, "gfx942").source
    code = instructions(triton_compiler.compiled(pickle.loads(pickle.dumps(source))).text)
    assert code == instructions(launched.asm["amdgcn"])
    assert {line.split()[0] for line in code if re.match("(buffer|global)_load", line)} == {load}


def test_types_arrays_and_tensors_specialise_alike(triton, kernels):
    def ir(**args):
        return triton_compiler.specialised(kernels.row_sum, ARGS | args, {"BLOCK": 64}, "gfx942").source.ir

    array = np.zeros(64, np.float32)
    assert ir() == ir(x=array, out=kernels.Tensor(), width=np.int64(8192)) == ir(x=triton.language.float32)
    assert ir(x=np.float32) == ir(x=array.dtype) == ir()
    assert ir(x=array[1:]) == ir(x=kernels.Tensor(address=4)) != ir()
    assert ir(width="i32") == ir(width=8191) != ir()


def test_heuristics_and_keywords_set_the_meta_parameters(triton, kernels):
    tuned = triton.heuristics({"BLOCK": lambda args: args["width"] // args["num_warps"] // 2})(
        kernels.row_sum
    )
    result = sweep(tuned, num_warps=[4, 2], grid=lambda meta: (meta["BLOCK"] // 8,), num_stages=1)
    assert {row.parameters["num_warps"]: row.grid for row in result} == {4: (128, 1, 1), 2: (256, 1, 1)}


def test_a_heuristic_that_fails_is_named(triton, kernels):
    tuned = triton.heuristics({"BLOCK": lambda args: args["width"] // 8})(kernels.row_sum)
    with pytest.raises(WaitsimError, match="the heuristic for BLOCK raised TypeError"):
        sweep(tuned, args=ARGS | {"width": "i32"})


def test_each_size_has_its_own_ranking_and_no_config_is_repeated(triton, kernels):
    given = [*configs(triton, 256, 2048), *configs(triton, 256, num_warps=8)]
    args = {name: value for name, value in ARGS.items() if name != "width"}
    result = sweep(kernels.row_sum, configs=given, args=args, width=[2048, 4096], num_warps=4)
    assert [[(row.parameters["BLOCK"], row.rank) for row in rows] for rows in result.problems()] == [
        [(2048, 1), (256, 2)]
    ] * 2


def test_a_row_shows_the_defaults_of_what_its_config_leaves_out(triton):
    @triton.jit
    def fill(x, VALUE: triton.language.constexpr = 3):
        triton.language.store(x, VALUE)

    rows = sweep(fill, args={"x": "*i32"}, configs=[{"VALUE": 4}, {"num_warps": 32}, {"num_warps": 3}])
    assert [(row.parameters["VALUE"], row.parameters["num_warps"], row.status) for row in rows] == [
        (4, 4, "simulated"),
        (3, 32, "too_large"),
        (3, 3, "not_compiled"),
    ]


def test_gluon_and_a_config_with_too_much_lds(kernels):
    fits, too_large = sweep(
        kernels.gluon_copy, args={"x": "*fp32", "out": "*fp32", "BLOCK": 1024}, SLOTS=[32, 2]
    )
    assert (fits.parameters["SLOTS"], fits.lds_bytes, fits.verdict) == (2, 8192, "safe")
    assert (too_large.fits, too_large.status, too_large.lds_bytes) == (False, "too_large", 131072)
    assert "131,072 bytes of LDS" in too_large.reason


def test_a_function_that_no_worker_can_import(triton, kernels):
    size = triton.language.constexpr(256)

    @triton.jit
    def local(x):
        triton.language.store(x + triton.language.arange(0, size), 1.0)

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        (row,) = sweep(local, args={"x": "*fp32"}, executor=executor)
    assert (row.rank, row.verdict) == (1, "safe")


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"args": {"x": "*fp32"}}, "also takes out, width, stride, scale; give each in args"),
        ({"args": ARGS | {"widht": 1}}, "no argument 'widht'; did you mean 'width'"),
        ({"args": ARGS | {"x": "*fp17"}}, "argument x: Triton has no type 'fp17'"),
        ({"args": ARGS | {"BLOCK": 64}}, "BLOCK is set both in args and by the configurations"),
        ({"grid": lambda meta: (meta["BLOK"],)}, "the grid function raised KeyError: 'BLOK'"),
        ({"configs": []}, "a list of triton.Config"),
        ({"lds_bytes": 0}, "Triton settles"),
        ({"config": []}, "takes no 'config'; did you mean 'configs'"),
    ],
)
def test_a_mistake_in_the_launch_is_one_error(triton, kernels, keywords, message):
    with pytest.raises(WaitsimError, match=message):
        sweep(kernels.row_sum, **{"configs": configs(triton, 256), **keywords})


def pruned(triton, kernels, given, prune_configs_by):
    """The configs that the autotuner goes on to compile."""
    tuned = triton.autotune(given, key=["width"], prune_configs_by=prune_configs_by)(kernels.row_sum)
    compiled = tuned.warmup(kernels.Launchable(), kernels.Launchable(), 8192, 1, scale=0.5, grid=ROWS)
    return [(kernel.src.constants[5,], kernel.metadata.num_stages) for kernel in compiled]


def test_the_pruner_keeps_the_best_and_its_ties(triton, kernels, device):
    given = [*configs(triton, 256, 32, 2048), *configs(triton, 2048, num_stages=2)]  # stages change only dots
    pruner = waitsim.triton_pruner(top=1, jobs=1)
    assert pruned(triton, kernels, given, pruner) == [(2048, 1), (2048, 2)]
    assert (pruner.last_sweep.gpus, len(pruner.last_sweep)) == (["MI300X"], 4)


def test_the_pruner_keeps_what_waitsim_fails_on(triton, kernels, device, monkeypatch):
    real = jobs.SweepJob.row
    monkeypatch.setattr(
        jobs.SweepJob, "row", lambda job: 1 / 0 if job.parameters["BLOCK"] == 1024 else real(job)
    )
    by = {"early_config_prune": waitsim.triton_pruner(top=1, jobs=1)}
    assert pruned(triton, kernels, configs(triton, 256, 1024, 2048), by) == [(2048, 1), (1024, 1)]


def test_the_pruner_warns_if_no_config_compiles(triton, kernels, device):
    given = configs(triton, 16, 32)
    tuned = triton.autotune(given, key=[], prune_configs_by=waitsim.triton_pruner(top=1, jobs=1))(
        kernels.row_sum
    )
    tuned.nargs = ARGS
    with pytest.warns(UserWarning, match="pruned no configuration.*static_assert"):
        assert tuned.prune_configs({"grid": ROWS}) == given


def test_a_pre_hook_sets_the_block_shape_of_a_descriptor(triton, kernels, device):
    from triton.tools.tensor_descriptor import TensorDescriptor

    @triton.jit
    def copy(source, out, BLOCK: triton.language.constexpr):
        triton.language.store(out + triton.language.arange(0, BLOCK), source.load([0]))

    def hook(args):
        args["source"].block_shape[0] = args["BLOCK"]

    given = [triton.Config({"BLOCK": block}, pre_hook=hook) for block in (64, 128)]
    given.append(triton.Config({"BLOCK": 256}, pre_hook=lambda args: args["out"].zero_()))
    pruner = waitsim.triton_pruner(top=2, jobs=1)
    tuned = triton.autotune(given, key=[], prune_configs_by=pruner)(copy)
    source = TensorDescriptor.__new__(TensorDescriptor)  # its constructor needs torch
    vars(source).update(
        base=kernels.Launchable(), shape=[4096], strides=[1], block_shape=[64], padding="zero"
    )
    tuned.nargs = {"source": source, "out": kernels.Tensor()}
    assert len(tuned.prune_configs({"grid": (1,)})) == 3
    assert [row.status for row in pruner.last_sweep] == ["simulated", "simulated", "refused"]
    assert source.block_shape == [64]


def test_the_pruner_keeps_all_on_another_gpu(triton, kernels, monkeypatch):
    monkeypatch.setattr(triton.runtime.driver, "_active", kernels.Driver("gfx1100"))
    pruner, given = waitsim.triton_pruner(top=1), configs(triton, 256, 2048)
    tuned = triton.autotune(given, key=[], prune_configs_by=pruner)(kernels.row_sum)
    with pytest.warns(UserWarning, match="pruned no configuration.*RDNA"):
        assert tuned.early_config_prune(given, {}, grid=ROWS) == given


@pytest.fixture
def compiled(kernels, device):
    return kernels.row_sum.warmup(
        kernels.Launchable(), kernels.Launchable(), 8192, 1, 0.5, BLOCK=1024, grid=ROWS
    )


def test_every_function_takes_a_compiled_kernel(kernels, compiled, tmp_path):
    args = ARGS | {"x": kernels.Tensor(), "BLOCK": 1024, "scale": 1}
    run = waitsim.simulate(compiled, args=args)
    assert (run.loops[0].trips, run.setup.lds_bytes) == (8, compiled.metadata.shared)
    assert waitsim.check(compiled).verdict == waitsim.analyze(compiled, args=args).verdict == "safe"
    assert waitsim.compare(compiled, compiled, args=args).change_percent == 0
    assert [row.parameters["variant"] for row in waitsim.sweep([compiled], args=args, jobs=1)] == [
        "row_sum 1024 num_warps=4 num_stages=2"
    ]
    waitsim.relax(compiled, tmp_path / "relaxed.hsaco")
    assert waitsim.simulate(tmp_path / "relaxed.hsaco", args={"width": 2048}).loops[0].trips == 2
    launch = {"x": "8192:f32", "out": "1:f32", "width": 8192, "scale": 0.5}
    dry = waitsim.capture(compiled, args=launch, grid=1, dry_run=True, output=tmp_path / "dry")
    assert dry.dynamic_lds_bytes == compiled.metadata.shared > 0


def test_arguments_that_contradict_the_compiled_code(kernels, compiled):
    with pytest.raises(WaitsimError, match="compiled for stride=1, not 2"):
        waitsim.simulate(compiled, args={"stride": 2})
    assert "width is no multiple of 16" in " ".join(
        waitsim.simulate(compiled, args={"width": 1000}).setup.assumptions
    )
    with pytest.raises(WaitsimError, match="not compiled; pass what its launch"):
        waitsim.analyze(kernels.row_sum)


@pytest.fixture
def cache(triton, kernels, device, tmp_path):
    """Three builds of one function, two of which differ only in a stride, and another function."""
    tensor = kernels.Launchable()
    built = [
        kernels.row_sum.warmup(tensor, tensor, 8192, stride, 0.5, BLOCK=block, grid=ROWS)
        for block, stride in ((1024, 1), (1024, 16), (256, 1))
    ] + [kernels.gluon_copy.warmup(tensor, tensor, BLOCK=1024, SLOTS=2, grid=ROWS)]
    for kernel in built:
        folder = Path(next(iter(kernel.metadata_group.values()))).parent
        shutil.copytree(folder, tmp_path / "cache" / folder.name)
    return tmp_path / "cache"


def test_a_cache_folder_has_names_for_rows_and_arguments(cache, tmp_path):
    words = ["--kernel", "row_sum", "--grid", 304, "--arg", "stride=1", "--jobs", 1]
    assert cli("sweep", cache, *words, "--arg", "width=2048", "--csv", tmp_path / "rows.csv").status == 0
    rows = list(csv.DictReader(io.StringIO((tmp_path / "rows.csv").read_text())))
    assert sorted(re.sub(r"\[\w{6}\]", "[]", row["variant"]) for row in rows) == [
        *["row_sum 1024 num_warps=4 num_stages=2 []"] * 2,
        "row_sum 256 num_warps=4 num_stages=2",
    ]
    alone = cli(
        "simulate", rows[0]["path"], "--grid", 304, "--arg", "width=2048", "--arg", "stride=1", "--json"
    )
    assert float(rows[0]["launch_us"]) == pytest.approx(alone.json["launch_us"], abs=0.001)
    assert (
        "no kernel there has an argument 'widht'; did you mean 'width'"
        in cli("sweep", cache, "--arg", "widht=64").err
    )
    checked = cli("check", cache, "--arg", "width=2048", "--jobs", 1, "--json")
    assert (checked.status, {entry["error"] for entry in checked.json}) == (0, {None})
    assert "it holds 4 kernels, so pick one with --kernel" in cli("simulate", cache).err


def test_two_caches_pair_whatever_their_hashes(cache, tmp_path):
    other = tmp_path / "other"
    for number, folder in enumerate(sorted(cache.iterdir(), reverse=True)):
        if not (folder / "gluon_copy.json").exists():
            shutil.copytree(folder, other / ("ABCD"[number] * 52))
    result = waitsim.compare(cache, other, args={"width": 2048}, max_regression=0, jobs=1)
    assert [pair.change_percent for pair in result.pairs] == [0, 0, 0]
    assert result.passed
    assert [name.split()[0] for name in result.only_in_a] == ["gluon_copy"]


def test_the_json_goes_along_and_replaces_nothing_else(cache, tmp_path):
    (source,) = cache.glob("*/gluon_copy.amdgcn")
    assert cli("relax", source, "-o", tmp_path / "mine.s").status == 0
    assert (tmp_path / "mine.json").read_text() == source.with_suffix(".json").read_text()
    assert waitsim.simulate(tmp_path / "mine.s").setup.lds_bytes == 8192
    assert "the compiler's own output" in cli("relax", source, "-o", source.with_suffix(".hsaco")).err
    (tmp_path / "notes.json").write_text("[1]")
    assert "would replace this file" in cli("relax", source, "-o", tmp_path / "notes.s").err
    assert ((tmp_path / "notes.json").read_text(), (tmp_path / "notes.s").exists()) == ("[1]", False)


def test_triton_is_imported_only_to_compile():
    code = "import sys, waitsim; waitsim.sweep, waitsim.triton_pruner(); sys.exit('triton' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
