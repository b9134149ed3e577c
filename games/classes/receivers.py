from games.classes.services.misses import note_puzzle, note_round, note_task
from games.gatherings.services.rounds import round_closed
from games.lessons.signals import task_answered
from games.puzzles.services.puzzles import puzzle_decided

task_answered.connect(note_task)
puzzle_decided.connect(note_puzzle)
round_closed.connect(note_round)
