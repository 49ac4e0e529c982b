"""The sweep engine: from axes to jobs, through a pool of workers, to ranked rows."""
