<script lang="ts">
  const EXPORTS = {
    start: 'The first position: any JSON value, as the player to move sees it.',
    'moves(p)': 'An array of the positions that one move reaches.',
    'leftMoves(p)': 'In place of moves, where the players’ moves differ: Left’s.',
    'rightMoves(p)': 'And Right’s.',
    'ending(p)': 'Optional. "win", "loss" or "draw" for a player with no move.',
    'label(p)': 'Optional. A position’s text.',
    'moveLabel(p, to)': 'Optional. A move’s text.',
    'picture(p)': 'Optional. Such as { kind: "heaps", heaps: [3, 4] }.',
    options:
      'Optional. Such as { heap: 20 }. They make a form, and are passed to start(o) and moves(p, o).',
    splits: 'Optional. If true, a position is one heap, and a move may leave a list of heaps.',
    misere: 'Optional. If true, whoever cannot move wins.',
    title: 'Optional. The game’s name.',
  };
</script>

<details class="small">
  <summary class="link">What the rules can export</summary>
  <dl>
    {#each Object.entries(EXPORTS) as [name, meaning] (name)}
      <dt><code>{name}</code></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
  <p class="muted">
    The other pictures are hands, bar, queen, marks, counters, dominoes, cake, bush and text. To
    leave the editor by keyboard, press Escape and then Tab.
  </p>
</details>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 8px;
    margin: 4px 0;
  }
</style>
