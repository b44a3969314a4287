# A retired couple and their papers.
folders:
  documents: [./documents]
