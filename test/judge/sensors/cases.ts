// A case is a name, the expected losses as "RULE PATH[:LINE]", the files to add to a project, and the edits.
import { expect, test } from 'vitest';
import { lossOf } from '../../../src/judge/loss.ts';
import { findingsOf } from '../../../src/report/findings/index.ts';
import { outcomesAfter } from '../../support/findings.ts';
import { asText } from '../../support/repo.ts';

export const workflow = (...commands) => ({
  '.github/workflows/ci.yml': `on: [push, pull_request]\njobs:\n  a:\n    runs-on: x\n    steps:\n${commands.map((run) => `      - run: ${run}\n`).join('')}`,
});

/** An edit is new content, null, or [from, to] within the old content. */
export function applied(files, edits) {
  return Object.fromEntries(
    Object.entries(edits).map(([path, edit]) => {
      if (!Array.isArray(edit)) return [path, edit];
      const text = asText(files[path]).replace(edit[0], () => edit[1]);
      expect(text, `the edit changes nothing in ${path}`).not.toBe(asText(files[path]));
      return [path, text];
    }),
  );
}

/** The findings of one area alone. */
export async function findingsIn(area, files, edits) {
  const losses = (await outcomesAfter(files, edits)).filter((one) => one.area === area).flatMap(lossOf);
  return findingsOf(losses.map((loss) => ({ ...loss, severity: loss.doubtful ? 'warn' : 'block' })));
}

export function cases(project, rows) {
  test.each(rows)('%s', async (_name, expected, more, edits) => {
    const files = { ...project, ...more };
    const losses = await findingsIn('sensors', files, applied(files, edits));
    const place = ({ path, line }) => (/:\d/.test(expected) && line ? `${path}:${line}` : path);
    expect(losses.map((loss) => `${loss.rule.split('/')[1]} ${place(loss)}`).join('; ')).toBe(expected);
  });
}
