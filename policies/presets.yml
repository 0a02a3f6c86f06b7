# What "extends" in a config can name.
recommended: {}
strict:
  warningsBlock: true
no-hooks:
  rules: { agent-hooks/*: "off" }
