import type { Redirection as RedirectionNode } from 'unbash';
import type { Redirection } from '../invocation.ts';
import { folderIn, pathFrom } from './builtins.ts';
import type { Expander } from './expand.ts';
import { write } from './programs.ts';
import type { Scope } from './scope.ts';
import type { State } from './state.ts';
import { guess, joined, known, unknown, type Value } from './value.ts';

const takesOutput = ({ operator, descriptor = 1, target }: Redirection): boolean =>
  descriptor === 1 && operator.includes('>') && operator !== '<>' && target !== '/dev/stdout';

/** Runs `body` with the input and the output that the redirections give it. */
export function redirected(
  nodes: readonly RedirectionNode[],
  expander: Expander,
  scope: Scope,
  body: (scope: Scope) => State,
): State {
  if (nodes.length === 0) return body(scope);
  const own: Redirection[] = [];
  let { stdin } = scope;
  for (const node of nodes) {
    if (node.type === 'HereDoc') {
      stdin = expander.text({ parts: node.body.parts, value: node.body.text });
      if (node.operator === '<<-') stdin = { ...stdin, text: stdin.text.replace(/^\t+/gm, '') };
      continue;
    }
    const target = node.target ? expander.text(node.target) : known('');
    const descriptor = node.descriptor?.type === 'FileDescriptor' ? { descriptor: node.descriptor.value } : {};
    if (node.type === 'HereString') stdin = { ...target, text: `${target.text}\n` };
    else own.push({ operator: node.operator, ...descriptor, target: target.text });
    if (node.operator === '<') {
      const { follow, source } = scope.analysis.options;
      const text =
        follow &&
        (target.cases?.map((one) => one.text).join('') ?? source?.(pathFrom(folderIn(expander.state), target.text)));
      stdin = scope.analysis.files.get(target.text) ?? (text ? guess(text, target.faults) : unknown(target.faults));
    }
  }

  const file = own.findLast(takesOutput);
  const output: Value[] = file ? [] : scope.output;
  const state = body({ ...scope, stdin, output, redirections: [...scope.redirections, ...own] });
  if (file && file.operator !== '>&') write(file.target, joined(output), expander.state, scope);
  // Bash opens a connection for these paths, and scripts probe a port by whether that fails.
  const connects = own.some(({ target }) => /^\/dev\/(tcp|udp)\//.test(target));
  return connects ? { ...state, status: unknown(state.status.faults) } : state;
}
