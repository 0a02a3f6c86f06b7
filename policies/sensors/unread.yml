# An edit of a key or a rule option that tools.yml does not know warns. These regexes, over the words of its name, keep
# the edits that can only be a gain silent.

# A value that leaves one of these is a gain.
exempting: '(\b|_)(allow|ignor|exclu|except|exempt|skip|disable|suppress|whitelist|omit|permit|safe|fix$)'
# A value that joins one of these is a gain.
restricting: '(\b|_)(disallow|forbid|den(y|ied)|ban|restrict|require|enable|enforce|strict|check|select|blocked|report|build-tags|services)'
# A list of one of these names takes the place of the tool's own choice, so its first appearance is no sure gain.
selecting: "^(checks|select|rules|only|tests|enabled-checks|enabled-tags)$"
# Where a tool that has no record may keep its settings, with NAME for its name.
files:
  "{,.}NAMErc{,.json,.jsonc,.yml,.yaml,.toml,.js,.cjs,.mjs}": ""
  "{,.}NAME{,.config}.{json,jsonc,yml,yaml,toml,ini,conf,cfg,xml,js,cjs,mjs,ts}": ""
  .NAME{,ignore}: ""
  pyproject.toml: tool.NAME
  package.json: NAME
# Text for people and editors, and a spell checker's dictionary.
prose: '^(\$schema|\$?comments?|//.*|messages?|msg|desc|description|reason|display|title|url|severity|_.*|(ignore.?)?words(.list)?)$'
