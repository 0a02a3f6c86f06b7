// A config that many repositories extend. Each commits a copy, so judging stays offline and an update is reviewed.
import { GUARD_FOLDER } from '../../base/guard-paths.ts';

export const POLICIES_FOLDER = `${GUARD_FOLDER}/policies`;
/** In each copy: the `source` that "extends" named, and what that `resolved` to. */
export const ORIGIN_FILE = 'origin.yml';
const DEFAULT_FILE = 'harness-guard.yml';

export interface SharedPolicy {
  /** As "extends" names it. */
  source: string;
  from: 'npm' | 'git';
  /** The package's name, or the repository's URL. */
  address: string;
  /** An exact version, or a tag or commit. */
  version: string;
  /** The config within the package or the repository. */
  file: string;
  /** Where the copy is kept. It does not name the version, so an update shows as a diff. */
  folder: string;
}

const FILE = String.raw`(?::(?<file>\w[\w./-]*))?$`;
const SPELLINGS = {
  npm: new RegExp(String.raw`^npm:(?<address>(?:@\w[\w.-]*/)?\w[\w.-]*)@(?<version>\d+\.\d+\.\d+[\w.+-]*)${FILE}`),
  // A URL with a password or a token is left out, since it would be committed.
  git: new RegExp(
    String.raw`^(?:git\+)?(?<address>(?:https://|file://|(?:ssh://)?[\w.-]+@)[^\s#@]+)#(?<version>\w[\w./-]*)${FILE}`,
  ),
};

export const SHARED_POLICY_FORMS = 'npm:NAME@EXACT-VERSION or git+URL#TAG, with no credential in the URL';

/** Presets and files have no colon in their names. */
export const namesSharedPolicy = (source: string): boolean => source.includes(':');

export function sharedPolicyOf(source: string): SharedPolicy | undefined {
  for (const from of ['npm', 'git'] as const) {
    const { address, version = '', file } = SPELLINGS[from].exec(source)?.groups ?? {};
    if (!address) continue;
    const words = `${address.replace(/^\w+:\/\/|\.git$/g, '')} ${file?.replace(/\.ya?ml$/, '') ?? ''}`.match(/\w+/g);
    const folder = `${POLICIES_FOLDER}/${words?.join('-').toLowerCase()}`;
    return { source, from, address, version, file: file ?? DEFAULT_FILE, folder };
  }
  return undefined;
}
