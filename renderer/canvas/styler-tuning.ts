// Cytoscape's styler serves features that are not used here: compound nodes, cached bitmaps, wrapped
// labels and styles set on one element. These changes to its private parts leave that work out.
import type { Core } from 'cytoscape';

interface Property {
  value: unknown;
}

interface StyledElement {
  _private: { appliedInitStyle?: boolean; styleCache: unknown; labelDimsKey?: number };
  dirtyStyleCache: (this: Iterable<StyledElement>) => unknown;
  pstyle(name: string): Property;
}

interface Styler {
  /** Ours: the properties that have been parsed, by name and then by value. */
  parsed?: Map<string, Map<unknown, Property | null>>;
  parse: (this: Styler, name: string, value: unknown, ...how: unknown[]) => Property | null;
  parseImplWarn(name: string, value: unknown, ...how: unknown[]): Property | null;
  checkTriggers: (
    this: Styler,
    element: StyledElement,
    name: string,
    from: unknown,
    to: unknown,
  ) => void;
  updateStyleHints: (element: StyledElement) => boolean;
}

/** Of one property, such as the label. Past this many values, those that were parsed are forgotten. */
const MAX_PARSED = 20_000;
/** A font's weight is less than this, so that its size and weight make one whole number. */
const WEIGHTS = 1000;

/** Elements with the same value in their data share one property, and do not each get a copy. */
function shareProperties(styler: Styler): void {
  const { parse } = styler;
  styler.parse = function (name, value, ...how) {
    const isFromData = how[1] === 'mapping';
    if (!isFromData) return parse.call(this, name, value, ...how);
    this.parsed ??= new Map();
    let known = this.parsed.get(name);
    if (!known || known.size > MAX_PARSED) {
      known = new Map();
      this.parsed.set(name, known);
    }
    const key = Array.isArray(value) ? value.join(' ') : value;
    if (!known.has(key)) known.set(key, this.parseImplWarn(name, value, ...how));
    return known.get(key) ?? null;
  };
}

/** A new element has still to be measured, and a property that is as it was calls for nothing. */
function measureOnlyChanges(styler: Styler): void {
  const { checkTriggers } = styler;
  styler.checkTriggers = function (element, name, from, to) {
    element._private.styleCache = null;
    if (element._private.appliedInitStyle && from !== to)
      checkTriggers.call(this, element, name, from, to);
  };
}

/** Cytoscape hashes an element's whole style to find its bitmaps. Only the font is needed, to find a label's size. */
function hashOnlyFonts(styler: Styler): void {
  styler.updateStyleHints = (element) => {
    const size = Math.round(100 * Number(element.pstyle('font-size').value));
    const weight = Number(element.pstyle('font-weight').value) || 0;
    element._private.labelDimsKey = size * WEIGHTS + weight;
    return true;
  };
}

/** A node's edges would be visited at each change to it, in case that has hidden them. No node is hidden here. */
function leaveEdgesAlone(element: StyledElement): void {
  element.dirtyStyleCache = function () {
    for (const each of this) each._private.styleCache = null;
    return this;
  };
}

let isTuned = false;

/** Changes what all instances share, so only the first call does anything. */
export function tuneStyler(cy: Core): void {
  if (isTuned) return;
  isTuned = true;
  const styler = Object.getPrototypeOf(cy.style()) as Styler;
  shareProperties(styler);
  measureOnlyChanges(styler);
  hashOnlyFonts(styler);
  leaveEdgesAlone(Object.getPrototypeOf(cy.collection()) as StyledElement);
}
