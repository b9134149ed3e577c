"""Two sides that take turns as code maker."""
