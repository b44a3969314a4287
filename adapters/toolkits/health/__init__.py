"""A person's own health figures: importing them, and questions about them."""
