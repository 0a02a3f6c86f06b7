// pre-commit and lint-staged split a command into words and start it themselves.
import type { Command, Script } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { neverRuns } from '../check-run.ts';
import { traceStep } from '../runs/trace-step.ts';

const QUOTED_OR_OPERATOR = /"(?:\\.|[^"\\])*"|'[^']*'|\\.|(&&|\|\|?|;|\n(?=\s*\S))/gs;

/** What a shell would run for the text. Only the first command starts, with the others among its arguments. */
export function traceWithoutShell(tree: Tree, script: Script): Command[] {
  const text = script.text.trim().replace(QUOTED_OR_OPERATOR, (match) => (match === '\n' ? ' ' : match));
  const commands = traceStep(tree, { ...script, text, errexit: true });
  const operator = [...text.matchAll(QUOTED_OR_OPERATOR)].find(([, found]) => found);
  if (!operator) return commands;
  const first = traceStep(tree, { ...script, text: text.slice(0, operator.index) }).map(({ argv }) => argv.join(' '));
  const muted = neverRuns(script.at, 'no-shell', operator[0]);
  return commands.map((one) => (first.includes(one.argv.join(' ')) || one.muted ? one : { ...one, muted }));
}
