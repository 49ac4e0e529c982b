"""Concrete runs that confirm a hazard, and the search for their inputs."""
