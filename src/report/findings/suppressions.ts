import type { Cause } from '../../judge/outcome.ts';
import type { FileIsChecked } from '../../judge/suppressions.ts';
import type { Wording } from './wording.ts';

export const suppressionsWording: Wording<FileIsChecked, Cause> = (harmed) => {
  const { tool, line } = harmed[0].fact.suppression;
  if (line === undefined)
    return { message: `This file lost the comment that turned ${tool} on for it.`, fix: 'Put the comment back.' };
  const rules = harmed.flatMap(({ fact }) => fact.suppression.rule ?? []);
  return {
    message: `This line switches off ${rules.length > 0 ? `${rules.join(', ')} in ` : ''}${tool} for the rest of the file.`,
    fix: 'Fix what it reports, or excuse single lines and say why.',
  };
};
