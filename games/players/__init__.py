"""Players, guests and tokens. It asks each feature to merge, delete and export its own rows."""
