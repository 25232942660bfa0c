<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { StoredGame } from '../../../../shared/core/schemas';
  import { abridge } from '../../../../shared/core/text';
  import { gameOfWork, workOfGame } from '../../../../shared/study/own-work';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import { nameOfRules } from '../../graph/state/rules-name';

  const { catalogue } = getEnvironment();
  const study = getStudy();
  const { sums } = study;
  const parts = $derived([
    ...catalogue.games.flatMap(({ notations }) =>
      notations.map(({ name, title, example }) => ({ title, text: `${name}(${example})` })),
    ),

    { title: 'A nimber', text: '*3' },
    { title: 'A number', text: '3/4' },
    { title: 'Any game', text: '{1|-1}' },
  ]);

  /** The user's own games as they now are. Rules that have never run have no game to add. */
  const ownGames = $derived(
    study.own.all.flatMap((work) => {
      if (work.kind === 'tree' || work.kind === 'board') return [];
      if (work.kind === 'rules' && work.ran === null) return [];
      // The open game has all of its form, and so gets the name that “Add to the sum” gives it.
      const open = study.games.game;
      const isOpen = workOfGame(open, study.own.all)?.id === work.id;
      return { title: work.name, game: isOpen ? open : gameOfWork(work) };
    }),
  );

  /** The names in use whose games are not in that list, such as rules as they were before an edit. */
  const otherNames = $derived.by(() => {
    const offered = ownGames.map(({ game }) => sums.nameFor(game));
    const inUse = sums.gamesIn(...sums.state.line, ...sums.state.kept, ...sums.state.equivalence);
    return Object.entries(inUse).filter(([name]) => !offered.includes(name));
  });

  function describe(game: StoredGame): string {
    const name = nameOfRules(game, catalogue, study.own.all);
    const start = game.from === undefined ? '' : `, from ${game.from}`;
    return `${name}${start}${workOfGame(game, study.own.all) ? '' : ', as it was when it was added'}`;
  }
</script>

{#snippet part(title: string, text: string, add: () => void)}
  <li>
    <button class="item" onclick={add}>
      <span class="row link"><Plus size={14} />{title}</span><span class="muted small example">
        {text}
      </span>
    </button>
  </li>
{/snippet}

{#if sums.state.kept.length > 0}
  <h3>Kept in this study</h3>
  <ul aria-label="Kept sums">
    {#each sums.state.kept as text, index (index)}
      <li class="row">
        <button
          class="item grow"
          aria-current={text === sums.expression}
          onclick={() => study.showSum(text)}
        >
          {abridge(text, 80)}
        </button>
        <IconButton
          icon={X}
          label="Forget {abridge(text)}"
          once
          onclick={() => sums.toggleKept(text)}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if otherNames.length > 0}
  <h3>Names in your sums</h3>
  <ul class="names small" aria-label="Names in your sums">
    {#each otherNames as [name, game] (name)}<li>
        <strong>{name}</strong> is {describe(game)}.
      </li>{/each}
  </ul>
{/if}
<h3>Add a part</h3>
<ul aria-label="Parts to add">
  {#each ownGames as { title, game } (title)}
    {@render part(title, sums.hasName(game) ? `${sums.nameFor(game)}()` : 'Your own game', () =>
      study.addToSum('own()', game),
    )}
  {/each}
  {#each parts as { title, text } (text)}
    {@render part(title, text, () => study.addToSum(text))}
  {/each}
</ul>

<style>
  .names {
    padding: 0 8px 6px;
    overflow-wrap: anywhere;
  }

  h3 {
    padding: 2px 8px;
  }

  ul {
    margin-bottom: 8px;
  }

  li {
    gap: 0;
  }

  .item {
    padding-block: 3px;
    overflow-wrap: anywhere;
  }

  .example {
    display: block;
    padding-left: 20px;
  }
</style>
