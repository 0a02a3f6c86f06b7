// A permission rule in terms that all agents share, and what it covers.

import type { Location } from '../../base/location.ts';
import { escapeRegex } from '../../patterns/glob.ts';
import { sourceMatches } from '../../patterns/regex.ts';

export type Effect = 'deny' | 'ask' | 'allow';

export interface PermissionRule extends Location {
  tool: string;
  /** The project that it applies to; '' is the top. */
  folder: string;
  effect: Effect;
  /** shell, read, edit, fetch, mcp, or a tool's own name; `*` is every one. */
  action: string;
  /** `*` is everything. A command has wildcards, and a path is a gitignore pattern. */
  pattern: string;
  /** As its author wrote it. */
  written: string;
}

export const EVERYTHING = '*';
/** Stands for any text in a sample, and is matched by wildcards alone. */
const ANY = '\uE000';
const MAX_PATTERN = 300;

const isPathAction = (action: string): boolean => /^(sandbox-)?(read|edit|write)$/.test(action);

/** One spelling for each pattern. */
export function normalPattern(action: string, written: string): string {
  const pattern = written.trim().slice(0, MAX_PATTERN);
  if (/^(:?\*+|\*\*\/\*)?$/.test(pattern)) return EVERYTHING;
  if (!isPathAction(action))
    return pattern
      .replace(/\s*:\*$/, ' *')
      .replace(/\s+/g, ' ')
      .replace(/\*+/g, '*');
  return pattern
    .replace(/^\.?\/(?!\/)/, './')
    .replace(/^\.\/(?=.*\/.)/, '')
    .replace(/\/(\*\*\/\*|\*\*)?$/, '/**');
}

/** A command that ends in " *" also stands for the bare command. */
const commandForms = (pattern: string): string[] =>
  pattern.endsWith(' *') ? [pattern.slice(0, -2), pattern] : [pattern];

const withAlternatives = (pattern: string): string[] => {
  const [group, choices = ''] = /\{([^{}]*,[^{}]*)\}/.exec(pattern) ?? [];
  return group ? choices.split(',').map((choice) => pattern.replace(group, () => choice)) : [pattern];
};

/** Texts that together stand for all that the rule covers. */
function samplesFor({ action, pattern }: PermissionRule): string[] {
  if (pattern === EVERYTHING) return [isPathAction(action) ? `${ANY}/${ANY}` : ANY];
  if (!isPathAction(action)) return commandForms(pattern).map((form) => form.replaceAll('*', ANY));
  return withAlternatives(pattern.replace(/^\.\//, ''))
    .flatMap((path) => [path.replaceAll('**/', ''), path.replaceAll('**', `${ANY}/${ANY}`)])
    .map((path) => path.replace(/\*+/g, ANY).replace(/\[(\w)[^\]]*\]/g, '$1'));
}

const GLOB_PARTS: Readonly<Record<string, string>> = {
  '**/': '(.*/)?',
  '/**': '(/.*)?',
  '**': '.*',
  '*': '[^/]*',
  '?': '[^/]',
  '{': '(',
  '}': ')',
  ',': '|',
};

/** As in gitignore, a name with no folder matches at any depth, and a folder takes in what lies below it. */
function pathRegex(pattern: string): string {
  const hasGroup = /\{.*\}/.test(pattern);
  const body = pattern
    .replace(/^\.\//, '')
    .replace(/\*\*\/|\/\*\*$|\*\*|\[[^\]]+\]|./gs, (part) =>
      /^[{},]$/.test(part) && !hasGroup
        ? escapeRegex(part)
        : (GLOB_PARTS[part] ?? (part.length > 1 ? part : escapeRegex(part))),
    );
  const isAnchored = pattern.replace(/\/\*\*$/, '').includes('/');
  return `^${isAnchored ? '' : '(.*/)?'}${body}(/.*)?$`;
}

function takesIn({ action, pattern }: PermissionRule, sample: string): boolean {
  if (!isPathAction(action)) {
    return commandForms(pattern).some((form) =>
      sourceMatches(`^${form.split('*').map(escapeRegex).join('.*')}$`, sample),
    );
  }
  // `//` is the root of the file system and `~` the home folder: a pattern for the project reaches neither.
  if (pattern === EVERYTHING) return true;
  if (pattern.startsWith('//**')) return sourceMatches(pathRegex(pattern.slice(2)), sample);
  return /^(\/\/|~)/.test(sample) === /^(\/\/|~)/.test(pattern) && sourceMatches(pathRegex(pattern), sample);
}

export const deniesCommand = (rule: PermissionRule, command: string): boolean =>
  rule.effect === 'deny' && rule.action === 'shell' && takesIn(rule, command);

export function isCoveredBy(rule: PermissionRule, others: PermissionRule[]): boolean {
  const able = others.filter(
    ({ action }) => action === rule.action || action === EVERYTHING || (action === 'edit' && rule.action === 'write'),
  );
  return (
    able.some(({ pattern }) => pattern === rule.pattern) ||
    samplesFor(rule).every((sample) => able.some((other) => takesIn(other, sample)))
  );
}

/** For the tools in which the last rule that matches decides. */
export const withoutOverridden = (rules: PermissionRule[]): PermissionRule[] =>
  rules.filter(
    (rule, index) =>
      !isCoveredBy(
        rule,
        rules.slice(index + 1).filter(({ effect }) => effect !== rule.effect),
      ),
  );
