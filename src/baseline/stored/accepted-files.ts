// The files under .harness-guard/accepted/: one for each accepted loss, in the folder of its package.

import * as v from 'valibot';
import { isDay } from '../../base/day.ts';
import { groupBy } from '../../base/group-by.ts';
import { ACCEPTED_FOLDER } from '../../base/guard-paths.ts';
import { once } from '../../base/memoized.ts';
import { folderOf, foldersUpFrom, isWithin } from '../../base/paths.ts';
import { type Problem, validate } from '../../formats/validate.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { KNOWN } from '../../harness/project/known.ts';
import { LEVEL, scoreCheckId } from '../../judge/score/names.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type AcceptedLoss, keyOf, shiftsOf } from '../accepted.ts';
import { readBaseline } from '../baseline.ts';
import { digestOf } from './names.ts';
import { conflictIn, formatYaml, shiftEntries, textSchema } from './yaml.ts';

export interface Accepted {
  entries: AcceptedLoss[];
  /** A broken file gives no entry, and so excuses nothing. */
  problems: Problem[];
}

const NOT_A_DAY = 'must be a day of the calendar, written YYYY-MM-DD';

const schema = once(() =>
  v.strictObject({
    reason: textSchema,
    until: v.optional(v.pipe(v.string(NOT_A_DAY), v.check(isDay, NOT_A_DAY))),
    path: v.optional(v.string()),
    losses: v.pipe(v.array(v.strictObject(shiftEntries)), v.nonEmpty('must name a protection')),
    'held by': v.optional(v.array(v.string())),
  }),
);

function readFile(tree: Tree, file: string): AcceptedLoss[] | Problem {
  const content = tree.parseUtf8(file, String);
  if (content === undefined) return { path: file, message: tree.whyUnreadable(file) };
  const checked = validate(schema(), file, parseYaml(content));
  if ('problem' in checked) return conflictIn(file, content) ?? checked.problem;
  const { losses, 'held by': heldBy, ...decision } = checked.value;
  return losses.map((loss) => ({ ...loss, ...decision, ...(heldBy && { heldBy }), file }));
}

export const readAccepted = derived('accepted', (tree): Accepted => {
  const baseline = readBaseline(tree);
  const inBaseline = (baseline.state === 'recorded' && baseline.accepted) || [];
  const files = tree.under(ACCEPTED_FOLDER).filter((file) => /\.ya?ml$/.test(file));
  const read = files.map((file) => readFile(tree, file));
  return {
    entries: [...inBaseline, ...read.flatMap((one) => (Array.isArray(one) ? one : []))],
    problems: read.flatMap((one) => (Array.isArray(one) ? [] : one)),
  };
});

/** A package's team reviews the files in its folder, so those speak for that package alone. */
export const appliesTo = ({ file = '' }: AcceptedLoss, path: string): boolean =>
  isWithin(path, folderOf(file.slice(ACCEPTED_FOLDER.length + 1)));

/** The folders that hold a manifest. One inside an agent's or a tool's hidden folder is no package. */
export const packagesIn = (tree: Tree): string[] =>
  tree
    .glob(Object.values(KNOWN.ecosystems).flatMap(({ manifests }) => manifests.map((name) => `**/${name}`)))
    .map(folderOf)
    .filter((folder) => !/(^|\/)\./.test(folder));

export const packageOf = (path: string | undefined, packages: readonly string[]): string =>
  foldersUpFrom(folderOf(path ?? '')).find((folder) => packages.includes(folder)) ?? '';

/** The name comes from the content, so two branches write the same file only for the same decision. */
function fileFor(entries: readonly AcceptedLoss[], folder: string, taken: ReadonlySet<string | undefined>): string {
  const names = shiftsOf(entries).map(({ protection }) => protection);
  const subject = names.find((name) => name !== LEVEL && !name.startsWith(scoreCheckId(''))) ?? names[0];
  const words = subject?.toLowerCase().match(/[a-z0-9]{1,20}/g) ?? [];
  const name = [...words.slice(0, 6), digestOf(entries.map(keyOf).sort().join())].join('-');
  const stem = [ACCEPTED_FOLDER, folder, name].filter(Boolean).join('/');
  let file = `${stem}.yml`;
  for (let count = 2; taken.has(file); count += 1) file = `${stem}-${count}.yml`;
  return file;
}

/** Gives a file to each entry that has none. Those with the same decision about the same path share one. */
export function withFiles(
  entries: readonly AcceptedLoss[],
  stored: readonly AcceptedLoss[],
  packages: readonly string[],
): AcceptedLoss[] {
  const taken = new Set([...entries, ...stored].map(({ file }) => file));
  const groups = groupBy(entries, ({ file, path, reason, until, heldBy }) =>
    JSON.stringify(file ?? [path, reason, until, heldBy]),
  );
  return [...groups.values()].flatMap((group) => {
    const file = group[0].file ?? fileFor(group, packageOf(group[0].path, packages), taken);
    taken.add(file);
    return group.map((entry) => ({ ...entry, file }));
  });
}

/** The text of each file. */
export function formatAccepted(entries: readonly AcceptedLoss[]): Map<string, string> {
  const files = groupBy(entries, ({ file = '' }) => file);
  files.delete('');
  return new Map(
    [...files].map(([file, group]) => {
      const [{ reason, until, path, heldBy }] = group;
      const heading = heldBy
        ? 'A person found that this is no loss. The protection stays in the baseline, held by what took over.'
        : 'A loss that a person accepted. "harness-guard baseline update" removes this file once all of it is back.';
      return [file, formatYaml([heading], { reason, until, path, losses: shiftsOf(group), 'held by': heldBy })];
    }),
  );
}
