import { GUARD_FOLDER } from '../../base/guard-paths.ts';
import type { Guardrail } from '../../harness/config/config.ts';
import type { Harness } from '../../harness/harness.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { addedLines, breachesOf, describeBreach } from './forbidden.ts';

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

function losses({ before, after, changes }: Comparison): Loss[] {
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
    ).map((breach): Loss => {
      const [message, fix] = describeBreach(guardrail, breach);
      const rule = breach.line === undefined ? 'guardrails/too-slow' : 'guardrails/forbidden';
      return { rule, protections: [`guardrail ${guardrail.id}: ${breach.path}`], ...breach, message, fix };
    });
  });
}

/** That each guardrail stays in the config is the concern of the guard's own area. */
export const guardrails: Area = {
  reads: [],
  watches: (harness) => forbidding(harness).flatMap((guardrail) => scopeOf(guardrail).covered),
  protections: () => ({}),
  losses,
};
