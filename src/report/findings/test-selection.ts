import { counted } from '../../base/text.ts';
import type { FileIsRun, SelectionCause } from '../../judge/tests/selection.ts';
import type { Wording } from './wording.ts';

export const testSelectionWording: Wording<FileIsRun, SelectionCause> = (harmed) => {
  const [{ fact, cause }] = harmed;
  const { tool } = fact.run;
  const { key, how, rule } = cause;
  const more = new Set(harmed.map((one) => one.fact.at.path)).size - 1;
  const files = `${fact.at.path}${more > 0 ? ` and ${counted(more, 'more file')}` : ''}`;
  const none =
    rule === 'tests/none-run'
      ? ` That leaves ${tool} with no test${how === 'failures ignored' ? ' that counts' : ''}.`
      : '';
  const putBack = 'Put the setting back, or run those tests in another check.';
  switch (how) {
    case 'left out':
      return { message: `No check runs ${files} any more, because of "${key}".${none}`, fix: putBack };
    case 'moved':
      return {
        message: `No check runs ${files} any more: ${tool} does not look for tests here ("${key}").${none}`,
        fix: `Move it back, or let ${tool} find it.`,
      };
    case 'failures ignored':
      return { message: `With "${key}", ${files} can no longer fail a check.${none}`, fix: `Take "${key}" out.` };
    case 'filtered':
      return { message: `"${key}" may keep ${tool} from running tests in ${files}.`, fix: putBack };
    case 'tagged':
      return {
        message: `A test in ${files} is now marked "${key}", which every check leaves out.`,
        fix: 'Take the mark away, or run those tests in another check.',
      };
    case 'computed':
      return {
        message: `Which tests ${tool} runs now depends on code in "${key}" that the guard cannot read.`,
        fix: `See that it still runs ${files}.`,
      };
    case 'variable unset':
      return {
        message: `${tool} runs without ${key}, so tests now skip themselves in ${files}.`,
        fix: `Set ${key}, or let the tests fail without it.`,
      };
  }
};
