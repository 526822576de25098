"""The sets of full scenes that more than one game plays on, and what builds them."""
