level/dropped:
  severity: block
  title: The maturity level fell below the baseline
  why: A lower level means that a whole part of the harness, such as CI or the agent hooks, stopped working.
  example: The last pipeline that runs the tests is deleted, and L4 becomes L2.
  fix: Run "harness-guard score" to see what the level needs, and restore that.
level/check-lost:
  severity: warn
  title: One of the 36 checks of the score now fails
  why: Small losses add up to a lost level.
  example: LICENSE is deleted, and HYG-05 fails.
  fix: Follow the advice of "harness-guard explain" for the check that is named.
