# Three people who share a flat, and their papers. Do not read these documents or tune on them.
folders:
  documents: [./documents]
