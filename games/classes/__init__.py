"""Classes: people who come back, with a host, cards, and work to do."""
