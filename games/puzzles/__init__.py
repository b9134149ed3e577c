"""Puzzles, a player's own mistakes, and worksheets."""
