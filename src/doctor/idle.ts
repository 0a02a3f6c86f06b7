// What is in the harness and never worked. A ratchet cannot see it, since nothing got worse.
import { shellWord } from '../base/text.ts';
import type { Harness } from '../harness/harness.ts';
import { type Problem, warning } from './problem.ts';

function hooksWithoutRunBit({ gitHooks }: Harness): Problem[] {
  const paths = gitHooks.runs.flatMap(({ command: { muted } }) => (muted?.why === 'no-run-bit' ? muted.at.path : []));
  return [...new Set(paths)].map((path) =>
    warning(
      'hook/no-run-bit',
      'Git skips this hook, which has no run bit.',
      `chmod +x ${shellWord(path)} && git add --chmod=+x ${shellWord(path)}`,
      { path },
    ),
  );
}

const contextPastLimit = ({ context }: Harness): Problem[] =>
  context.readers.flatMap(({ agent, limit }) =>
    (limit?.exceededBy ?? []).map(({ path, bytes }) =>
      warning(
        'context/too-long',
        `${agent} stops reading after ${limit?.bytes} bytes of context, and this file ends at byte ${bytes}.`,
        `Move details into files that it links, or raise "${limit?.key}".`,
        { path },
      ),
    ),
  );

export const idleProblems = (harness: Harness): Problem[] => [
  ...hooksWithoutRunBit(harness),
  ...contextPastLimit(harness),
];
