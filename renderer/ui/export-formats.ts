import type { FormatListing } from '../../shared/document/format';

/** The page draws this one itself, from the figure on the screen. */
const PNG: FormatListing = {
  name: 'png',
  label: 'PNG picture',
  about: '',
  picture: true,
  ofView: true,
  tables: [],
  answers: true,
};

/** A service's formats as an export dialog offers them, and the one with this name. */
export function offerFormats(
  ofService: FormatListing[],
  name: string,
): { labels: Record<string, string>; format: FormatListing } {
  const formats = [PNG, ...ofService];
  return {
    labels: Object.fromEntries(formats.map((format) => [format.name, format.label])),
    format: formats.find((format) => format.name === name) ?? PNG,
  };
}
