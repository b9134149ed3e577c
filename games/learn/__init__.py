"""Exercises: a player's own mistakes, and puzzles."""
