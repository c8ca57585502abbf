import { type ComponentType, use } from 'react';

const loaders: (() => Promise<unknown>)[] = [];

/** A named export that is fetched when it is first shown. Once it is here, it shows with no wait. */
export function later<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<ComponentType<Props>> | undefined;
  const fetchIt = () => (loading ??= load().then((module) => (Loaded = module[name])));
  loaders.push(fetchIt);
  return function Later(props) {
    const Component = Loaded ?? use(fetchIt());
    return <Component {...props} />;
  };
}

/** For tests, which want every screen at once. */
export async function loadAllLater(): Promise<void> {
  for (const load of loaders) {
    await load();
  }
}
