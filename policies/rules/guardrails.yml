guardrails/forbidden:
  severity: block
  title: An added line matches a guardrail's "forbid"
  why: A guardrail records a mistake that really happened. Lines that were there before, or only moved, block nothing.
  example: '"console.log(order)" is added under src/, where the config forbids "console\.log".'
  fix: Do what the guardrail's reason says.
guardrails/too-slow:
  severity: warn
  title: A guardrail's pattern is too costly to try on a line
  why: The regular expression could backtrack for minutes, so the line was not checked.
  example: '"forbid: (a+)+$" meets a line of over 500 characters.'
  fix: Look at the line yourself, or rewrite the pattern with fewer repetitions.
