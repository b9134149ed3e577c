"""All that changes a gathering. For the host's controls, the caller checks who acts."""
