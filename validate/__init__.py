"""Replays captures, scores the model and calibrates it."""
