"""Hints, the review, and the assistant."""
