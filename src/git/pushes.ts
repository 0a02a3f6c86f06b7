// What a push sends, and what it is judged against.
import { GuardError } from '../base/errors.ts';
import { checkedOutRef, defaultBranchTips } from './history.ts';
import { findCommit, type Repository } from './repository.ts';

export interface RefUpdate {
  /** Its name at the receiving end. */
  ref: string;
  /** What the user pushed: a ref or any expression. */
  source?: string;
  from: string;
  to: string;
}

export interface PushedRef extends RefUpdate {
  commit: string;
  /** Empty when the receiver has none of its history. */
  bases: string[];
}

/** What is known of the end that receives a push. */
export interface Receiver {
  isDefault(ref: string): boolean;
  /** The last tip that was seen of a ref whose present tip was never fetched. */
  lastSeen(ref: string): string | undefined;
  /** The tips of the history that has been judged for it, or "all" for every ref here. */
  settled: string[] | 'all';
}

const isZero = (id: string): boolean => /^0+$/.test(id);

function parseUpdates(input: string, updateOf: (words: string[]) => Partial<RefUpdate>): RefUpdate[] {
  return input
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => {
      const { ref, source, from = '', to = '' } = updateOf(line.split(' '));
      if (ref && [from, to].every((id) => /^[0-9a-f]{40,64}$/.test(id))) return { ref, source, from, to };
      throw new GuardError(`The hook's input is not git's list of refs: ${line.slice(0, 200)}`);
    });
}

/** Lines of "SOURCE NEW REF OLD". The source may hold spaces, as in `main@{1 day ago}`. */
export const parsePrePush = (input: string): RefUpdate[] =>
  parseUpdates(input, (words) => ({
    source: words.slice(0, -3).join(' '),
    to: words.at(-3),
    ref: words.at(-2),
    from: words.at(-1),
  }));

export const parsePreReceive = (input: string): RefUpdate[] =>
  parseUpdates(input, ([from, to, ref]) => ({ from, to, ref }));

const isUsualDefault = (ref: string): boolean => /^refs\/heads\/(main|master)$/.test(ref);

async function remoteAt({ git }: Repository, url: string): Promise<string | undefined> {
  const lines = await git.lines(['remote', '-v']);
  return lines.find((line) => line.includes(`\t${url} (`))?.split('\t')[0];
}

/** @param target A remote's name or a URL, as git gives it to pre-push. */
export async function remoteReceiver(repository: Repository, target: string): Promise<Receiver> {
  const { git } = repository;
  const remote = (/[/:]/.test(target) && (await remoteAt(repository, target))) || target;
  const lines = await git.lines(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', 'refs/remotes']);
  const tracked = new Map(lines.map((line) => line.split(' ')).map(([name, id, target]) => [name, { id, target }]));
  const trackingRef = (ref: string): string => ref.replace(/^refs\/heads\//, () => `refs/remotes/${remote}/`);
  const own = [...tracked].flatMap(([name = '', { id = '' }]) =>
    name.startsWith(`refs/remotes/${remote}/`) ? id : [],
  );
  const remoteHead = tracked.get(`refs/remotes/${remote}/HEAD`)?.target;
  return {
    isDefault: (ref) => (remoteHead ? trackingRef(ref) === remoteHead : isUsualDefault(ref)),
    lastSeen: (ref) => tracked.get(trackingRef(ref))?.id,
    // Another remote's other branches, such as a fork's, may hold anything.
    settled: [...own, ...(await defaultBranchTips(repository))],
  };
}

export async function localReceiver(repository: Repository): Promise<Receiver> {
  const head = repository.head && (await checkedOutRef(repository));
  return {
    isDefault: (ref) => (head ? ref === head : isUsualDefault(ref)),
    lastSeen: () => undefined,
    settled: 'all',
  };
}

/** Undefined for a deletion, a tag on something other than a commit, and a ref that sends nothing to judge. */
export async function resolvePush(
  repository: Repository,
  receiver: Receiver,
  update: RefUpdate,
): Promise<PushedRef | undefined> {
  if (isZero(update.to)) return undefined;
  const [commit, oldTip] = await Promise.all([
    findCommit(repository, update.to),
    isZero(update.from) ? undefined : findCommit(repository, update.from),
  ]);
  if (!commit) return undefined;
  if (receiver.isDefault(update.ref) && !isZero(update.from)) {
    const base = oldTip ?? receiver.lastSeen(update.ref);
    if (base) return { ...update, commit, bases: [base] };
  }
  const { git } = repository;
  const { settled } = receiver;
  const known = [...(settled === 'all' ? [] : settled), ...(oldTip ? [oldTip] : [])];
  const input = [commit, ...known.map((id) => `^${id}`), ''].join('\n');
  const others = settled === 'all' ? ['--not', '--all'] : [];
  const sent = await git.lines(['rev-list', '--boundary', '--stdin', ...others, '--'], { input });
  if (sent.length === 0) return undefined;
  const edge = sent.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  return {
    ...update,
    commit,
    bases: edge.length > 1 ? await git.lines(['merge-base', '--independent', ...edge]) : edge,
  };
}
