"""What any page needs: errors, rate limits, forms that act once, the solver, and wording."""
