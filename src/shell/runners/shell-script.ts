// The repository's own shell scripts.
import type { Tree } from '../../snapshot/tree.ts';
import { isSmokeTest, ownProgram } from '../classify.ts';
import type { Command } from '../command.ts';
import { absolute, leaf, pathIn, type Runner, through } from '../site.ts';
import { toolOf } from '../tools.ts';
import { programOf } from '../words.ts';
import { isShell, shebangOf, shellCallOf, shellFlagsIn } from '../wrappers.ts';

/** Of the scripts that a loop such as `for t in tests/*.sh` runs. */
const MAX_MATCHES = 100;

/** By its #! line, or else by its extension. With neither, a shell runs it as a script of its own. */
function isShellScript(tree: Tree, path: string): boolean {
  if (/\.(?!(ba|z|k)?sh$)\w+$/.test(path.slice(path.lastIndexOf('/') + 2))) return false;
  const text = path.endsWith('sh') ? tree.text(path) : tree.textIfAny(path);
  const [interpreter] = shebangOf(text ?? '');
  return text !== undefined && (interpreter ? isShell(programOf(interpreter)) : !text.includes('\0'));
}

/** The call stands for the script's own logic and its unknown commands, unless a check inside is of its kind. */
function judged(call: Command, inside: Command[]): Command {
  if (isSmokeTest(call)) return { ...call, role: 'unknown' };
  const isOfItsKind = ({ role, kinds }: Command): boolean =>
    role === 'check' && kinds.some((kind) => call.kinds.includes(kind));
  const own = inside.filter(({ role, test }) => role === 'unknown' || test !== undefined);
  if (own.length === 0 || inside.some(isOfItsKind)) return { ...call, role: 'inert', kinds: [], entered: true };
  const muted = own.every((command) => command.muted) ? own.at(-1)?.muted : undefined;
  return { ...call, entered: true, ...(muted && { muted }) };
}

export const shellScript: Runner = (site, tracer) => {
  const { tree } = tracer;
  const shell = shellCallOf(site.argv);
  const [first = '', ...rest] = site.argv;
  if (/^(source|\.)$/.test(first)) {
    const file = pathIn(site.cwd, rest[0] ?? '');
    return [leaf(site, 'source', 'inert', file ? { file, ...(!tree.has(file) && { missing: true }) } : {})];
  }
  const word = shell ? shell.file : first.includes('/') ? first : undefined;
  const file = word === undefined ? undefined : pathIn(site.cwd, word);
  if (shell?.options.includes('-n')) return [leaf(site, 'bash -n', 'check', { kinds: ['lint'] })];
  if (file?.includes('*')) {
    const matches = tree.glob(file).slice(0, MAX_MATCHES);
    return matches.flatMap((path) =>
      tracer.instead(
        site,
        site.argv.map((each) => (each === word ? absolute(path) : each)),
      ),
    );
  }
  if (shell && !file)
    return word ? tracer.instead(site, [word, ...shell.args]) : [leaf(site, programOf(first), 'inert')];
  if (!file || toolOf([file])?.launcher)
    return shell && file ? tracer.instead(site, [programOf(file), ...shell.args]) : undefined;
  if (!shell && !isShellScript(tree, file)) return undefined;

  const args = shell?.args ?? rest;
  const call = ownProgram(site, file, args, !shell, tracer);
  if (!tree.has(file) || tracer.shallow) return [call];
  const at = { path: tree.realPath(file), line: 1 };
  const flags = shellFlagsIn(shell?.options.join(' ') ?? '');
  const script = { at, cwd: site.cwd, env: site.env, args, obeysShebang: !shell, ...flags };
  const inside = tracer.enter(`${file} ${args}`, at, () => tracer.file(script));
  return [judged(call, inside), ...through({ ...site, file }, inside)];
};
