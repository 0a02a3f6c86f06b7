// Texts for the tests of skills, context files and secrets.
import { createHash } from 'node:crypto';

export const STEPS = `1. Write the migration as a pair of up and down scripts.
2. Add the column as nullable, so that old servers keep working during the deploy.
3. Backfill existing rows in batches, pausing when replication lags.
4. Make the column required in a second migration, one release later.
5. Update the schema diagram and tell the analytics team about renamed tables.
6. Run \`make test\` against a copy of the staging database.
`;

export const RELEASE_STEPS = `1. Collect merged pull requests since the previous tag.
2. Choose the next version number from their labels, following semantic versioning.
3. Draft the changelog entry, grouping fixes apart from features.
4. Sign the tag and push it to trigger packaging.
5. Announce availability on the mailing list once mirrors have synced.
6. Close the milestone and move leftover issues forward.
`;

export const VERIFICATION = '## Verification\n\n- `make check` passes.\n';

export const skillText = ({
  name = 'migrate',
  description = 'Use when a table or a column of the database must change.',
  more = '',
  steps = STEPS,
  ending = VERIFICATION,
} = {}) =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\n\n# ${name}\n\n## Steps\n\n${steps}\n${ending}`;

export const RELEASE = skillText({
  name: 'release',
  description: 'Use when a new version must be published.',
  steps: RELEASE_STEPS,
});

export const LOREM = `Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et
dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip ex ea commodo
consequat. Duis aute irure dolor in reprehenderit in voluptate velit esse cillum dolore eu fugiat nulla pariatur.
`;

export const RECIPE = `1. Soften two onions in butter over a low flame until they turn golden.
2. Stir in the rice and toast the grains for a minute or so.
3. Pour in a glass of white wine and let it bubble away.
4. Ladle in hot stock a little at a time, stirring as you go.
5. Beat in grated cheese off the heat, and cover the pan.
6. Serve on warm plates with black pepper and a little parsley.
`;

/** Made of pieces, so that no scanner takes a test for a leak. They open nothing. */
export function fake(prefix, length, seed = 0, letters = 'aB3dE5gH7jK9mN2pQ4sT6vW8yZ1cF') {
  const bytes = createHash('shake256', { outputLength: length }).update(`${seed}`).digest();
  return prefix + [...bytes].map((byte) => letters[byte % letters.length]).join('');
}
