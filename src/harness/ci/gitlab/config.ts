// Puts a GitLab configuration together: https://docs.gitlab.com/ci/yaml/yaml_optimization/

import type { Location } from '../../../base/location.ts';
import { resolvePath } from '../../../base/paths.ts';
import { fieldsOf, isFields, stringsOf } from '../../../formats/values.ts';
import { parseLenientYaml } from '../../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { below, type Layers } from '../../runs/layers.ts';

/** GitLab's own limits. */
const MAX_INCLUDES = 150;
const MAX_NESTING = 10;
const MAX_ITEMS = 5000;

/** A file may start with a header that declares its inputs. Blank lines take its place, to keep the numbering. */
const HEADER = /^(?:#.*\n|\n|---\n)*spec:\n(?:.*\n)*?---\n/;
const parseBody = (text: string) => parseLenientYaml(text.replace(HEADER, (header) => header.replace(/.+/g, '')));
const parseHeader = (text: string) => parseLenientYaml(HEADER.exec(text)?.[0].slice(0, -4) ?? '');

function withInputs(value: unknown, inputs: Record<string, unknown>): unknown {
  if (Array.isArray(value)) return value.map((item) => withInputs(item, inputs));
  if (isFields(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, one]) => [withInputs(key, inputs), withInputs(one, inputs)]),
    );
  }
  if (typeof value !== 'string') return value;
  const pattern = /\$\[\[\s*inputs\.([\w-]+)[^\]]*\]\]/g;
  const [first] = value.matchAll(pattern);
  return first?.[0] === value
    ? inputs[first[1] ?? '']
    : value.replace(pattern, (_, name) => String(inputs[name] ?? ''));
}

export class GitlabConfig {
  /** The top of each file. */
  readonly files: Layers = [];
  /** Includes of other projects, templates and components. */
  readonly outside: { name: string; at: Location }[] = [];
  problem?: Location & { message: string };
  private readonly included = new Set<string>();

  constructor(
    private readonly tree: Tree,
    path: string,
    private readonly admits: (include: Cursor) => boolean,
  ) {
    this.include(path, {}, 0);
  }

  /** A job with all that it extends. */
  job(name: string, depth = 0, seen = new Set<string>()): Layers {
    if (seen.has(name) || depth > MAX_NESTING) return [];
    seen.add(name);
    const own = below(this.files, name);
    const [parents] = below(own, 'extends');
    const inherited = (parents?.texts ?? []).reverse().flatMap((parent) => {
      if (parents && this.outside.length === 0 && below(this.files, parent).length === 0) {
        this.problem ??= { ...parents.at, message: `it extends "${parent}", which does not exist` };
      }
      return this.job(parent, depth + 1, seen);
    });
    return [...own, ...inherited];
  }

  /** A list with nested lists flattened and each `!reference` replaced by what it names. */
  flatten(list: Cursor | undefined, depth = 0, budget = { items: MAX_ITEMS }): Cursor[] {
    budget.items -= 1;
    if (!list || depth > MAX_NESTING || budget.items < 0) return [];
    if (Array.isArray(list.value)) return list.items.flatMap((item) => this.flatten(item, depth + 1, budget));
    if (list.get('tag').value !== '!reference') return list.items;
    const [job = '', ...keys] = stringsOf(list.get('value').value);
    return this.flatten(keys.reduce(below, this.job(job))[0], depth + 1, budget);
  }

  private include(path: string, given: object, depth: number): void {
    const key = path + JSON.stringify(given);
    if (this.included.has(key)) return;
    this.included.add(key);
    if (depth > MAX_REFERENCES || this.included.size > MAX_INCLUDES) {
      this.tree.reportUnreadable(path, `its includes are over ${MAX_REFERENCES} deep, or over ${MAX_INCLUDES} files`);
      return;
    }
    const written = open(this.tree, path, parseBody);
    this.problem ??= written.problem;
    const declared = open(this.tree, path, parseHeader).get('spec', 'inputs').entries;
    const inputs = { ...Object.fromEntries(declared.map(([name, one]) => [name, one.get('default').value])), ...given };
    const file = declared.length > 0 ? written.holding(withInputs(written.value, inputs)) : written;
    this.files.push(file);
    for (const entry of file.get('include').items.filter(this.admits).reverse()) this.follow(entry, depth + 1);
  }

  private follow(entry: Cursor, depth: number): void {
    const name = entry.text ?? entry.get('local').text;
    if (name === undefined || /^https?:|\$/.test(name)) {
      const outside = ['template', 'component', 'file', 'remote'].flatMap((key) => entry.get(key).texts);
      for (const one of name ? [name] : outside) this.outside.push({ name: one.replace(/@.*/s, ''), at: entry.at });
      return;
    }
    const path = resolvePath('', name.replace(/^\/+/, '')) ?? name;
    const paths = path.includes('*') ? this.tree.glob(path.replace(/\*\*(?=[^/])/g, '**/*')) : [path];
    for (const one of paths.toReversed()) this.include(one, fieldsOf(entry.get('inputs').value), depth);
  }
}
