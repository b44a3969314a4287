"""The recipe of the classifier in adapters/embedding. It is not in the wheel."""
