"""Launches kernels through hip-python under rocprofv3."""
