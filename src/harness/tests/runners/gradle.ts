// Build scripts are code. Only plain statements in a block that configures the `test` task are read.
import type { Location } from '../../../base/location.ts';
import { fileIn, folderOf, isWithin, nameOf } from '../../../base/paths.ts';
import { lineAt } from '../../../formats/document.ts';
import { tokensOf } from '../../../formats/tokens.ts';
import { firstFile } from '../../../shell/packages.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { findOwn } from '../../discover.ts';
import {
  below,
  excluding,
  type Filter,
  globsFrom,
  ignoresFailures,
  including,
  joined,
  type PathRule,
  type Runner,
  type RunnerCall,
  runsNothing,
  type Selection,
} from '../selection.ts';

/** Its text and the headers of the blocks around it have no spaces, and only double quotes. */
interface Statement {
  text: string;
  blocks: string[];
  at: Location;
}

function statementsIn(tree: Tree, path: string): Statement[] {
  const source = tree.text(path) ?? '';
  const statements: Statement[] = [];
  const blocks: string[] = [];
  let [text, start, end] = ['', 0, 0];
  const finish = (): void => {
    if (text) statements.push({ text, blocks: [...blocks], at: { path, line: lineAt(source, start) } });
    text = '';
  };
  for (const token of tokensOf(source, 'java')) {
    if (source.slice(end, token.offset).includes('\n') && !/[,(]$/.test(text)) finish();
    end = token.offset + token.text.length;
    if (token.text === '{') {
      blocks.push(text);
      text = '';
    } else if (token.text === '}' || token.text === ';') {
      finish();
      if (token.text === '}') blocks.pop();
    } else {
      start = text ? start : token.offset;
      text += token.text.replaceAll("'", '"');
    }
  }
  finish();
  return statements;
}

const TEST_TASK =
  /^(?:tasks\.)?(?:test|(?:named|getByName)(?:<Test>)?\("test"[^)]*\)|withType(?:<Test>(?:\(\))?|\(Test[^)]*\)))(?:\.configure(?:Each)?)?(?:\.|$)/;
const NOT_THE_TASK = /^(if|else|when|sourceSets|dependencies|configurations)/;

/** What a statement says of the test task, if it is about that whatever the circumstances. */
function settingOf({ text, blocks }: Statement): string | undefined {
  if (blocks.some((header) => NOT_THE_TASK.test(header))) return undefined;
  if (!blocks.some((header) => TEST_TASK.test(header)) && !TEST_TASK.test(text)) return undefined;
  if (blocks.at(-1)?.endsWith('onlyIf')) return text === 'false' ? 'enabled=false' : undefined;
  return /^(reports|testLogging|jacoco|retry|configure<|extensions)/.test(blocks.at(-1) ?? '') ||
    blocks.includes('reports')
    ? undefined
    : text.replace(TEST_TASK, '').replace(/^filter\./, '');
}

const stringsIn = (text: string): string[] => text.match(/(?<=[(,\w]")[^"]+(?=")/g) ?? [];

function selectionIn(folder: string, statements: readonly Statement[], all: readonly Statement[]): Selection {
  // These patterns are for class files.
  const sourcesOf = (globs: string[]) =>
    globsFrom(
      folder,
      globs.map((glob) => `src/test/*/${glob.replace(/\.class$/, '.*')}`),
    );
  // Another test task, such as integrationTest, may take what this one leaves out.
  const takenElsewhere = all.flatMap((one) =>
    /^(filter\.)?include/.test(one.text) && !settingOf(one) ? stringsIn(one.text) : [],
  );
  const rules: PathRule[] = [];
  const filters: Filter[] = [];
  const included: Statement[] = [];
  for (const statement of statements) {
    const [setting = '', at] = [settingOf(statement), statement.at];
    const [key = ''] = /^(ex|in)clude(Tags|TestsMatching|Test|Categories|Engines)?(?=[("])/.exec(setting) ?? [];
    const values = stringsIn(setting).filter((value) => !takenElsewhere.includes(value));
    if (/^(enabled|isEnabled)=false$|^(setE|e)nabled\(?false/.test(setting))
      rules.push(runsNothing('enabled = false', at));
    else if (/^(setI|i)gnoreFailures[=(]?true/.test(setting)) rules.push(ignoresFailures('ignoreFailures', at));
    else if (key === 'exclude') rules.push(excluding({ key, at }, sourcesOf(values)));
    else if (key === 'include') included.push(statement);
    else if (key) {
      const wordOf = (value: string) =>
        key.startsWith('ex') && key !== 'excludeEngines' ? value.match(/\w+/g)?.at(-1) : undefined;
      filters.push(...values.map((value) => ({ key: `${key} ${value}`, at, word: wordOf(value) })));
    }
  }
  const globs = included.flatMap(({ text }) => stringsIn(text.replace(TEST_TASK, '')));
  if (included[0]) rules.push(including({ key: 'include', at: included[0].at }, sourcesOf(globs)));
  return { suites: [rules], filters };
}

function read(tree: Tree, { cwd }: RunnerCall): Selection {
  const scripts = findOwn(tree, '**/build.gradle{,.kts}').filter((path) => isWithin(path, cwd));
  const statements = new Map(scripts.map((path) => [folderOf(path), statementsIn(tree, path)]));
  const settings = firstFile(tree, cwd, ['settings.gradle', 'settings.gradle.kts']);
  const listed = settings
    ? statementsIn(tree, settings)
        .flatMap(({ text }) => stringsIn(text))
        .flatMap((name) => name.split(/[:/]/))
    : [];
  const origin = { key: 'the list of projects', at: { path: settings ?? scripts[0] ?? cwd } };

  const isForOthers = ({ blocks }: Statement): boolean =>
    blocks.includes('subprojects') || blocks.includes('allprojects');
  const projects = [...statements].flatMap(([folder, own]) => {
    if (folder !== cwd && !listed.includes(nameOf(folder))) return [];
    const inherited = folder === cwd ? [] : (statements.get(cwd) ?? []).filter(isForOthers);
    const mine = own.filter(({ blocks }) => !blocks.includes('subprojects'));
    const { suites, filters } = selectionIn(folder, [...inherited, ...mine], [...inherited, ...own]);
    return { suites: [[including(origin, below([fileIn(folder, 'src/test')])), ...suites.flat()]], filters };
  });
  return joined(projects, origin);
}

export const gradle: Runner = { files: ['**/src/test/**'], hasTests: /@[\w.]*Test\b|Spec(ification)?\b/, read };
