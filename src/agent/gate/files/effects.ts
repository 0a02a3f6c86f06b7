// What the usual commands do to files.

import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Redirection } from '../../../shell/invocation.ts';
import { type Arguments, isOption, programOf, valuesOf } from '../../../shell/words.ts';
import { landingOf, type Project, statsOf } from '../../project.ts';
import { editsOfPatch } from '../../protocol/patch.ts';
import { editsFrom } from '../../protocol/tool-call.ts';
import { resolveTyped } from '../../typed-paths.ts';
import { codeOf, pathsInCode } from '../commands/one-liners.ts';
import { argumentsOf, isSet, operandsOf } from '../commands/options.ts';
import type { Run } from '../commands/run.ts';
import type { Draft } from './draft.ts';
import { foundBy, isDeletingFind, searchFeeding } from './find.ts';
import { afterSed } from './sed.ts';
import { expanded, pathOf } from './words.ts';

interface Context {
  run: Run;
  read: Arguments;
  operands: string[];
  draft: Draft;
  /** The paths that some words name. */
  paths(words: readonly string[]): string[];
}

const MAX_FILES_READ = 100;

type Effect = (context: Context) => void;

const overwrite = ({ draft, paths }: Context, words: readonly string[], writer?: string): void => {
  for (const path of paths(words)) draft.write(path, undefined, { writer });
};

function remove({ draft, paths, operands }: Context): void {
  for (const path of paths(operands)) draft.remove(path);
}

function removeFiles(context: Context): void {
  const { run, draft, paths, operands, read } = context;
  const recursive = isSet(read, '-r', '-R', '--recursive') || searchFeeding(run)?.[0] === 'find';
  const endingIn = (end: RegExp): string[] => (recursive ? operands.filter((word) => end.test(word)) : []);
  for (const path of paths(endingIn(/(^|\/)\*$/).map((word) => `${word.slice(0, -1)}.`))) draft.empty(path);
  // "link/" names the folder behind the link.
  for (const path of paths(endingIn(/\/$/))) draft.remove(landingOf(path));
  for (const path of paths(operands)) if (recursive || !statsOf(path)?.isDirectory()) draft.remove(path);
}

/** Each source of cp, mv or ln with the path that it gets. */
function transfers({ read, operands, paths }: Context): [from: string, to: string][] {
  const [folder] = valuesOf(read, '-t', '--target-directory');
  const [target] = paths([folder ?? operands.at(-1) ?? '']);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!target) return [];
  const into = !isSet(read, '-T') && (statsOf(target)?.isDirectory() || /\/$/.test(folder ?? operands.at(-1) ?? ''));
  return sources.flatMap((word) => {
    const named = paths([word]);
    return (named.length > 0 ? named : [word]).map((from): [string, string] => [
      from,
      into && !word.endsWith('/.') ? join(target, basename(from)) : target,
    ]);
  });
}

function copy(context: Context): void {
  for (const [index, [from, to]] of transfers(context).entries()) {
    if (index < MAX_FILES_READ) context.draft.copy(from, to);
    else context.draft.write(to, undefined);
  }
}

function move(context: Context): void {
  copy(context);
  remove({
    ...context,
    operands: isSet(context.read, '-t', '--target-directory') ? context.operands : context.operands.slice(0, -1),
  });
}

function link(context: Context): void {
  const { draft, read, operands } = context;
  const symbolic = isSet(read, '-s', '--symbolic');
  for (const [from, to] of transfers(context)) {
    draft.link(to, symbolic && operands.length === 2 ? resolveTyped(dirname(to), operands[0] ?? '') : from);
    // A hard link is a second name through which the file can be written unseen.
    if (!symbolic && isAbsolute(from)) draft.write(from, draft.read(from));
  }
}

function put(draft: Draft, path: string, text: string | undefined, appends: boolean): void {
  const before = appends ? draft.read(path) : '';
  const known = before !== undefined || !existsSync(path);
  draft.write(path, known && (appends || text !== undefined) ? (before ?? '') + (text ?? '') : undefined, {
    fragment: text,
  });
}

function editInPlace(context: Context): void {
  const { run, read, operands, draft, paths } = context;
  if (!isSet(read, '-i', '--in-place')) return;
  // BSD's sed takes the suffix, often empty, as a word of its own.
  const words = operands.filter((word, index) => index > 0 || !/^(\.\w+)?$/.test(word));
  const given = valuesOf(read, '-e', '-E', '--expression').filter(Boolean);
  const script = given.length > 0 || isSet(read, '-f', '--file') ? given.join('\n') : (words.shift() ?? '');
  const syntax = run.program === 'perl' ? 'perl' : isSet(read, '-E', '-r', '--regexp-extended') ? 'extended' : 'basic';
  const linewise = run.program !== 'ruby' && !isSet(read, '-n', '--quiet', '-z', '-0');
  for (const path of paths(words)) {
    const before = draft.read(path);
    draft.write(path, linewise && before !== undefined ? afterSed(before, script, syntax) : undefined, {
      writer: script,
    });
  }
}

function changeMode({ run, draft, paths }: Context): void {
  const [mode = '', ...files] = run.args.filter((word) => !/^(-[Rfvc]+|--.*)$/.test(word));
  const disables = /^[0-7]+$/.test(mode)
    ? (Number.parseInt(mode, 8) & 0o500) !== 0o500
    : /(^|,)([ugo]*[ua][ugo]*)?(-\w*[xr]|=[rw]*(,|$))/.test(mode);
  for (const path of disables ? paths(files) : []) draft.write(path, draft.read(path), { losesRunBit: true });
}

function restore(context: Context, revision: string | undefined, words: readonly string[]): void {
  const side = isSet(context.read, '--ours', '--theirs');
  if (!side && (revision === undefined || /^(HEAD|@)$/.test(revision))) return;
  for (const path of context.paths(words)) {
    context.draft.write(path, side ? context.draft.read(path) : undefined, { revision });
  }
}

function checkOut(context: Context): void {
  const { operands, rest } = context.read;
  const [first, ...others] = operands;
  if (context.paths([first ?? '']).some((path) => existsSync(path))) restore(context, undefined, context.operands);
  else restore(context, first, [...others, ...rest]);
}

function applyDiff(context: Context): void {
  const { run, read, operands, draft, paths } = context;
  if (isSet(read, '--check', '--stat', '--dry-run')) return;
  const inputs = [...operands, ...run.redirections.flatMap(({ operator, target }) => (operator === '<' ? target : []))];
  const diff =
    run.stdin ??
    paths(inputs)
      .map((path) => draft.read(path))
      .join('\n');
  const named = [...diff.matchAll(/^(?:---|\+\+\+) (?:[ab]\/)?([^\t\n]+)/gm)].map(([, path = '']) => path);
  overwrite(context, named, diff.match(/^\+.*/gm)?.join('\n'));
}

const writesTo =
  (...options: string[]): Effect =>
  (context) =>
    overwrite(context, valuesOf(context.read, ...options));

const unlessDryRun =
  (effect: Effect): Effect =>
  (context) =>
    isSet(context.read, '-n', '--dry-run') ? undefined : effect(context);

const EFFECTS: Record<string, Effect> = {
  rm: removeFiles,
  ...Object.fromEntries(['unlink', 'shred', 'trash', 'trash-put', 'rimraf', 'del-cli'].map((name) => [name, remove])),
  // "git rm -r --cached ." is how people apply new ignore rules, before adding everything again.
  'git rm': unlessDryRun((context) =>
    isSet(context.read, '--cached') && context.operands[0] === '.' ? undefined : remove(context),
  ),
  cp: copy,
  install: copy,
  rsync: unlessDryRun((context) => {
    copy(context);
    for (const path of isSet(context.read, '--delete') ? context.paths(context.operands.slice(-1)) : [])
      context.draft.empty(path);
  }),
  mv: move,
  'git mv': unlessDryRun(move),
  ln: link,
  tee: ({ run, read, operands, draft, paths }) => {
    for (const path of paths(operands)) put(draft, path, run.stdin, isSet(read, '-a', '--append'));
  },
  ...Object.fromEntries(
    ['truncate', 'sponge', 'ed', 'ex', 'vi', 'vim'].map((name): [string, Effect] => [
      name,
      (context) => overwrite(context, context.operands),
    ]),
  ),
  dd: (context) =>
    overwrite(
      context,
      context.operands.flatMap((word) => (word.startsWith('of=') ? word.slice(3) : [])),
    ),
  sed: editInPlace,
  perl: editInPlace,
  ruby: editInPlace,
  awk: (context) => {
    const [script = '', ...files] = context.operands;
    const printedTo = [...script.matchAll(/>\s*"([^"]+)"/g)].map(([, path = '']) => path);
    overwrite(context, [...printedTo, ...(valuesOf(context.read, '-i').includes('inplace') ? files : [])]);
  },
  tar: (context) =>
    overwrite(context, isSet(context.read, '-x', '--extract') ? valuesOf(context.read, '-C', '--directory') : []),
  unzip: writesTo('-d'),
  yq: (context) =>
    overwrite(context, isSet(context.read, '-i', '--inplace') ? context.operands.slice(1) : [], context.operands[0]),
  curl: writesTo('-o', '--output'),
  wget: writesTo('-O', '--output-document'),
  sort: writesTo('-o', '--output'),
  chmod: changeMode,
  'git checkout': checkOut,
  'git restore': (context) => restore(context, valuesOf(context.read, '-s', '--source')[0], context.operands),
  'git update-index': (context) =>
    overwrite(
      context,
      isSet(context.read, '--chmod=-x', '--force-remove', '--cacheinfo', '--assume-unchanged', '--skip-worktree')
        ? context.operands
        : [],
    ),
  'git apply': applyDiff,
  patch: applyDiff,
  apply_patch: ({ run, draft }) => {
    for (const edit of editsFrom(run.cwd, editsOfPatch(run.stdin ?? run.args[0] ?? ''))) draft.apply(edit);
  },
};

/** What a command prints, where that is known. */
function outputOf({ run, operands, draft, paths }: Context): string | undefined {
  if (run.program === '' || run.program === ':' || run.program === 'true') return '';
  if (run.program !== 'cat' || operands.length === 0) return run.prints;
  const texts = paths(operands).map((path) => draft.read(path));
  return texts.length > 0 && !texts.includes(undefined) ? texts.join('') : undefined;
}

/** The operands, with those that xargs or find would add. */
function operandsWithInput(run: Run, read: Arguments, project: Project | undefined): string[] {
  const operands = operandsOf(read);
  const source = searchFeeding(run);
  if (!source) return operands;
  const [program = '', ...args] = source;
  const listed = program === 'ls' ? args.filter((word) => !isOption(word)) : [];
  const input = programOf(program) === 'find' ? foundBy(args, run.cwd, project) : listed;
  return operands.includes('{}') ? operands.flatMap((word) => (word === '{}' ? input : word)) : [...operands, ...input];
}

export function applyRuns(draft: Draft, runs: readonly Run[], project: Project | undefined): void {
  // The commands of a block share its redirection, and only the first of them empties the file.
  const opened = new Set<Redirection>();
  let isOnOrphan = false;
  for (const run of runs.filter(({ remote, scriptFile }) => !remote && !scriptFile)) {
    const isGit = run.program === 'git';
    // Emptying a branch that has no history, such as gh-pages, takes nothing from the others.
    isOnOrphan ||= isGit && run.args[0] === 'checkout' && run.args.includes('--orphan');
    if (isOnOrphan && isGit && run.args[0] === 'rm') continue;
    const command = isGit ? `git ${run.args[0]}` : run.program.replace(/^g(?=sed|awk|rm$)/, '');
    const read = argumentsOf(command, run.args.slice(isGit ? 1 : 0));
    const paths = (words: readonly string[]): string[] =>
      words.flatMap((word) => pathOf(word, run.cwd, project) ?? []).flatMap(expanded);
    const context = { run, read, operands: operandsWithInput(run, read, project), draft, paths };
    if (Object.hasOwn(EFFECTS, command)) EFFECTS[command]?.(context);
    if (isDeletingFind(run)) remove({ ...context, operands: foundBy(run.args, run.cwd, project) });

    const code = codeOf(run);
    if (code) remove({ ...context, operands: pathsInCode(code, 'remove') });
    if (code) overwrite(context, pathsInCode(code, 'write'), code);

    for (const redirection of run.redirections) {
      const { operator, descriptor = 1, target } = redirection;
      if (!operator.includes('>') || /^(\d+|-|\/dev\/(null|std.*))$/.test(target)) continue;
      const text = descriptor === 1 ? outputOf(context) : undefined;
      for (const path of paths([target])) put(draft, path, text, operator.includes('>>') || opened.has(redirection));
      opened.add(redirection);
    }
  }
}
