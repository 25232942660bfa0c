<script lang="ts">
  import { Fraction, showExact } from '../../../../shared/core/fraction';
  import { pluralise } from '../../../../shared/core/text';
  import { getStudy } from '../../../study/context';
  import { isRepeatedClick } from '../../../ui/clicks';
  import SideSelect from '../../../ui/forms/SideSelect.svelte';
  import type { TreeViewProps } from '../view-contract';

  const { overview, solution }: TreeViewProps = $props();

  const { trees } = getStudy();

  const { match } = trees;
  const { player, turn, score } = $derived(match);
</script>

{#if !solution}<p class="muted">Solving…</p>
{:else if !solution.solved}
  <p class="muted">There is no solution to play against. {solution.paragraphs.join(' ')}</p>
{:else}
  <div class="row">
    <SideSelect
      label="You play"
      sides={overview.players}
      bind:side={() => player, (seat) => match.reset(seat)}
    />
    <span class="grow"></span>
    <button class={['button', { primary: !turn || turn.end }]} onclick={() => match.start()}>
      {turn ? 'New game' : 'Start a game'}
    </button>
  </div>
  {#if turn}
    <section class="card stack" aria-label="The game" aria-live="polite">
      {#if turn.cards.length > 0}
        <div class="row cards">
          {#each turn.cards as card, holder (holder)}
            <figure>
              <div class={{ hidden: card === null }}>{card ?? '?'}</div>
              <figcaption>{holder === player ? 'You' : overview.players[holder]}</figcaption>
            </figure>
          {/each}
        </div>
      {/if}
      {#if turn.end}
        <p>The play: {turn.end.history}.</p>
        <strong>You get {showExact(new Fraction(turn.end.payoff))}.</strong>
      {:else}
        <strong>Your move. You see: {turn.sees}</strong>
        <div class="row wrap" role="group" aria-label="Your moves">
          {#each turn.moves as { name, child }, index (index)}
            <button
              class="button primary"
              onclick={(event) => isRepeatedClick(event) || match.move(child)}
            >
              {name}
            </button>
          {/each}
        </div>
      {/if}
    </section>
  {:else}
    <p class="muted">The others follow the solution, and you see only what your player would.</p>
  {/if}
  {#if score.games > 0}
    <p aria-label="Your score">
      After {pluralise(score.games, 'game')} your total is {showExact(score.total)}, an average of {showExact(
        score.total.div(score.games),
      )}.
      {#if trees.state.answers}Best play averages {solution.payoffs[player]}.{/if}
    </p>
  {/if}
{/if}

<style>
  section {
    align-items: center;
    padding: 14px;
    background: var(--paper);
    font-size: 14px;
    text-align: center;
  }

  section .row {
    justify-content: center;
  }

  .cards {
    gap: 24px;
  }

  figure div {
    display: grid;
    place-items: center;
    width: 66px;
    height: 92px;
    border: 1.5px solid var(--ink);
    border-radius: 8px;
    background: var(--raised);
    font-size: 32px;
    font-weight: 600;
  }

  figure .hidden {
    color: var(--muted);
    background: repeating-linear-gradient(45deg, var(--drawSoft) 0 6px, var(--drawPanel) 6px 12px);
  }
</style>
