// A hook's check that runs only for those who set a variable.
import type { Command } from '../../shell/command.ts';
import { invocationsOf } from '../../shell/invocations.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { unlessSet } from '../check-run.ts';

/** What the system, git or a hook manager sets. */
const AMBIENT = /^(HOME|PATH|PWD|SHELL|USER|TERM|OS|OSTYPE|BASH\w*|(GIT|PRE_COMMIT|LEFTHOOK|HUSKY)_\w+)$/;

export function mutedIfOptIn(tree: Tree, command: Command): Command {
  const { condition, muted, at, via } = command;
  const name = /\$\{?([A-Z]\w*)/.exec(condition ?? '')?.[1];
  if (!name || muted || AMBIENT.test(name)) return command;
  const texts = [at, ...via.map((call) => call.at)].map(({ path }) => tree.text(path) ?? '');
  // An assignment, or a file that is sourced, may give it a value.
  const mayBeSet = new RegExp(
    `^[^#\\n]*(\\b${name}:?=|\\b(read|for) .*\\b${name}\\b|\\bsource )|^\\s*\\. (?!.*husky)`,
    'm',
  );
  if (texts.some((text) => mayBeSet.test(text))) return command;
  const { invocations, parsed } = invocationsOf(`if ${condition}; then reached; fi`, { env: { [name]: '' } });
  const last = invocations.at(-1);
  const isSkipped = parsed && (last?.unused || last?.swallowed?.neverRuns);
  return isSkipped ? { ...command, muted: unlessSet({ at }) } : command;
}
