import type { FormatListing } from '../../document/format';

export const PAGE_FORMAT: FormatListing = {
  name: 'html',
  label: 'HTML',
  about:
    'One file in which a reader plays against perfect play, sees every move’s outcome and follows your notes. It opens in any browser, offline and on a phone.',
  ofView: false,
  tables: [],
  answers: true,
};
