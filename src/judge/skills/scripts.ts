import type { Location } from '../../base/location.ts';
import { isWithin } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { ownFolderOf } from '../../harness/skills/locations.ts';
import { scriptMentions, scriptOf } from '../../harness/skills/scripts.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { idOf, titleOf } from './ids.ts';

/** Nothing but comments and a way out. */
const doesNothing = (tree: Tree, path: string): boolean =>
  tree
    .text(path)
    ?.split('\n')
    .every((line) => /^(#.*|\/\/.*|exit( 0)?;?|true|:|pass|set -\w+( pipefail)?)?$/.test(line.trim())) ?? false;

/** The scripts that the skill still names, and that the change took away or disabled. */
export function scriptLosses(edit: Edit, was: Skill, now: Skill): Loss[] {
  const { before, after } = edit.comparison;
  const mentions = now.files.flatMap((file) => scriptMentions(after.tree, file).map((one) => ({ ...one, file })));
  return was.scripts.flatMap((script): Loss[] => {
    const named = mentions.filter((one) => scriptOf(before.tree, one, was) === script);
    const broken = named.find((one) => !scriptOf(after.tree, one, now));
    const direct = named.some((one) => one.direct) && after.tree.has(script);
    const loss = (what: string, fix: string, at: Location = { path: script }): Loss[] => [
      {
        rule: 'skills/script-missing',
        protections: [idOf(was, 'scripts')],
        ...at,
        message: `${titleOf(now)} still names ${script}, which ${what}.`,
        fix,
      },
    ];
    if (broken && !after.tree.has(script))
      return loss('is no longer there', `Restore it, or update ${broken.file}:${broken.line}.`);
    // A skill that moves must take its own scripts along. Any other file may only have been an example.
    if (broken && isWithin(script, ownFolderOf(was.path)))
      return loss('stayed behind', 'Move it along with the skill.', { path: broken.file, line: broken.line });
    if (named.length === 0 || !edit.changed.has(script)) return [];
    if (direct && before.tree.isExecutable(script) && !after.tree.isExecutable(script))
      return loss('can no longer be run', `Run: git add --chmod=+x ${shellWord(script)}`);
    return doesNothing(after.tree, script) && !doesNothing(before.tree, script)
      ? loss('now does nothing', 'Restore it.')
      : [];
  });
}
