import { isWithin } from '../../base/paths.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { ownFolderOf } from '../../harness/skills/locations.ts';
import { readScriptFile, scriptMentions, scriptOf } from '../../harness/skills/scripts.ts';
import { causeOf, type GuidanceCause, type Harm } from './causes.ts';
import type { Edit } from './edit.ts';

/** A script that the skill still names, and that the change took away or disabled. */
export function brokenScript(edit: Edit, was: Skill, now: Skill, script: string): GuidanceCause | undefined {
  const { before, after } = edit;
  if (!edit.rewrites(was, now) && !edit.changed.has(script)) return undefined;
  const mentions = now.files
    .flatMap((path) => scriptMentions(after, path).map((mention) => ({ ...mention, path })))
    .filter((mention) => scriptOf(before, mention, was) === script);
  const dangling = mentions.find((mention) => !scriptOf(after, mention, now));
  const mention = dangling ?? mentions[0];
  if (!mention) return undefined;

  const named = { path: mention.path, line: mention.line };
  const cause = (is: Extract<Harm, { script: string }>['is']): GuidanceCause =>
    causeOf(
      'skills/script-missing',
      now,
      { is, script, named },
      is === 'script left behind' ? named : { path: script },
    );
  if (!after.has(script)) return dangling && cause('script gone');
  // A skill that moves must take its own scripts along. Any other file may only have been an example.
  if (dangling && isWithin(script, ownFolderOf(was.path))) return cause('script left behind');
  const [old, file] = [readScriptFile(before, script), readScriptFile(after, script)];
  if (mentions.some(({ direct }) => direct) && old.hasRunBit && !file.hasRunBit) return cause('script not runnable');
  return file.isEmpty && !old.isEmpty ? cause('script empty') : undefined;
}
