// In a JavaScript workspace, steps that run only for the packages that a push affects.
import { fileIn, nameOf, resolvePath } from '../../base/paths.ts';
import { parseJsonc } from '../../formats/json.ts';
import { type Fields, fieldsOf, stringOf, valueAt } from '../../formats/values.ts';
import { manifestOf, type Package, scriptsOf, workspacePackages } from '../../shell/packages.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Candidate, candidateOf, commandIn, fillsRole, scriptCall } from './candidates.ts';
import { POLICY, type Role } from './policy.ts';
import { isSideFolder, type Project, runnerOf } from './projects.ts';
import type { ProposedStep } from './step.ts';

/** With more, a list of steps is no longer something that a person keeps up. */
const MAX_PACKAGES = 16;

/** What the packages of a workspace commonly extend. */
const SHARED_CONFIGS = '{tsconfig*.json,{vitest,jest,babel,eslint}.*,.eslintrc*,.babelrc*,biome.json*}';

export interface Workspace {
  tree: Tree;
  project: Project;
  /** Why a command should not run before a push. */
  whyLeftOut(candidate: Candidate): string | undefined;
}

/** A package's own script for a role. */
function scriptOf(
  { tree, project, whyLeftOut }: Workspace,
  folder: string,
  role: Role,
): (Candidate & { name: string }) | undefined {
  const { prefix } = runnerOf(tree, project);
  return POLICY.taskNames[role]
    .filter((name) => name in scriptsOf(tree, folder))
    .flatMap((name) => {
      const candidate = candidateOf(tree, folder, scriptCall(prefix, name));
      return candidate && fillsRole(candidate, role) && !whyLeftOut(candidate) ? { ...candidate, name } : [];
    })[0];
}

/** For each role, the script that most packages have and that suits them all. */
function tasksFor(
  workspace: Workspace,
  members: readonly Package[],
  roles: readonly Role[],
  isKnown: (name: string) => boolean,
): string[] {
  return roles.flatMap((role) => {
    const users = (name: string): Package[] =>
      members.filter(({ folder }) => name in scriptsOf(workspace.tree, folder));
    const suits = (name: string): boolean =>
      users(name).every(({ folder }) => {
        const candidate = candidateOf(workspace.tree, folder, `npm run ${name}`);
        return !candidate || !workspace.whyLeftOut(candidate);
      });
    const names = POLICY.taskNames[role].filter((name) => isKnown(name) && users(name).length > 0 && suits(name));
    return names.sort((a, b) => users(b).length - users(a).length)[0] ?? [];
  });
}

/** One call for all tasks, since two would build the same packages at once. */
function affectedCall(
  workspace: Workspace,
  members: readonly Package[],
  roles: readonly Role[],
): { run: string; roles: Role[] } | undefined {
  const { tree, project } = workspace;
  const manifest = manifestOf(tree, project.folder)?.data;
  const versionOf = (name: string): string | undefined =>
    stringOf(valueAt(manifest, ['devDependencies', name]) ?? valueAt(manifest, ['dependencies', name]));
  const { exec } = runnerOf(tree, project);
  const rolesOf = (tasks: string[]): Role[] =>
    roles.filter((role) => POLICY.taskNames[role].some((name) => tasks.includes(name)));

  const turboIn = (folder: string): Fields =>
    fieldsOf(
      ['turbo.json', 'turbo.jsonc'].map((name) => tree.parse(fileIn(folder, name), parseJsonc)?.data).find(Boolean),
    );
  const turbo = turboIn(project.folder);
  if (turbo.tasks ?? turbo.pipeline) {
    const tasks = tasksFor(workspace, members, roles, (name) =>
      [turbo, ...members.map(({ folder }) => turboIn(folder))].some(
        (one) => name in fieldsOf(one.tasks ?? one.pipeline),
      ),
    );
    // The flag came with 2.1. Without it, turbo's cache still spares what has not changed.
    const flag = turbo.pipeline || /^~?2\.0\./.test(versionOf('turbo') ?? '') ? '' : ' --affected';
    return tasks.length > 0 ? { run: `${exec}turbo run ${tasks.join(' ')}${flag}`, roles: rolesOf(tasks) } : undefined;
  }
  if (!tree.has(fileIn(project.folder, 'nx.json')) || !versionOf('nx')) return undefined;
  // Plugins infer targets that no manifest names, and nx passes over a target that no project has.
  const inferred = roles.map((role) => (role === 'types' ? 'typecheck' : role));
  const tasks = [...new Set([...tasksFor(workspace, members, roles, () => true), ...inferred])];
  return { run: `${exec}nx affected -t ${tasks.join(' ')}`, roles: [...roles] };
}

function dependenciesOf(member: Package, members: readonly Package[]): Package[] {
  const found = new Set([member]);
  for (const { uses } of found) for (const other of members) if (uses.includes(other.name ?? '')) found.add(other);
  return [...found].slice(1);
}

/** Whether those who import it get files that are not committed. */
function isImportedBuilt(tree: Tree, folder: string): boolean {
  const { main, module, types, exports } = fieldsOf(manifestOf(tree, folder)?.data);
  const targetsOf = (value: unknown): string[] =>
    typeof value === 'string'
      ? [value]
      : Object.values(Array.isArray(value) ? value : fieldsOf(value)).flatMap(targetsOf);
  const isCommitted = (target: string): boolean => {
    const path = resolvePath(folder, target.replace(/\*.*/, '')) ?? folder;
    return tree.has(path) || tree.hasFolder(path) || tree.has(`${path}.js`);
  };
  return 'build' in scriptsOf(tree, folder) && !targetsOf([main, module, types, exports]).every(isCommitted);
}

function packageSteps(
  workspace: Workspace,
  members: readonly Package[],
  roles: readonly Role[],
): { steps: ProposedStep[]; roles: Role[] } | undefined {
  const { tree, project } = workspace;
  const scripts = new Map(
    members.map((member) => [
      member,
      roles.flatMap((role) => {
        const script = scriptOf(workspace, member.folder, role);
        return script ? { role, text: script.text } : [];
      }),
    ]),
  );
  const checked = members.filter((member) => scripts.get(member)?.length && !isSideFolder(member.folder));
  if (checked.length === 0 || checked.length > MAX_PACKAGES) return undefined;

  const isUnique = (member: Package): boolean =>
    members.every((other) => other === member || nameOf(other.folder) !== nameOf(member.folder));
  const label = (member: Package): string =>
    (isUnique(member) ? nameOf(member.folder) : member.folder).replace(/[^\w-]+/g, '-');
  const shared = tree.glob(fileIn(project.folder, SHARED_CONFIGS));
  const pathsOf = (member: Package): string[] => [
    ...[member, ...dependenciesOf(member, members)].map(({ folder }) => `${folder}/**`),
    ...shared,
  ];
  const builtFor = (member: Package): Package[] =>
    dependenciesOf(member, members).filter(
      (other) => isImportedBuilt(tree, other.folder) && !dependenciesOf(other, members).includes(member),
    );
  const stepOf = (member: Package, name: string, kind: Role, texts: string[]): ProposedStep => ({
    name,
    kind,
    run: commandIn(member.folder, texts.join(' && ')),
    needs: builtFor(member).map((other) => `build-${label(other)}`),
    paths: pathsOf(member),
  });
  const built = members
    .filter((member) => checked.some((user) => builtFor(user).includes(member)))
    .sort((a, b) => builtFor(a).length - builtFor(b).length);
  const steps = [
    ...built.map((member) =>
      stepOf(member, `build-${label(member)}`, 'build', [`${runnerOf(tree, project).prefix}build`]),
    ),
    ...checked.map((member) => {
      const own = scripts.get(member) ?? [];
      return stepOf(
        member,
        label(member),
        own.at(-1)?.role ?? 'test',
        own.map(({ text }) => text),
      );
    }),
  ];
  return {
    steps,
    roles: roles.filter((role) => checked.some((member) => scripts.get(member)?.some((one) => one.role === role))),
  };
}

/** Undefined outside a workspace. Otherwise the steps, and which of the roles they fill. */
export function workspaceSteps(
  workspace: Workspace,
  roles: readonly Role[],
): { steps: ProposedStep[]; roles: Role[] } | undefined {
  const { tree, project } = workspace;
  if (project.language.name !== 'JavaScript' || roles.length === 0) return undefined;
  const members = workspacePackages(tree, project.folder);
  const call = affectedCall(workspace, members, roles);
  if (!call) return packageSteps(workspace, members, roles);
  const step = {
    name: 'affected',
    kind: call.roles.at(-1) ?? 'test',
    run: commandIn(project.folder, call.run),
    needs: [],
    paths: [],
  };
  return { steps: [step], roles: call.roles };
}
