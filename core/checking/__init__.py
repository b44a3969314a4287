"""Reading a model's answer for what it claims, and comparing that with what the model read."""
