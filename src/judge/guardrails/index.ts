import { GUARD_FOLDER } from '../../base/guard-paths.ts';
import type { Guardrail } from '../../harness/config/model.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';
import type { Harness } from '../../harness/harness.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Area, Comparison } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { keptByStrength } from '../settings.ts';
import { addedLines, breachesOf } from './forbidden.ts';

/** That a file has no new line which a guardrail forbids. It is listed only where the change adds one, or may have. */
export interface GuardrailFact extends Setting {
  guardrail: Guardrail;
  isTooCostly: boolean;
}

export interface GuardrailCause extends Cause {
  rule: 'guardrails/forbidden' | 'guardrails/too-slow';
}

const forbidding = ({ policy }: Harness): Guardrail[] => policy.config.guardrails.filter(({ forbid }) => forbid);

/** A glob also covers all below the folder that it names, and one that starts with "!" takes files out. */
export function scopeOf({ files }: Guardrail): { covered: string[]; spared: string[] } {
  const withContents = (glob: string): string[] => [glob, `${glob.replace(/\/$/, '')}/**`];
  const covered = files.filter((glob) => !glob.startsWith('!')).flatMap(withContents);
  const spared = files.filter((glob) => glob.startsWith('!')).flatMap((glob) => withContents(glob.slice(1)));
  // The config spells the pattern out.
  return { covered: covered.length > 0 ? covered : ['**'], spared: [...spared, `${GUARD_FOLDER}/**`] };
}

function covers(guardrail: Guardrail): (path: string) => boolean {
  const { covered, spared } = scopeOf(guardrail);
  return (path) => matchesGlob(path, covered) && !matchesGlob(path, spared);
}

function contradicted({ before, after, changes }: Comparison): GuardrailFact[] {
  const guardrails = forbidding(before.harness).map((guardrail) => ({ guardrail, applies: covers(guardrail) }));
  const isCovered = (path: string): boolean => guardrails.some(({ applies }) => applies(path));
  if (!changes.some((change) => change.after && isCovered(change.path))) return [];

  // A file that is gone may have been renamed into a guardrail's reach.
  const relevant = changes.filter(
    (change) => (isCovered(change.path) || !change.after) && !before.harness.policy.files.includes(change.path),
  );
  const added = addedLines(
    relevant.map(({ path, ...entries }) => ({
      path,
      before: (entries.before?.mode !== 'link' && before.tree.text(path)) || '',
      after: (entries.after?.mode !== 'link' && after.tree.text(path)) || '',
    })),
  );
  return guardrails.flatMap(({ guardrail, applies }) => {
    const paths = new Set(relevant.map(({ path }) => path).filter(applies));
    return breachesOf(
      guardrail.forbid ?? '',
      added.filter(({ path }) => paths.has(path)),
    ).map(({ isTooCostly, ...at }) => ({
      ...settingAt(`guardrail ${guardrail.id}: ${at.path}`, at),
      guardrail,
      isTooCostly,
    }));
  });
}

/** That each guardrail stays in the config is the concern of the guard's own area. */
export const guardrails: Area<GuardrailFact, GuardrailCause> = {
  reads: [],
  watches: (harness) => forbidding(harness).flatMap((guardrail) => scopeOf(guardrail).covered),
  recorded: () => [],
  evidence: (comparison) => ({
    ...keptByStrength,
    before: contradicted(comparison),
    after: [],
    doubt: ({ at, isTooCostly }) => (isTooCostly ? { cause: { rule: 'guardrails/too-slow', at }, by: [] } : undefined),
    loss: ({ at }) => ({ rule: 'guardrails/forbidden', at }),
  }),
};
