import { printable } from '../../base/text.ts';
import { openRepository, workTreeOf } from '../../git/repository.ts';
import { applyEdits } from '../../install/apply.ts';
import { Plan, realPath } from '../../install/plan.ts';
import { changeLines, changesOf, paragraphs } from '../../install/report.ts';
import { planSharedPolicies } from '../../install/shared-policies.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard policy fetch

Copies each shared policy that the config extends into .harness-guard/policies/. Commit the copies: judging never
uses the network. To update a policy, change its version in the config and fetch again.

  extends:
    - npm:@acme/harness-policy@1.2.0                 the package's harness-guard.yml
    - git+https://example.com/acme/policy.git#v3     the repository's harness-guard.yml, at a tag or a commit
    - npm:@acme/harness-policy@1.2.0:python.yml      another file of it`;

export async function run(args: string[]): Promise<number> {
  if (parseOptions(args, {}, 1).positionals[0] !== 'fetch') throw new UsageError('policy takes one subcommand: fetch');
  const repository = await openRepository();
  const plan = new Plan(realPath(workTreeOf(repository)));
  const policies = await planSharedPolicies(plan, new Snapshots(repository).workingTree());
  const edits = plan.edits();
  const changes = changesOf(plan.top, edits);
  applyEdits(plan.top, edits);

  const style = styleFor(process.stdout);
  const fetched = policies.map(({ source }) => `${style.green('✔')} Fetched ${printable(source)}`);
  console.log(
    paragraphs(
      fetched.length > 0 ? fetched : ['The config extends no shared policy.'],
      changeLines(changes, false, style),
      [edits.length > 0 ? 'Next: review the changes, and commit them.' : 'Nothing had to change.'],
    ),
  );
  return 0;
}
