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

/** The view whose tab is chosen while this one is shown. */
export function tabOf<Name extends string>(listings: Record<Name, ViewListing>, name: Name): Name {
  return viewNames(listings).find((each) => each === listings[name].under) ?? name;
}

/** The views that share this one's tab. Null if it has the tab to itself. */
export function subTabsOf<Name extends string>(
  listings: Record<Name, ViewListing>,
  name: Name,
): Record<Name, string> | null {
  const sharing = viewNames(listings).filter(
    (each) => tabOf(listings, each) === tabOf(listings, name),
  );
  const labels = sharing.map((each) => [each, listings[each].subLabel ?? listings[each].label]);
  return sharing.length > 1 ? (Object.fromEntries(labels) as Record<Name, string>) : null;
}

/** The listed views as the props of a row of tabs. */
export function tabsOf<Name extends string>(
  listings: Record<Name, ViewListing>,
): { tabs: Record<Name, string>; more: Name[] } {
  const names = viewNames(listings).filter((name) => listings[name].under === undefined);
  const tabs = Object.fromEntries(names.map((name) => [name, listings[name].label])) as Record<
    Name,
    string
  >;
  return { tabs, more: names.filter((name) => listings[name].more) };
}
