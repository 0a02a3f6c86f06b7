// The variables without which a test file skips itself.
import { escapeRegex } from '../../patterns/glob.ts';

const SKIP = /skip|runIf|EnabledIf|assume[A-Z]|\bpending\b|\breturn\s*(;|$|\}|Ok\(\(\)\))/im;
/** Lines between reading a variable and the skip that depends on it. */
const NEARBY = 3;

/** Whether the lines skip when `name` has no value, as opposed to when it has one. */
function skipOnAbsence(name: string, lines: string): boolean {
  const reading = String.raw`[\w.:$(["' ]{0,40}\b${escapeRegex(name)}\b`;
  const absent = [
    String.raw`(!(?!=)|\bnot |\bunless |skipUnless\(|runIf\(|EnabledIfEnvironmentVariable\((named *=)?|assume(True|NotNull)\(|\bempty\(|\bOk\(\w+\) = )(?<!!!)${reading}`,
    String.raw`\b${escapeRegex(name)}\b.{0,40}(is None|not in |={2,3} ?(""|''|undefined|null|nil|false)|!==? ?["']\w|is_err|is_none|\.(nil|blank|empty)\?|!ok|Err\(|\? [\w.]+ : \w+\.skip)`,
  ];
  return SKIP.test(lines) && absent.some((source) => new RegExp(source).test(lines));
}

/** Whether a file reads the variable, and skips tests when that is not set. */
export function skipsWithout(variable: string, text: string): boolean {
  const lines = text.includes(variable) ? text.split('\n') : [];
  const around = (index: number): string => lines.slice(Math.max(0, index - 1), index + NEARBY + 1).join('\n');
  const isTested = (name: string): boolean =>
    lines.some((line, index) => line.includes(name) && skipOnAbsence(name, around(index)));
  return lines.some((line, index) => {
    if (!line.includes(variable) || !/env/i.test(line) || /setenv|stubEnv/i.test(line)) return false;
    // `const url = process.env.DB_URL`, tested further down. With a default it is never empty.
    const alias = /(\w+)(?:, \w+)?(?:: [^=]+)? :?= /.exec(line)?.[1];
    const hasDefault = /(\?\?|\|\||\bor\b|,)\s*["'`]\w/.test(line.slice(line.indexOf(variable))) && !SKIP.test(line);
    return !hasDefault && (skipOnAbsence(variable, around(index)) || (alias !== undefined && isTested(alias)));
  });
}

/** The names after `process.env.`, `os.getenv(`, `ENV[` and their kin, but for those that every machine or pipeline sets. */
export function variablesReadIn(text: string): string[] {
  const names = [...text.matchAll(/(?:[eE]nv(?:iron)?|ENV)(?:\.get|::var)?[.[(]["']?([A-Z][A-Z\d_]+)\b/g)].map(
    ([, name = '']) => name,
  );
  return [...new Set(names)].filter((name) => !/^(CI|HOME|PATH|USER|SHELL|(GITHUB|RUNNER|CI)_\w+)$/.test(name));
}
