/** What a reader returned, in this run or in an earlier one. Most of an earlier run's results are never looked at. */
export class Result {
  private constructor(
    private parsed?: { value: unknown },
    private readonly text?: () => string,
  ) {}

  static of(value: unknown): Result {
    return new Result({ value });
  }

  static stored(text: () => string): Result {
    return new Result(undefined, text);
  }

  /** Empty for undefined. */
  get json(): string {
    return this.text ? this.text() : (JSON.stringify(this.parsed?.value) ?? '');
  }

  get value(): unknown {
    if (!this.parsed) {
      const { json } = this;
      this.parsed = { value: json === '' ? undefined : JSON.parse(json) };
    }
    return this.parsed.value;
  }

  equals(other: Result): boolean {
    return this.json === other.json;
  }
}
