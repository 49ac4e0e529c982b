"""`waitsim.triton_pruner`: lets Triton's autotuner time only the configurations that may win."""

from __future__ import annotations

import dataclasses
import gc
import inspect
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Unpack

from waitsim.api.sweep import Sweep, run_sweep
from waitsim.base.errors import WaitsimError
from waitsim.base.pool import worker_count
from waitsim.base.shapes import checked_count
from waitsim.models.sweep.ranking import contenders
from waitsim.models.sweep.triton_compiler import is_triton_function
from waitsim.models.sweep.triton_plan import triton_plan
from waitsim.sim.asm.metadata import supported_arch
from waitsim.sim.launch.opening import check_options, given_machine
from waitsim.sim.launch.options import Options, merged

_OF_THE_LAUNCHER = ("grid", "warmup")


class TritonPruner(dict[str, Any]):
    """Both the mapping that `prune_configs_by` takes, and its `early_config_prune` function."""

    def __init__(self, top: int, executor: Executor | None, jobs: int | None, options: Options) -> None:
        super().__init__(early_config_prune=self)
        self._top, self._executor, self._jobs, self._options = top, executor, jobs, options
        self.last_sweep: Sweep | None = None

    def __repr__(self) -> str:
        return f"triton_pruner(top={self._top})"

    def __call__(self, configs: Sequence[Any], named_args: Mapping[str, Any], /, **kwargs: Any) -> list[Any]:
        if len(configs) <= self._top:
            return list(configs)
        try:
            self.last_sweep = self._sweep(configs, named_args, kwargs)
            if not any(row.rank for row in self.last_sweep):
                raise WaitsimError(f"it can rank none; of the first: {self.last_sweep.rows[0].reason}")
        except Exception as error:  # the user's launch must not fail for want of a prediction
            warnings.warn(f"waitsim pruned no configuration: {error}", stacklevel=2)
            return list(configs)
        return [row.config for row in contenders(self.last_sweep, self._top)]

    def _sweep(
        self, configs: Sequence[Any], named_args: Mapping[str, Any], kwargs: Mapping[str, Any]
    ) -> Sweep:
        args = {**named_args, **{key: value for key, value in kwargs.items() if key not in _OF_THE_LAUNCHER}}
        gpu = self._options.get("gpu") or _active_arch()
        options = merged({"gpu": gpu, "grid": kwargs.get("grid")}, self._options, {"args": args})
        planned = triton_plan(self._autotuner(configs), {"configs": configs}, options, exact=False)
        jobs = [dataclasses.replace(job, is_proved=False, is_advised=False) for job in planned.jobs]
        return run_sweep(dataclasses.replace(planned, jobs=jobs), self._executor, self._jobs, progress=False)

    def _autotuner(self, configs: Sequence[Any]) -> Any:
        """Triton does not say which function it prunes for. That is our caller, or else holds this pruner."""
        frame = inspect.currentframe()
        while frame := frame and frame.f_back:
            if frame.f_code.co_name == "prune_configs" and is_triton_function(frame.f_locals.get("self")):
                return frame.f_locals["self"]
        holders = [
            held
            for held in gc.get_objects()
            if type(held).__name__ == "Autotuner" and getattr(held, "early_config_prune", None) is self
        ]
        holders = [holder for holder in holders if holder.configs is configs] or holders
        if len(holders) != 1:
            raise WaitsimError("the pruner was not called by a @triton.autotune function")
        return holders[0]


def _active_arch() -> str | None:
    """None on a machine with no GPU."""
    import triton

    try:
        target = triton.runtime.driver.active.get_current_target()
    except Exception:  # each driver fails in its own way
        return None
    return supported_arch(str(target.arch), f"the {target.backend} device")


def triton_pruner(
    top: int = 5, *, executor: Executor | None = None, jobs: int | None = None, **options: Unpack[Options]
) -> TritonPruner:
    """Keep the `top` configurations by predicted time, any that tie with them, and any that waitsim fails on.

        @triton.autotune(configs, key=["M", "N", "K"], prune_configs_by=waitsim.triton_pruner(top=5))

    It also serves as that mapping's `early_config_prune`. The launch gives the arguments and the grid, and
    `gpu` defaults to the active device's target. `.last_sweep` is the latest ranking.
    """
    check_options(options)
    given_machine(options)
    worker_count(jobs)
    return TritonPruner(checked_count(top, "top", 1), executor, jobs, options)
