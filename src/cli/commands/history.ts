import { GuardError } from '../../base/errors.ts';
import { jsonText } from '../../base/text.ts';
import { openRepository, resolveCommit } from '../../git/repository.ts';
import { historyOf } from '../../history/history.ts';
import { historyReport } from '../../history/report/terminal.ts';
import { startProgress } from '../../report/progress.ts';
import { styleFor } from '../../report/style.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard history [REV] [--limit N|all] [--since DATE] [--json]

Walks a branch (default: HEAD) with no checkout. Shows the level and the score over time, the accepted
losses, the commits that the guard would have refused, and by month whether the harness works.
It needs no "install" and changes nothing.

  --limit N|all   how many commits to walk (default: the last 1000, or all since DATE)
  --since DATE    start on this day or month, such as 2026-03-15 or 2026-03 (UTC)
  --json          print JSON`;

const DEFAULT_LIMIT = '1000';

function parseLimit(text: string): number | undefined {
  if (text === 'all') return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new UsageError(`--limit takes a number of commits or "all", not "${text}"`);
}

function parseDate(text: string): number {
  const at = /^\d{4}-\d\d(-\d\d)?$/.test(text) ? Date.parse(text) : Number.NaN;
  if (at >= 0) return at;
  throw new UsageError(`--since takes a date such as 2026-03-15 or 2026-03, not "${text}"`);
}

export async function run(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, limit: { type: 'string' }, since: { type: 'string' } } as const;
  const { values, positionals } = parseOptions(args, options, 1);
  const since = values.since === undefined ? undefined : parseDate(values.since);
  const limit = parseLimit(values.limit ?? (since === undefined ? DEFAULT_LIMIT : 'all'));
  const repository = await openRepository();
  const [revision] = positionals;
  const tip = revision === undefined ? repository.head : await resolveCommit(repository, revision);
  if (!tip) throw new GuardError('This branch has no commit yet.', 'Make one, or name another branch.');

  const progress = startProgress((done, total) => `Judged ${done} of ${total} commits`);
  const history = await historyOf(repository, { tip, limit, since }, progress.update).finally(progress.stop);
  const width = process.stdout.columns || 80;
  console.log(values.json ? jsonText(history) : historyReport(history, width, styleFor(process.stdout)));
  return 0;
}
