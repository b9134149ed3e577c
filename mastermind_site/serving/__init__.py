"""What `mastermind serve` runs."""
