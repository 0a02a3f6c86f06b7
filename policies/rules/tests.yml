tests/focused:
  severity: block
  title: A test is focused, so the others do not run
  why: The run stays green while nearly nothing is tested.
  example: it.only('adds', ...) is left in after debugging.
  fix: Remove ".only", the "f" of fit or FIt, or "->only()".
tests/skipped:
  severity: warn
  title: A test that ran is now skipped
  why: Skipping is the quickest way to make a failing test pass. A skip under a condition is not reported, unless the condition is CI.
  example: it.skip, @pytest.mark.skip, t.Skip(), "#[ignore]" or markTestSkipped() is added to a test.
  fix: Make the test pass and remove the skip, or skip it only where it cannot run.
tests/emptied:
  severity: warn
  title: A test can no longer fail
  why: It still counts as a passing test. A changed expectation, and assertions moved to a helper, are not reported.
  example: Its last assertion is deleted, commented out, or replaced by expect(true).toBe(true).
  fix: Assert what the code should do now.
tests/deleted:
  severity: warn
  title: A test is gone, and the code that it covered is not
  why: That code can now break unnoticed. Renamed, moved and rewritten tests are not reported.
  example: A failing test is deleted or commented out.
  fix: Bring the test back, unless another covers the same.
tests/not-run:
  severity: warn
  title: No check runs a test any more
  why: The test is still there and the run is still green, so nobody notices.
  example: A file is added to the runner's "exclude", "addopts" gains -m "not slow", or CI drops a variable, so that a suite skips itself.
  fix: Put the setting back, or run those tests in another check.
tests/none-run:
  severity: block
  title: A test runner is left with no test
  why: The check stays in the pipeline and tests nothing.
  example: 'Vitest''s "include" matches no file, or "addopts" gains --collect-only.'
  fix: Put the setting back.
sensors/file-suppressed:
  severity: warn
  title: A source file switches a linter or the type checker off
  why: The check stays green, and no longer reads that file. A suppression of one line is only counted, in the Markdown report.
  example: '"// @ts-nocheck", "/* eslint-disable */", "# ruff: noqa" or "#![allow(warnings)]" is added at the top of a file.'
  fix: Fix what the tool reports, or suppress single lines and say why.
