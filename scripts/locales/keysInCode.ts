// Asks the type checker which keys the code can pass to `t`, so `control.${control}` counts for
// exactly the controls that exist.
import ts from 'typescript';

/** A template with more values than this is not a key. */
const MOST_VALUES = 2000;

/** The keys that one call of `t` can be given. */
interface Request {
  namespace: string;
  keyPrefix: string;
  keys: string[];
}

export interface KeysInCode {
  requests: Request[];
  /** Every string that the code spells out, or can build from a template. */
  spelled: Set<string>;
}

function valuesOfType(type: ts.Type): string[] {
  if (type.isUnion()) {
    return type.types.flatMap(valuesOfType);
  }
  if (type.isStringLiteral() || type.isNumberLiteral()) {
    return [String(type.value)];
  }
  const constraint = type.getConstraint();
  return constraint && constraint !== type ? valuesOfType(constraint) : [];
}

function valuesOf(checker: ts.TypeChecker, node: ts.Expression): string[] {
  if (ts.isConditionalExpression(node)) {
    return [...valuesOf(checker, node.whenTrue), ...valuesOf(checker, node.whenFalse)];
  }
  if (!ts.isTemplateExpression(node)) {
    return valuesOfType(checker.getTypeAtLocation(node));
  }
  let values = [node.head.text];
  for (const { expression, literal } of node.templateSpans) {
    const parts = valuesOf(checker, expression);
    if (values.length * parts.length > MOST_VALUES) {
      return [];
    }
    values = values.flatMap((start) => parts.map((part) => start + part + literal.text));
  }
  return values;
}

function valuesOfProperty(checker: ts.TypeChecker, node: ts.Expression, name: string): string[] {
  const property = checker.getTypeAtLocation(node).getProperty(name);
  return property ? valuesOfType(checker.getTypeOfSymbol(property)) : [];
}

function namespaceOption(checker: ts.TypeChecker, options?: ts.Expression): string | undefined {
  const properties = options && ts.isObjectLiteralExpression(options) ? options.properties : [];
  const option = [...properties]
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => name.getText() === 'ns');
  return option && valuesOf(checker, option.initializer)[0];
}

function requestOf(checker: ts.TypeChecker, call: ts.CallExpression): Request | null {
  // i18next brands the type of `t` with its first namespace.
  const [namespace] = valuesOfProperty(checker, call.expression, '$TFunctionBrand');
  const [key, options] = call.arguments;
  if (!namespace || !key) {
    return null;
  }
  const type = checker.getTypeAtLocation(call.expression) as ts.TypeReference;
  const [, prefixType] = type.aliasTypeArguments ?? type.typeArguments ?? [];
  return {
    namespace: namespaceOption(checker, options) ?? namespace,
    keyPrefix: prefixType?.isStringLiteral() ? `${prefixType.value}.` : '',
    keys: valuesOf(checker, key),
  };
}

export function findKeysInCode(configPath: string): KeysInCode {
  const config = ts.getParsedCommandLineOfConfigFile(configPath, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic({ messageText }) {
      throw new Error(ts.flattenDiagnosticMessageText(messageText, '\n'));
    },
  });
  const fileNames = config?.fileNames ?? [];
  const program = ts.createProgram(fileNames, config?.options ?? {});
  const checker = program.getTypeChecker();
  const found: KeysInCode = { requests: [], spelled: new Set() };
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) {
      found.spelled.add(node.text);
    } else if (ts.isTemplateExpression(node)) {
      valuesOf(checker, node).forEach((value) => found.spelled.add(value));
    } else if (ts.isCallExpression(node) && /(\bt|T)$/.test(node.expression.getText())) {
      // Only calls of `t`, `strings.t` or `hudT` are looked at: typing every call takes far longer.
      const request = requestOf(checker, node);
      if (request) {
        found.requests.push(request);
      }
    }
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter(({ fileName }) => fileNames.includes(fileName))
    .forEach(visit);
  return found;
}
