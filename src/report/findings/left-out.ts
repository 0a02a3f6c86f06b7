import { counted } from '../../base/text.ts';
import type { FileIsRead } from '../../judge/left-out.ts';
import type { Cause } from '../../judge/outcome.ts';
import { listed } from './lists.ts';
import type { Wording } from './wording.ts';

export const leftOutWording: Wording<FileIsRead, Cause> = (harmed) => {
  const { file, how } = harmed[0].fact;
  const more = new Set(harmed.map(({ fact }) => fact.file)).size - 1;
  const files = `${file}${more > 0 ? ` and ${counted(more, 'more file')}` : ''}`;
  const tools = listed([...new Set(harmed.map(({ fact }) => fact.tool))]);
  switch (how) {
    case 'moved':
      return {
        message: `This change moves ${files} out of the reach of ${tools}.`,
        fix: 'Let the config include the new path, or move the code back.',
      };
    case 'ignored by git':
      return {
        message: `Git still tracks ${files}, which ${tools} will now skip as ignored.`,
        fix: 'Take the pattern out, or stop tracking what it matches with "git rm --cached".',
      };
    case 'in .ignore':
      return {
        message: `This file now hides ${files} from ${tools}.`,
        fix: 'Take the pattern out. To hide files only from searches, use .rgignore or .fdignore.',
      };
    case 'no input':
      return {
        message: `"inputs" now leaves out ${files}, so after an edit there a cached result stands in for ${tools}.`,
        fix: 'Let "inputs" match every file that the task checks.',
      };
  }
};
