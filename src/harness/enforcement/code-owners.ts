// https://docs.github.com/repositories/managing-your-repositorys-settings-and-features/customizing-your-repository/about-code-owners
// https://docs.gitlab.com/user/project/codeowners/reference/
import { groupBy } from '../../base/group-by.ts';
import { matchesOnGithub, matchesOnGitlab } from '../../patterns/code-owners.ts';
import type { CiProviderName } from './guard-job.ts';

/** A provider reads only the first that exists. */
export const OWNERS_FILES: Record<CiProviderName, readonly string[]> = {
  github: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
  gitlab: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
};

export interface OwnersRule {
  pattern: string;
  /** In lower case. Empty where the rule takes ownership away. */
  owners: string[];
  line: number;
  /** The whole line. */
  text: string;
  /** On GitLab, each section is enforced by itself. */
  section: string;
  isOptional?: boolean;
  isExclusion?: boolean;
}

export interface DecidingRule extends OwnersRule {
  /** How many lines of its section have its pattern. */
  copies: number;
}

/** A user, a team, a GitLab role or an email address. */
export const isOwner = (word: string): boolean => /^(@@?\w[\w.-]*(\/[\w.-]+)*|[\w.+-]+@[\w-]+(\.[\w-]+)+)$/.test(word);

const wordsIn = (line: string): string[] => line.trim().split(/(?<!\\)\s+/);
const ownersAmong = (words: string[]): string[] => words.filter(isOwner).map((owner) => owner.toLowerCase());

function githubRules(lines: string[]): OwnersRule[] {
  return lines.flatMap((text, index) => {
    const [pattern = '', ...words] = wordsIn(text.replace(/(^|\s)#.*/, ''));
    // GitHub skips a line with invalid syntax.
    if (pattern === '' || /^!|\[/.test(pattern) || !words.every(isOwner)) return [];
    return { pattern, owners: ownersAmong(words), line: index + 1, text, section: '' };
  });
}

function gitlabRules(lines: string[]): OwnersRule[] {
  let section = { name: '', isOptional: false, owners: [] as string[] };
  return lines.flatMap((text, index) => {
    const [header, caret, name = '', defaults = ''] = /^\s*(\^?)\[([^\]]+)\](?:\[\d*\])?(.*)/.exec(text) ?? [];
    if (header)
      section = { name: name.toLowerCase(), isOptional: caret === '^', owners: ownersAmong(wordsIn(defaults)) };
    const [pattern = '', ...words] = wordsIn(text);
    if (header || pattern === '' || pattern.startsWith('#')) return [];
    const isExclusion = pattern.startsWith('!');
    const owners = isExclusion ? [] : words.length > 0 ? ownersAmong(words) : section.owners;
    const { isOptional } = section;
    return {
      pattern: pattern.replace(/^!/, ''),
      owners,
      line: index + 1,
      text,
      section: section.name,
      isOptional,
      isExclusion,
    };
  });
}

export const ownersRules = (provider: CiProviderName, text: string): OwnersRule[] =>
  (provider === 'github' ? githubRules : gitlabRules)(text.split('\n'));

/** The rule that decides for a path in each section: an exclusion, else the last that matches. */
export function decidingRules(provider: CiProviderName, rules: readonly OwnersRule[], path: string): DecidingRule[] {
  const matches = provider === 'github' ? matchesOnGithub : matchesOnGitlab;
  return [...groupBy(rules, ({ section }) => section).values()].flatMap((section) => {
    const matching = section.filter(({ pattern }) => matches(pattern, path));
    const rule = matching.find(({ isExclusion }) => isExclusion) ?? matching.at(-1);
    if (!rule) return [];
    // An optional section asks for no approval.
    const owners = section.every(({ isOptional }) => isOptional) ? [] : rule.owners;
    return { ...rule, owners, copies: matching.filter(({ pattern }) => pattern === rule.pattern).length };
  });
}
