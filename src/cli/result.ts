import type { Recording } from '../game/subhunt/recording/format';
import type { Context } from './context';

export function printResult(
  { print, t }: Context,
  result: Recording['result'],
  asJson?: boolean,
): void {
  print(asJson ? JSON.stringify(result) : t(`result.${result.outcome}`, result));
}
