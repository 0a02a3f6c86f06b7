import policy from '../../../policies/credentials.yml';
import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf } from '../../formats/values.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { readAgentHooks } from '../agent-hooks/index.ts';
import { readCi } from '../ci/index.ts';
import { readContext } from '../context/index.ts';
import { findOwn } from '../discover.ts';
import { readGitHooks } from '../git-hooks/index.ts';
import { readSkills } from '../skills/index.ts';
import { readIgnoredEnv } from './ignored-env.ts';
import { literalsIn } from './literals.ts';
import { type FileKind, parseConfig, scanFile } from './scan.ts';

export interface Credential extends Location {
  /** Such as "GitHub token". Never the secret itself. */
  kind: string;
  found: FileKind;
}

export interface McpConfig {
  path: string;
  parses: boolean;
  /** Every value under a key that names a secret is a variable reference. */
  usesReferences: boolean;
}

export interface Secrets {
  credentials: Credential[];
  mcpConfigs: McpConfig[];
  /** Env files in the snapshot, examples aside. */
  envFiles: string[];
  /** Whether git's ignore rules cover `.env` or `.env.local`. */
  envIgnored: boolean;
  /** The usual env files that git would ignore, whether or not they exist. */
  ignoredEnv: string[];
}

const { files, envExamples } = policy as {
  files: Record<'mcp' | 'settings' | 'hooks' | 'other' | 'env', string[]>;
  envExamples: string[];
};

const SERVER_KEYS = ['mcpServers', 'mcp_servers', 'mcp', 'context_servers'];
/** A file with no extension is taken for a script only where no compiled program is likely. */
const TEXT =
  /\.([cm]?[jt]s|(ba|z)?sh|ps1|py|rb|pl|php|go|jsonc?|ya?ml|toml|md|txt|conf|cfg|ini)$|^(?!.*\bbin\/)(.*\/)?[^./]+$/;

const findAnywhere = (tree: Tree, globs: string[]): string[] =>
  findOwn(
    tree,
    globs.map((glob) => `**/${glob}`),
  );

const credentialsIn = derived('credentials', (tree, path: string) =>
  scanFile(tree, path).map(({ kind, line }) => ({ kind, line })),
);

const readMcpConfig = derived('mcp-config', (tree, path: string): McpConfig => {
  const data = parseConfig(tree, path)?.data;
  // Claude Code, whose file this is, takes no comments.
  const parses = (nameOf(path) === '.mcp.json' ? tree.parse(path, parseJson)?.data : data) !== undefined;
  return { path, parses, usesReferences: literalsIn(data).length === 0 };
});

const namesAServer = derived('names-mcp-server', (tree, path: string) => {
  const settings = fieldsOf(parseConfig(tree, path)?.data);
  return SERVER_KEYS.some((key) => Object.values(fieldsOf(settings[key])).some((one) => Object.keys(fieldsOf(one))[0]));
});

const findMcpConfigs = (tree: Tree): string[] => [
  ...findAnywhere(tree, files.mcp),
  ...findAnywhere(tree, files.settings).filter((path) => namesAServer(tree, path)),
];

const isLiveEnv = (path: string): boolean =>
  /^\.env(\.|$)/.test(nameOf(path)) && !envExamples.some((word) => nameOf(path).split('.').includes(word));

function harnessFiles(tree: Tree): string[] {
  const { roots, legacy, rules, decisions } = readContext(tree);
  return [
    ...[...roots, ...legacy, ...decisions, ...readSkills(tree)].flatMap((one) => one.files),
    ...rules.map(({ path }) => path),
    ...findAnywhere(tree, [...files.hooks, ...files.settings]),
    ...findOwn(tree, '{README,Readme,readme}?(.*)'),
  ];
}

function otherFiles(tree: Tree): string[] {
  const pipelines = [readCi(tree), readGitHooks(tree)].flatMap((part) => part.files);
  const scripts = [
    ...readSkills(tree).flatMap((skill) => skill.scripts.map(({ path }) => path)),
    ...readAgentHooks(tree).hooks.flatMap(({ conduct }) => conduct.files),
  ];
  return [...pipelines, ...[...scripts, ...findAnywhere(tree, files.other)].filter((path) => TEXT.test(path))];
}

/** Every file that must hold no credential, with links followed. */
function guardedFiles(tree: Tree): Map<string, FileKind> {
  const env = findAnywhere(tree, files.env);
  const kinds: [FileKind, string[]][] = [
    ['other', [...otherFiles(tree), ...env]],
    ['harness', harnessFiles(tree)],
    ['env', env.filter(isLiveEnv)],
    ['mcp', findMcpConfigs(tree)],
  ];
  return new Map(
    kinds.flatMap(([kind, paths]) =>
      paths.filter((path) => tree.has(path)).map((path) => [tree.realPath(path), kind] as const),
    ),
  );
}

export const readSecrets = derived('secrets', (tree): Secrets => {
  const guarded = [...guardedFiles(tree)];
  const ignoredEnv = readIgnoredEnv(tree);
  return {
    credentials: guarded.flatMap(([path, found]) => credentialsIn(tree, path).map((one) => ({ ...one, path, found }))),
    mcpConfigs: findMcpConfigs(tree).map((path) => readMcpConfig(tree, path)),
    envFiles: guarded.filter(([, kind]) => kind === 'env').map(([path]) => path),
    envIgnored: ignoredEnv.includes('.env') || ignoredEnv.includes('.env.local'),
    ignoredEnv,
  };
});
