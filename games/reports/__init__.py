"""What an admin is shown: a board or a code, and the activity of the site."""
