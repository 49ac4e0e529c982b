"""A machine with round numbers and no chance, on which cycles can be worked out on paper."""

import waitsim
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.ir.records import Unit
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile

LATENCY = 1000
LDS_LATENCY = 48
CAN_STALL = (Unit.VALU, Unit.MATRIX, Unit.LDS, Unit.VMEM)


def machine(gpu="gfx950", **values):
    plain = {
        "wave_launch_cycles": 0,
        "workgroup_launch_cycles": 0,
        "barrier_cycles": 4,
        "branch_cycles": 20,
        "valu_to_memory_cycles": 8,
        "lds_latency_cycles": LDS_LATENCY,
        "l2_bytes_per_cycle": 64,
        "l1_latency_cycles": 116,
        "vmem_pool_bytes": 32768,
        "store_latency_cycles": 200,
        "cus": 100,
        "clock_mhz": 1000,
        "hbm_gb_per_s": 100,  # one byte a cycle for each CU
    }
    plain |= dict.fromkeys(("latency_spread", "loaded_latency_growth", "hbm_burst_cycles"), 0)
    plain |= {"l2_conflict_cycles": 0, "power_watts": 1e6}
    return load_machine(gpu).with_values(plain | values)


def profile(bytes_per_cycle=64):
    latencies = dict.fromkeys(("hit_latency_cycles", "miss_latency_cycles"), LATENCY)
    return load_profile("hbm", "gfx950").with_values(latencies | {"bandwidth_share": bytes_per_cycle})


def simulate(text, **options):
    """One wave on the paper machine, unless the options say otherwise. The first line of `text` is line 1."""
    defaults = {"gpu": machine(), "memory": profile(), "workgroup": 64, "workgroups_per_cu": 1}
    return waitsim.simulate(waitsim.Assembly(text.strip("\n") + "\ns_endpgm\n"), **defaults | options)


def issue_times(result, wave=0):
    timeline = result.run.timelines[wave]
    return (timeline.issued - timeline.begin).tolist()


def issue_cycles(result):
    """A wave's mean `issue` cycles, counted from its issue times by the rules of docs/model.md.

    The simulator reports `issue` as what the stalls leave of the lifetime, so only this can show a cycle
    that is lost, or given to two causes.
    """
    code, gpu = result.run.kernel.instructions, result.subject.machine
    costs, total = costs_of(code, gpu), 0.0
    for wave in result.run.timelines:
        path, times = wave.program.indices.tolist(), wave.issued.tolist()
        weights = [1] * len(path) if wave.program.weights is None else wave.program.weights.tolist()
        total += times[0] - wave.begin + 4  # the launch, and the turn of s_endpgm
        for position in range(1, len(path)):
            earlier, later = path[position - 1 : position + 1]
            cycles = times[position] - times[position - 1]
            if code[later].unit in CAN_STALL or code[later].opcode in ("s_waitcnt", "s_barrier"):
                alone = _cycles_between(code[earlier], costs[earlier], code[later], gpu)
                cycles = min(cycles, alone if later == earlier + 1 else gpu.branch_cycles)
            total += cycles * weights[position]
    return total / len(result.run.timelines)


def _cycles_between(earlier, cost, later, gpu):
    if earlier.opcode in ("s_nop", "s_sleep"):  # its time is that of its release
        return 4
    if later.unit in (Unit.LDS, Unit.VMEM) and earlier.unit is Unit.VALU:
        return cost.issue_cycles + gpu.valu_to_memory_cycles
    if later.unit in (Unit.LDS, Unit.VMEM) and earlier.unit is Unit.MATRIX:
        return max(cost.issue_cycles, min(cost.valu_blocked_cycles, cost.issue_cycles + 4))
    return cost.issue_cycles
