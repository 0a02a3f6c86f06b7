import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard baseline update [--lower --reason TEXT] [--base REV]
       harness-guard baseline show [--json]

"update" records the staged harness as the floor and stages .harness-guard/baseline.yml.
It only raises the floor, and also resolves a merge conflict in that file.

  --lower         accept every loss, old ones too; not open to coding agents
  --reason TEXT   why; it is kept in the baseline for reviewers
  --base REV      count the losses of the commits since REV too, as a push does. A branch
                  stands for its merge base with HEAD; a commit id is taken as it is

"show" prints the floor and the accepted losses.

  --json          print JSON`;

export async function run([action, ...args]: string[]): Promise<number> {
  if (action === 'show') {
    const { json } = parseOptions(args, { json: { type: 'boolean' } }).values;
    return (await import('./baseline/show.ts')).showBaseline(json ?? false);
  }
  if (action !== 'update') throw new UsageError('say "baseline update" or "baseline show"');
  const { lower, reason, base } = parseOptions(args, {
    lower: { type: 'boolean' },
    reason: { type: 'string' },
    base: { type: 'string', multiple: true },
  }).values;
  if (lower && !reason?.trim()) throw new UsageError('--lower needs --reason "why"');
  if (!lower && reason !== undefined) throw new UsageError('--reason goes with --lower');
  return (await import('./baseline/update.ts')).updateBaseline(reason?.trim(), base ?? []);
}
