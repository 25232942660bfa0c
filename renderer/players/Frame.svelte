<!-- What every player stands in: the reader's own light or dark, and a foot with the licences. -->
<script lang="ts" generics="Data">
  import { flushSync, type Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { DARK, LIGHT } from '../../shared/figure/palette';
  import { applyTheme, setTheme } from '../ui/theme';

  interface Props {
    Player: Component<{ data: Data }>;
    data: Data;
    licences: string;
  }

  const { Player, data, licences }: Props = $props();

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  /** Paper is white, so the dark theme's pale ink would not show on it. */
  let isPrinting = $state(false);
  const isDark = $derived(prefersDark.current && !isPrinting);
  const theme = setTheme({
    get dark() {
      return isDark;
    },
    get palette() {
      return isDark ? DARK : LIGHT;
    },
  });
  $effect.pre(() => applyTheme(theme));
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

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
