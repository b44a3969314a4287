"""The model that Sordino runs itself, with llama.cpp."""
