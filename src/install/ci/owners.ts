import { GuardError } from '../../base/errors.ts';
import { GUARD_FOLDER } from '../../base/guard-paths.ts';
import { lineEndOf } from '../../base/text.ts';
import { isOwner, OWNERS_FILES, ownersRules } from '../../harness/enforcement/code-owners.ts';
import type { Plan } from '../plan.ts';
import type { CiProvider } from './provider.ts';

const HEADING =
  '# A change can accept its own loss or edit the job that judges it. Keep these last: a later line wins.';
/** A section of its own is enforced whatever the others say, and inherits no "optional" from the one above. */
const GITLAB_SECTION = '[harness-guard]';

/** Gives the guard's files their owners, in the last lines of the CODEOWNERS file that the provider reads. */
export function planOwners(plan: Plan, provider: CiProvider, owners: readonly string[]): void {
  const invalid = owners.find((owner) => !isOwner(owner));
  if (invalid !== undefined)
    throw new GuardError(`--owner "${invalid}" is no code owner.`, 'Give @USER, @ORG/TEAM or an email address.');
  const file = OWNERS_FILES[provider.name].find((path) => plan.read(path) !== undefined) ?? provider.ownersFile;
  const text = plan.read(file) ?? '';
  // With no slash, the last also covers a new CODEOWNERS in a place that the provider reads first.
  const patterns = [
    `/${GUARD_FOLDER}/`,
    ...[provider.path, ...provider.otherPaths].map((path) => `/${path}`),
    'CODEOWNERS',
  ];
  const lines = text.split(/\r?\n/);
  const start = lines.indexOf(HEADING);
  const ownRules = ownersRules(provider.name, lines.join('\n')).filter(
    ({ pattern, line }) => start !== -1 && line > start && patterns.includes(pattern),
  );
  const others = lines.filter(
    (line, index) =>
      line !== HEADING &&
      !(index === start + 1 && line === GITLAB_SECTION) &&
      !ownRules.some((rule) => rule.line === index + 1),
  );
  const block = [
    HEADING,
    ...(provider.name === 'gitlab' ? [GITLAB_SECTION] : []),
    ...patterns.map((pattern) => [pattern, ...owners].join(' ')),
  ];
  const lineEnd = lineEndOf(text);
  const above = others.join(lineEnd).trimEnd();
  plan.write(file, [...(above ? [above, ''] : []), ...block, ''].join(lineEnd));
}
