- id: tfcustoms
  name: tfcustoms
  description: Check the import blocks of every root module, offline.
  entry: tfcustoms check --recursive
  language: system
  files: \.(tf|tofu|tfvars)(\.json)?$|\.terraform\.lock\.hcl$|tfcustoms\.config\.json$
  pass_filenames: false
