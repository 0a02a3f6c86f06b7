// After an edit: the project's own formatter and linters, on that file.
import { delimiter, dirname, extname, join } from 'node:path';
import table from '../../policies/gate/feedback.yml';
import { foldersUpFrom } from '../base/paths.ts';
import { parseJson } from '../formats/json.ts';
import { parseToml } from '../formats/toml.ts';
import { type Fields, stringOf, valueAt } from '../formats/values.ts';
import { styleFor } from '../report/style.ts';
import { commandLine, wordsOf } from '../shell/words.ts';
import { failedOutputs } from '../verify/report.ts';
import { interruptible } from '../verify/schedule.ts';
import { runStep, type StepResult } from '../verify/step.ts';
import { pathIn } from './gate/files/protected.ts';
import { isGuarded, landingOf, projectOfSession, projectsAround, statsOf, textOf } from './project.ts';
import { shortened } from './protocol/limits.ts';
import { folderOfPayload, toolCallOf } from './protocol/tool-call.ts';

/** An entry of policies/gate/feedback.yml, where the fields are explained. */
interface Tool {
  formats?: boolean;
  types: string;
  signs: string;
  unless?: string;
  run: string;
}

/** For all files together, and short of the hook's timeout. */
const PATIENCE_MS = 50_000;
const BIN_FOLDERS = ['node_modules/.bin', '.venv/bin', 'venv/bin', '.venv/Scripts', 'vendor/bin'];
/** Go and rustup would fetch modules and toolchains. */
const OFFLINE = { GOPROXY: 'off', GOTOOLCHAIN: 'local', RUSTUP_AUTO_INSTALL: '0', NO_COLOR: '1' };

/** @param folders The file's folder and those above it, nearest first. */
function findSign(
  signs: string | undefined,
  folders: readonly string[],
  needsText = false,
): { folder: string; value: unknown } | undefined {
  for (const folder of folders) {
    for (const [file = '', ...keys] of wordsOf(signs).map((sign) => sign.split('#'))) {
      const text = textOf(join(folder, file));
      const parse = file.endsWith('.toml') ? parseToml : parseJson;
      const value = text !== undefined && keys.length > 0 ? valueAt(parse(text).data, keys) : text;
      if (needsText ? typeof value === 'string' : value !== undefined) return { folder, value };
    }
  }
  return undefined;
}

function commandsFor(
  file: string,
  folders: readonly string[],
  searched: readonly string[],
): { name: string; run: string; cwd: string }[] {
  const isInstalled = (name: string): boolean =>
    searched.some((folder) => ['', '.exe'].some((end) => statsOf(join(folder, name + end))?.isFile()));
  const usable = (table as Tool[]).flatMap((tool) => {
    const [name = '', ...args] = wordsOf(tool.run);
    const sign =
      wordsOf(tool.types).includes(extname(file).slice(1)) && findSign(tool.signs, folders, args.includes('SIGN'));
    if (!sign || !isInstalled(name) || findSign(tool.unless, folders)) return [];
    const values: Record<string, string> = { FILE: file, FOLDER: dirname(file), SIGN: stringOf(sign.value) ?? '' };
    return {
      name,
      run: commandLine([name, ...args.map((word) => values[word] ?? word)]),
      cwd: sign.folder,
      formats: tool.formats,
    };
  });
  return usable.filter((one, index) => !one.formats || index === 0);
}

async function check(
  file: string,
  top: string,
  path: string,
  interrupt: AbortSignal,
  deadline: number,
): Promise<StepResult[]> {
  const folders = foldersUpFrom(path)
    .slice(1)
    .map((folder) => join(top, folder));
  const searched = [
    ...folders.flatMap((folder) => BIN_FOLDERS.map((bin) => join(folder, bin))),
    ...(process.env.PATH ?? '').split(delimiter),
    dirname(process.execPath),
  ];
  const env = { ...process.env, ...OFFLINE, PATH: searched.join(delimiter) };
  const results: StepResult[] = [];
  for (const { name, run, cwd } of commandsFor(file, folders, searched)) {
    const timeout = (deadline - Date.now()) / 1000;
    if (timeout <= 0 || interrupt.aborted) break;
    const result = await runStep({ name, run, timeout, needs: [], paths: [], at: { path } }, { cwd, env }, interrupt);
    results.push({ ...result, run: path });
  }
  return results;
}

export async function problemsAfter(payload: Fields): Promise<string | undefined> {
  const session = projectOfSession(folderOfPayload(payload));
  const files = new Set(toolCallOf(payload).edits.map(({ path, movedTo }) => landingOf(movedTo ?? path)));
  const deadline = Date.now() + PATIENCE_MS;
  const results: StepResult[] = [];
  for (const file of files) {
    const project = projectsAround(file).find((one) => one.top === session?.top || isGuarded(one));
    const path = project && pathIn(project, file);
    if (!path || !statsOf(file)?.isFile() || /(^|\/)(node_modules|vendor|\.venv|\.git|\.harness-guard)\//.test(path))
      continue;
    results.push(...(await interruptible((interrupt) => check(file, project.top, path, interrupt, deadline))));
  }
  const problems = failedOutputs(results, styleFor(process.stdout));
  return problems.length > 0
    ? shortened(['harness-guard: the edit was saved, and has problems to fix.', ...problems].join('\n\n'))
    : undefined;
}
