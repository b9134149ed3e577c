"""The path of lessons."""
