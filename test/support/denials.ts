import { findingsAfter } from './findings.ts';
import { harnessOf } from './memory.ts';

/** The findings about agent hooks and permissions. */
export const denialFindings = async (files, edits) =>
  (await findingsAfter(files, edits)).filter(({ rule }) => /^(agent-hooks|permissions)\//.test(rule));

export const namesRecorded = async (area, files) => area.recorded(await harnessOf(files)).map(({ name }) => name);
