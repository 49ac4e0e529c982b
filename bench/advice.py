"""Holds the advice on slow builds against the simulated gain of their real fixes, which bench/pairs has."""

import json

from doc_table import ROOT, parser, publish, table

import waitsim

PAIRS = ROOT / "bench" / "pairs"
NEAR_POINTS, NEAR_PART = 5, 0.25  # a gain is near if it is within either


def files_of(name, pair):
    if "files" in pair:
        return [ROOT / path for path in pair["files"]]
    return [PAIRS / f"{name}.{side}.s" for side in ("slow", "fixed")]


def judged(name, pair, verbose):
    slow, fixed = files_of(name, pair)
    launch = pair["launch"] | {"args": {int(at): value for at, value in pair["launch"]["args"].items()}}
    analysis = waitsim.analyze(slow, **launch)
    if verbose:
        print(analysis, end="\n\n")
    after = waitsim.simulate(fixed, **launch | pair.get("fixed_launch", {}))
    real = 100 * (1 - after.launch_us / analysis.runs["written"].launch_us)
    # Where one kind has several remedies, the pair says which its fix is.
    named = (
        (rank, item)
        for rank, item in enumerate(analysis.advice, 1)
        if item.kind == pair["kind"] and item.title == pair.get("title", item.title)
    )
    rank, item = next(named, (0, None))
    if item is None:
        outcome = "no gain" if real <= after.run.noise_percent else "**not named**"
        advised = "-", "-", "-"
    else:
        is_near = abs(item.gain_percent - real) <= max(NEAR_POINTS, NEAR_PART * real)
        outcome = "near" if is_near else "**too high**" if item.gain_percent > real else "**too low**"
        advised = item.title, rank, f"{item.gain_percent:.0f}%"
    return f"`{name}`", pair["compiler"], pair["fix"], pair["kind"], *advised, f"{real:.0f}%", outcome


def main():
    arguments = parser(__doc__)
    arguments.add_argument("names", nargs="*", help="only these pairs, with their reports")
    args = arguments.parse_args()
    pairs = json.loads((PAIRS / "pairs.json").read_text())
    rows = [judged(name, pairs[name], bool(args.names)) for name in args.names or pairs]
    named, first = (sum(test(row[5]) for row in rows) for test in (lambda r: r != "-", lambda r: r == 1))
    near = sum(row[-1] == "near" for row in rows)
    summary = (
        f"Of {len(rows)} fixes, the advice names {named}, and puts {first} first. "
        f"For {near} its gain is near: within {NEAR_POINTS} points, or a quarter of the fix's gain."
    )
    header = "Pair", "Compiler", "The fix", "Kind", "The advice", "Rank", "Advised", "Fix gains", "Outcome"
    publish("advice.md", "pairs", f"{summary}\n\n{table(header, rows)}", args.write and not args.names)


if __name__ == "__main__":
    main()
