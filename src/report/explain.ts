// "explain" and the rule reference in docs/ are both made here, from policies/.
import { MATURITY } from '../catalog/maturity.ts';
import { RULES } from '../catalog/rules.ts';
import type { Style } from './style.ts';

export interface Topic {
  id: string;
  /** Such as "blocks" or "4 points". */
  weight: string;
  title: string;
  why: string;
  example: string;
  fix: string;
}

const WEIGHTS = { block: 'blocks', warn: 'warns', off: 'off' };

const rules = (): Topic[] =>
  Object.entries(RULES).map(([id, rule]) => ({ ...rule, id, weight: WEIGHTS[rule.severity] }));

const scoreChecks = (): Topic[] =>
  Object.entries(MATURITY.checks).map(([id, check]) => ({ ...check, id, weight: `${check.points} of 108 points` }));

export const allTopics = (): Topic[] => [...rules(), ...scoreChecks()];

export function describeTopic({ id, weight, title, why, example, fix }: Topic, style: Style): string {
  const part = (label: string, text: string): string => `\n${style.bold(label)}\n${text.trim().replace(/^/gm, '  ')}`;
  return [
    `${style.bold(id)} (${weight})  ${title}`,
    part('Why it matters', why),
    part('Example', example),
    part('Fix', fix),
  ].join('\n');
}

export function listTopics(style: Style): string {
  const list = (topics: Topic[]): string[] => {
    const width = Math.max(...topics.map(({ id }) => id.length));
    return topics.map(({ id, title }) => `  ${id.padEnd(width)}  ${title}`);
  };
  return [style.bold('Rules'), ...list(rules()), '', style.bold('Checks of the score'), ...list(scoreChecks())].join(
    '\n',
  );
}

/** The text of docs/rules.md. */
export function ruleReference(): string {
  const prose = (text: string): string =>
    text.trim().replace(/`[^`]*`|[*_<]/g, (found) => (found.length > 1 ? found : `\\${found}`));
  const exampleOf = (text: string): string =>
    text.trim().includes('\n') ? `\n\n\`\`\`text\n${text.trim()}\n\`\`\`` : ` ${prose(text)}`;
  const section = ({ id, weight, title, why, example, fix }: Topic): string =>
    `### ${id}\n\n**${prose(title)}** (${weight}). ${prose(why)}\n\nExample:${exampleOf(example)}\n\nFix: ${prose(fix)}`;
  return `${[
    '# Rules',
    '<!-- Made from policies/ by "npm run docs". -->',
    'Every finding names one of these rules. `harness-guard explain ID` prints the same text, and [the config](config.md) changes a severity.',
    '## Rules of the ratchet',
    ...rules().map(section),
    '## Checks of the score',
    ...scoreChecks().map(section),
  ].join('\n\n')}\n`;
}
