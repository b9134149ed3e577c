from games.coach.services.reviews import first_reviewed
from games.puzzles.services.mistakes import keep_mistakes

first_reviewed.connect(keep_mistakes)
