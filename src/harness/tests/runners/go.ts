import { memoized } from '../../../base/memoized.ts';
import { fileIn, folderOf, isWithin, resolvePath } from '../../../base/paths.ts';
import { lineAt } from '../../../formats/document.ts';
import { escapeGlob } from '../../../patterns/glob.ts';
import { nearestFile } from '../../../shell/packages.ts';
import { isUnknown, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  below,
  excluding,
  globsFrom,
  ignoresFailures,
  including,
  type Origin,
  type PathRule,
  type Runner,
  type RunnerCall,
  runsNothing,
  type Selection,
} from '../selection.ts';

// The lists of `go tool dist list`.
const SYSTEMS = 'aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows';
const PROCESSORS = '386|amd64|arm|arm64|loong64|mips|mips64|mips64le|mipsle|ppc64|ppc64le|riscv64|s390x|wasm';
/** A file's name may end in a system, a processor or both, which then constrain it. */
const SUFFIX = String.raw`(?:_(${SYSTEMS}))?(?:_(${PROCESSORS}))?_test\.go$`;
/** Tags that depend on the machine, and so may hold either way. A file marked "ignore" is reported as skipped. */
const EITHER_WAY = /^(goexperiment\..*|cgo|race|gc|gccgo|amd64|arm64|ignore)$/;
const SYSTEM_TAGS = { Linux: ['linux', 'unix'], macOS: ['darwin', 'unix'], Windows: ['windows'] };

function holds(constraint: string, tags: readonly string[]): boolean {
  let bits = constraint
    .replace(/\s/g, '')
    .replace(/(!?)([\w.]+)/g, (_, not, tag) =>
      EITHER_WAY.test(tag) || (tags.includes(tag) || tag.startsWith('go1.')) === !not ? '1' : '0',
    );
  const flat = (text: string): string => (text.split('||').some((terms) => !terms.includes('0')) ? '1' : '0');
  for (let earlier = ''; earlier !== bits; ) {
    earlier = bits;
    bits = bits.replace(/(!?)\(([^()]*)\)/, (_, not, inner) => (not ? '1' : flat(inner)));
  }
  return flat(bits) === '1';
}

function unmetConstraint(tree: Tree, path: string, { tags }: Selection): Origin | undefined {
  const text = tree.textIfAny(path) ?? '';
  const isMet = (constraint = ''): boolean => !tags || tags.some((some) => holds(constraint, some));
  const [ending = '', ...platform] = new RegExp(SUFFIX).exec(path) ?? [];
  if (!isMet(platform.filter(Boolean).join('&&'))) return { key: ending, at: { path } };
  const found = /^\/\/go:build (.{1,500})/m.exec(text.slice(0, text.search(/^package /m)));
  return !found || isMet(found[1]) ? undefined : { key: found[0], at: { path, line: lineAt(text, found.index) } };
}

const TEST_MAIN = /^func TestMain\((\w+) \*testing\.M\) \{(.*\}$|[\s\S]*?^\})/m;

const testsIn = (tree: Tree, folder: string): readonly string[] => tree.glob(fileIn(escapeGlob(folder), '*_test.go'));

/** A TestMain that never uses its `m` runs no test of its package. One that always exits with 0 hides their failures. */
function idleMain(tree: Tree, path: string): PathRule[] {
  const text = tree.textIfAny(path) ?? '';
  const found = TEST_MAIN.exec(text);
  if (!found) return [];
  const [, name = '', written = ''] = found;
  const body = written.replace(/(^|\s)\/\/.*/gm, '');
  const at = { path, line: lineAt(text, found.index) };
  if (!body.split(/\W+/).includes(name)) return [runsNothing('TestMain', at)];
  return /^\tos\.Exit\(0\)/m.test(body) && !/Exit\((?!0\))|Fatal|panic/.test(body)
    ? [ignoresFailures('os.Exit(0)', at)]
    : [];
}

const leavesOut: Runner['leavesOut'] = (tree, selection) => {
  const mainOf = memoized((folder: string) =>
    testsIn(tree, folder).flatMap((path) => (unmetConstraint(tree, path, selection) ? [] : idleMain(tree, path))),
  );
  return (path) => unmetConstraint(tree, path, selection) ?? mainOf(folderOf(path))[0];
};

function decidesOn(tree: Tree, path: string): readonly string[] {
  if (idleMain(tree, path).length > 0) return testsIn(tree, folderOf(path));
  return /^\/\/go:build/m.test(tree.textIfAny(path) ?? '') ? [path] : [];
}

/** `ignore ./old` names a folder of the module, and `ignore old` one at any depth. */
function ignoredIn(tree: Tree, path: string): PathRule[] {
  const text = tree.text(path) ?? '';
  return [...text.matchAll(/^ignore\s+(?:\(([^)]*)\)|(\S+))/gm)].map(({ 1: block, 2: one, index }) => {
    const folders = (block ?? one ?? '').replace(/\/\/.*/g, '').match(/[^\s"]+/g) ?? [];
    const globs = folders.map((folder) => (folder.startsWith('./') ? folder : `**/${folder}`));
    return excluding({ key: 'ignore', at: { path, line: lineAt(text, index) } }, globsFrom(folderOf(path), globs));
  });
}

function read(tree: Tree, { cwd, args, paths, variables, systems }: RunnerCall): Selection {
  const tags = valuesOf(readArguments(args, ['-tags', '--tags']), '-tags', '--tags');
  const module = nearestFile(tree, cwd, ['go.mod']) ?? fileIn(cwd, 'go.mod');
  const origin = { key: 'the package list', at: { path: module } };
  const isDeep = args.some((word) => word.includes('...') || isUnknown(word)) || !args.includes('test');
  const folders = paths.length > 0 ? paths : [cwd];
  // A module of its own is no part of "./...", unless a workspace joins the two.
  const others = nearestFile(tree, cwd, ['go.work']) ? [] : tree.glob('**/go.mod');
  const nested = others.filter((path) => path !== module && isWithin(path, cwd));
  const rules = [
    including(
      origin,
      isDeep
        ? below(folders)
        : globsFrom(
            '',
            folders.map((one) => resolvePath(escapeGlob(one), '*.go') ?? ''),
          ),
    ),
    ...folders.map((folder) => excluding(origin, globsFrom(folder, ['**/{_*,.*,testdata}']))),
    ...ignoredIn(tree, module),
    ...nested.map((path) => excluding({ key: 'a module of its own', at: { path } }, below([folderOf(path)]))),
  ];
  const given = tags.flatMap((list) => list.split(/[, ]/));
  const areKnown = !variables.some((name) => /^GO(FLAGS|OS|ARCH)$/.test(name)) && !args.some(isUnknown);
  return {
    suites: [rules],
    filters: [],
    tags: areKnown ? systems.map((one) => [...given, ...SYSTEM_TAGS[one]]) : null,
  };
}

export const go: Runner = {
  files: ['**/*_test.go'],
  usualNames: ['**/*_test.go'],
  hasTests: /^func (Test(?!Main\b)|Fuzz)/m,
  read,
  leavesOut,
  decidesOn,
};
