import { InputError } from '../../core/inputError';
import { type Position, type Token, tokenise } from './tokens';

/** Walks through a level's tokens. */
export class Cursor {
  readonly #tokens: Iterator<Token, Token>;
  readonly #ahead: Token[] = [];
  /** Just after the last token that was taken. */
  behind: Position = { line: 1, column: 1 };

  constructor(source: string) {
    this.#tokens = tokenise(source);
  }

  /** The next token, or with 1 the one after it, unless the next is the end. */
  peek(further: 0 | 1 = 0): Token {
    while (this.#ahead.length <= further) {
      this.#ahead.push(this.#tokens.next().value);
    }
    return this.#ahead[further];
  }

  /** Whether this mark or word comes next. */
  sees(value: string, further: 0 | 1 = 0): boolean {
    const token = this.peek(further);
    return (token.kind === 'mark' || token.kind === 'word') && token.value === value;
  }

  /** Whether a word comes next, and then this mark. */
  seesWordBefore(mark: string): boolean {
    return this.peek().kind === 'word' && this.sees(mark, 1);
  }

  step(): Token {
    const token = this.peek();
    this.#ahead.shift();
    this.behind = token.end;
    return token;
  }

  /** Steps over the next token if it is this mark or word. */
  skip(value: string): boolean {
    const isThere = this.sees(value);
    if (isThere) {
      this.step();
    }
    return isThere;
  }

  expect(mark: string): void {
    if (!this.skip(mark)) {
      this.fail(mark);
    }
  }

  take(kind: Token['kind'], example: string): Token {
    if (this.peek().kind !== kind) {
      this.fail(example);
    }
    return this.step();
  }

  fail(expected: string): never {
    const { kind, value, at } = this.peek();
    throw new InputError(
      kind === 'end' ? 'unexpectedEnd' : 'unexpected',
      { expected, found: value },
      at,
    );
  }
}
