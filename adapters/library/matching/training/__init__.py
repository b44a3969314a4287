"""The recipe of weights.npz. It is not part of the wheel."""
