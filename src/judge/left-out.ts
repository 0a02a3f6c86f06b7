// Source files that a check stops reading though its command and its config are as they were.
import { once } from '../base/memoized.ts';
import { folderOf, foldersUpFrom, isWithin, nameOf } from '../base/paths.ts';
import { CHECKED } from '../catalog/facets.ts';
import type { Switch } from '../catalog/sensor-record.ts';
import { regexOf, sensorToolOf } from '../catalog/sensors.ts';
import { checksOf } from '../harness/checks/index.ts';
import { filesOf } from '../harness/checks/reach.ts';
import type { Check } from '../harness/facts/check.ts';
import type { Setting } from '../harness/facts/setting.ts';
import type { Harness } from '../harness/harness.ts';
import { ignores, isIgnored, rulingOn } from '../harness/secrets/ignored-env.ts';
import { sectionOf } from '../harness/sensors/config.ts';
import { openAlone } from '../harness/sensors/loader.ts';
import { isSelected } from '../patterns/glob.ts';
import { movesAcross, namesIn } from '../snapshot/moves.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Area, Comparison, Side } from './area.ts';
import type { Cause } from './outcome.ts';
import { areGenerated, codeIn, isCode } from './sensors/code.ts';
import { isOn } from './sensors/levels.ts';
import { changedTools } from './sensors/reach.ts';
import { Setup, type View } from './sensors/setup.ts';

/** That a tool checks a file. It is listed only where a change ends it, and `at` is where that happened. */
export interface FileIsRead extends Setting {
  tool: string;
  file: string;
  how: 'moved' | 'ignored by git' | 'in .ignore' | 'no input';
}

function factOf(tool: string, file: string, how: FileIsRead['how'], path: string): FileIsRead {
  return { type: 'setting', name: `${tool} checks ${file}`, strength: 1, at: { path }, tool, file, how };
}

const UNTYPED = ['js', 'jsx', 'mjs', 'cjs'];

const gatedTools = ({ sensors }: Harness): string[] => [
  ...new Set(sensors.runs.flatMap(({ tool, isEnforced }) => (isEnforced ? tool : []))),
];

const checking = (setup: Setup, path: string): View[] => setup.viewsOf(path).filter((view) => isOn(view, CHECKED));

/** The names in the folders and the patterns of the configs. A move that gains or loses none changes nothing. */
function borders({ sensors }: Harness): string[] {
  const texts = sensors.configs
    .filter(({ tool }) => /lint|types/.test(sensorToolOf(tool).kind))
    .flatMap(({ scope, includes, overrides }) => {
      const exclusions = overrides.flatMap(({ files, settings }) => (settings[CHECKED] ? files.flat() : []));
      return [scope, ...[...(includes?.patterns ?? []), ...exclusions].map(({ text }) => text)];
    });
  return [
    ...new Set([
      ...texts.flatMap(namesIn),
      ...(sensors.configs.some(({ tool }) => tool === 'typescript') ? UNTYPED : []),
    ]),
  ];
}

function movedOut(comparison: Comparison): FileIsRead[] {
  const { before, after, changes } = comparison;
  const moves = movesAcross(borders(before.harness), changes);
  if (moves.length === 0) return [];
  const setups = [...new Set(after.harness.sensors.configs.map(({ tool }) => tool))].map(
    (one) => new Setup(after, one),
  );
  const isChecked = (kind: string, path: string): boolean =>
    setups
      .filter(({ tool }) => sensorToolOf(tool).kind === kind && isCode(after.tree, tool, path))
      .some((setup) => checking(setup, path).some(({ config }) => config.path !== ''));
  /** A type checker follows imports, and a file that imports a moved one changes with it. */
  function isImported(file: string): boolean {
    const stem = nameOf(file.replace(/(\/(index|__init__))?\.\w+$/, ''));
    const names = (path: string): boolean => namesIn(after.tree.textIfAny(path) ?? '').includes(stem);
    return changes.some(({ path }) => path !== file && isChecked('types', path) && names(path));
  }
  /** Two files may share a name such as "index" and nothing else. */
  function isAlike(from: string, to: string): boolean {
    const old = [...new Set(namesIn(before.tree.textIfAny(from) ?? ''))];
    const words = new Set(namesIn(after.tree.textIfAny(to) ?? ''));
    return old.filter((word) => words.has(word)).length * 2 > old.length;
  }
  // Where the tool's config changed too, its settings are followed through the moves.
  const edited = changedTools(comparison);
  return gatedTools(before.harness).flatMap((tool) => {
    const { kind, title } = sensorToolOf(tool);
    if (!/lint|types/.test(kind) || edited.includes(tool)) return [];
    const setup = new Setup(before, tool);
    const isUntyped = (path: string): boolean =>
      tool === 'typescript' &&
      UNTYPED.includes(path.split('.').at(-1) ?? '') &&
      isCode(after.tree, 'eslint', path) &&
      !setup.viewsOf(path).some((view) => isOn(view, 'checkJs'));
    const isOutside = (path: string): boolean =>
      isCode(after.tree, tool, path) && !isChecked(kind, path) && !(kind === 'types' && isImported(path));
    return moves
      .filter(([from, to]) => isCode(before.tree, tool, from) && (isUntyped(to) || isOutside(to)))
      .filter(([from]) => checking(setup, from).some(({ run, config }) => run?.isEnforced && config.path !== ''))
      .filter(([from, to]) => isAlike(from, to))
      .map(([, to], _, all) => factOf(title, to, 'moved', all[0]?.[1] ?? to));
  });
}

/** Whether a run skips what one ignore file lists. A hook names its files, so it skips none. */
function obeys(ignoreFile: string, { tree }: Side, { tool, run, config }: View): boolean {
  const { byDefault, on = {}, off = {}, topOnly, dotIgnore } = sensorToolOf(tool).gitignore ?? {};
  if (!run?.isEnforced || run.site === 'git-hooks') return false;
  if (nameOf(ignoreFile) === '.ignore' && !dotIgnore) return false;
  if (topOnly && ![run.scope, config.scope].includes(folderOf(ignoreFile))) return false;
  const valuesAt = (key: string): string[] =>
    config.files.flatMap((path) => {
      const field = sectionOf(sensorToolOf(tool).files, path, openAlone(tree, path))?.section(key);
      return field?.exists ? String(field.value).toLowerCase() : [];
    });
  const holds = ({ flag, key, value, imports }: Switch): boolean =>
    (!!flag && `${run.text.replaceAll('=', ' ')} `.includes(` ${flag} `)) ||
    (!!key && valuesAt(key).some((one) => value === undefined || one === `${value}`)) ||
    (!!imports && config.files.some((path) => regexOf(imports).test(tree.text(path) ?? '')));
  return holds(on) || (!!byDefault && !holds(off));
}

const IGNORE_FILES = ['.gitignore', '.ignore'];

/**
 * The ignore file that hides a file from a tool. Where both kinds have a pattern for one path, .ignore wins.
 * @param only The one to read, if the tool reads no more than one.
 */
function hiderOf(tree: Tree, tool: string, file: string, only: string): string | undefined {
  const { topOnly, dotIgnore } = sensorToolOf(tool).gitignore ?? {};
  if (topOnly) return ignores(tree, only, file) ? only : undefined;
  const byGit = rulingOn(tree, file, '.gitignore');
  if (!dotIgnore) return byGit?.ignores ? byGit.file : undefined;
  const own = rulingOn(tree, file, '.ignore');
  if (own?.ignores) return own.file;
  if (!byGit?.ignores) return undefined;
  // The tool does not enter an ignored folder, so only a pattern for that folder brings the file back.
  const folder = foldersUpFrom(folderOf(file)).findLast((one) => one !== '' && isIgnored(tree, `${one}/`));
  return rulingOn(tree, folder ? `${folder}/` : file, '.ignore') ? undefined : byGit.file;
}

function newlyIgnored({ before, after, changes }: Comparison): FileIsRead[] {
  const edited = changes.flatMap(({ path }) => (IGNORE_FILES.includes(nameOf(path)) ? path : []));
  const tools = gatedTools(after.harness).filter((tool) => sensorToolOf(tool).gitignore !== undefined);
  return edited.flatMap((path) =>
    tools.flatMap((tool) => {
      const setup = once(() => new Setup(after, tool));
      return codeIn(after.tree, tool, folderOf(path)).flatMap((file) => {
        const hider = hiderOf(after.tree, tool, file, path);
        if (!hider || !before.tree.has(file) || hiderOf(before.tree, tool, file, path)) return [];
        // If the hider listed the file before, another ignore file has lost an exception to it.
        const isOther = (one: string): boolean => one !== hider && isWithin(file, folderOf(one));
        const blamed = (ignores(before.tree, hider, file) && edited.find(isOther)) || hider;
        if (blamed !== path) return [];
        if (!checking(setup(), file).some((view) => obeys(path, after, view))) return [];
        const how = nameOf(hider) === '.ignore' ? 'in .ignore' : 'ignored by git';
        return factOf(sensorToolOf(tool).title, file, how, path);
      });
    }),
  );
}

function noLongerInputs({ before, after }: Comparison): FileIsRead[] {
  const keyOf = ({ name, command }: Check): string => `${name} ${command.cwd}`;
  const earlier = new Map(checksOf(before.harness).map((check) => [keyOf(check), check]));
  return checksOf(after.harness).flatMap((check) => {
    const [was, { inputs, tool }] = [earlier.get(keyOf(check)), check.command];
    const old = was?.command.inputs?.globs ?? ['**'];
    if (!was?.canFail || !inputs || check.runs !== 'tool' || `${old}` === `${inputs.globs}`) return [];
    return filesOf(before.tree, was)
      .filter((file) => isSelected(file, old) && !isSelected(file, inputs.globs) && after.tree.has(file))
      .map((file) => factOf(tool, file, 'no input', inputs.path));
  });
}

export const leftOut: Area<FileIsRead, Cause> = {
  reads: ['ci', 'gitHooks', 'verify'],
  watches: () => IGNORE_FILES.map((name) => `**/${name}`),
  borders,
  recorded: () => [],
  evidence: (comparison) => ({
    before: [movedOut, newlyIgnored, noLongerInputs]
      .flatMap((find) => (comparison.skips?.('sensors/exclusion') ? [] : find(comparison)))
      .filter(({ file }) => !areGenerated(comparison.after.tree, [file])),
    after: [],
    identity: ({ name }) => name,
    keptBy: () => [],
    loss: ({ at }) => ({ rule: 'sensors/exclusion', at }),
  }),
};
