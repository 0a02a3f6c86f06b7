import { unknownName } from '../../formats/validate.ts';
import { partingFrom } from '../../git/history.ts';
import { openRepository, resolveCommit } from '../../git/repository.ts';
import type { Report } from '../../report/findings/index.ts';
import { styleFor } from '../../report/style.ts';
import { verdictForGithub } from '../../report/verdict/github.ts';
import { verdictAsJson } from '../../report/verdict/json.ts';
import { verdictAsMarkdown } from '../../report/verdict/markdown.ts';
import type { Occasion } from '../../report/verdict/occasion.ts';
import { verdictAsSarif } from '../../report/verdict/sarif.ts';
import { verdictForTerminal } from '../../report/verdict/terminal.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { parseOptions, UsageError } from '../command.ts';
import { type Judged, judgeCommit, judgeStaged } from '../judging.ts';

export const help = `Usage: harness-guard check [--staged | --base REV [--head REV]] [--json | --format NAME]

Judges a change against the baseline of its base. It runs none of the repository's code.

  --staged        the staged change (the default)
  --base REV      the commits since the merge base with REV, by their net effect
  --head REV      where those commits end (default: HEAD)
  --json          print JSON
  --format NAME   github (annotations), sarif or markdown (a job summary)

Exit status: 0 passes, 1 refuses, 2 could not run.`;

const FORMATS = new Map<string, (verdict: Report, occasion: Occasion) => string>([
  ['text', (verdict, occasion) => verdictForTerminal(verdict, occasion, styleFor(process.stdout))],
  ['json', verdictAsJson],
  ['github', verdictForGithub],
  ['sarif', verdictAsSarif],
  ['markdown', verdictAsMarkdown],
]);

async function judgeRange(snapshots: Snapshots, base: string, head: string): Promise<Judged> {
  const commit = await resolveCommit(snapshots.repository, head);
  const bases = await partingFrom(snapshots.repository, base, commit);
  const judged = await judgeCommit(snapshots, { subject: 'this change', commit, bases });
  await snapshots.remember(await snapshots.commit(commit));
  return judged;
}

export async function run(args: string[]): Promise<number> {
  const { staged, base, head, json, format } = parseOptions(args, {
    staged: { type: 'boolean' },
    base: { type: 'string' },
    head: { type: 'string' },
    json: { type: 'boolean' },
    format: { type: 'string' },
  }).values;
  if (staged && base !== undefined) throw new UsageError('--staged and --base exclude each other');
  if (head !== undefined && base === undefined) throw new UsageError('--head needs --base');
  if (json && format !== undefined) throw new UsageError('--json and --format exclude each other');
  const render = FORMATS.get(format ?? (json ? 'json' : 'text'));
  if (!render) throw new UsageError(unknownName('format', format ?? '', [...FORMATS.keys()]));

  const snapshots = new Snapshots(await openRepository());
  const { verdict, occasion } = await (base === undefined
    ? judgeStaged(snapshots)
    : judgeRange(snapshots, base, head ?? 'HEAD'));
  console.log(render(verdict, occasion));
  return verdict.verdict === 'refuse' ? 1 : 0;
}
