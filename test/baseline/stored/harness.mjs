// The repository that the stored files belong to.
import { coverage, library } from '../../support/library.mjs';

export const REASON = 'Generated code counts now: see #12';

export const HARNESS = {
  ...library,
  'package.json': { ...library['package.json'], scripts: { ...library['package.json'].scripts, prepare: 'husky' } },
  '.husky/pre-commit': 'npm run lint\n',
  '.claude/settings.json': {
    ...library['.claude/settings.json'],
    permissions: { deny: ['Read(./.env)', 'Bash(npm publish:*)'], ask: ['Bash(git push:*)'] },
    hooks: {
      ...library['.claude/settings.json'].hooks,
      Stop: [{ hooks: [{ type: 'command', command: 'npm run types >&2 || exit 2' }] }],
    },
  },
};

/** A loss that the stored files accept, and one that slipped past them. */
export const ACCEPTED = { 'vitest.config.ts': coverage(80) };
export const STANDING = { '.claude/skills/weed/SKILL.md': null };
