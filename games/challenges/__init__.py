"""One code for many breakers: challenge links, and the daily code."""
