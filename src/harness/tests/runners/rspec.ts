import type { Location } from '../../../base/location.ts';
import { fileIn, resolvePath } from '../../../base/paths.ts';
import type { PathPattern } from '../../../patterns/config-paths.ts';
import { readArguments, valuesOf, wordsOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  below,
  excluding,
  type Filter,
  globsFrom,
  including,
  type PathRule,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';
import { mutingRules, optionsIn } from './options.ts';

const VALUED = wordsOf('-P --pattern --exclude-pattern --default-path -t --tag -e --example');
const HELPERS = ['spec/spec_helper.rb', 'spec/rails_helper.rb'];
/** `config.filter_run_excluding :slow`, unless a condition follows. Filtering for `focus` leaves out nothing. */
const FILTER = /^\s*\w+\.(filter_run(?:_(ex|in)cluding)?)[ (]+:?(?!:?focus)(\w+)(?!.*\b(?:if|unless)\b)/;

/** `config.dry_run = true` and its kin stand for the flags of the same names. */
const SETTING =
  /^\s*\w+\.(dry_run|failure_exit_code|exclude_pattern|pattern) = (true|\d+|"[^"#]*"|'[^']*')\s*(#.*)?\r?$/;

const linesIn = (tree: Tree, paths: string[]): { text: string; at: Location }[] =>
  paths.flatMap((path) =>
    (tree.text(path) ?? '').split('\n').map((text, index) => ({ text, at: { path, line: index + 1 } })),
  );

/** Whether a line lies right in `RSpec.configure`, and so under no condition and in no other library's block. */
function isInConfigure(lines: readonly { text: string }[], index: number): boolean {
  const indent = lines[index]?.text.search(/\S/) ?? 0;
  const opener = lines.slice(0, index).findLast(({ text }) => /^\s*[^\s#]/.test(text) && text.search(/\S/) < indent);
  return opener?.text.includes('RSpec.configure') === true;
}

function read(tree: Tree, { cwd, args, paths }: RunnerCall): Selection {
  const path = fileIn(cwd, '.rspec');
  const code = linesIn(
    tree,
    HELPERS.map((name) => fileIn(cwd, name)),
  );
  const settings = code.flatMap(({ text, at }, index) => {
    const [, key, value] = SETTING.exec(text) ?? [];
    return key && isInConfigure(code, index) ? { text: `--${key.replaceAll('_', '-')} ${value}`, at } : [];
  });
  const lines = [...settings, ...linesIn(tree, [path, `${path}-local`])].map(({ text, at }) => ({
    words: optionsIn(text),
    at,
  }));
  const options = lines.flatMap(({ words, at }) =>
    readArguments(words, VALUED).options.map(([key, value]) => ({ key, value, at })),
  );
  const given = readArguments(args, VALUED);
  /** The command line's value takes the place of the file's. */
  const optionFor = (...keys: string[]) => {
    const { at = { path }, value } = options.findLast(({ key }) => keys.includes(key)) ?? {};
    return { key: keys[0] ?? '', at, value: valuesOf(given, ...keys).at(-1) ?? value };
  };
  const [start, pattern, excluded] = [
    optionFor('--default-path'),
    optionFor('--pattern', '-P'),
    optionFor('--exclude-pattern'),
  ];
  const folders = paths.length > 0 ? paths : [resolvePath(cwd, start.value ?? 'spec') ?? cwd];
  // A pattern starts from each folder, unless it spells the folder out.
  const patternsOf = (list = ''): PathPattern[] =>
    [cwd, ...folders].flatMap((base) => globsFrom(base, list.split(/\s*,\s*(?![^{]*\})/).filter(Boolean)));
  const rules: PathRule[] = [
    including(start, below(folders)),
    including(pattern, [
      ...patternsOf(pattern.value ?? '**/*_spec.rb'),
      ...below(folders.filter((one) => one.endsWith('.rb'))),
    ]),
    excluding(excluded, patternsOf(excluded.value)),
    ...lines.flatMap(({ words, at }) => mutingRules('rspec', words, at)),
  ];
  const filters = options
    .filter(({ key }) => ['-t', '--tag', '-e', '--example'].includes(key))
    .map(({ key, value, at }): Filter => ({ key: `${key} ${value}`, at, word: /^~(\w+)/.exec(value)?.[1] }));
  const inCode = code.flatMap(({ text, at }) => {
    const [, key, kind, tag] = FILTER.exec(text) ?? [];
    return key ? { key: `${key} ${tag}`, at, word: kind === 'ex' ? tag : undefined } : [];
  });
  return { suites: [rules], filters: [...filters, ...inCode] };
}

export const rspec: Runner = {
  files: ['**/*.rb'],
  usualNames: ['**/*_spec.rb'],
  hasTests: /\b(describe|feature)\b/,
  read,
};
