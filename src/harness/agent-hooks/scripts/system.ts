// The builtins that reach outside a script: output, files, modules and processes.
import { ALWAYS, isAlways } from './conditions.ts';
import { locateJavaScript, locatePython } from './files.ts';
import type { Host } from './host.ts';
import { type Builtin, processResult } from './library.ts';
import { lowerShell } from './lower-shell.ts';
import { STATUS } from './lower-shell-words.ts';
import { run, runText } from './processes.ts';
import { Scope } from './scope.ts';
import { ARGUMENTS, EXPORTS } from './steps.ts';
import {
  codeOf,
  concatenated,
  elementsOf,
  HOLE,
  itemsOf,
  listed,
  literal,
  memberOf,
  merged,
  statusOf,
  tested,
  textsOf,
  UNKNOWN,
  under,
  type Value,
} from './values.ts';
import type { BuiltinCall, Walk } from './walk.ts';

const STDOUT =
  /^(console\.(log|info)|print|json\.dump|(Bun|((process|sys|Deno)\.)?stdout(\.buffer)?)\.write|(fs\.)?write(File)?Sync)$/;

const itemsIn = (value: Value): Value[] => [...(value[0]?.fields?.values() ?? [])];

function print(host: Host, walk: Walk, { name, args }: BuiltinCall): Value {
  const isElsewhere =
    name === 'print' ? args.at(-1)?.[0]?.fields?.has('file') : /Sync$/.test(name) && args[0]?.[0]?.text !== '1';
  if (/^(console\.|print$)|stderr/.test(name) && (isElsewhere || !STDOUT.test(name))) host.remark(walk);
  if (!STDOUT.test(name) || isElsewhere) {
    walk.findings.complains = true;
    return UNKNOWN;
  }
  walk.findings.answersIn(args, walk.path);
  return host.print(walk, args);
}

/** A command line, a list of words, or a program and such a list. */
function spawn(host: Host, walk: Walk, { name, args: [first = [], second = []], at }: BuiltinCall): Value {
  const words = first[0]?.fields
    ? itemsIn(first)
    : second[0]?.keys?.length === 0
      ? [first, ...itemsIn(second)]
      : undefined;
  const line = textsOf(first)[0] ?? HOLE;
  const { value: status } = host.capture(() =>
    words ? run(host, walk, words, at) : runText(host, walk, lowerShell, line, at),
  );
  return /\b(call|system)$/.test(name) ? codeOf(status) : processResult(status);
}

function capture(host: Host, walk: Walk, body: Value): Value {
  const { path } = walk;
  const { output, value } = host.capture(() => walk.inProcess(() => walk.invoke(body, [])));
  walk.assign({ name: STATUS }, value);
  return output.some(({ when }) => when === path || isAlways(when))
    ? output
    : merged(output, output.length > 0 ? literal('') : UNKNOWN);
}

/** jq builds answers, tests the input, or reads a list from a file. */
function jq(host: Host, walk: Walk, [input = [], ...args]: Value[]): Value {
  walk.findings.answersIn(args, walk.path);
  const filter = args.flat().findLast(({ text }) => /^\s*[.{[(]|^if\b/.test(text ?? '') && !text?.endsWith('.json'));
  if (/\b(if|select)\b/.test(args.flatMap(textsOf).join(' '))) walk.findings.forks += 1;
  const data = textsOf(args.at(-1) ?? []).some((text) => text.endsWith('.json'))
    ? host.read(walk, args.at(-1) ?? [])
    : input;
  const path = /^[\s.\w[\]?|]+/.exec(filter?.text ?? '')?.[0].match(/\w+|\[\]/g) ?? [];
  const selected = path.reduce((value, key) => (key === '[]' ? elementsOf(value) : memberOf(value, key)), data);
  const tests = [...(filter?.text ?? '').matchAll(/\b(?:test|contains|startswith|endswith)\("((?:[^"\\]|\\.)*)"/g)];
  const patterns = tests.flatMap(([, source = '']) => literal(source.replaceAll('\\\\', '\\'), filter?.at));
  const result = patterns.length > 0 ? tested(walk.findings.match(patterns, 'regex')) : UNKNOWN;
  host.print(walk, [patterns.length > 0 ? result : selected]);
  return result;
}

/** `${entry%%|*}` and `${entry#*|}`, which take a table's row apart. */
function trim([value = [], operator = [], operand = []]: Value[]): Value {
  const [side, separator] = [operator[0]?.text ?? '', (operand[0]?.text ?? '').replace(/^\*|\*$/, '')];
  return value.map((one) => {
    const at = (side === '%%' || side === '#' ? one.text?.indexOf(separator) : one.text?.lastIndexOf(separator)) ?? -1;
    if (at === -1) return one;
    return { ...one, text: side.startsWith('%') ? one.text?.slice(0, at) : one.text?.slice(at + separator.length) };
  });
}

const linesOf = (values: Value[]): Value =>
  itemsOf(merged(...values)).flatMap((one) =>
    one.text?.includes('\n')
      ? one.text
          .split('\n')
          .map((text, index) => ({ ...one, text, at: one.at && { ...one.at, line: (one.at.line ?? 0) + index } }))
      : [one],
  );

function source(host: Host, walk: Walk, reference: Value): Value {
  const paths = host.find(walk, reference);
  const walkOne = (path: string): Value =>
    host.walkFile(walk, path, new Scope(host.tree.realPath(path), walk.scope), lowerShell) ?? UNKNOWN;
  if (paths.length > 0) return merged(...paths.map((path) => walk.inFunction(() => walkOne(path))));
  return textsOf(reference).every((text) => text.endsWith(HOLE) || text.includes('*')) ? blind(walk) : UNKNOWN;
}

function blind(walk: Walk): Value {
  walk.blind = true;
  return UNKNOWN;
}

function importPython(host: Host, walk: Walk, module: string): Value | undefined {
  const path = locatePython(host.tree, module, walk.scope.file);
  if (path !== undefined) return host.import(walk, path);
  if (walk.isUnguarded) host.outsideModules.add(module);
  return undefined;
}

export const systemBuiltins = (host: Host): Record<string, Builtin> => ({
  'log info print dump write writeSync writeFileSync error warn debug warning': (walk, call) => print(host, walk, call),
  'readFileSync readFile readTextFile readTextFileSync open file': (walk, { receiver = [], args }) =>
    host.read(walk, merged(args[0] ?? [], receiver)),
  read_text: (walk, { receiver = [] }) => host.read(walk, receiver),
  exec: (walk, call) =>
    call.receiver?.some(({ isRegex }) => isRegex)
      ? tested(walk.findings.match(call.receiver, 'regex'))
      : spawn(host, walk, call),
  'execSync execFile execFileSync spawn spawnSync execa execaSync': (walk, call) => spawn(host, walk, call),
  'run call check_call check_output Popen system': (walk, call) =>
    /^((subprocess|sp|os)\.)?\w+$/.test(call.name) ? spawn(host, walk, call) : undefined,
  require: (walk, { args }) => {
    const reference = textsOf(args[0] ?? []).find((text) => /^[.\0]/.test(text));
    const path = reference && locateJavaScript(host.tree, reference, walk.scope.file);
    if (path) return host.import(walk, path);
    if (reference && !reference.includes(HOLE) && walk.isUnguarded) host.outsideModules.add(reference);
    return textsOf(args[0] ?? []).every((text) => text.includes(HOLE)) ? blind(walk) : UNKNOWN;
  },
  '%blind eval import_module __import__ run_path run_module spec_from_file_location': blind,
  '%default': (_walk, { args: [module = []] }) => module[0]?.fields?.get(EXPORTS) ?? module,
  '%import': (walk, { args }) => importPython(host, walk, args[0]?.[0]?.text ?? '') ?? UNKNOWN,
  '%importFrom': (walk, { args }) => {
    const [from = '', name = ''] = textsOf(args.flat());
    const module = importPython(host, walk, from);
    return (
      module?.[0]?.fields?.get(name) ?? importPython(host, walk, `${from.replace(/[^.]$/, '$&.')}${name}`) ?? UNKNOWN
    );
  },
  '%importAll': (walk, { args }) => {
    for (const [name, value] of args[0]?.[0]?.fields ?? []) if (name !== '__name__') walk.assign({ name }, value);
    return UNKNOWN;
  },

  '%run': (walk, { args, at }) => run(host, walk, args, at),
  '%source': (walk, { args }) => source(host, walk, args[0] ?? []),
  '%read': (walk, { args }) => merged(...args.map((file) => host.read(walk, file))),
  '%echo': (walk, { args }) => {
    walk.findings.answersIn(args, walk.path);
    return host.print(walk, [
      args.length > 1 ? concatenated(args.flatMap((arg) => [arg, literal(' ')])) : (args[0] ?? literal('')),
    ]);
  },
  '%pass': (walk, { args }) => host.print(walk, args) && UNKNOWN,
  '%jq': (walk, { args }) => jq(host, walk, args),
  '%capture': (walk, { args }) => capture(host, walk, args[0] ?? []),
  '%subshell': (walk, { args }) => walk.inProcess(() => walk.invoke(args[0] ?? [], [])),
  '%silently': (walk, { args }) => {
    const { length } = walk.findings.answers;
    const { value } = host.capture(() => walk.invoke(args[0] ?? [], []));
    walk.findings.answers.length = length;
    return value;
  },
  '%quietly': (walk, { args }) => {
    const { complains } = walk.findings;
    const value = walk.invoke(args[0] ?? [], []);
    walk.findings.complains = complains;
    return value;
  },
  '%remark': (walk) => {
    walk.findings.complains = true;
    host.remark(walk);
    return UNKNOWN;
  },
  '%alwaysSucceed': (walk) => walk.alwaysSucceed(),
  '%errexit': (walk, { args: [status = []] }) => {
    walk.endWith(status.filter(({ code, program }) => code === 2 || program));
    return status;
  },
  '%exitStatus': (_walk, { args }) => statusOf(args[0] ?? []),
  '%code': (_walk, { args }) => codeOf(args[0] ?? []),
  '%given': (_walk, { args }) =>
    merged(...itemsIn(args[0] ?? []).slice(1), itemsIn(args[0] ?? []).length > 1 ? [] : UNKNOWN),
  '%shift': (walk) => {
    walk.assign({ name: ARGUMENTS }, listed(itemsIn(walk.lookUp(ARGUMENTS) ?? []).slice(1)));
    return literal('true');
  },
  '%keys': (_walk, { args: [array = []] }) => (array.some(({ keys }) => keys?.length) ? itemsOf(array) : UNKNOWN),
  '%elements': (_walk, { args }) => elementsOf(args[0] ?? []),
  '%lines': (_walk, { args }) => linesOf(args),
  // A text of several lines is only ever split with IFS set to a newline.
  '%words': (_walk, { args: [value = []] }) =>
    value.some(({ text }) => text?.includes('\n'))
      ? linesOf([value])
      : value.flatMap((one) => one.text?.split(' ').map((text) => ({ ...one, text })) ?? [one]),
  '%trim': (_walk, { args }) => trim(args),
  '%field': (_walk, { args: [lines = [], separator = [], index = []] }) =>
    lines.flatMap((one) =>
      one.text
        ? under(one.when, [
            { when: ALWAYS, at: one.at, text: one.text.split(separator[0]?.text || /\s+/)[Number(index[0]?.text)] },
          ])
        : [one],
    ),
});
