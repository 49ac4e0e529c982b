"""`waitsim sweep TARGET NAME=V1,V2 ...`"""

from __future__ import annotations

import argparse
import itertools
import os
import sys

from waitsim.api.sweep import plan_sweep, run_sweep
from waitsim.base.errors import WaitsimError
from waitsim.base.files import check_output
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.cli.parameters import family_help, listing, pairs, set_epilog
from waitsim.cli.workers import add_workers, executor_at
from waitsim.models.catalog import FAMILIES
from waitsim.models.parameters import find_name
from waitsim.models.sweep.axes import MACHINE_AXES, PROFILE_AXES
from waitsim.models.sweep.rows import PointStatus
from waitsim.views.text import wrap

_EXAMPLES = """examples:
  waitsim sweep gemm tile=128x128x32 load=direct stages=2,3,4 waits=conservative,counted --gpu gfx950
  waitsim sweep kernel.s latency=400,800,1600 waits=written,counted --workgroups-per-cu 1
  waitsim sweep variants/ --grid 32x32 --csv ranked.csv"""


def _common_help() -> str:
    rows = [
        ("gpu, memory", "as the flags"),
        ("workgroups_per_cu", "as the flag"),
        ("latency", "cycles for any load that misses the L1"),
        ("bandwidth", "for L2 misses; 1 is a CU's even share of peak HBM"),
        ("waits", "of a compiled kernel: conservative|written|counted"),
    ]
    keys = ", ".join([*PROFILE_AXES, *MACHINE_AXES][2:])
    return "\n".join(
        [listing("any target", rows), *wrap(f"and any value of a memory profile or machine: {keys}", "  ")]
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", metavar="TARGET", help=f"{', '.join(FAMILIES)}, kernels, or a folder of them"
    )
    parser.add_argument("words", nargs="*", metavar="NAME=V1,V2", help="values to try; 2..5 is a range")
    parser.add_argument("--csv", metavar="FILE", help="also write every column as CSV")
    parser.add_argument("--plot", metavar="FILE", help="also draw it: .png, .svg or .pdf")
    parser.add_argument("--plot-x", metavar="NAME", help="draw lines against this parameter, not bars")
    add_workers(parser)
    parser.add_argument("--exact", action="store_true", help="simulate every trip, without skipping ahead")
    add_options(parser)
    set_epilog(parser, family_help(), _common_help(), _EXAMPLES)


def run(args: argparse.Namespace) -> int:
    more = [] if args.target in FAMILIES else list(itertools.takewhile(os.path.exists, args.words))
    given = pairs(args.words[len(more) :])
    planned = plan_sweep([args.target, *more] if more else args.target, given, options_of(args), args.exact)
    inputs = [*planned.inputs, *filter(None, (args.gpu, args.memory))]
    for output in filter(None, (args.csv, args.plot)):
        check_output(output, inputs)
    if args.csv and args.plot and os.path.realpath(args.csv) == os.path.realpath(args.plot):
        raise WaitsimError("--csv and --plot name the same file")
    if args.plot_x and not (args.plot and find_name(args.plot_x, planned.axes)):
        raise WaitsimError("--plot-x names one of the swept parameters, and goes with --plot")
    if args.plot:
        from waitsim.views import figures

        figures.format_of(args.plot)
    with executor_at(args.dask) as executor:
        result = run_sweep(planned, executor, args.jobs, progress=True)
    if args.csv:
        result.to_csv(args.csv)
    if args.plot:
        figures.save(result.plot(args.plot_x), args.plot)
    show(result, args)
    for line in (*result.findings, *result.notes) if args.json else ():
        print(line, file=sys.stderr)
    return Exit.FAILED if all(row.status is PointStatus.FAILED for row in result.rows) else Exit.FINE
