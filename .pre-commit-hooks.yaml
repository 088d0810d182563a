- id: tfcustoms
  name: tfcustoms
  description: Check the import blocks of every root module and Terragrunt unit, offline.
  entry: tfcustoms check --recursive
  language: system
  files: \.(tf|tofu|tfvars)(\.json)?$|\.hcl$|tfcustoms\.config\.json$
  pass_filenames: false
