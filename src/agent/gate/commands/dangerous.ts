import table from '../../../../policies/gate/commands.yml';
import { isOption, wordsOf } from '../../../shell/words.ts';
import { argumentsOf, isSet, operandsOf } from './options.ts';
import { isAmong, PROGRAMS } from './programs.ts';
import type { Run } from './run.ts';

/** An entry of policies/gate/commands.yml, where the fields are explained. */
interface Rule {
  run: string;
  with?: string | string[];
  operand?: string;
  unless?: string;
}

const isSpeltAs = (word: string, spellings: string): boolean => `|${spellings}|`.includes(`|${word}|`);

/** The arguments less the subcommands, if those are there. */
function afterSubcommands(args: readonly string[], subcommands: readonly string[]): string[] | undefined {
  const awaited = [...subcommands];
  const others: string[] = [];
  for (const [index, word] of args.entries()) {
    const previous = args[index - 1] ?? '';
    const mayBeValue = isOption(previous) && !previous.includes('=') && !isAmong('verbs', word);
    if (awaited[0] === undefined || isOption(word)) others.push(word);
    else if (isSpeltAs(word, awaited[0])) awaited.shift();
    else if (!mayBeValue && !word.startsWith('+')) return undefined;
  }
  return awaited.length === 0 ? others : undefined;
}

function applies(rule: Rule, { program, args }: Run): boolean {
  const [programs = '', ...subcommands] = rule.run.split(' ');
  const others = isSpeltAs(program, programs) && afterSubcommands(args, subcommands);
  if (!others) return false;
  const read = argumentsOf(subcommands.length > 0 ? `${program} ${args[0]}` : program, others);
  const { operand } = rule;
  return (
    !isSet(read, '--help', '--dry-run', ...(others.at(-1) === '-h' ? ['-h'] : []), ...wordsOf(rule.unless)) &&
    [rule.with ?? []].flat().every((names) => isSet(read, ...wordsOf(names))) &&
    (operand === undefined || operandsOf(read).some((word) => new RegExp(operand).test(word)))
  );
}

/** Comments and the texts in single quotes say nothing about what a statement does. */
const INERT_SQL = /'[^']*'|--(?:\s.*|.{0,500}\n)|\/\*[\s\S]*?(?:\*\/|$)/g;

function wipesData({ program, args, stdin }: Run): boolean {
  if (!isAmong('databaseClients', program)) return false;
  const texts = [...args.map((word) => word.replace(/^(--[\w-]+=|-[A-Za-z]*?[ceQq])/, '')), stdin ?? ''];
  // A framework's console takes statements inside the quotes of its own language.
  const embedded = texts.flatMap((text) =>
    [...text.matchAll(/\b(?:statement|unprepared|execute)\(\s*["']([^"']*)/g)].map(([, sql = '']) => sql),
  );
  const statements = new RegExp(PROGRAMS.statements.join('|'), 'i');
  return [...texts, ...embedded].some((text) => statements.test(text.replace(INERT_SQL, ' ')));
}

/** The heading under which a table of rules lists the command. */
export const headingOf = (rules: unknown, run: Run): string | undefined =>
  Object.entries(rules as Record<string, Rule[]>).find(([, listed]) =>
    listed.some((rule) => rule.run.includes(run.program) && applies(rule, run)),
  )?.[0];

/** Completes a sentence about the command, if it is a dangerous one. */
export function harmOf(run: Run): string | undefined {
  return headingOf(table, run) ?? (wipesData(run) ? 'wipes data from a database' : undefined);
}
