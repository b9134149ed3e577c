"""Hints, reviews, and the analysis board."""
