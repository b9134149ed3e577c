"""Reasons that a person can follow. The steps never list or count codes, so any board will do.

Read it in this order: facts, phrases, findings, steps and rows; one_row, known_alone, two_rows,
adding_up and clashes; techniques and supposing; then reasoner, lines, hints, notes and building.
"""
