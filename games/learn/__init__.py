"""Lessons, worksheets, and exercises: puzzles, and a player's own mistakes."""
