"""A deck and its `rules.yaml` in, findings out: is this the deck that the rulebook calls for?"""
