"""Lessons, and exercises: puzzles, and a player's own mistakes."""
