"""What the trainers share. The product itself never imports it."""
