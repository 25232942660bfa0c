<script lang="ts">
  import { COMMANDS, type Command } from '../../shared/commands';
  import Modal from '../controls/Modal.svelte';
  import { shortcutOf } from '../state/commands';
  import { library } from '../state/library.svelte';

  const TERMS = [
    [
      'Position',
      'In Chopsticks the mover’s hands come first: (4,1) (3,2), or 41|32 for short. After “!” are the hands that may not be transferred back to. In other games it is the heaps or rows: 5,4,3.',
    ],
    ['Move', `One player’s turn. ${library.explorer?.overview.reading ?? ''}`],
    [
      'Outcome',
      'Win, loss or draw for the player to move, with best play. Endless play is a draw.',
    ],
    [
      '“Wins in 7”',
      'The moves that are left, counting both players’, when the winner hurries and the loser delays. Beside a move, it counts from after that move.',
    ],
    [
      'Generation',
      'A column of the tree. The start is generation 1, so 5 moves span 6 generations.',
    ],
    [
      'Win region',
      'The positions that one player wins: certain if they win whatever anyone plays, by choice if they need the right moves.',
    ],
    [
      'Trap',
      'A drawn or won position with a trap move, which lets the opponent force a win. Its other moves are escapes. Its depth is how long the slowest such win takes.',
    ],
    ['Slip', 'A move that turns a win into a draw.'],
    [
      'Strategy',
      'One move for the winner at each turn, against all of the loser’s replies. In a draw, a way for one side never to lose.',
    ],
    ['Plan', 'A rule of thumb, made of preferences in order, which is tried against every reply.'],
    [
      'N and P',
      'A position is N if the next player to move wins it, and P if the previous one does.',
    ],
    [
      'Grundy value',
      'The least whole number that is the value of none of a position’s options: their mex. A position of value 3 plays like a Nim heap of 3, written *3.',
    ],
    [
      'Value',
      'Where Left and Right have different moves: how many moves ahead Left is, such as 3/4, or else the simplest game of the same worth, such as {1|−1}.',
    ],
    ['Sum', 'Games played side by side, with each move made in any one of them.'],
    [
      'Information set',
      'Nodes of a tree that their player cannot tell apart, and so must treat alike.',
    ],
    ['Study', 'A file that holds the rules, the view, the line, and your bookmarks and notes.'],
  ];

  const GRAPH_KEYS = [
    ['Step back, or on', '← →'],
    ['Try another last move', '↑ ↓'],
    ['Fold or unfold a branch', 'Enter'],
    ['Pan', 'Shift+arrows'],
    ['Zoom the tree', 'Ctrl+wheel'],
  ];

  const { onclose }: { onclose: () => void } = $props();

  const shortcuts = (Object.keys(COMMANDS) as Command[]).flatMap((command) => {
    const keys = shortcutOf(command);
    return keys === null ? [] : [[COMMANDS[command].label, keys]];
  });
</script>

{#snippet keyList(title: string, rows: string[][])}
  <h3>{title}</h3>
  <dl class="keys">
    {#each rows as [name, keys] (name)}
      <dt>{name}</dt>
      <dd class="muted">{keys}</dd>
    {/each}
  </dl>
{/snippet}

<Modal title="Terms and shortcuts" width={1040} {onclose}>
  <div class="layout">
    <dl class="terms">
      {#each TERMS as [term, meaning] (term)}
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
    <div>{@render keyList('Anywhere', shortcuts)}</div>
    <div>
      {@render keyList('In the graph', GRAPH_KEYS)}
    </div>
  </div>
</Modal>

<style>
  .layout {
    display: grid;
    grid-template-columns: 1fr 230px 230px;
    gap: 28px;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
  }

  .terms {
    gap: 9px 14px;
  }

  .terms dt {
    font-weight: 600;
  }

  .keys {
    margin: 2px 0 10px;
  }

  .keys dd {
    text-align: right;
  }
</style>
