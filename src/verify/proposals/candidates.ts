// The commands that could fill a role in a project, best first.
import { fileIn, isWithin } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, valueAt } from '../../formats/values.ts';
import type { CheckRun } from '../../harness/check-run.ts';
import type { Command } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { isEveryday, isWholeRun, namesRole, namesSpecialSuite } from './everyday.ts';
import { POLICY, type Role } from './policy.ts';
import { type Project, runnerOf, UNKNOWN_PROJECT, usualCommandsOf } from './projects.ts';

export interface Candidate {
  /** As typed in the project's folder. */
  text: string;
  commands: Command[];
  /** Those of its commands that check, or would but for a flag such as --fix. */
  checks: Command[];
}

const ROLES = Object.keys(POLICY.taskNames) as Role[];

const STATIC: readonly (Role | undefined)[] = ['lint', 'types', 'format'];

export const roleOf = ({ kinds }: Command): Role | undefined => ROLES.find((role) => kinds.includes(role));
/** By what its tools are first of all for: PHPStan checks types, though it lints too. */
export const fillsRole = ({ checks }: Candidate, role: Role): boolean => checks.some(({ kinds }) => kinds[0] === role);
export const commandIn = (folder: string, text: string): string =>
  folder ? `cd ${shellWord(folder)} && ${text}` : text;

const SAME_TOOLS = Object.entries(POLICY.sameTools);
const toolOf = ({ tool }: Command): string => SAME_TOOLS.find(([name]) => tool.startsWith(name))?.[1] ?? tool;
export const isSameCheck = (a: Command, b: Command): boolean =>
  a.cwd === b.cwd && toolOf(a) === toolOf(b) && roleOf(a) === roleOf(b);
export const isSameLine = (a: Command, b: Command): boolean =>
  a.at.path === b.at.path && a.at.line === b.at.line && isSameCheck(a, b);

export const isOfLanguage = ({ tool }: Command, { tools }: Project['language']): boolean =>
  tools.includes(tool.split(' ')[0] ?? '');

const watchesOutsideCi = ({ text, env }: Command): boolean =>
  /\b(react-scripts|craco|react-app-rewired) test\b/.test(text) && !/--watchAll|\bCI=/.test(text) && !env?.CI;

/** Undefined if it calls something that does not exist. */
export function candidateOf(tree: Tree, folder: string, text: string): Candidate | undefined {
  const commands = traceCommands(tree, { text, at: { path: '' }, cwd: folder, errexit: true });
  const checks = commands.filter(
    (command) => command.kinds.length > 0 && (command.rewrites || (!command.muted && command.role !== 'inert')),
  );
  if (commands.some(({ missing, muted }) => missing && !muted) || checks.length === 0) return undefined;
  return { text: commands.some(watchesOutsideCi) ? `CI=true ${text}` : text, commands, checks };
}

/** What CI's step calls, inside any workflow or action of the repository. */
export const callOf = ({ via, text }: Command): string =>
  via.find((call) => !/^\.\/\.github\/|^\S+\.ya?ml$/.test(call.text))?.text ?? text;

export const scriptCall = (prefix: string, name: string): string =>
  name === 'test' && /^(npm|pnpm|yarn) /.test(prefix) ? prefix.replace('run ', name) : prefix + name;

/** Where slow suites lie beside a folder of unit tests, that folder. */
function unitFolderOf(tree: Tree, { folder, language }: Project): string | undefined {
  const under = (names: string): string | undefined =>
    tree.any(fileIn(folder, `{test,tests}/{,*/}${names}/**/*.${language.sources}`));
  const unit = under('{e2e,integration,Browser,Integration}') && under('{unit,Unit}');
  return unit?.slice(folder ? folder.length + 1 : 0).replace(/(\/unit)\/.*/i, '$1');
}

export class Candidates {
  private readonly known = new Map<string, Candidate | undefined>();

  constructor(
    private readonly tree: Tree,
    private readonly project: Project,
    private readonly ci: readonly CheckRun[],
    /** Whether a task of Make and its kin that shows no language counts as this project's. */
    private readonly isMain: boolean,
  ) {}

  /** @param onlyFromCi For a role that is proposed only where the project enforces it. */
  for(role: Role, onlyFromCi: boolean): Candidate[] {
    // An unknown script gets its kind from the names that lead to it, though "turbo test" may only reach a package's build.
    const isMisnamed = ({ file, cwd, via }: Command): boolean =>
      Boolean(file) && cwd !== this.project.folder && !namesRole(via.at(-1)?.text ?? '', role);
    const fills = (one: Candidate): boolean =>
      fillsRole({ ...one, checks: one.checks.filter((check) => !isMisnamed(check)) }, role);
    const isInCi = (isSame: typeof isSameLine) => (one: Candidate) =>
      one.checks.every((check) => this.ci.some(({ command }) => isSame(check, command)));
    // The name decides for a script of the project's own, and between the kinds of static check.
    const isAsNamed = (one: Candidate): boolean =>
      !one.text.endsWith(' check') &&
      one.checks.every((check) => check.file || (STATIC.includes(role) && STATIC.includes(roleOf(check))));
    const named = this.namedTasks(role).filter((one) => fills(one) || isAsNamed(one) || role === 'build');
    const calls = this.callsInCi(role).filter(fills);
    const isOfOnePackage = ({ text }: Candidate): boolean =>
      /\s(--prefix|--cwd|--filter|--workspace|-[CFw])[= ]/.test(text);
    const tasks = calls.filter((one) => one.checks[0]?.via.length && namesRole(one.text, role) && !isOfOnePackage(one));
    const enforced = [
      ...named.filter(isInCi(isSameLine)),
      ...tasks.filter(({ text }) => /\bunit\b/.test(text)),
      ...named.filter(isInCi(isSameCheck)),
      ...calls.filter(({ checks }) => checks[0]?.via.length === 0),
    ];
    const ranked = [...enforced, ...(onlyFromCi ? [] : named), ...tasks];
    const isSingle = ({ checks }: Candidate): boolean =>
      checks.every((check) => check.kinds.includes(role) || ['build', undefined].includes(roleOf(check)));
    const isQuick = ({ checks }: Candidate): boolean =>
      !checks.some(({ via, text }) =>
        [text.replace(/\S*\.\w+(?=\s|$)/g, ''), ...via.map((call) => call.text)].some(namesSpecialSuite),
      );
    const usual = onlyFromCi ? [] : this.usual(role).filter(fills);
    return [...ranked.filter((one) => isSingle(one) && isQuick(one)), ...ranked.filter(isSingle), ...ranked, ...usual];
  }

  private usual(role: Role): Candidate[] {
    const { tree, project } = this;
    const { tests } = project.language;
    if (role === 'test' && tests && !tree.any(tests.map((glob) => fileIn(project.folder, glob)))) return [];
    const unit = role === 'test' && unitFolderOf(tree, project);
    return this.traced(
      usualCommandsOf(tree, project).map((text) =>
        unit && /(pytest|pest|phpunit)$/.test(text) ? `${text} ${shellWord(unit)}` : text,
      ),
    );
  }

  private namedTasks(role: Role): Candidate[] {
    const { tree, project } = this;
    const names = POLICY.taskNames[role];
    const scripts = project.language.hasScripts
      ? fieldsOf(valueAt(tree.parse(project.manifest, parseJson)?.data, ['scripts']))
      : {};
    const own = names.filter((name) => name in scripts).map((name) => scriptCall(runnerOf(tree, project).prefix, name));
    const targets = POLICY.taskRunners
      .filter(({ files }) => files.some((file) => tree.has(fileIn(project.folder, file))))
      .flatMap(({ prefix }) => names.map((name) => prefix + name));
    return [...this.traced(own), ...this.traced(targets).filter((one) => this.belongs(one))];
  }

  /** Shortest first. */
  private callsInCi(role: Role): Candidate[] {
    const { tree, project } = this;
    const { exec } = runnerOf(tree, project);
    const texts = this.ci.flatMap(({ command }) => {
      if (!command.kinds.includes(role) || !isOfLanguage(command, project.language)) return [];
      const call = callOf(command);
      if (call !== command.text) return isWithin(command.cwd, project.folder) ? call : [];
      if (command.cwd !== project.folder || !isWholeRun(command)) return [];
      const text = call.replace(new RegExp(POLICY.reporting, 'g'), '');
      // CI may have put on its PATH what a person reaches through the project's runner.
      const isBare = /run|exec|npx/.test(exec) && text.startsWith(command.tool) && !/^(node|bun) /.test(text);
      return isBare ? exec + text : text;
    });
    const candidates = this.traced([...new Set(texts)].filter(isEveryday).sort((a, b) => a.length - b.length));
    // A call of a task counts only if it leads, from this folder, to what it does in CI.
    const isAsInCi = ({ text, checks }: Candidate): boolean =>
      checks[0]?.via.length === 0 ||
      this.ci.some(({ command }) => callOf(command) === text && checks.some((check) => isSameLine(check, command)));
    return candidates.filter((one) => isAsInCi(one) && this.belongs(one));
  }

  /** Whether it is defined in the repository, and checks this project and no other. */
  private belongs({ checks }: Candidate): boolean {
    if (this.project === UNKNOWN_PROJECT) return checks.every(({ at }) => at.path !== '');
    const { language, folder } = this.project;
    const known = checks.filter((check) => POLICY.languages.some((one) => isOfLanguage(check, one)));
    if (known.length === 0) return this.isMain && checks.every(({ file }) => file);
    return known.every((check) => isOfLanguage(check, language) && isWithin(check.cwd, folder));
  }

  private traced(texts: readonly string[]): Candidate[] {
    return texts.flatMap((text) => {
      if (!this.known.has(text)) this.known.set(text, candidateOf(this.tree, this.project.folder, text));
      return this.known.get(text) ?? [];
    });
  }
}
