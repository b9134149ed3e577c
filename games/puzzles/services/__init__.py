"""Exercises are no games: they change no win, loss or streak."""
