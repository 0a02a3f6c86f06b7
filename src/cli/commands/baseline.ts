import { isDay, today } from '../../base/day.ts';
import { parseOptions, UsageError } from '../command.ts';
import { showBaseline } from './baseline/show.ts';
import { updateBaseline } from './baseline/update.ts';

export const help = `Usage: harness-guard baseline update [(--lower [--until DAY] | --not-a-loss) --reason TEXT] [--base REV]
       harness-guard baseline show [--json]

"update" records the staged harness as the floor, and stages what it wrote in .harness-guard/.
It only raises the floor, and also resolves a merge conflict in the baseline.

  --lower         accept this change's losses, or the old ones if it has none
  --until DAY     accept them only through this day (YYYY-MM-DD, in UTC)
  --not-a-loss    overrule a wrong refusal: the protection stays, held by what took over
  --reason TEXT   why, for reviewers; on a terminal you are asked for it
  --base REV      count the losses of the commits since REV too, as a push does. A branch
                  stands for its merge base with HEAD; a commit id is taken as it is

--lower and --not-a-loss are not open to coding agents.

"show" prints the floor and the accepted losses.

  --json          print JSON`;

export async function run([action, ...args]: string[]): Promise<number> {
  if (action === 'show') {
    const { json } = parseOptions(args, { json: { type: 'boolean' } }).values;
    return showBaseline(json ?? false);
  }
  if (action !== 'update') throw new UsageError('say "baseline update" or "baseline show"');
  const { values } = parseOptions(args, {
    lower: { type: 'boolean', default: false },
    'not-a-loss': { type: 'boolean', default: false },
    until: { type: 'string' },
    reason: { type: 'string' },
    base: { type: 'string', multiple: true, default: [] },
  });
  const { lower, 'not-a-loss': overrules, until, reason, base } = values;
  if (lower && overrules) throw new UsageError('--lower and --not-a-loss exclude each other');
  if (!lower && !overrules && reason !== undefined) throw new UsageError('--reason goes with --lower or --not-a-loss');
  if (until !== undefined) {
    if (!lower) throw new UsageError('--until goes with --lower');
    if (!isDay(until)) throw new UsageError(`--until needs a day of the calendar, written YYYY-MM-DD, not "${until}"`);
    if (until < today()) throw new UsageError(`--until ${until} is past: today is ${today()} in UTC`);
  }
  return updateBaseline(lower || overrules ? { reason, until, overrules } : undefined, base);
}
