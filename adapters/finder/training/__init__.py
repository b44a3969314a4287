"""Makes the finder's weights. The product itself never imports this."""
