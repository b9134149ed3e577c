"""What every feature builds on: locks, rules as fields, rows, and kinds of answers."""
