// Falls, put into words: one loss for each file that did harm.
import { CHECKED, type Level, LIMIT, MATCHING, PRESET } from '../../../harness/sensors/sensor.ts';
import { toolOf } from '../../../harness/sensors/tools.ts';
import { clipped, counted } from '../../../report/text.ts';
import type { Location } from '../../../snapshot/tree.ts';
import type { Loss } from '../../area.ts';
import type { Fall } from './falls.ts';

export interface Harm {
  tool: string;
  fall: Fall;
  at: Location;
  protection: string;
  doubtful: boolean;
  /** The config that is gone, or the command that changed. */
  cause?: string;
}

const SHOWN = 3;

function listed(items: readonly string[]): string {
  const all = [...new Set(items)];
  const rest = all.length > SHOWN ? [`${all.length - SHOWN} more`] : [];
  const shown = [...all.slice(0, SHOWN), ...rest];
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}

const nameOf = (facet: string): string =>
  facet.startsWith(PRESET)
    ? `the preset ${facet.slice(PRESET.length)}`
    : clipped(facet.replace(/^issues matching/, 'what matches'), 80);

const numberOf = (level: Level): string => `${level}`.replace('<=', '');

function described({ tool, fall: { facet, from, to, now } }: Harm): string {
  const name = nameOf(facet);
  const { kind, error } = toolOf(tool);
  if (facet === 'measured') return 'coverage is no longer measured against its floor';
  if (typeof from === 'string') {
    const limit = facet.endsWith(LIMIT) ? `the limit of ${name.replace(LIMIT, '')}` : name;
    return to === 0
      ? `${limit} is no longer held to ${numberOf(from)}`
      : `${limit} rises from ${numberOf(from)} to ${numberOf(to)}`;
  }
  if ((kind === 'coverage' && from > 1) || facet === 'level' || facet === 'fail-under') {
    const floor = kind === 'coverage' ? `the floor for ${name}` : `the ${name}`;
    return now ? `${floor} falls from ${from} to ${to}` : `${floor} (${from}) is gone`;
  }
  if (Number(to) < 0) return `${name} now lets more through`;
  return error && Number(to) > 0
    ? `${name} is lowered to ${to === 1 ? 'a warning' : 'a note'}`
    : `${name} is no longer on`;
}

function ruleOf({ tool, fall, doubtful }: Harm): string {
  if (fall.kind !== 'lowered') return fall.kind === 'emptied' ? 'sensors/everything-excluded' : 'sensors/exclusion';
  if (doubtful) return 'sensors/cannot-tell';
  const { kind } = toolOf(tool);
  if (kind === 'coverage' || typeof fall.from === 'string') return 'sensors/threshold-loosened';
  return kind === 'types' ? 'sensors/types-loosened' : 'sensors/rule-off';
}

function wordsFor(rule: string, harms: readonly [Harm, ...Harm[]]): Pick<Loss, 'message' | 'fix'> {
  const [{ tool, cause }] = harms;
  const { title } = toolOf(tool);
  if (harms[0].fall.kind !== 'lowered') {
    const files = [...new Set(harms.flatMap(({ fall }) => fall.files))];
    const rules = harms
      .map(({ fall }) => fall.facet)
      .filter((facet) => facet !== CHECKED && !/^(linter|errors)$/.test(facet));
    const where = `${counted(files.length, 'file')} (${listed(files)})`;
    const verb = rules.some((facet) => facet.includes(MATCHING)) ? 'now reports less of' : 'now eases';
    const what =
      rules.length < harms.length ? `no longer checks ${where}` : `${verb} ${listed(rules.map(nameOf))} in ${where}`;
    return rule === 'sensors/exclusion'
      ? { message: `${title} ${what}.`, fix: 'Fix what it reports there, and take the exclusion out.' }
      : {
          message: `${title} ${what}, which is all of its code.`,
          fix: 'Take the exclusion out, or narrow it to the files that need it.',
        };
  }
  const message = `${cause ? `${cause} ` : ''}${title} checks less: ${listed(harms.map(described))}.`;
  return rule === 'sensors/cannot-tell'
    ? {
        message: `${message} An outside preset or a computed value may make up for that.`,
        fix: 'Make sure that it does, or keep the setting here.',
      }
    : {
        message,
        fix: `Put ${harms.length > 1 ? 'these settings' : 'the setting'} back, and fix what ${title} reports.`,
      };
}

export function lossesOf(harms: readonly Harm[]): Loss[] {
  const groups = new Map<string, [Harm, ...Harm[]]>();
  for (const harm of harms) {
    const key = [harm.tool, ruleOf(harm), harm.at.path].join('\n');
    const group = groups.get(key);
    if (group) group.push(harm);
    else groups.set(key, [harm]);
  }
  return [...groups.values()].map((group) => {
    const rule = ruleOf(group[0]);
    const { at } = group.find((harm) => harm.at.line) ?? group[0];
    const protections = [...new Set(group.map(({ protection }) => protection))];
    return {
      rule,
      ...at,
      protections,
      ...wordsFor(rule, group),
      ...(rule === 'sensors/cannot-tell' && { doubtful: true }),
    };
  });
}
