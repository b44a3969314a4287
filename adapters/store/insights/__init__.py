"""What the owner's insights are made of: daily counts, missed questions, and answers to them."""
