import { formatCount, pluralise } from '../../shared/core/text';
import { joinSentences } from '../../shared/document/figure';
import type { FormatListing } from '../../shared/document/format';
import { playerPage } from '../../shared/document/writers/player-page';
import { SET_PLAYER } from '../../shared/lessons/set-page';
import type { SetPage } from '../../shared/lessons/snapshot';
import type { Connection } from '../core/connection.svelte';
import type { DataExport } from '../core/exportable';
import { handOver } from '../core/transport';
import { readPlayer } from '../ui/export/players';

const WEB_PAGE: FormatListing = {
  name: 'html',
  label: 'Web page',
  about: 'It marks the answers in a browser, offline and on a phone too.',
  ofView: false,
  tables: [],
  answers: false,
};

async function fileOf(page: SetPage): Promise<Blob> {
  return new Blob([playerPage(await readPlayer(SET_PLAYER), page.title, page)]);
}

/** The page of an exercise set, as the export dialog describes and saves it. */
export function setPageExport(host: Connection, gather: () => Promise<SetPage>): DataExport {
  return {
    formats: [WEB_PAGE],
    async describe() {
      const page = await gather();
      const { versions } = page;
      const { size } = await fileOf(page);
      const questions = pluralise(versions[0].questions.length, 'question');
      const inVersions = versions.length > 1 ? ` in ${versions.length} versions` : '';
      return {
        size: `${questions}${inVersions}: a file of ${formatCount(Math.ceil(size / 1000))} kB`,
        remark: joinSentences(
          versions.length > 1 && 'Students choose a version, or follow a link that ends in #B.',
          'The answers are in the file, so use it for practice and not for a test.',
        ),
        warnings: [],
      };
    },
    save: async (_, name) => handOver(host, await fileOf(await gather()), name),
  };
}
