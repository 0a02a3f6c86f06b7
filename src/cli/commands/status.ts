import { today } from '../../base/day.ts';
import { messageOf } from '../../base/errors.ts';
import { jsonText, printable } from '../../base/text.ts';
import { statusOf } from '../../doctor/status.ts';
import { type Row, statusAsMarkdown, statusAsTable } from '../../doctor/status-report.ts';
import { unknownName } from '../../formats/validate.ts';
import { startProgress } from '../../report/progress.ts';
import { isFolder } from '../../snapshot/overlays.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard status [PATH...] [--json | --format markdown]

One row for each repository, bare ones too: its level, its baseline, the guard's version, where the guard is live
(hooks, ci, server), and how many losses are accepted or overdue. It reads the checked-out commit.

Exit status: 0, or 2 if a repository, or one of the guard's files in it, could not be read.`;

const FORMATS = new Map<string, (rows: readonly Row[]) => string>([
  ['text', statusAsTable],
  ['json', (rows) => jsonText(rows)],
  ['markdown', statusAsMarkdown],
]);

/** One repository is parsed while others wait for git. */
const AT_ONCE = 3;

async function rowOf(path: string): Promise<Row> {
  try {
    return isFolder(path) ? await statusOf(path, today()) : { path, error: 'It is not a folder.' };
  } catch (error) {
    return { path, error: messageOf(error) };
  }
}

async function rowsOf(paths: readonly string[]): Promise<Row[]> {
  const progress = startProgress((done, total) => `Read ${done} of ${total} repositories`);
  const [waiting, rows] = [paths.entries(), [] as Row[]];
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, path] of waiting) {
      rows[index] = await rowOf(path);
      done += 1;
      progress.update(done, paths.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(progress.stop);
  return rows;
}

export async function run(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, format: { type: 'string' } } as const;
  const { values, positionals } = parseOptions(args, options, args.length);
  if (values.json && values.format !== undefined) throw new UsageError('--json and --format exclude each other');
  const render = FORMATS.get(values.format ?? (values.json ? 'json' : 'text'));
  if (!render) throw new UsageError(unknownName('format', values.format ?? '', [...FORMATS.keys()]));

  const rows = await rowsOf(positionals.length > 0 ? positionals : ['.']);
  console.log(render(rows));
  const faults = rows.flatMap((row) =>
    ('error' in row ? [row.error] : row.problems).map((text) => `${row.path}: ${text}`),
  );
  for (const fault of faults) console.error(printable(`✖ ${fault}`));
  return faults.length > 0 ? 2 : 0;
}
