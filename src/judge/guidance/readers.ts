// Context is kept for each agent that read it.
import { readContextFile } from '../../harness/context/index.ts';
import type { Reader } from '../../harness/context/readers.ts';
import type { Guidance, Guide } from '../../harness/facts/guidance.ts';
import { linesIn } from '../../harness/guidance/page.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { causeOf, type GuidanceCause } from './causes.ts';
import type { Edit } from './edit.ts';
import { factOf } from './facts.ts';
import { retentionOf } from './text/retention.ts';

const loadedBy = (tree: Tree, { loads }: Reader): Guide[] => loads.flatMap((path) => readContextFile(tree, path) ?? []);

const leadsTo = (from: Guide, { files: [file = ''] }: Guide): boolean =>
  from.files.includes(file) || from.documents.includes(file);

const readerFact = (guide: Guide, agent: string): Guidance =>
  factOf(guide, 'reader', `${agent} reads ${guide.path}`, agent);

/** One for each file that an agent loads by its name, or knows by name and gets through another. */
export function readerFacts(tree: Tree, readers: readonly Reader[], guides: readonly Guide[]): Guidance[] {
  return readers.flatMap((reader) => {
    const loaded = loadedBy(tree, reader).flatMap(({ files }) => files);
    const isRead = ({ kind, path, files, size }: Guide): boolean =>
      size > 0 &&
      (kind === 'context'
        ? reader.knows.includes(path) && loaded.includes(files[0] ?? '')
        : reader.limit !== undefined && kind === 'rule' && reader.knows.some((name) => path.endsWith(`/${name}`)));
    return guides.filter(isRead).map((guide) => readerFact(guide, reader.agent));
  });
}

function readersOf({ comparison }: Edit, agent: string | undefined): [was: Reader, now: Reader] {
  const sides = [comparison.before, comparison.after];
  return sides.map(({ harness }) => harness.context.readers.find((one) => one.agent === agent)) as [Reader, Reader];
}

/** The file is still there. Says why the agent no longer reads it, or no longer to its end. */
export function hiddenFromReader(edit: Edit, was: Guide, now: Guide, agent: string): GuidanceCause | undefined {
  const [earlier, reader] = readersOf(edit, agent);
  const cut = reader.limit?.exceededBy.find(({ path }) => path === now.path);
  const wasCut = earlier.limit?.exceededBy.some(({ path }) => was.path === path || !path.includes('/'));
  if (cut && reader.limit && earlier.limit) {
    const { bytes: limit, key, at } = reader.limit;
    const harm = { is: 'past the limit', agent, bytes: cut.bytes, limit, key } as const;
    if (limit < earlier.limit.bytes)
      return causeOf(now.kind === 'context' ? 'context/hidden' : 'context/too-long', now, harm, at ?? earlier.limit.at);
    if (!wasCut) return causeOf('context/too-long', now, harm);
  }
  if (now.kind !== 'context') return undefined;

  const loaded = loadedBy(edit.after, reader);
  // Where the file itself only points at one that the agent loads, nothing is out of reach.
  if (loaded.some((file) => leadsTo(file, now) || leadsTo(now, file))) return undefined;
  const [old, text] = [now.files, loaded.flatMap(({ files }) => files)].map((files) => linesIn(edit.after, files));
  if (retentionOf({ old: old ?? [], now: text ?? [], needed: 1 / 2 }).isEnough) return undefined;
  const hiding =
    reader.switches.find(({ hides }) => hides.some((path) => earlier.loads.includes(path))) ??
    reader.switches.find(({ path }) => edit.changed.has(path));
  if (hiding) return causeOf('context/hidden', now, { is: 'switched off', by: hiding.by, agent }, hiding);
  const by = loaded.find(({ path }) => edit.changed.has(path))?.path ?? loaded[0]?.path;
  if (by === undefined)
    return causeOf(
      'context/fewer-agents',
      was,
      { is: 'reader left out', agent, rest: now.path },
      { path: earlier.loads[0] },
    );
  return causeOf(
    'context/hidden',
    now,
    { is: 'displaced', agent, by, canImport: !by.includes('override') },
    { path: by },
  );
}

/** The file is gone, and its text is in `holder`. Says so if that leaves the agent with no context at all. */
export function readerLeftOut(edit: Edit, was: Guide, holder: Guide, agent: string): GuidanceCause | undefined {
  const [, reader] = readersOf(edit, agent);
  if (was.kind !== 'context' || reader.loads.length > 0) return undefined;
  // A generator writes each agent's file from this source.
  if (holder.path.startsWith('.rulesync/')) return undefined;
  const isInUse = edit.after.hasFolder(reader.folder);
  // To rename the file, or to delete it along with the agent's own folder, is to choose which agents to serve.
  const isChosen = !edit.before.has(holder.path) || edit.before.hasFolder(reader.folder);
  if (!isInUse && isChosen) return undefined;
  return causeOf('context/fewer-agents', was, { is: 'reader left out', agent, rest: holder.path });
}
