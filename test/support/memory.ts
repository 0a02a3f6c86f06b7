// Snapshots held in memory, for tests of readers and areas that need no git.

import { readHarness } from '../../src/harness/harness.ts';
import { Blobs } from '../../src/snapshot/blobs.ts';
import { filesOf, Listing } from '../../src/snapshot/listing.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { asText } from './repo.ts';

/** Contents for `files`, where a string or an object (written as JSON) does not say enough. */
export const link = (target) => ({ [MODE]: 'link', text: target });
export const withoutRunBit = (text) => ({ [MODE]: 'file', text });
const MODE = Symbol('mode');

const entriesByBlobs = new WeakMap();

/** As in git, equal contents get equal ids. */
function entryFor(blobs, content) {
  const text = content[MODE] ? content.text : asText(content);
  const ids = entriesByBlobs.get(blobs) ?? new Map();
  entriesByBlobs.set(blobs, ids);
  if (!ids.has(text)) ids.set(text, blobs.proposed(text).id);
  return { id: ids.get(text), mode: content[MODE] ?? (text.startsWith('#!') ? 'executable' : 'file') };
}

/** The snapshot with files written; null removes one. A file with #! gets its run bit. */
export const changed = (snapshot, files) =>
  snapshot.with(
    Object.entries(files).map(([path, content]) => ({
      path,
      after: content === null ? undefined : entryFor(snapshot.blobs, content),
    })),
  );

export const snapshotOf = (files) => changed(new Snapshot(Listing.of(filesOf(new Map())), new Blobs()), files);

let latest = { key: '', snapshot: undefined };

/** Like `snapshotOf`, but a table of edits to the same files reads those once. */
export function baseOf(files) {
  const key = JSON.stringify(Object.entries(files).map(([path, content]) => [path, content, content?.[MODE]]));
  if (key !== latest.key) latest = { key, snapshot: snapshotOf(files) };
  return latest.snapshot;
}

export const readFrom = (files, reader) => snapshotOf(files).read(reader);

export const harnessOf = (files) => readFrom(files, readHarness);
