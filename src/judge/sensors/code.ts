// The source files that a sensor checks, and the settings that hold for each.
import { posix } from 'node:path';
import table from '../../../policies/sensors/code.yml';
import { isWithin } from '../../base/paths.ts';
import { within } from '../../formats/watchdog.ts';
import { isOwn } from '../../harness/discover.ts';
import { overlaySettings } from '../../harness/sensors/layers.ts';
import { CHECKED, type Pattern, type Sensor } from '../../harness/sensors/sensor.ts';
import { toolOf } from '../../harness/sensors/tools.ts';
import { compileGlob, matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { View } from './levels.ts';

export const CODE = table as {
  languages: Record<string, string[]>;
  unchecked: string[];
  uncovered: string[];
  generatedHeader: string;
  twins: string[][];
  manifests: string[];
  formatters: string;
};

const PATIENCE_MS = 2000;
const MAX_HEADERS = 200;

/** The files of a tool's language in a folder that somebody would want checked. */
export function codeIn(tree: Tree, tool: string, folder: string): string[] {
  const endings = new Set(CODE.languages[toolOf(tool).language] ?? Object.values(CODE.languages).flat());
  return tree
    .under(folder)
    .filter((path) => endings.has(path.slice(path.lastIndexOf('.') + 1)))
    .filter((path) => !matchesGlob(path.slice(folder.length).replace(/^\//, ''), CODE.unchecked) && isOwn(tree, path));
}

export function withoutGenerated(tree: Tree, files: string[]): string[] {
  const header = new RegExp(CODE.generatedHeader, 'i');
  const written = files.slice(0, MAX_HEADERS).filter((path) => !header.test(tree.text(path)?.slice(0, 600) ?? ''));
  return written[0] ? [...written, ...files.slice(MAX_HEADERS)] : [];
}

function globsOf({ text, style }: Pattern): string[] {
  if (style === 'module') {
    const path = text.replace(/\.\*$/, '').replaceAll('*', '**').replaceAll('.', '/');
    return [`{,src/}${path}{.py,.pyi,/${text.endsWith('*') ? '**' : '__init__.py'}}`];
  }
  // PHPStan marks an optional path with (?).
  const path = text.replace(/ \(\?\)$/, '').replace(/\/+$/, '');
  if (style === 'shell') return [path.replace(/^\*\//, '**/').replace(/\/\*$/, '/**')];
  const glob = style === 'gitignore' && !path.includes('/') && path !== '.' ? `**/${path}` : path.replace(/^\//, '');
  return [glob, posix.join(glob, '**')];
}

function testerOf(pattern: Pattern): (path: string) => boolean {
  const { text, style, base } = pattern;
  if (style === 'regex') {
    const [, flags = '', source = ''] = /^\s*(?:\(\?([a-z]+)\))?(.*)$/s.exec(text) ?? [];
    const regex = new RegExp(
      flags.includes('x') ? source.replace(/#.*|\s/g, '') : source,
      flags.includes('i') ? 'i' : '',
    );
    // Jest matches absolute paths, so its patterns may start with a slash.
    const start = source.startsWith('/') ? '/' : '';
    return (path) => isWithin(path, base) && regex.test(start + path.slice(base ? base.length + 1 : 0));
  }
  const folder = base.replace(/[()[\]{}*?!+@]/g, '\\$&');
  const regexes = globsOf(pattern).map((glob) => compileGlob(posix.join(folder, glob).replace(/^\.$/, '**')).regex);
  return (path) => regexes.some((regex) => regex.test(path));
}

/** Matches the patterns of some sensors against some files, all at once and within a time limit. */
export class Matches {
  /** A pattern that took too long. It, and those after it, match nothing. */
  hostile?: Pattern;
  private readonly matched = new Map<Pattern, Set<string>>();
  private readonly views = new Map<Sensor, Map<string, View>>();

  constructor(sensors: readonly Sensor[], files: readonly string[]) {
    const patterns = sensors.flatMap(({ overrides, includes }) => [
      ...(includes?.patterns ?? []),
      ...overrides.flatMap((override) => [...override.files, ...override.except]),
    ]);
    const byText = new Map<string, Set<string>>();
    let current: Pattern | undefined;
    const matchAll = (): true => {
      for (current of patterns) {
        const key = JSON.stringify(current);
        const found = byText.get(key) ?? matching(current, files);
        byText.set(key, found);
        this.matched.set(current, found);
      }
      return true;
    };
    if (patterns[0] && !within(PATIENCE_MS + Math.ceil((patterns.length * files.length) / 500), matchAll))
      this.hostile = current;
  }

  /** Files with the same settings get the very same view. Outside its reach, a sensor has `files` at 0. */
  viewOf(sensor: Sensor, path: string): View {
    const isIn = (patterns: readonly Pattern[]): boolean => patterns.some((one) => this.matched.get(one)?.has(path));
    const { includes, overrides, tool, edition } = sensor;
    const isReached = includes ? isIn(includes.patterns) : isWithin(path, sensor.scope);
    const applying = overrides.flatMap(({ files, except }, index) =>
      isReached && isIn(files) && !isIn(except) ? index : [],
    );
    const key = isReached ? applying.join() : 'outside';
    const views = this.views.get(sensor) ?? new Map<string, View>();
    this.views.set(sensor, views);
    const known = views.get(key);
    if (known) return known;
    const outside = { [CHECKED]: { level: 0, ...(includes?.at ?? { path: sensor.path }) } };
    const layers = isReached ? applying.map((index) => overrides[index]?.settings ?? {}) : [outside];
    const view = {
      tool,
      edition,
      settings: layers.reduce((base, over) => overlaySettings(tool, base, over), sensor.settings),
    };
    views.set(key, view);
    return view;
  }
}

function matching(pattern: Pattern, files: readonly string[]): Set<string> {
  try {
    return new Set(files.filter(testerOf(pattern)));
  } catch {
    // A pattern that does not compile here, such as one in another regex dialect, is not known to match anything.
    return new Set();
  }
}
