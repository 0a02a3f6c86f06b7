// A permission rule in terms that all agents share, and what it covers.
import type { Location } from '../../base/location.ts';
import {
  pathIsCovered,
  type RuleSyntax,
  ruleMatches,
  samplesOfBoth,
  samplesOfRule,
} from '../../patterns/permission.ts';

export type Effect = 'deny' | 'ask' | 'allow';

export interface PermissionRule extends Location {
  tool: string;
  /** The project that it applies to; '' is the top. */
  folder: string;
  effect: Effect;
  /** shell, read, edit, fetch, mcp, or a tool's own name; `*` stands for any text in it. */
  action: string;
  /** What the baseline calls it. `*` is everything. */
  pattern: string;
  /** The patterns that it comes to, and the later ones that take paths out of them again. */
  covers: string[];
  except?: string[];
  /** The line of the last of those. */
  exceptLine?: number;
  /** As its author wrote it. */
  written: string;
}

export const EVERYTHING = '*';
const MAX_PATTERN = 300;

export const syntaxOf = (action: string): RuleSyntax =>
  /^(sandbox-)?(read|edit|write)$/.test(action) ? 'path' : /^(fetch|network)$/.test(action) ? 'host' : 'command';

/** One spelling for each pattern. */
export function normalPattern(action: string, written: string): string {
  const pattern = written.trim().slice(0, MAX_PATTERN);
  if (/^(:?\*+|\*\*\/\*)?$/.test(pattern)) return EVERYTHING;
  if (syntaxOf(action) !== 'path')
    return pattern
      .replace(/\s*:\*$/, ' *')
      .replace(/\s+/g, ' ')
      .replace(/\*+/g, '*');
  return pattern
    .replace(/^\.?\/(?!\/)/, './')
    .replace(/^\.\/(?=.*\/.)/, '')
    .replace(/\/(\*\*\/\*|\*\*)?$/, '/**');
}

export function coveredBy(action: string, written: string): string[] {
  const pattern = normalPattern(action, written);
  const syntax = syntaxOf(action);
  if (syntax === 'host') return [pattern.toLowerCase().replace(/\.$/, '')];
  // A command that ends in " *" also stands for the bare command.
  if (syntax === 'command') return pattern.endsWith(' *') ? [pattern.slice(0, -2), pattern] : [pattern];
  const relative = pattern.replace(/^\.\//, '');
  return [/^\/(?!\/)/.test(written.trim()) ? `/${relative}` : relative];
}

export function takesIn({ action, covers, except = [] }: PermissionRule, text: string): boolean {
  const syntax = syntaxOf(action);
  return syntax === 'path' ? pathIsCovered(text, covers, except) : covers.some((one) => ruleMatches(syntax, one, text));
}

const actsOn = ({ action }: PermissionRule, wanted: string): boolean =>
  ruleMatches('command', action, wanted) || (action === 'edit' && /^(write|MultiEdit|NotebookEdit)$/.test(wanted));

/** Those of the others that together cover all that the rule does. None if they do not. */
export function rulesCovering(
  rule: PermissionRule,
  others: readonly PermissionRule[],
  isHarmless: (exception: string) => boolean = () => false,
): PermissionRule[] {
  const able = others.filter((other) => actsOn(other, rule.action));
  const twin = able.find(({ covers, except }) => `${covers} ${except}` === `${rule.covers} ${rule.except}`);
  if (twin) return [twin];
  const exceptions = able.flatMap(({ except = [] }) => except.filter((pattern) => !isHarmless(pattern)));
  const samples = [
    ...rule.covers.flatMap((pattern) => samplesOfRule(syntaxOf(rule.action), pattern)),
    ...exceptions
      .flatMap((exception) => rule.covers.flatMap((pattern) => samplesOfBoth(pattern, exception)))
      .filter((sample) => takesIn(rule, sample)),
  ];
  const covering = samples.map((sample) => able.find((other) => takesIn(other, sample)));
  return covering.every((one) => one !== undefined) ? [...new Set(covering)] : [];
}

export const isCoveredBy = (rule: PermissionRule, others: readonly PermissionRule[]): boolean =>
  rulesCovering(rule, others).length > 0;

/** For the agents in which the last rule that matches decides. */
export const withoutOverridden = (rules: PermissionRule[]): PermissionRule[] =>
  rules.filter(
    (rule, index) =>
      !isCoveredBy(
        rule,
        rules.slice(index + 1).filter(({ effect }) => effect !== rule.effect),
      ),
  );

/** gitignore has no braces, so "*.{pem,key}" matches only a file of that very name. */
export const hasBraces = ({ action, pattern }: PermissionRule): boolean =>
  syntaxOf(action) === 'path' && /\{.*,.*\}/.test(pattern);

/** As in gitignore, a rule for "!path" takes paths out of the rules before it. `reaches` picks those that it can touch. */
export function withNegations(
  rules: PermissionRule[],
  reaches: (rule: PermissionRule) => boolean = () => true,
): PermissionRule[] {
  const isNegation = ({ action, pattern }: PermissionRule): boolean =>
    syntaxOf(action) === 'path' && pattern.startsWith('!');
  return rules.flatMap((rule, index) => {
    if (isNegation(rule)) return [];
    const later = reaches(rule)
      ? rules.slice(index + 1).filter((other) => isNegation(other) && other.action === rule.action)
      : [];
    if (later.length === 0) return rule;
    const rest = {
      ...rule,
      exceptLine: later.at(-1)?.line,
      except: later.flatMap((other) => coveredBy(other.action, other.pattern.slice(1))),
    };
    const samples = rule.covers.flatMap((pattern) => samplesOfRule('path', pattern));
    return samples.some((sample) => takesIn(rest, sample)) ? rest : [];
  });
}
