"""The bidding chart: Hard's call on a ladder of model hands, from every seat."""
