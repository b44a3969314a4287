"""Reading, indexing and searching documents, for the toolkits that share them."""
