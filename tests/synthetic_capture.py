"""Writes synthetic captures in rocprofv3's layout. Their times are made up: nothing here was measured.

    folder = write_capture(tmp_path / "ui_output_agent_1_dispatch_1")
    folder = write_capture(tmp_path, ["s_nop 0", "s_endpgm"], [SyntheticWave(simd=k) for k in range(4)])

Row 0 of the listing is the kernel's symbol, so the first instruction is row 1.
"""

import csv
import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

PROGRAM = (
    "s_load_dwordx2 s[2:3], s[0:1], 0x0",
    "s_waitcnt lgkmcnt(0)",
    "global_load_dword v1, v0, s[2:3]",
    "s_waitcnt vmcnt(0)",
    "s_barrier",
    "global_store_dword v0, v1, s[2:3]",
    "s_endpgm",
)
HEADER = "ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, Idle"
STATS_COLUMNS = ("CodeObj", "Vaddr", "Instruction", "Hitcount", "Latency", "Stall", "Idle", "Source")
FIRST_ADDRESS = 0x1000
_HELD = ("s_waitcnt", "s_barrier", "s_nop", "s_setprio", "s_sleep")
_EIGHT_BYTES = ("s_load", "global_", "buffer_", "flat_", "ds_", "v_mfma")


@dataclass
class SyntheticWave:
    """An instruction takes 4 cycles, after the cycles that `stalls` gives for its row."""

    engine: int = 0
    simd: int = 0
    slot: int = 0
    begin: int = 1000
    rows: list[int] | None = None  # the path; by default every instruction once
    stalls: dict[int, int] = field(default_factory=dict)
    cu: int = 1

    def records(self, program):
        time, records = self.begin, []
        for row in range(1, len(program) + 1) if self.rows is None else self.rows:
            stall, held = self.stalls.get(row, 0), program[row - 1].startswith(_HELD)
            records.append([time, 9 if held else 6, stall + 4 * held, stall + 4, row])
            time += stall + 4
        return records


def write_capture(folder, program=PROGRAM, waves=None, kernel="kernel", columns=10, stats=False, sizes=None):
    """Write a ui_output folder and, with `stats`, the stats CSV beside it. Returns the folder.

    `sizes` are the instructions' bytes; by default they are guessed from the opcodes.
    """
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    listed, hits, latency, stall = {}, Counter(), Counter(), Counter()
    for wave in [SyntheticWave(simd=simd) for simd in range(2)] if waves is None else waves:
        records = wave.records(program)
        for _, _, stalled, duration, row in records:
            hits[row] += 1
            latency[row] += duration
            stall[row] += stalled
        _write_wave(folder, wave, records, listed)
    code, address = [[f"; {kernel}", 0, 0, "", 1, FIRST_ADDRESS, 0, 0, 0, 0]], FIRST_ADDRESS
    for row, text in enumerate(program, 1):
        code.append([text, 0, row, f"kernel.py:{row}", 1, address, hits[row], latency[row], stall[row], 0])
        address += sizes[row - 1] if sizes else 8 if text.startswith(_EIGHT_BYTES) else 4
    header = {"header": HEADER} if columns == 10 else {}
    write_json(folder / "code.json", {"code": [row[:columns] for row in code], **header, "version": "3.0.0"})
    write_json(folder / "filenames.json", {"gfxip": 9, "gfxv": "vega", "wave_filenames": listed or None})
    if stats:
        lines = [[row[4], row[5], row[0], *row[6:], row[3]] for row in code]
        write_csv(folder.parent / f"stats_{folder.name}.csv", STATS_COLUMNS, lines)
    return folder


def _write_wave(folder, wave, records, listed):
    in_slot = listed
    for key in (wave.engine, wave.simd, wave.slot):
        in_slot = in_slot.setdefault(str(key), {})
    number = len(in_slot)
    name = f"se{wave.engine}_sm{wave.simd}_sl{wave.slot}_wv{number}.json"
    end = records[-1][0] + records[-1][3] if records else wave.begin
    in_slot[str(number)] = [name, wave.begin, end]
    body = {"begin": wave.begin, "cu": wave.cu, "end": end, "id": number, "instructions": records or None}
    body |= {"simd": wave.simd, "slot": wave.slot, "timeline": [[2, record[3]] for record in records]}
    body["waitcnt"] = [[record[4], [[1, 0]]] for record in records if record[1] == 9] or None
    counts = {"num_insts": len(records), "num_stitched": len(records)}
    write_json(
        folder / name, {"duration": end - wave.begin, "name": f"SE{wave.engine}", **counts, "wave": body}
    )


def occupancy_rows(starts, kernel=1):
    """One engine's rows of occupancy.json, from (begin, end, cu, simd, slot, *later columns)."""
    rows = [
        [time, cu, simd, slot, is_start, kernel, *rest]
        for begin, end, cu, simd, slot, *rest in starts
        for time, is_start in ((begin, 1), (end, 0))
    ]
    return sorted(rows, key=lambda row: (row[0], row[4]))


def write_occupancy(folder, dispatches=(), ids=None):
    """An occupancy.json of the folder's own waves. With `dispatches` it has the layout of ROCm 7.14.

    Each dispatch is a dict of what differs from the default. `ids` maps a wave's header to its workgroup.
    """
    waves = [json.loads(file.read_text())["wave"] for file in sorted(folder.glob("se0_*_wv*.json"))]
    starts = [[wave[key] for key in ("begin", "end", "cu", "simd", "slot")] for wave in waves]
    document = {"dispatches": {"0": "0 / 0x0", "1": "kernel"}, "version": "3.0.0"}
    if dispatches:
        starts = [
            [*start, 1, 0, 0, ids(wave) if ids else 0, 0] for start, wave in zip(starts, waves, strict=True)
        ]
        default = {"kind": "dispatch", "time": 0, "kernel_id": 1, "kernel_name": "kernel", "lds_size": 0}
        default |= {"thread_dim_x": 256, "thread_dim_y": 1, "thread_dim_z": 1, "vgprs": 8, "sgprs": 16}
        fields = "time cu simd wave_id start kernel_id me_id pipe_id is_ext workgroup_id cluster_id"
        events = [{"kind": "event", "time": 0, "type": 4}, *(default | dispatch for dispatch in dispatches)]
        document |= {"version": "3.1.0", "events": {"0": events}, "occupancy_fields": fields.split()}
    write_json(folder / "occupancy.json", {"0": occupancy_rows(starts), **document})
    return folder


def write_kernel_trace(path, *launches):
    """A kernel-trace CSV. Each launch is a dict of the columns in which it differs from the default."""
    default = {"Kind": "KERNEL_DISPATCH", "Agent_Id": "Agent 2", "Dispatch_Id": 1, "Kernel_Name": "kernel"}
    default |= {"Start_Timestamp": 5000, "End_Timestamp": 7500, "LDS_Block_Size": 4096, "Scratch_Size": 0}
    default |= {"VGPR_Count": 24, "Accum_VGPR_Count": 8, "SGPR_Count": 16}
    default |= {"Workgroup_Size_X": 64, "Workgroup_Size_Y": 2, "Workgroup_Size_Z": 1}
    default |= {"Grid_Size_X": 640, "Grid_Size_Y": 6, "Grid_Size_Z": 1}
    return write_csv(path, default, [(default | launch).values() for launch in launches or [{}]])


def write_counters(path, values, dispatch=1, kernel="kernel"):
    """A counter CSV of the default launch, from (name, value) pairs."""
    columns = ("Dispatch_Id", "Grid_Size", "Kernel_Name", "Workgroup_Size", "LDS_Block_Size")
    lines = [(dispatch, 3840, kernel, 128, 4096, name, f"{value:f}") for name, value in values]
    return write_csv(path, (*columns, "Counter_Name", "Counter_Value"), lines)


def write_csv(path, columns, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows([columns, *lines])
    return path


def write_json(path, document):
    path.write_text(json.dumps(document, separators=(",", ":")))


def edit_json(path, change):
    """Rewrite a JSON file after `change(document)` has altered it in place."""
    document = json.loads(path.read_text())
    change(document)
    write_json(path, document)


def contents(capture):
    """A capture's listing and waves as plain values, for comparing two readings."""
    return capture.listing, [
        [wave.engine, wave.cu, wave.simd, wave.slot, wave.begin, wave.end, wave.complete]
        + [array.tolist() for array in (wave.rows, wave.offered, wave.stall, wave.duration, wave.held)]
        for wave in capture.waves
    ]
