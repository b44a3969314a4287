# Three people who share a flat, and their papers.
folders:
  documents: [./documents]
