import { isListed } from '../../shell/words.ts';
import { POLICY } from './policy.ts';

const OR = '__or__';

/** Writes each `${{ a.b || c }}` of a workflow as a variable that the shell's reader leaves in place: `${a_b__or__c}`. */
export const withExpressionsAsVariables = (text: string): string =>
  text.replace(/\$\{\{(.{0,500}?)\}\}/g, (_all, expression: string) => {
    const alternatives = expression.split('||').map((one) => one.trim().replace(/\W+/g, '_'));
    return `\${${alternatives.join(OR)}}`;
  });

/** For a message: such a variable was never written. */
export const withExpressionsElided = (text: string): string =>
  text.replace(/\$\{(github|inputs|steps|needs|env|vars|secrets|matrix|runner)_\w+\}/g, '${{ … }}');

/** Git's ways to ask which commit or branch is checked out. */
const ASKS_FOR_HEAD =
  /(?:\$\(|`)git (?:(?:rev-parse|symbolic-ref|merge-base)(?: -[\w=-]+| HEAD| @)+|(?:log|rev-list|show) (?:-1|-n ?1|-s)(?: --[\w=%:'"-]+| HEAD)*|branch --show-current)[)`]/g;

/** The shell's reader does not know what a command prints. */
export const withHeadSpelledOut = (script: string): string => script.replace(ASKS_FOR_HEAD, 'HEAD');

/** Whether a revision, with its known variables expanded, is the change's own commit. */
export function isOwnHead(revision: string): boolean {
  const name = revision.replace(/^(refs\/(heads|remotes)\/)?(origin\/(?!HEAD))?|([~^]0|\^\{commit\})$/g, '');
  if (/^(HEAD|@|refs\/pull\/.+\/(head|merge))$/.test(name)) return true;
  // On a pull request, the first alternative decides.
  const variable = /^\$\{?(\w+)\}?$/.exec(name)?.[1]?.split(OR)[0];
  return isListed(POLICY.ownHead, variable?.toLowerCase());
}
