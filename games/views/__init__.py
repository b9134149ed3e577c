"""The pages that draw on several features: the front page, and Friends."""
