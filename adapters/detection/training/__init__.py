"""The recipe of the name model. Sordino does not import it, and the wheel leaves it out."""
