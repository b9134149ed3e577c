"""Where our figures differ from Django's own, by language."""
