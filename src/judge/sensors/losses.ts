// Falls, put into words: one loss for each file that did harm.

import type { Location } from '../../base/location.ts';
import { clipped, counted } from '../../base/text.ts';
import { BASELINED, CHECKED, COUNTED, type Level, LIMIT, PRESET } from '../../harness/sensors/sensor.ts';
import { membersOf, toolOf } from '../../harness/sensors/tools.ts';
import type { Loss } from '../detector.ts';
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

function nameOf({ tool, fall: { facet, before } }: Harm): string {
  if (facet.startsWith(PRESET)) return `the preset ${facet.slice(PRESET.length)}`;
  const isGroup = toolOf(tool).kind === 'lint' && membersOf(tool, before.edition, facet) && !toolOf(tool).cascades;
  return isGroup ? `the group ${facet}` : clipped(facet.replace(/^issues matching/, 'reports matching'), 60);
}

const numberOf = (level: Level): string => `${level}`.replace('<=', '');

/** What happened to a number; undefined for a switch or a rule. */
function numberChange(harm: Harm): string | undefined {
  const { facet, from, to, now } = harm.fall;
  const name = nameOf(harm);
  const isCoverage = toolOf(harm.tool).kind === 'coverage';
  if (facet === 'warnings' && from === 2 && to === 1) return 'its warnings no longer fail the run';
  if (facet === 'subset') return 'only the rules that the command names are run';
  if (facet === 'measured') return 'coverage is no longer measured against its floor';
  if (typeof from === 'string') {
    const limit = facet.endsWith(LIMIT) ? `the limit of ${name.replace(LIMIT, '')}` : name;
    return to === 0
      ? `${limit} is no longer held to ${numberOf(from)}`
      : `${limit} rises from ${numberOf(from)} to ${numberOf(to)}`;
  }
  if (!(isCoverage && from !== 1) && facet !== 'level' && facet !== 'fail-under') return undefined;
  const floor = isCoverage ? `the floor for ${name}` : `the ${name}`;
  return now ? `${floor} falls from ${from} to ${to}` : `${floor} (${from}) is gone`;
}

function stateOf({ tool, fall }: Harm): string {
  if (Number(fall.to) < 0) return 'now set to let more through';
  return toolOf(tool).error && Number(fall.to) > 0 ? 'lowered in severity' : 'no longer on';
}

function lowerings(harms: readonly Harm[]): string {
  const switches = harms.filter((harm) => !numberChange(harm));
  const byState = [...new Set(switches.map(stateOf))].map((state) => {
    const names = new Set(switches.filter((harm) => stateOf(harm) === state).map(nameOf));
    return `${listed([...names])} ${names.size > 1 ? 'are' : 'is'} ${state}`;
  });
  return [listed(harms.flatMap((harm) => numberChange(harm) ?? [])), ...byState].filter(Boolean).join('; ');
}

function exclusions(harms: readonly Harm[]): string {
  const filesOf = (some: readonly Harm[]): string => {
    const files = [...new Set(some.flatMap(({ fall }) => fall.files))];
    return files.length > 2 ? `${files[0]} and ${counted(files.length - 1, 'more file')}` : listed(files);
  };
  const whole = harms.filter(({ fall }) => [CHECKED, COUNTED, 'linter', 'errors'].includes(fall.facet));
  const hidden = harms.find(({ fall }) => fall.facet === BASELINED)?.fall;
  const partial = harms.filter((harm) => !whole.includes(harm) && harm.fall.facet !== BASELINED);
  const parts = [
    ...(whole[0] ? [`no longer ${whole[0].fall.facet === COUNTED ? 'counts' : 'checks'} ${filesOf(whole)}`] : []),
    ...(hidden ? [`hides ${counted(Number(hidden.from) - Number(hidden.to), 'more error')} in its baseline`] : []),
    ...(partial[0] ? [`eases ${listed(partial.map(nameOf))} in ${filesOf(partial)}`] : []),
  ];
  return parts.join(', and ');
}

function ruleOf({ tool, fall, doubtful }: Harm): string {
  if (fall.kind !== 'lowered') return fall.kind === 'emptied' ? 'sensors/everything-excluded' : 'sensors/exclusion';
  if (doubtful) return 'sensors/cannot-tell';
  const { kind } = toolOf(tool);
  if (kind === 'coverage' || typeof fall.from === 'string') return 'sensors/threshold-loosened';
  return kind === 'types' ? 'sensors/types-loosened' : 'sensors/rule-off';
}

const doubtOf = ({ fall }: Harm): string =>
  fall.now?.level === 0
    ? 'if this version had it on by default'
    : 'unless a preset, a computed value or the new settings make up for it';

function wordsFor(rule: string, harms: readonly [Harm, ...Harm[]]): Pick<Loss, 'message' | 'fix'> {
  const [{ tool, cause }] = harms;
  const { title, kind } = toolOf(tool);
  const subject = cause ? `${cause} ${title}` : title;
  const remedy = kind === 'coverage' ? 'add the missing tests' : `fix what ${title} reports`;
  switch (rule) {
    case 'sensors/exclusion':
      return { message: `${subject} ${exclusions(harms)}.`, fix: `Take the exclusion out, and ${remedy}.` };
    case 'sensors/everything-excluded':
      return {
        message: `${subject} ${exclusions(harms)}: all of its code.`,
        fix: 'Take the exclusion out, or narrow it to the files that need it.',
      };
    case 'sensors/cannot-tell':
      return {
        message: `${subject} may check less: ${lowerings(harms)}, ${doubtOf(harms[0])}.`,
        fix: 'Make sure that nothing is lost, or put the setting back.',
      };
    default:
      return {
        message: `${subject} checks less: ${lowerings(harms)}.`,
        fix: `Put ${harms.length > 1 ? 'these settings' : 'the setting'} back, and ${remedy}.`,
      };
  }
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
