import { appendFileSync } from 'node:fs';
import { clipped, printable } from '../../base/text.ts';
import { allOutcomes } from '../../baseline/outcomes.ts';
import { suppressionsIn } from '../../baseline/suppressions.ts';
import { unknownName } from '../../formats/validate.ts';
import { ALIAS } from '../../git/alias.ts';
import { openRepository } from '../../git/repository.ts';
import type { Report } from '../../report/findings/index.ts';
import { explained, outcomesForTerminal } from '../../report/outcomes.ts';
import { styleFor } from '../../report/style.ts';
import { verdictForGithub } from '../../report/verdict/github.ts';
import { givesSomethingUp } from '../../report/verdict/headline.ts';
import { verdictAsJson } from '../../report/verdict/json.ts';
import { verdictAsMarkdown } from '../../report/verdict/markdown.ts';
import type { Occasion } from '../../report/verdict/occasion.ts';
import { verdictAsSarif } from '../../report/verdict/sarif.ts';
import { verdictForTerminal } from '../../report/verdict/terminal.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import {
  type ChosenChange,
  changeIn,
  changeSince,
  stagedChange,
  unstagedHarness,
  workingTreeChange,
} from '../chosen-change.ts';
import { ciEvent, rangeOf } from '../ci/index.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard check [--staged | --working-tree | --base REV [--head REV] | --ci] [OPTIONS]

Judges a change against the baseline of its base. It runs none of the repository's code.

  --staged        the staged change (the default)
  --working-tree  the files on disk, staged or not
  --base REV      the commits since the merge base with REV, by their net effect
  --head REV      where those commits end (default: HEAD)
  --ci            the change that started this GitHub or GitLab pipeline, with annotations and a summary on GitHub
  --fail-on WHAT  also refuse for less: "accepted" (an accepted loss, or retiring the guard) or "warning" (those too)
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

const FAIL_ON = new Map<string, (report: Report) => boolean>([
  ['accepted', givesSomethingUp],
  ['warning', (report) => givesSomethingUp(report) || report.findings.length > 0],
]);

const OPTIONS = {
  staged: { type: 'boolean' },
  'working-tree': { type: 'boolean' },
  base: { type: 'string' },
  head: { type: 'string' },
  ci: { type: 'boolean' },
  'fail-on': { type: 'string' },
  json: { type: 'boolean' },
  format: { type: 'string' },
  explain: { type: 'boolean' },
} as const;

function named<T>(what: string, name: string, choices: ReadonlyMap<string, T>): T {
  const choice = choices.get(name);
  if (!choice) throw new UsageError(unknownName(what, name, [...choices.keys()]));
  return choice;
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseOptions(args, OPTIONS);
  const { staged, 'working-tree': onDisk, base, head, ci, 'fail-on': failOn, json, format, explain } = values;
  if ([staged, onDisk, base, ci].filter((given) => given !== undefined).length > 1)
    throw new UsageError('--staged, --working-tree, --base and --ci exclude each other');
  if (explain && format !== undefined) throw new UsageError('--explain and --format exclude each other');
  if (head !== undefined && base === undefined) throw new UsageError('--head needs --base');
  if (json && format !== undefined) throw new UsageError('--json and --format exclude each other');
  const event = ci ? ciEvent(process.env) : undefined;
  const render = named('format', format ?? (json ? 'json' : (event?.format ?? 'text')), FORMATS);
  const isHeld = failOn === undefined ? undefined : named('value for --fail-on', failOn, FAIL_ON);

  const snapshots = new Snapshots(await openRepository());
  async function chosenChange(): Promise<ChosenChange> {
    // The way out is typed in the author's clone.
    if (event) return changeIn(snapshots, await rangeOf(snapshots.repository, event), `git ${ALIAS}`);
    if (base !== undefined) return changeSince(snapshots, base, head);
    return onDisk ? workingTreeChange(snapshots) : stagedChange(snapshots);
  }
  const change = await chosenChange();
  const judged = await change.judge();
  const isSummary = event?.summaryFile !== undefined || format === 'markdown';
  const verdict: Report = {
    ...judged.verdict,
    ...(isHeld?.(judged.verdict) && { verdict: 'refuse' }),
    ...(isSummary && { suppressions: suppressionsIn(change.sides()) }),
  };
  const occasion = { ...judged.occasion, failOn };
  if (event?.summaryFile) appendFileSync(event.summaryFile, `${verdictAsMarkdown(verdict, occasion)}\n`);
  const sides = explain ? change.sides() : undefined;
  const outcomes = sides && explained(allOutcomes(sides.bases, sides.head));
  if (outcomes && !json) console.log(`${outcomesForTerminal(outcomes, styleFor(process.stdout))}\n`);
  console.log(render({ ...verdict, outcomes }, occasion));
  const unstaged = args.length === 0 ? unstagedHarness(snapshots) : [];
  if (unstaged.length > 0)
    console.error(
      printable(
        `  Not staged, so not judged: ${clipped(unstaged.join(', '), 200)}. "check --working-tree" judges those too.`,
      ),
    );
  return verdict.verdict === 'refuse' ? 1 : 0;
}
