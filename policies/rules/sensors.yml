sensors/types-loosened:
  severity: block
  title: The type checker is less strict
  why: Turning a check off is the quickest way to make its errors go away, and every later change is checked less.
  example: '"strict": true becomes false in tsconfig.json, mypy loses --strict, or PHPStan drops from level 8 to 5.'
  fix: Put the setting back and fix the errors. Moving it to a base config or a flag is no loss.
sensors/rule-off:
  severity: block
  title: A lint rule, a family of rules or a preset is off or only warns
  why: A rule that is turned off for one change stays off for all the changes after it.
  example: '"no-console" goes from "error" to "off", "S" leaves the select list of Ruff, or Clippy loses -D warnings.'
  fix: Put the rule back and fix what it reports, or silence the one line that needs it.
sensors/threshold-loosened:
  severity: block
  title: A coverage floor fell, or a limit rose
  why: A threshold that is loosened whenever it fails enforces nothing.
  example: fail_under goes from 85 to 50, or --max-warnings from 0 to 50.
  fix: Put the number back, and add the tests or fix the warnings.
sensors/everything-excluded:
  severity: block
  title: An exclusion covers all the code
  why: The tool still runs and still passes, but it checks nothing.
  example: 'An ESLint config gains { ignores: ["**/*"] }.'
  fix: Take the exclusion out, or narrow it to the files that need it.
sensors/broken-config:
  severity: block
  title: The config of a linter, a type checker or a coverage tool no longer parses
  why: The tool stops or falls back to its defaults. Either way, none of the settings hold.
  example: tsconfig.json is committed with the markers of a merge conflict.
  fix: Correct the line that is named.
sensors/exclusion:
  severity: warn
  title: Some code is newly excluded from a linter, a type checker or a coverage floor
  why: Exclusions are sometimes right, but they are also how errors get hidden. Generated output is not reported.
  example: src/billing is added to "exclude", or a rule is turned off for the files of one folder.
  fix: Fix what the tool reports there, and take the exclusion out.
sensors/cannot-tell:
  severity: warn
  title: A setting changed, and the guard cannot tell whether that checks less
  why: The guard runs no code, reads no installed package, and does not know every key and default of every tool.
  example: The rules of an ESLint config are replaced by a shared config from npm, or a rule's list of allowed names grows.
  fix: Make sure that the new setting is as strict, or keep the old one.
