"""Guests and tokens, and what happens to games at a log-in or a deletion."""
