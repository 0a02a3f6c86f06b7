// What a change would put into files: credentials, and lines that a guardrail forbids.

import { basename } from 'node:path';
import { isInside } from '../../../base/disk-paths.ts';
import { placeOf, printable } from '../../../base/text.ts';
import { isIgnored, uncommittedLines } from '../../../git/working-state.ts';
import { findCredentials } from '../../../harness/secrets/signatures.ts';
import { type AddedLine, addedLines, breachesOf, type TextChange } from '../../../judge/guardrails/forbidden.ts';
import { anyOf } from '../../../patterns/stored.ts';
import { breachWords } from '../../../report/findings/guardrails.ts';
import { type Project, textOf } from '../../project.ts';
import type { Refusal } from '../../protocol/dialects.ts';
import type { GatePolicy } from '../knowledge.ts';
import { deny, quote } from '../refusals.ts';
import type { FileChange } from './draft.ts';
import { pathIn } from './protected.ts';

export const KEEP_SECRETS_OUT = 'Read it from the environment, or keep it in an env file that git ignores.';

export const isEnvFile = (path: string): boolean => /^\.env(\.|rc$|$)|\.env$|^\.dev\.vars$/.test(basename(path));

/** One that is only moved, or was in the file before, is not about to be saved. */
export function credentialRefusal(changes: readonly FileChange[], project: Project | undefined): Refusal | undefined {
  for (const { path, after, fragment = '', writer = '' } of changes) {
    const found = after === null ? [] : findCredentials(after ?? `${fragment}\n${writer}`);
    if (found.length === 0 || (project && isEnvFile(path) && isIgnored(project.top, path))) continue;
    const earlier = changes
      .filter((one) => one.path === path || (one.after === null && !isEnvFile(one.path)))
      .map((one) => textOf(one.path) ?? '');
    const fresh = found.find(({ secret }) => !earlier.some((text) => text.includes(secret)));
    if (fresh) return deny(`it would save a credential (${fresh.kind}) in ${quote(basename(path))}.`, KEEP_SECRETS_OUT);
  }
  return undefined;
}

function uncommittedChange({ top }: Project): TextChange {
  const { removed, added } = uncommittedLines(top);
  return { path: '', before: removed.join('\n'), after: added.join('\n') };
}

function refusalFor(
  added: readonly AddedLine[],
  project: Project,
  forbidden: GatePolicy['forbidden'],
): Refusal | undefined {
  for (const guardrail of forbidden) {
    const [covered, spared] = [anyOf(guardrail.covered), anyOf(guardrail.spared)];
    const breaches = breachesOf(
      guardrail.forbid,
      added.filter(({ path }) => covered.test(path) && !spared.test(path)),
    );
    const firsts = breaches.filter(({ path }, index) => path !== breaches[index - 1]?.path);
    // What git ignores is never committed.
    const breach = firsts.find(({ path }) => !isIgnored(project.top, path));
    if (!breach) continue;
    const { message, fix } = breachWords(guardrail, breach.isTooCostly);
    return deny(printable(`${placeOf(breach)}: ${message}`), printable(fix));
  }
  return undefined;
}

export function forbiddenLineRefusal(
  changes: readonly FileChange[],
  project: Project,
  { forbidden, sources }: GatePolicy,
): Refusal | undefined {
  if (forbidden.length === 0 || changes.length === 0) return undefined;
  const texts = changes
    .filter(({ after }) => !after?.includes('\0'))
    .filter(({ path }) => isInside(path, project.top) && !Object.hasOwn(sources, pathIn(project, path)))
    .map(({ path, after, fragment = '' }) => {
      const before = textOf(path) ?? '';
      return { path: pathIn(project, path), before, after: after === undefined ? fragment : (after ?? '') };
    });
  // Git is asked only once something looks forbidden: an earlier call may have taken the line out, to move it.
  return (
    refusalFor(addedLines(texts), project, forbidden) &&
    refusalFor(
      addedLines([uncommittedChange(project), ...texts]).filter(({ path }) => path !== ''),
      project,
      forbidden,
    )
  );
}
