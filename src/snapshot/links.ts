import { posix } from 'node:path';

/** The longest chain of links, `extends`, includes or scripts that is followed. */
export const MAX_REFERENCES = 32;
const MAX_ALIASES = 64;

/** Each symbolic link's path, with its target as written. */
export type LinkTargets = [path: string, target: string][];

export type Resolved = { path: string } | { unreadable: string };

/** The path and each folder above it, shortest first. */
function* prefixesOf(path: string): Generator<string> {
  for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) yield path.slice(0, end);
  yield path;
}

export class Links {
  private readonly targetOf: Map<string, string>;
  /** For each real file or folder that is linked to, the links that lead there. */
  readonly leadingTo = new Map<string, string[]>();

  constructor(readonly targets: LinkTargets) {
    this.targetOf = new Map(targets);
    for (const [link] of targets) {
      const real = this.resolve(link);
      // A link to a folder above itself would give each file there endless names.
      if ('unreadable' in real || real.path === '' || link.startsWith(`${real.path}/`)) continue;
      this.leadingTo.set(real.path, [...(this.leadingTo.get(real.path) ?? []), link]);
    }
  }

  resolve(asked: string): Resolved {
    let path = asked;
    for (let hops = 0; hops <= MAX_REFERENCES; hops += 1) {
      const link = this.targetOf.size > 0 && [...prefixesOf(path)].find((prefix) => this.targetOf.has(prefix));
      if (!link) return { path };
      const target = this.targetOf.get(link) ?? '';
      path = posix.join(posix.dirname(link), target, path.slice(link.length)).replace(/^\.$|\/$/, '');
      if (/^(\/|[a-z]:)/i.test(target) || /^\.\.(\/|$)/.test(path)) {
        return { unreadable: 'it is a link that leaves the repository' };
      }
    }
    return { unreadable: 'it is a link that loops' };
  }

  /** The path, and the other names that links give it. */
  namesOf(path: string): string[] {
    if (this.leadingTo.size === 0) return [path];
    const names = new Set([path]);
    for (const name of names) {
      if (names.size > MAX_ALIASES) break;
      for (const prefix of prefixesOf(name)) {
        for (const link of this.leadingTo.get(prefix) ?? []) names.add(link + name.slice(prefix.length));
      }
    }
    return [...names];
  }
}
