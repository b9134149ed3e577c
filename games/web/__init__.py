"""What any page needs: errors, rate limits, forms that act once, the solver's queue, and wording."""
