import { capitalise } from '../../shared/core/text';
import { viewNames, type ViewListing } from '../../shared/study/views';

/**
 * Pairs each listed view with its file: the view `example` is ExampleView.svelte. `files` is what
 * `import.meta.glob` finds in a workspace's `views` folder.
 */
export function matchViews<Name extends string, Module>(
  listings: Record<Name, ViewListing>,
  files: Partial<Record<string, Module>>,
): Record<Name, Module> {
  const pairs = viewNames(listings).map((name) => {
    const path = `./views/${capitalise(name)}View.svelte`;
    const module = files[path];
    if (!module) throw new Error(`The view “${name}” is listed, but there is no ${path}.`);
    return [name, module];
  });
  return Object.fromEntries(pairs) as Record<Name, Module>;
}

/** The listed views as the props of a row of tabs. */
export function tabsOf<Name extends string>(
  listings: Record<Name, ViewListing>,
): { tabs: Record<Name, string>; more: Name[] } {
  const names = viewNames(listings);
  const tabs = Object.fromEntries(names.map((name) => [name, listings[name].label])) as Record<
    Name,
    string
  >;
  return { tabs, more: names.filter((name) => listings[name].more) };
}
