<!-- What every player stands in: the reader's own light or dark, and a foot with the licences. -->
<script lang="ts" generics="Data">
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { DARK, LIGHT } from '../../shared/figure/palette';
  import { applyTheme, setTheme } from '../ui/theme';

  interface Props {
    Player: Component<{ data: Data }>;
    data: Data;
    licences: string;
  }

  const { Player, data, licences }: Props = $props();

  const isDark = new MediaQuery('prefers-color-scheme: dark');
  const theme = setTheme({
    get dark() {
      return isDark.current;
    },
    get palette() {
      return isDark.current ? DARK : LIGHT;
    },
  });
  $effect.pre(() => applyTheme(theme));
</script>

<Player {data} />
<footer class="muted">
  <details>
    <summary>Made with Plyscope. Licences</summary>
    <p>{licences}</p>
  </details>
</footer>

<style>
  footer {
    max-width: 720px;
    margin: 0 auto;
    padding: 16px;
    font-size: 13px;
  }

  summary {
    padding: 8px 0;
    text-align: center;
    cursor: pointer;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
