import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { GuardError, messageOf } from '../../base/errors.ts';
import { jsonText, printable } from '../../base/text.ts';
import { MATURITY } from '../../catalog/maturity.ts';
import type { Document } from '../../formats/document.ts';
import { parseJson } from '../../formats/json.ts';
import { GATES, scoreConfigFrom } from '../../harness/project/score-config.ts';
import { badge } from '../../report/score/badge.ts';
import { diffOf, savedReportFrom } from '../../report/score/diff.ts';
import { reportOf } from '../../report/score/json.ts';
import { markdownReport } from '../../report/score/markdown.ts';
import { terminalReport } from '../../report/score/terminal.ts';
import { levelLabel, nextLevelText, warningsOf } from '../../report/score/wording.ts';
import { selfCommand } from '../../report/self-command.ts';
import { styleFor } from '../../report/style.ts';
import { type Scan, type ScanOptions, scan } from '../../score/scan.ts';
import { isFolder } from '../../snapshot/overlays.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard score [PATH] [OPTIONS]

Shows the maturity level of a folder, from L0 to L4, and what the next level needs.

  --min-level 0-4     exit 1 below this level
  --json              print the report as JSON
  --md FILE           write it as Markdown; "-" prints it
  --badge FILE        write an SVG badge
  --quiet             leave out the terminal view
  --diff REPORT.json  compare with a report saved by --json, here or in harness-score
  --scope user,system add the home folder's or the machine's harness to the effective score
  --gate maturity|effective
                      the score that --min-level applies to (default: maturity)
  --config FILE       use this in place of .harness-score.json

.harness-score.json takes scopes {user, system}, extraRoots [{id, path}], gate,
extends ["no-hooks"] and rules {"CHECK-ID": "off" | "error"}.`;

const OPTIONS = {
  json: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
  md: { type: 'string' },
  badge: { type: 'string' },
  'min-level': { type: 'string', default: '0' },
  diff: { type: 'string' },
  config: { type: 'string' },
  scope: { type: 'string' },
  gate: { type: 'string' },
} as const;

function oneOf<const T extends string>(flag: string, value: string, allowed: readonly T[]): T {
  const found = allowed.find((one) => one === value);
  if (found === undefined) throw new UsageError(`--${flag} takes one of ${allowed.join(', ')}, not "${value}"`);
  return found;
}

function readJson(path: string): Document {
  try {
    return parseJson(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new GuardError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function scanOptions({ config, scope, gate }: Partial<Record<'config' | 'scope' | 'gate', string>>): ScanOptions {
  const scopes = scope?.split(',').map((name) => oneOf('scope', name.trim(), ['user', 'system', 'repo']));
  return {
    config: config === undefined ? undefined : scoreConfigFrom(config, readJson(config)),
    scopes: scopes && (['user', 'system'] as const).filter((name) => scopes.includes(name)),
    gate: gate === undefined ? undefined : oneOf('gate', gate, GATES),
  };
}

/** Not written atomically: the target may be a link, a pipe or a CI job's summary file. */
function deliver(target: string, text: string): void {
  if (target === '-') process.stdout.write(text);
  else writeFileSync(target, text);
}

function statusOf({ config: { gate }, ...scores }: Scan, minLevel: number): number {
  const { score, unreadable } = scores[gate];
  if (unreadable.length > 0 && minLevel > 0) {
    throw new GuardError(
      `The ${gate} scan is incomplete, so it cannot be held to a level.`,
      'Repair what is named above, or list it under "ignore" in .harness-guard/config.yml.',
    );
  }
  if (score.level >= minLevel) return 0;
  console.error(
    `✖ The ${gate} level is ${levelLabel(score.level)}, below the required L${minLevel}. ${nextLevelText(score)}`,
  );
  return 1;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, OPTIONS, 1);
  const [path = '.'] = positionals;
  if (!isFolder(path)) throw new UsageError(`"${path}" is not a folder`);
  const minLevel = Number(oneOf('min-level', values['min-level'], Object.keys(MATURITY.levels)));
  const baseline = values.diff === undefined ? undefined : savedReportFrom(values.diff, readJson(values.diff));

  const result = await scan(realpathSync(path), scanOptions(values));
  const current = values.json || baseline ? reportOf(result) : undefined;
  const diff = baseline && current && diffOf(baseline, current);

  if (values.json) console.log(jsonText(diff ? { current, baseline, diff } : current));
  else if (!values.quiet && values.md !== '-' && values.badge !== '-') {
    console.log(terminalReport(result, diff, { style: styleFor(process.stdout), self: printable(selfCommand()) }));
  }
  if (values.md !== undefined) deliver(values.md, markdownReport(result, diff));
  if (values.badge !== undefined) deliver(values.badge, badge(result.maturity.score));
  for (const warning of warningsOf(result)) console.error(`⚠ ${printable(warning)}`);
  return statusOf(result, minLevel);
}
