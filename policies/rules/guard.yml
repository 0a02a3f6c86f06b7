guard/baseline-lowered:
  severity: block
  title: The baseline was lowered or deleted by hand
  why: Lowering the baseline must leave a reason that a reviewer can read.
  example: '"level: 4" is edited to "level: 1".'
  fix: Run "harness-guard baseline update". To give something up, add --lower --reason "why".
guard/stand-in-lost:
  severity: block
  title: The command or file that replaced a protection is gone
  why: When an unknown command replaces a check, the guard protects that command. Otherwise two small steps could remove any check.
  example: '"npm test" became "ruby tools/run.rb all" with a warning. Now that step is deleted.'
  fix: Put it back, or restore the original check.
guard/overdue:
  severity: block
  title: A temporary loss has expired
  why: A loss that was accepted for a week should not last for ever. Commits and pushes only warn; "check --base" refuses.
  example: A flaky test job was switched off with --until 2026-03-01, and is still off on 2 March.
  fix: Restore the protection, or accept the loss again with "harness-guard baseline update --lower".
guard/config-weakened:
  severity: block
  title: The guard's config or .harness-score.json was loosened
  why: Otherwise any refusal could be avoided by turning its rule off.
  example: 'A rule is set to "off", a folder is added to "ignore" or a command to "allow", or a guardrail is deleted.'
  fix: Put the setting back, or accept the loss with a reason.
guard/policy-overridden:
  severity: warn
  title: A verify step replaces the one that a shared policy has
  why: The guard cannot tell whether the repository's own command checks as much as the one that the organisation chose.
  example: 'The policy has "test: npm test", and the config has "test: npm run test:quick".'
  fix: Make sure that it checks as much, or give it another name so that both run.
guard/broken-file:
  severity: block
  title: This change breaks the baseline, an accepted loss or the config
  why: The guard cannot apply a file that it cannot read.
  example: The baseline is committed with the markers of a merge conflict.
  fix: Correct the line that is named. "harness-guard baseline update" writes the baseline again.
guard/still-broken:
  severity: warn
  title: A file that the guard needs was already broken or unreadable
  why: The guard ignores the file until it is repaired. "check --base" refuses a broken accepted loss, since it may have expired.
  example: A broken config was committed with --no-verify.
  fix: Repair the file. The commit that does so passes.
guard/unreadable:
  severity: block
  title: This change makes a harness file unreadable
  why: What the guard cannot read, it cannot protect.
  example: A workflow becomes a link that leaves the repository, or a hook's script grows past 2 MiB.
  fix: Keep the file in the repository as UTF-8 text of at most 2 MiB, behind at most 32 links or includes.
guard/job-disarmed:
  severity: block
  title: The guard's CI job no longer judges the change
  why: Local hooks can be skipped, so this job is the enforcement. A job that judges nothing stays green.
  example: 'Its base becomes HEAD, its checkout gets "ref: main", or "npm ci" runs before the guard.'
  fix: Undo the edit. Other work belongs in another job.
guard/job-edited:
  severity: warn
  title: The guard's CI job was edited in a way that is not known to be harmless
  why: Whatever runs before the guard, or around it, can change its verdict.
  example: The job gains a third party's action, a container or a variable.
  fix: Have a code owner review the edit.
guard/version-changed:
  severity: warn
  title: The guard's version changed
  why: The new guard judges this change and all later ones, and a reviewer cannot read a tarball.
  example: The job's pin moves, or the tarball in .harness-guard/ is replaced.
  fix: Have a code owner confirm where the new guard came from.
guard/copy-deleted:
  severity: block
  title: The committed copy of the guard is deleted
  why: CI, teammates and cloud agents get the guard from it.
  example: The tarball in .harness-guard/ is removed as a large file.
  fix: Put it back, or name another source with "harness-guard install --ci --from PACKAGE".
guard/owners-removed:
  severity: block
  title: The guard's files lost their code owners
  why: A pull request can accept its own loss or edit the job. Only a code owner's review stops that.
  example: CODEOWNERS gains a last line "/.harness-guard/" with no owner.
  fix: Give the files their owner back. The last line that matches a file decides.
guard/owners-changed:
  severity: warn
  title: Somebody else may approve changes to the guard's files
  why: Any one owner of a file can approve a change to it.
  example: The line for .harness-guard/ gains a second owner, or names another team.
  fix: Have the present owners agree.
