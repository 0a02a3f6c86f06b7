guardrails/forbidden:
  severity: block
  title: An added line matches a guardrail's "forbid"
  why: A guardrail records a mistake that really happened. Lines that were there before, or only moved, block nothing.
  example: '"console.log(order)" is added under src/, where the config forbids "console\.log".'
  fix: Do what the guardrail's reason says.
guardrails/too-slow:
  severity: block
  title: A guardrail's pattern ran out of time
  why: A pattern that does not finish checks nothing, and must neither hang a commit nor let it pass unseen.
  example: '"forbid: (a+)+$" meets a long line.'
  fix: Rewrite the pattern without nested repetition, in a commit of its own.
