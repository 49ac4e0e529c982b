"""A machine with round numbers and no chance, on which cycles can be worked out on paper."""

import waitsim
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile

LATENCY = 1000
LDS_LATENCY = 48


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
