"""`--jobs` and `--dask`."""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Iterator
from concurrent.futures import Executor

from waitsim.base.errors import WaitsimError
from waitsim.cli.common import positive


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes (default: all cores)")
    parser.add_argument("--dask", metavar="ADDRESS", help="run on the Dask scheduler at this address")


@contextlib.contextmanager
def executor_at(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise WaitsimError("--dask needs Dask: pip install 'waitsim[dask]'") from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise WaitsimError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client.get_executor()
