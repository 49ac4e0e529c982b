"""Captures for the tests of validate, calibrate and compare. Their times are made up or altered."""

import json
import re
import shutil

import waitsim
from synthetic_capture import SyntheticWave, edit_json, write_capture

# Rows 3 to 8 are a loop. The branch goes back 28 bytes from the next instruction.
LOOP = (
    "s_load_dwordx2 s[2:3], s[0:1], 0x0",
    "s_waitcnt lgkmcnt(0)",
    "global_load_dword v1, v0, s[2:3]",
    "s_waitcnt vmcnt(0)",
    "v_add_u32_e32 v0, v1, v0",
    "s_barrier",
    "s_cmp_lt_u32 s4, s5",
    "s_cbranch_scc1 65529",
    "global_store_dword v0, v1, s[2:3]",
    "s_endpgm",
)
WAIT_ROW = 4


def loop_rows(trips):
    return [1, 2, *[*range(3, 9)] * trips, 9, 10]


def workgroup(begin=1000, slot=0, stall=400, trips=5, engine=0):
    """Four waves, each of which lives 16 + trips * (24 + stall) cycles."""
    return [
        SyntheticWave(engine, simd, slot, begin + 4 * k, loop_rows(trips), {WAIT_ROW: stall})
        for k, simd in enumerate((0, 2, 1, 3))
    ]


def loop_capture(folder, stall=400, trips=5, **keywords):
    return write_capture(folder, LOOP, workgroup(stall=stall, trips=trips), **keywords)


def idle_capture(folder):
    """Its waves leave at once."""
    program = ["s_cbranch_scc1 16", *["global_store_dword v0, v1, s[2:3]"] * 8, "s_endpgm"]
    return write_capture(folder, program, [SyntheticWave(simd=k, rows=[1, 10]) for k in range(4)])


def null_capture(folder):
    write_capture(folder, waves=[])
    edit_json(folder / "code.json", lambda document: document.update(code=None))
    return folder


def without_waves(folder):
    for file in folder.glob("se*.json"):
        file.unlink()
    return folder


def capture_of_listing(folder, listing, **options):
    """A capture of an objdump listing, on the paths that waitsim finds in it."""
    code = {}
    for number, line in enumerate(listing.splitlines(), 1):
        if symbol := re.fullmatch(r"([0-9a-f]+) <(.*)>:", line):
            code[number] = f"; {symbol[2]}", int(symbol[1], 16)
        elif found := re.match(r"\s*(.*?)\s*// ([0-9A-F]+):", line):
            code[number] = found[1], int(found[2], 16)
    row_of = {line: row for row, line in enumerate(code, 1)}
    run = waitsim.simulate(waitsim.Assembly(listing), exact=True, workgroups_per_cu=1, trips=3, **options).run
    waves = [
        SyntheticWave(
            simd=each.simd,
            slot=each.wave // 4,
            begin=1000 + 4 * each.wave,
            rows=[row_of[run.kernel.instructions[index].line] for index in each.program.indices],
        )
        for each in run.timelines
    ]
    write_capture(folder, [text for text, _ in code.values()], waves)

    def place(document):
        document["code"][0][0] = "; Begin ATT ASM"
        for row, (_, address) in zip(document["code"][1:], code.values(), strict=True):
            row[5] = address

    edit_json(folder / "code.json", place)
    return folder


def retimed_copy(source, folder, stretch, rng):
    """The capture with each begin and end put through `stretch`, and all other times and sums at random."""
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    (folder / "stats.csv").unlink(missing_ok=True)
    for file in folder.glob("se*_wv*.json"):
        document = json.loads(file.read_text())
        wave = document["wave"]
        wave["begin"], wave["end"] = stretch(wave["begin"]), stretch(wave["end"])
        for record in wave["instructions"]:
            record[0] = rng.randint(wave["begin"], wave["end"])
            record[2], record[3] = 4 * rng.randrange(50), 4 * rng.randrange(1, 50)
        wave["timeline"], wave["waitcnt"] = [], []
        file.write_text(json.dumps(document))

    def stretch_listed(node):
        if isinstance(node, list):
            node[1:] = map(stretch, node[1:])
        for child in node.values() if isinstance(node, dict) else ():
            stretch_listed(child)

    def scramble_sums(document):
        for row in document["code"]:
            row[0] = "; renamed_kernel" if row[0].startswith(";") else row[0]
            row[7:] = [4 * rng.randrange(1000) for _ in row[7:]]

    def stretch_occupancy(document):
        document["dispatches"] = dict.fromkeys(document["dispatches"], "renamed_kernel")
        for row in (row for key, rows in document.items() if key.isdigit() for row in rows):
            row[0] = stretch(row[0])
        for event in (event for events in document.get("events", {}).values() for event in events):
            event.update(time=stretch(event["time"]), kernel_name="renamed_kernel")

    def lengthen_readings(document):
        """A longer trace at the same clock."""
        for pair in (pair for key, pairs in document.items() if key != "metadata" for pair in pairs):
            pair[:] = 3 * pair[0] + 1000, 3 * pair[1]

    edit_json(folder / "filenames.json", lambda document: stretch_listed(document["wave_filenames"]))
    edit_json(folder / "code.json", scramble_sums)
    if (folder / "occupancy.json").exists():
        edit_json(folder / "occupancy.json", stretch_occupancy)
    if (folder / "realtime.json").exists():
        edit_json(folder / "realtime.json", lengthen_readings)
    return folder
