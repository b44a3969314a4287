"""The desk: the routes through which an operator answers a visitor in the chat."""
