"""All that changes a class. For the host's controls, the caller checks who acts."""
