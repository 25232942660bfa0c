import { capitalise } from '../../shared/core/text';
import { viewNames, type ViewListing } from '../../shared/core/view-listing';

/**
 * Pairs each listed view with its file: the view `example` is ExampleView.svelte. `files` is what
 * `import.meta.glob` finds in a workspace's `views` folder.
 */
export function matchViews<Name extends string, Module>(
  listings: Record<Name, ViewListing>,
  files: Partial<Record<string, Module>>,
): Record<Name, Module> {
  const pairs = viewNames(listings).map((name) => {
    const file = `${capitalise(name)}View.svelte`;
    const module = Object.entries(files).find(([path]) => path.endsWith(`/${file}`))?.[1];
    if (!module) throw new Error(`The view “${name}” is listed, but there is no ${file}.`);
    return [name, module];
  });
  return Object.fromEntries(pairs) as Record<Name, Module>;
}

/** The listed views, or some of them, as the props of a row of tabs. */
export function tabsOf<Name extends string>(
  listings: Record<Name, ViewListing>,
  names = viewNames(listings),
): { tabs: Record<Name, string>; hints: Record<Name, string> } {
  const column = (key: 'label' | 'about'): Record<Name, string> =>
    Object.fromEntries(names.map((name) => [name, listings[name][key]])) as Record<Name, string>;
  return { tabs: column('label'), hints: column('about') };
}
