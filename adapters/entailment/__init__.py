"""The entailment model, which says whether a claim follows from a text."""
