import type { Command } from 'commander';
import { graphService } from '../../../shared/graph/service';
import type { OpenGame } from '../../../shared/graph/service/open';
import { sheetJson } from '../json';
import { takingJson } from '../json-flag';
import type { Printed } from '../progress';
import { sheetFor, sheetReport, takingSheet, type SheetFlags } from '../questions';
import { takingGame, withGame, type GameFlags } from '../rules';

export function define(command: Command): void {
  takingSheet(takingJson(takingGame(command))).action(
    (game: string, flags: GameFlags & SheetFlags) => {
      async function report(open: OpenGame): Promise<Printed> {
        const sheet = await sheetFor(open, flags);
        return flags.json ? sheetJson(open, sheet) : sheetReport(open, sheet);
      }
      return withGame(game, flags, report, { vet: graphService.checkSheetSize });
    },
  );
}
