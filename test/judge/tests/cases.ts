// A case is a name, the expected harm as "RULE PATH[:LINE]", the files to add to a project, and the edits.
import { expect, test } from 'vitest';
import { placeOf } from '../../../src/base/text.ts';
import { outcomesAfter } from '../../support/findings.ts';

/** An edit is new content, null, or [from, to] within the old content. */
const applied = (files, edits) =>
  Object.fromEntries(
    Object.entries(edits).map(([path, edit]) => {
      if (!Array.isArray(edit)) return [path, edit];
      const text = files[path].replace(edit[0], () => edit[1]);
      expect(text, `the edit changes nothing in ${path}`).not.toBe(files[path]);
      return [path, text];
    }),
  );

export function cases(project, rows, area = 'tests') {
  test.each(rows)('%s', async (_name, expected, more, edits) => {
    const files = { ...project, ...more };
    const outcomes = (await outcomesAfter(files, applied(files, edits))).filter((one) => one.area === area);
    const harms = outcomes.flatMap(({ outcome: { cause } }) =>
      cause ? `${cause.rule.split('/')[1]} ${/:\d/.test(expected) ? placeOf(cause.at) : cause.at.path}` : [],
    );
    expect([...new Set(harms)].join('; ')).toBe(expected);
  });
}
