import { counted, placeOf, shellWord } from '../../base/text.ts';
import type { Guidance, Guide } from '../../harness/facts/guidance.ts';
import { isSkill } from '../../harness/skills/index.ts';
import { ownFolderOf } from '../../harness/skills/locations.ts';
import type { GuidanceCause, Harm } from '../../judge/guidance/causes.ts';
import type { Harmed, Wording, Words } from './wording.ts';

function titleOf(guide: Guide): string {
  if (isSkill(guide)) return `The ${guide.kind} "${guide.name}"`;
  return guide.kind === 'context' ? guide.path : `The ${guide.kind} file`;
}

const PUT_BACK = 'Put the instructions back, or move them to a file that it links.';
const number = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

function deletion(guide: Guide): Words {
  if (isSkill(guide))
    return { message: 'is gone, and nothing takes over its instructions', fix: `Restore ${ownFolderOf(guide.path)}.` };
  if (guide.kind === 'context')
    return {
      message: 'is gone, and no other root context file has its instructions',
      fix: 'Restore it, or move its text into another root context file.',
    };
  return {
    message: 'is gone, and its text went nowhere else',
    fix: 'Restore it, or move what still holds into another file that the agent reads.',
  };
}

function cut({ words: [before, after], points }: Extract<Harm, { is: 'cut' }>): string {
  const size = after < before ? `falls from ${counted(before, 'word')} to ${after}` : '';
  const kept = `keeps ${points.kept} of its ${points.before} commands, paths, names, rules and steps`;
  return [size, points.kept < points.before ? kept : ''].filter(Boolean).join(', and ') || 'loses most of its text';
}

/** The message goes on from the guide's title. */
function wordsOf(guide: Guide, harm: Harm): Words {
  const say = (message: string, fix: string): Words => ({ message, fix });
  switch (harm.is) {
    case 'deleted':
      return deletion(guide);
    case 'moved out of reach':
      return say(`moved to ${harm.to}, where no agent loads it`, 'Move it back, or leave a link in its place.');
    case 'confined':
      return say(`now loads only for work in ${harm.to}`, 'If other work needs it too, move it back.');
    case 'unreadable':
      return say(`no longer loads: ${harm.why}`, 'Undo that change.');
    case 'not found':
      return say('no longer loads: no agent finds it where it is', 'Undo that change.');
    case 'cut':
      return say(cut(harm), PUT_BACK);
    case 'overwritten':
      return say('lost most of its instructions: the new text has little in common with them', PUT_BACK);
    case 'left to a likeness':
      return say(
        `is gone, and ${harm.rest} covers its subject in other words`,
        `Move what ${harm.rest} lacks into it.`,
      );
    case 'worn down':
      return say(
        `has worn down to ${counted(harm.words, 'word')}, from about ${harm.recorded} in the baseline`,
        PUT_BACK,
      );
    case 'linked file gone':
      return say(
        `lost most of its instructions with ${harm.file}`,
        'Restore that file, or link the one that has its text now.',
      );
    case 'import missing':
      return say(`imports ${harm.file}, which is not in the repository`, `Add ${harm.file} to the commit.`);
    case 'verification gone':
      return say(
        `lost its verification step${harm.command ? ` (${harm.command})` : ''}`,
        'Put back the step that tells the agent how to check its work.',
      );
    case 'frontmatter broken':
      return say(`no longer loads: its frontmatter cannot be parsed (${harm.why})`, 'Repair the frontmatter.');
    case 'name gone':
      return say('no longer loads: its frontmatter has no name', `Put "name: ${guide.name}" back.`);
    case 'description gone':
      return say(
        'lost its description, so an agent cannot tell when to use it',
        harm.hasFrontmatter
          ? 'Put "description:" back, saying when to use it.'
          : 'Put its frontmatter back, starting with "---" on the first line.',
      );
    case 'switched off':
      return say(`is now hidden from ${harm.agent ?? 'the agent'} by "${harm.by}"`, `Put "${harm.by}" back as it was.`);
    case 'narrowed':
      return say(`now loads for fewer files: only ${harm.to.join(', ')}`, 'Widen its paths to what they were.');
    case 'manual':
      return say('now loads only when a person names it', 'Say in its frontmatter when it applies.');
    case 'not callable':
      return say(
        harm.isHidden ? 'can now be called neither by the agent nor by people' : 'can no longer be called by people',
        'Take "user-invocable: false" out.',
      );
    case 'script gone':
      return say(
        `still names ${harm.script}, which is no longer there`,
        `Restore it, or update ${placeOf(harm.named)}.`,
      );
    case 'script left behind':
      return say(`still names ${harm.script}, which stayed behind`, 'Move it along with the skill.');
    case 'script not runnable':
      return say(`runs ${harm.script}, which lost its run bit`, `Run: git add --chmod=+x ${shellWord(harm.script)}`);
    case 'script empty':
      return say(`still names ${harm.script}, which now does nothing`, 'Restore it.');
    case 'task gone':
      return say(`still says to run "${harm.command}", which is gone`, `Restore it, or update ${placeOf(harm.named)}.`);
    case 'displaced':
      return say(
        `is now hidden from ${harm.agent}, which reads ${harm.by} instead`,
        harm.canImport
          ? `Add the line "@${harm.by.includes('/') ? '../' : ''}${guide.path}" to ${harm.by}.`
          : `Move the text of ${harm.by} into ${guide.path}.`,
      );
    case 'reader left out':
      return say(
        `was the context that ${harm.agent} read, and ${harm.agent} does not read ${harm.rest}`,
        `If anybody uses ${harm.agent} here, make ${guide.path} a link to ${harm.rest}.`,
      );
    case 'past the limit':
      return say(
        `ends at byte ${number(harm.bytes)} of the context, and ${harm.agent} reads only the first ${number(harm.limit)}`,
        `Move details into files that it links, or raise "${harm.key}".`,
      );
  }
}

function copiesIn(harmed: readonly Harmed<Guidance, GuidanceCause>[]): string {
  const [, ...paths] = new Set(harmed.map(({ fact }) => fact.guide.path));
  const copies = paths.length;
  if (copies > 0 && harmed[0]?.cause.guide.kind === 'rule')
    return ` The same goes for ${paths[0]}${copies > 1 ? ` and ${copies - 1} more` : ''}.`;
  const isCopied = copies > 0 && harmed[0]?.cause.guide.kind !== 'context';
  return isCopied ? ` The same goes for ${counted(copies, 'copy', 'copies')} of it.` : '';
}

export const guidanceWording: Wording<Guidance, GuidanceCause> = (harmed) => {
  const [{ cause }] = harmed;
  const { message, fix } = wordsOf(cause.guide, cause.harm);
  const others = new Set(harmed.map((one) => one.cause)).size - 1;
  const rest = others > 0 ? ` The same goes for ${others} more.` : copiesIn(harmed);
  return { message: `${titleOf(cause.guide)} ${message}.${rest}`, fix };
};
