import type { Value } from './value.ts';

const MAX_VARIABLES = 2000;

/**
 * The variables at one point of a script. Those that it was given are only asked for by name, so they cost nothing to
 * copy or to join, and a walk is known not to depend on the others.
 */
export class Variables {
  constructor(
    private readonly given: (name: string) => Value | undefined,
    private readonly own: ReadonlyMap<string, Value>,
    private exportedTexts?: Record<string, string>,
  ) {}

  get(name: string): Value | undefined {
    return this.own.get(name) ?? this.given(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** Undefined takes back what the script has set. */
  with(changes: readonly (readonly [name: string, value: Value | undefined])[]): Variables {
    let own: Map<string, Value> | undefined;
    let exported = this.exportedTexts;
    for (const [name, value] of changes) {
      const previous = this.get(name);
      if (value === previous || (!previous && this.own.size > MAX_VARIABLES)) continue;
      own ??= new Map(this.own);
      if (value) own.set(name, value);
      else own.delete(name);
      if (value?.exported || previous?.exported) exported = undefined;
    }
    return own ? new Variables(this.given, own, exported) : this;
  }

  /** The names that may hold something else in `other`. */
  differencesFrom(other: Variables): string[] {
    const names: string[] = [];
    if (other === this) return names;
    this.own.forEach((value, name) => {
      if (other.own.get(name) !== value) names.push(name);
    });
    other.own.forEach((_, name) => {
      if (!this.own.has(name)) names.push(name);
    });
    return names;
  }

  /** Shared: do not change it. */
  get exported(): Record<string, string> {
    if (this.exportedTexts) return this.exportedTexts;
    const texts: Record<string, string> = {};
    this.own.forEach((value, name) => {
      if (value.exported) texts[name] = value.text;
    });
    this.exportedTexts = texts;
    return texts;
  }
}
