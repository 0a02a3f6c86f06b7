import table from '../../../../policies/gate/programs.yml';
import { isListed, wordsOf } from '../../../shell/words.ts';

type WordList =
  'verbs' | 'interpreters' | 'remotes' | 'gitCommands' | 'gitCommandsWithHooks' | 'databaseClients' | 'languages';

/** policies/gate/programs.yml, where the fields are explained. */
export const PROGRAMS = table as Record<WordList, string> &
  Record<'values' | 'joined' | 'hookSwitches' | 'windows', Record<string, string>> & {
    statements: string[];
    calls: { remove: string[]; write: string[]; run: string };
  };

export const isAmong = (list: WordList, word: string): boolean => isListed(PROGRAMS[list], word);

export const optionsIn = (list: 'values' | 'joined', command: string): string[] =>
  Object.hasOwn(PROGRAMS[list], command) ? wordsOf(PROGRAMS[list][command]) : [];
