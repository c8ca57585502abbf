import { type ComponentType, use } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMESPACES, requireStrings } from '../locales/fetchStrings';
import { SOURCE_LANGUAGE } from '../locales/strings';

const loaders: (() => Promise<unknown>)[] = [];

/** `use` reads these two fields, and does not suspend for a promise that has them. */
function marked<T>(promise: Promise<T>): Promise<T> {
  promise.then(
    (value) => void Object.assign(promise, { status: 'fulfilled', value }),
    () => undefined,
  );
  return promise;
}

/** A named export that is fetched when it is first shown. Once it is here, it shows with no wait. */
export function later<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): ComponentType<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;
  const fetchIt = () => (loading ??= marked(load().then((module) => module[name])));
  loaders.push(fetchIt);
  return function Later(props) {
    const code = fetchIt();
    // Beyond the title, any screen and either game may use any string.
    useTranslation(NAMESPACES);
    // A translation counts as loaded before the English that fills its gaps has come.
    requireStrings(useTranslation(NAMESPACES, { lng: SOURCE_LANGUAGE }).i18n);
    const Component = use(code);
    return <Component {...props} />;
  };
}

/** For tests, which want every screen at once. */
export async function loadAllLater(): Promise<void> {
  for (const load of loaders) {
    await load();
  }
}
