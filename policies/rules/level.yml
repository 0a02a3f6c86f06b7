level/dropped:
  severity: block
  title: The maturity level fell below the baseline
  why: A level is a set of gates. Falling through one means that a whole layer of the harness stopped working.
  example: The last pipeline that runs the tests is deleted, and L4 becomes L2.
  fix: Run "harness-guard score" to see which gate is no longer met, and restore what met it.
level/check-lost:
  severity: warn
  title: One of the 36 checks of the score now fails
  why: Checks that slip one at a time end in a lost level.
  example: LICENSE is deleted, and HYG-05 fails.
  fix: Follow the advice of "harness-guard explain" for the check that is named.
