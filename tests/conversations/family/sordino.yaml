# A family of four with a dog, and the papers that they have saved.
folders:
  documents: [./documents]
