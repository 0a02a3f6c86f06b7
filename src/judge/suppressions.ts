// A suppression for a whole file takes it out of a check's reach. One for a line is only counted.

import code from '../../policies/sensors/code.yml';
import { isWithin } from '../base/paths.ts';
import { mayBlock } from '../harness/config/model.ts';
import { isOwn } from '../harness/discover.ts';
import { type Setting, settingAt } from '../harness/facts/setting.ts';
import type { Sensor } from '../harness/sensors/sensor.ts';
import {
  droppedOptIns,
  fileWideSuppressions,
  lineSuppressions,
  type Suppression,
  type SuppressionSyntax,
  SYNTAXES,
  syntaxOf,
} from '../harness/suppressions.ts';
import { matchesGlob } from '../patterns/glob.ts';
import type { Area, Comparison } from './area.ts';
import type { Cause } from './outcome.ts';

/** That a tool, or one rule of it, checks a file. It holds by default, and is listed only where a change ends it. */
export interface FileIsChecked extends Setting {
  suppression: Suppression;
}

const { unchecked, generatedHeader } = code as { unchecked: string[]; generatedHeader: string };
const GENERATED = new RegExp(generatedHeader, 'i');

interface SourceEdit {
  path: string;
  syntax: SuppressionSyntax;
  text: string;
  /** Undefined for a new file. It is fetched only when asked for. */
  earlier(): string | undefined;
}

/** The source files that the change writes or deletes, without generated ones. */
function sourceEdits({ before, after, changes, renames }: Comparison): SourceEdit[] {
  const origins = new Map(changes.flatMap(({ path, after }) => (after ? [] : [[renames.follow(path), path] as const])));
  return changes.flatMap(({ path, before: was, after: now }) => {
    const syntax = syntaxOf(path);
    if (!syntax || renames.follow(path) !== path || now?.mode === 'link' || was?.id === now?.id) return [];
    if (matchesGlob(path, unchecked) || !isOwn(before.tree, path)) return [];
    const text = after.tree.textIfAny(path) ?? '';
    const earlier = (): string | undefined => before.tree.textIfAny(origins.get(path) ?? path);
    return GENERATED.test(text.slice(0, 600)) && (!was || GENERATED.test(earlier()?.slice(0, 600) ?? ''))
      ? []
      : { path, syntax, text, earlier };
  });
}

function addedSuppressions({ syntax, text, earlier }: SourceEdit): Suppression[] {
  const marksIn = (lines: string[]): string => lines.filter((line) => syntax.marks.test(line)).join('\n');
  const lines = text.split('\n');
  if (marksIn(lines) === '') return [];
  const oldLines = earlier()?.split('\n');
  // No check ever reached a new file, so it may leave out a rule. It may not leave out the whole tool.
  if (!oldLines) return fileWideSuppressions(syntax, lines).filter(({ rule }) => rule === undefined);
  if (marksIn(oldLines) === marksIn(lines)) return [];
  const old = fileWideSuppressions(syntax, oldLines);
  return fileWideSuppressions(syntax, lines).filter(
    ({ tool, rule }) => !old.some((one) => (one.rule ? one.rule === rule : one.tool === tool)),
  );
}

/** A comment that turns a tool on is not needed where the config does so for every file. */
function lostOptIns({ after }: Comparison, { path, syntax, text, earlier }: SourceEdit): Suppression[] {
  if (text === '' || /\.[cm]?tsx?$/.test(path) || !syntax.tools.some(({ optIn }) => optIn)) return [];
  const dropped = droppedOptIns(syntax, earlier()?.split('\n') ?? [], text.split('\n'));
  const [sensor, facet] = path.endsWith('.py') ? ['pyright', 'strict'] : ['typescript', 'checkJs'];
  const isOnForAll = ({ tool, scope, settings }: Sensor): boolean =>
    tool === sensor && isWithin(path, scope) && Boolean(settings[facet]?.level);
  return dropped.length > 0 && after.harness.sensors.configs.some(isOnForAll) ? [] : dropped;
}

const RULE = 'sensors/file-suppressed';

const globsOf = ({ extensions }: SuppressionSyntax): string[] => extensions.map((extension) => `**/*.${extension}`);

export const suppressions: Area<FileIsChecked, Cause> = {
  reads: [],
  sieves: () => SYNTAXES.map((syntax) => ({ globs: globsOf(syntax), lines: syntax.marks, added: [syntax.marks] })),
  refusesIn: ({ policy }) => (mayBlock(policy.config, RULE) ? SYNTAXES.flatMap(globsOf) : []),
  recorded: () => [],
  evidence: (comparison) => ({
    before: (comparison.skips?.(RULE) ? [] : sourceEdits(comparison)).flatMap((edit) =>
      [...addedSuppressions(edit), ...lostOptIns(comparison, edit)].map((suppression): FileIsChecked => {
        const { tool, rule, line } = suppression;
        const name = `${tool}${rule ? ` rule ${rule}` : ''} checks ${edit.path}`;
        return { ...settingAt(name, { path: edit.path, line }), suppression };
      }),
    ),
    after: [],
    identity: ({ name }) => name,
    keptBy: () => [],
    loss: ({ at }) => ({ rule: RULE, at }),
  }),
};

export interface SuppressionCount {
  tool: string;
  added: number;
  removed: number;
}

/** For each tool, how many single lines and blocks the change excuses, and no longer excuses. Counted file by file. */
export function countSuppressions(comparison: Comparison): SuppressionCount[] {
  const counts = new Map<string, SuppressionCount>();
  for (const { syntax, text, earlier } of sourceEdits(comparison)) {
    const [old, now] = [lineSuppressions(syntax, earlier() ?? ''), lineSuppressions(syntax, text)];
    for (const tool of new Set([...old, ...now])) {
      const rise = now.filter((one) => one === tool).length - old.filter((one) => one === tool).length;
      const { added = 0, removed = 0 } = counts.get(tool) ?? {};
      if (rise !== 0)
        counts.set(tool, { tool, added: added + Math.max(0, rise), removed: removed + Math.max(0, -rise) });
    }
  }
  return [...counts.values()];
}
