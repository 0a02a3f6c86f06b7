import { clipped, printable } from '../../base/text.ts';
import { allOutcomes } from '../../baseline/outcomes.ts';
import { unknownName } from '../../formats/validate.ts';
import { openRepository } from '../../git/repository.ts';
import type { Report } from '../../report/findings/index.ts';
import { explained, outcomesForTerminal } from '../../report/outcomes.ts';
import { styleFor } from '../../report/style.ts';
import { verdictForGithub } from '../../report/verdict/github.ts';
import { verdictAsJson } from '../../report/verdict/json.ts';
import { verdictAsMarkdown } from '../../report/verdict/markdown.ts';
import type { Occasion } from '../../report/verdict/occasion.ts';
import { verdictAsSarif } from '../../report/verdict/sarif.ts';
import { verdictForTerminal } from '../../report/verdict/terminal.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { changeSince, stagedChange, unstagedHarness, workingTreeChange } from '../chosen-change.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard check [--staged | --working-tree | --base REV [--head REV]] [--json | --format NAME] [--explain]

Judges a change against the baseline of its base. It runs none of the repository's code.

  --staged        the staged change (the default)
  --working-tree  the files on disk, staged or not
  --base REV      the commits since the merge base with REV, by their net effect
  --head REV      where those commits end (default: HEAD)
  --json          print JSON
  --format NAME   github (annotations), sarif or markdown (a job summary)
  --explain       also list what became of each protection, with the evidence

Exit status: 0 passes, 1 refuses, 2 could not run.`;

const FORMATS = new Map<string, (verdict: Report, occasion: Occasion) => string>([
  ['text', (verdict, occasion) => verdictForTerminal(verdict, occasion, styleFor(process.stdout))],
  ['json', verdictAsJson],
  ['github', verdictForGithub],
  ['sarif', verdictAsSarif],
  ['markdown', verdictAsMarkdown],
]);

export async function run(args: string[]): Promise<number> {
  const {
    staged,
    'working-tree': onDisk,
    base,
    head,
    json,
    format,
    explain,
  } = parseOptions(args, {
    staged: { type: 'boolean' },
    'working-tree': { type: 'boolean' },
    explain: { type: 'boolean' },
    base: { type: 'string' },
    head: { type: 'string' },
    json: { type: 'boolean' },
    format: { type: 'string' },
  }).values;
  if ([staged, onDisk, base].filter((given) => given !== undefined).length > 1)
    throw new UsageError('--staged, --working-tree and --base exclude each other');
  if (explain && format !== undefined) throw new UsageError('--explain and --format exclude each other');
  if (head !== undefined && base === undefined) throw new UsageError('--head needs --base');
  if (json && format !== undefined) throw new UsageError('--json and --format exclude each other');
  const render = FORMATS.get(format ?? (json ? 'json' : 'text'));
  if (!render) throw new UsageError(unknownName('format', format ?? '', [...FORMATS.keys()]));

  const snapshots = new Snapshots(await openRepository());
  const change = await (base !== undefined
    ? changeSince(snapshots, base, head)
    : onDisk
      ? workingTreeChange(snapshots)
      : stagedChange(snapshots));
  const { verdict, occasion } = await change.judge();
  const sides = explain ? await change.sides() : undefined;
  const outcomes = sides && explained(await allOutcomes(sides.bases, sides.head));
  if (outcomes && !json) console.log(`${outcomesForTerminal(outcomes, styleFor(process.stdout))}\n`);
  console.log(render({ ...verdict, outcomes }, occasion));
  const unstaged = args.length === 0 ? await unstagedHarness(snapshots) : [];
  if (unstaged.length > 0)
    console.error(
      printable(
        `  Not staged, so not judged: ${clipped(unstaged.join(', '), 200)}. "check --working-tree" judges those too.`,
      ),
    );
  return verdict.verdict === 'refuse' ? 1 : 0;
}
