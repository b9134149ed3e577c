"""Two players who take turns as code maker."""
