- id: morpion-lint
  name: morpion lint
  description: Check Morpion Solitaire solution files.
  entry: morpion lint --force-exclude
  language: rust
  files: '(?i)\.(morpion|exc|psol|msr|pack|json|txt)$'

- id: morpion-lint-archive
  name: morpion lint (whole archive)
  description: Check every solution file, so that a duplicate of an unchanged one is seen too.
  entry: morpion lint --force-exclude .
  language: rust
  files: '(?i)\.(morpion|exc|psol|msr|pack|json|txt)$|(^|/)morpion\.toml$'
  pass_filenames: false
