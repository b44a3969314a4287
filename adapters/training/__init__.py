"""What the training of the classifier and of the reranker share. It needs torch."""
