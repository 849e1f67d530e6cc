"""What each seat has shown: the rows that apply to an auction, and the promises and beliefs that follow."""
