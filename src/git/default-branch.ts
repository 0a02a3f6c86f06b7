import type { Git } from './git.ts';

/** The branch that a remote's HEAD names, origin's first. Failing that, main or master, if only one of them exists. */
export function defaultBranchName(git: Git): string | undefined {
  const patterns = [
    'refs/remotes/*/HEAD',
    ...['main', 'master'].flatMap((name) => [`refs/remotes/*/${name}`, `refs/heads/${name}`]),
  ];
  const refs = git.textNow(['for-each-ref', '--format=%(refname) %(symref)', ...patterns]).split('\n');
  const heads = refs.flatMap(
    (line) => /^refs\/remotes\/(.+)\/HEAD refs\/remotes\/\1\/(.+)/.exec(line)?.slice(1).join(' ') ?? [],
  );
  const head = heads.find((one) => one.startsWith('origin ')) ?? heads[0];
  const [only, other] = new Set(refs.flatMap((line) => /\/(main|master) /.exec(line)?.[1] ?? []));
  return head?.split(' ')[1] ?? (other ? undefined : only);
}
