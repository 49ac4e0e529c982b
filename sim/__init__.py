"""Machines, assembly, lane evaluation, the ordering proof and the CU model."""
