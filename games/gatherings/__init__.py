"""A class or a party: hosting, joining, the projector and the results."""
