# One person at home, with a few documents. Their lease is an upload.
folders:
  documents: [./documents]
