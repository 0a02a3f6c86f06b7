// A second folder with a commit's files, which the user's repository does not know of and is never written for.

import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { nulSeparated } from '../base/text.ts';
import { GitError } from './git.ts';
import { askGit } from './quick-git.ts';
import { type FileRecord, listFilesArgs } from './work-trees.ts';

/** The user's settings that would hide a file or an edit, write into their git folder, or start a program of theirs. */
const OVERRIDES = {
  bare: 'false',
  sparseCheckout: 'false',
  splitIndex: 'false',
  fsmonitor: 'false',
  untrackedCache: 'false',
  ignoreStat: 'false',
  trustctime: 'true',
  checkStat: 'default',
  hooksPath: '/dev/null',
  // Paths are longer here than in the user's work tree, and Git for Windows stops at 260 characters.
  longpaths: 'true',
};

function ask(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv): string {
  const { succeeded, output, complaint } = askGit(cwd, args, env);
  if (!succeeded) throw new GitError(args, complaint.split('\n')[0] || 'it gave no reason', undefined);
  return output;
}

export class SecondCheckout {
  private readonly commonDir: string;

  /**
   * @param source The user's work tree, or a submodule in it.
   * @param index Lies outside the folder, so that a step's own git commands cannot change it.
   * @param env With none of the variables that tie git to one repository.
   */
  constructor(
    private readonly source: string,
    private readonly folder: string,
    private readonly index: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.commonDir = resolve(source, ask(source, ['rev-parse', '--git-common-dir'], env).replace(/\n$/, ''));
  }

  has(commit: string): boolean {
    return askGit(this.source, ['cat-file', '-e', `${commit}^{commit}`], this.env).succeeded;
  }

  filesOf(commit: string): FileRecord[] {
    return nulSeparated(ask(this.source, listFilesArgs(commit), this.env));
  }

  /** What git ignores in the source. A folder stands for all in it. */
  ignoredInSource(): string[] {
    const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    return nulSeparated(ask(this.source, args, this.env)).map((path) => path.replace(/\/$/, ''));
  }

  /** Writes the files that differ from the commit's. Returns what else the folder holds. */
  reset(commit: string): string[] {
    mkdirSync(this.folder, { recursive: true });
    for (const path of [join(this.folder, '.git'), `${this.index}.lock`])
      rmSync(path, { recursive: true, force: true });
    this.run(['read-tree', '--reset', '-u', '--no-recurse-submodules', commit]);
    const others = nulSeparated(this.run(['ls-files', '-z', '--others', '--directory']));
    this.writeGitFolder(commit);
    return others.map((path) => path.replace(/\/$/, ''));
  }

  /** With the user's git folder, which has their filters (LFS, git-crypt) and fetches what a partial clone lacks. */
  private run(args: readonly string[]): string {
    const settings = Object.entries(OVERRIDES).flatMap(([key, value]) => ['-c', `core.${key}=${value}`]);
    return ask(this.folder, [...settings, ...args], {
      ...this.env,
      GIT_DIR: this.commonDir,
      GIT_WORK_TREE: this.folder,
      GIT_INDEX_FILE: this.index,
    });
  }

  /** A repository for the steps. It reads the user's objects and settings, and has its own copy of their refs. */
  private writeGitFolder(commit: string): void {
    const own = (path: string): string => {
      const file = join(this.folder, '.git', path);
      mkdirSync(dirname(file), { recursive: true });
      return file;
    };
    const core = Object.entries(OVERRIDES).map(([key, value]) => `${key} = ${value}`);
    const config = [
      `[include]\npath = ${JSON.stringify(join(this.commonDir, 'config'))}`,
      `[core]\nrepositoryFormatVersion = 1\n${core.join('\n')}`,
      `[extensions]\nobjectFormat = ${commit.length === 40 ? 'sha1' : 'sha256'}\n`,
    ];
    mkdirSync(own('refs'));
    writeFileSync(own('HEAD'), `${commit}\n`);
    writeFileSync(own('config'), config.join('\n'));
    writeFileSync(own('objects/info/alternates'), `${join(this.commonDir, 'objects')}\n`);
    writeFileSync(own('packed-refs'), this.run(['for-each-ref', '--format=%(objectname) %(refname)']));
    copyFileSync(this.index, own('index'));
    for (const path of ['shallow', 'info/exclude', 'info/attributes']) {
      if (existsSync(join(this.commonDir, path))) copyFileSync(join(this.commonDir, path), own(path));
    }
  }
}
