"""The pages that draw on several features: the front page, Friends, and the admin's figures."""
