"""Fetches the public captures that data/captures.json lists, and trims each to the waves that the tests use.

It needs only Python and git. A capture that is already there is left alone.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path, PurePosixPath

TESTS = Path(__file__).resolve().parent
LIST = TESTS / "data" / "captures.json"
FOLDER = Path(os.environ.get("WAITSIM_CAPTURES") or TESTS.parent / "captures").absolute()
SOURCE_COLUMN = 3  # of code.json
# Inside a git hook these are set, and would send the commands to the user's own repository.
GIT_PLACES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
LFS_POINTER = b"version https://git-lfs"


class FetchError(Exception):
    pass


def git(checkout, *words, stdin=None):
    environment = {name: value for name, value in os.environ.items() if name not in GIT_PLACES}
    done = subprocess.run(
        ["git", "-C", checkout, *words],
        input=stdin,
        capture_output=True,
        text=True,
        env=environment | {"GIT_TERMINAL_PROMPT": "0"},
    )
    if done.returncode:
        raise FetchError(f"git {words[0]} failed: {' '.join(done.stderr.split())}")


def files_of(entry):
    """The files to keep: the name of each here, and its path in the repository or the archive."""
    folder, kept = PurePosixPath(entry["origin"]["path"].rpartition("!")[2]), entry["kept"]
    names = ["code.json", "filenames.json", "occupancy.json", "realtime.json"]
    names += wave_files(entry) if entry["waves_kept"] else []
    files = {name: folder / name for name in names}
    return files | ({"stats.csv": folder.with_name(f"stats_{folder.name}.csv")} if kept["stats"] else {})


def wave_files(entry):
    return [f"se{entry['kept']['engine']}_{wave}.json" for wave in entry["kept"]["waves"].split()]


def archive_of(entry):
    return entry["origin"]["path"].rpartition("!")[0]


def check_out(url, commit, entries, checkout):
    """Download one commit without its history, and of its files only those of `entries`."""
    paths = {archive_of(entry) or str(path) for entry in entries for path in files_of(entry).values()}
    patterns = "".join("/" + re.sub(r"([*?\[\\ ])", r"\\\1", path) + "\n" for path in sorted(paths))
    checkout.mkdir()
    git(checkout, "init", "--quiet")
    git(checkout, "remote", "add", "origin", url)
    git(checkout, "sparse-checkout", "set", "--no-cone", "--stdin", stdin=patterns)
    git(checkout, "fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", commit)
    git(checkout, "checkout", "--quiet", commit)


def copy_files(entry, checkout, folder):
    archive = archive_of(entry)
    if archive:
        refuse_pointer(checkout / archive)
    root = zipfile.Path(checkout / archive) if archive else checkout
    folder.mkdir()
    for name, path in files_of(entry).items():
        source = root / str(path)
        if source.exists():
            (folder / name).write_bytes(source.read_bytes())
            refuse_pointer(folder / name)
        elif name not in ("occupancy.json", "realtime.json"):
            raise FetchError(f"the commit has no {path}")


def refuse_pointer(path):
    with path.open("rb") as file:
        if file.read(len(LFS_POINTER)) == LFS_POINTER:
            raise FetchError(f"{path.name} is stored with Git LFS; install git-lfs and run this again")


def without_directories(source):
    return re.sub(r"[^\s(\[]*/", "", source)


def trim(entry, folder):
    """List only the kept waves, and cut the directories from source paths."""
    kept, listed = set(wave_files(entry)), json.loads((folder / "filenames.json").read_text())
    engine, simds, lifetimes = str(entry["kept"]["engine"]), {}, []
    for simd, slots in listed["wave_filenames"].get(engine, {}).items():
        for slot, waves in slots.items():
            for number, wave in waves.items():
                if wave[0] in kept:
                    simds.setdefault(simd, {}).setdefault(slot, {})[number] = wave
                    lifetimes.append(wave[2] - wave[1])
    if len(lifetimes) != len(kept):
        raise FetchError(f"filenames.json lists {len(lifetimes)} of the {len(kept)} waves to keep")
    mean = sum(lifetimes) / len(lifetimes)
    if entry["waves_kept"] and abs(mean - entry["mean_wave_cycles"]) > 1:
        raise FetchError(f"its waves live {mean:.0f} cycles, and the list says {entry['mean_wave_cycles']}")
    (folder / "filenames.json").write_text(json.dumps(listed | {"wave_filenames": {engine: simds}}))

    listing = json.loads((folder / "code.json").read_text())
    for row in listing["code"]:
        if isinstance(row[SOURCE_COLUMN], str):
            row[SOURCE_COLUMN] = without_directories(row[SOURCE_COLUMN])
    (folder / "code.json").write_text(json.dumps(listing))

    if entry["kept"]["stats"]:
        with (folder / "stats.csv").open(newline="") as file:
            header, *rows = filter(None, csv.reader(file))
        with (folder / "stats.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, *([*row[:-1], without_directories(row[-1])] for row in rows)])


def fetch(entries, host, destination):
    """Put each capture into `destination`, whole or not at all. Returns why some are not there, by name."""
    by_commit, failures = defaultdict(dict), {}
    for name, entry in entries.items():
        if not (destination / name).exists():
            by_commit[entry["origin"]["repo"], entry["origin"]["commit"]][name] = entry
    destination.mkdir(parents=True, exist_ok=True)
    for (repository, commit), wanted in by_commit.items():
        licence = next(iter(wanted.values()))["origin"]["licence"]
        print(f"{repository} at {commit[:12]} ({licence}): {', '.join(wanted)}", flush=True)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=destination) as scratch:
            checkout = Path(scratch, ".checkout")
            try:
                check_out(f"{host.rstrip('/')}/{repository}", commit, wanted.values(), checkout)
            except FetchError as error:
                failures |= dict.fromkeys(wanted, str(error))
                continue
            for name, entry in wanted.items():
                try:
                    copy_files(entry, checkout, Path(scratch, name))
                    trim(entry, Path(scratch, name))
                    Path(scratch, name).rename(destination / name)
                except (FetchError, OSError, ValueError, zipfile.BadZipFile) as error:
                    failures[name] = str(error)
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="captures to fetch (default: all)")
    parser.add_argument(
        "--host", default="https://github.com", help="a mirror, which has OWNER/NAME below it"
    )
    parser.add_argument("--list", type=Path, default=LIST, help="another list of captures")
    options = parser.parse_args()
    entries = json.loads(options.list.read_text())
    if unknown := [name for name in options.names if name not in entries]:
        parser.error(f"{options.list} does not list {', '.join(unknown)}")
    if not shutil.which("git"):
        parser.error("git is not installed")
    entries = {name: entries[name] for name in options.names or entries}
    failures = fetch(entries, options.host, FOLDER)
    for name, cause in failures.items():
        print(f"{name}: {cause}", file=sys.stderr)
    print(f"{len(entries) - len(failures)} of {len(entries)} captures are in {FOLDER}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
