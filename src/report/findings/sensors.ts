import { groupBy } from '../../base/group-by.ts';
import { clipped, counted } from '../../base/text.ts';
import { BASELINED, CHECKED, type Level, LIMIT, LINTER, MEASURED, PRESET, UNREAD } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import type { Unknown } from '../../judge/sensors/doubts.ts';
import type { SensorCause } from '../../judge/sensors/index.ts';
import { isThreshold } from '../../judge/sensors/names.ts';
import type { TracedSetting } from '../../judge/sensors/reach.ts';
import { listed } from './lists.ts';
import type { Harmed, Wording } from './wording.ts';

type Harm = Harmed<TracedSetting, SensorCause>;

function nameOf({ fact: { facet } }: Harm): string {
  if (facet.startsWith(PRESET)) return `the preset ${facet.slice(PRESET.length)}`;
  if (facet.endsWith(LIMIT)) return `the limit of ${facet.slice(0, -LIMIT.length)}`;
  return clipped(facet.replace(/^issues matching/, 'reports matching'), 60);
}

const numberOf = (level: Level): string => `${level}`.replace('<=', '');

const WHOLE_CLAUSES: Record<string, string> = {
  [CHECKED]: 'it may no longer check the same files',
  [LINTER]: 'its linter is off',
  [MEASURED]: 'coverage is no longer measured against its floor',
  subset: 'only the rules that the command names are run',
};

/** What happened to a number or to the tool as a whole; undefined for a rule or a switch. */
function clauseOf(harm: Harm): string | undefined {
  const { tool, facet, level } = harm.fact;
  const to = harm.cause.to;
  if (Object.hasOwn(WHOLE_CLAUSES, facet)) return WHOLE_CLAUSES[facet];
  if (facet === 'warnings' && to === 1) return 'its warnings no longer fail the run';
  if (facet.endsWith(LIMIT) && typeof level !== 'string') return `${nameOf(harm)} is now ${numberOf(to ?? 0)}`;
  if (!isThreshold(tool, facet, level)) return undefined;
  if (typeof level === 'string')
    return `${nameOf(harm)} ${to ? `rises from ${numberOf(level)} to ${numberOf(to)}` : `is no longer held to ${numberOf(level)}`}`;
  const floor = sensorToolOf(tool).kind === 'coverage' ? `the floor for ${facet}` : `the ${facet}`;
  return to === undefined ? `${floor} (${level}) is gone` : `${floor} falls from ${level} to ${to}`;
}

function stateOf(harm: Harm): string {
  const to = Number(harm.cause.to ?? 0);
  return to < 0 ? 'now set to let more through' : to > 0 ? 'lowered in severity' : 'no longer on';
}

function lowerings(harms: readonly Harm[]): string {
  const switches = harms.filter((harm) => !clauseOf(harm));
  const states = [...groupBy(switches, stateOf)].map(([state, same]) => {
    const names = new Set(same.map(nameOf));
    return `${listed([...names])} ${names.size > 1 ? 'are' : 'is'} ${state}`;
  });
  return [listed(harms.flatMap((harm) => clauseOf(harm) ?? [])), ...states].filter(Boolean).join('; ');
}

function filesOf(harms: readonly Harm[]): string {
  const files = [...new Set(harms.flatMap(({ cause }) => cause.files))];
  return files.length > 2 ? `${files[0]} and ${counted(files.length - 1, 'more file')}` : listed(files) || 'new code';
}

function exclusions(harms: readonly Harm[], verb: string): string {
  const whole = harms.filter(({ fact }) => [CHECKED, LINTER, 'errors'].includes(fact.facet));
  const hidden = harms.find(({ fact }) => fact.facet === BASELINED);
  const eased = harms.filter((harm) => !whole.includes(harm) && harm.fact.facet !== BASELINED);
  const more = hidden ? -Number(hidden.cause.to) - Number(numberOf(hidden.fact.strength)) : 0;
  return [
    ...(whole[0] ? [`no longer ${verb} ${filesOf(whole)}`] : []),
    ...(hidden ? [`hides ${counted(more, 'more error')} in its baseline`] : []),
    ...(eased[0] ? [`eases ${listed(eased.map(nameOf))} in ${filesOf(eased)}`] : []),
  ].join(', and ');
}

const DOUBTS: Record<Exclude<Unknown, 'key'>, string> = {
  computed: 'unless a computed value makes up for it',
  preset: 'unless a preset or the new settings make up for it',
  default: 'depending on its defaults',
  version: 'by the defaults of its new version',
  command: 'unless another command makes up for it',
  tool: 'unless the tool that takes over makes up for it',
  'first config': 'compared with its defaults',
};

/** Such as: adds "argsIgnorePattern = .*" (no-unused-vars). */
function unreadEdits(harms: readonly Harm[]): string {
  const values = harms
    .map(({ fact }) => fact.facet.split(UNREAD))
    .map(([rule, value = '']) => ({
      verb: value.startsWith('+') ? 'drops' : 'adds',
      text: `"${value.slice(1)}"${rule && ` (${rule})`}`,
    }));
  const byVerb = [...groupBy(values, ({ verb }) => verb)];
  return byVerb.map(([verb, same]) => `${verb} ${listed(same.map(({ text }) => text))}`).join(' and ');
}

function doubts(title: string, harms: readonly Harm[]): string {
  const unknownOf = ({ cause }: Harm): Unknown => cause.unknown ?? 'computed';
  const sentences = [...groupBy(harms, (harm) => (harm.fact.facet.includes(UNREAD) ? 'key' : unknownOf(harm)))].map(
    ([unknown, same]) =>
      unknown === 'key'
        ? `The config of ${title} ${unreadEdits(same)}. The guard does not know whether that checks less.`
        : `${title} may check less: ${lowerings(same)}, ${DOUBTS[unknown as keyof typeof DOUBTS]}.`,
  );
  return sentences.slice(0, 2).join(' ');
}

export const sensorWording: Wording<TracedSetting, SensorCause> = (harms) => {
  const [{ fact, cause }] = harms;
  const { title, kind } = sensorToolOf(fact.tool);
  const remedy = kind === 'coverage' ? 'add the missing tests' : `fix what ${title} reports`;
  if (cause.problem)
    return {
      message: `${title} can no longer read this config (${cause.problem}), so it protects nothing.`,
      fix: 'Correct its syntax.',
    };
  if (cause.rule === 'sensors/exclusion' || cause.rule === 'sensors/everything-excluded') {
    const text = `${title} ${exclusions(harms, kind === 'coverage' ? 'counts' : 'checks')}`;
    return cause.rule === 'sensors/exclusion'
      ? { message: `${text}.`, fix: `Take the exclusion out, and ${remedy}.` }
      : {
          message: `${text}, which leaves it next to nothing.`,
          fix: 'Bring the files back, or leave out only those that need it.',
        };
  }
  if (cause.unknown)
    return { message: doubts(title, harms), fix: 'Make sure that nothing is lost, or put the setting back.' };
  const opening = cause.isConfigGone
    ? 'This config is gone, so '
    : cause.command
      ? `Compared with "${clipped(cause.command, 60)}", `
      : '';
  const isOne = new Set(harms.map((harm) => harm.fact.facet)).size === 1;
  return {
    message: `${opening}${title} checks less: ${lowerings(harms)}.`,
    fix: `Put ${isOne ? 'the setting' : 'these settings'} back, and ${remedy}.`,
  };
};
