import type { Command } from 'commander';
import { writeExercises } from '../exercises';

export function define(command: Command): void {
  command
    .argument('<study>', 'the study’s file')
    .argument('[set]', 'the set’s title or number, if the study has several')
    .option('--versions <letters>', 'which versions, such as A,C; all by default')
    .requiredOption('--output <file>', 'where to write it; it ends in .html')
    .action(writeExercises);
}
