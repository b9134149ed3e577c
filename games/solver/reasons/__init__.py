"""Reasons that a person can follow. Nothing here lists or counts codes, so any board will do.

Read it in this order: facts, phrases, steps and rows; one_row, known_alone, two_rows and clashes;
techniques and supposing; and then reasoner and hints.
"""
