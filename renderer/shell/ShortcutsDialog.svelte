<script lang="ts">
  import { COMMANDS, type Command } from '../../shared/protocol/commands';
  import { WORKSPACES } from '../../shared/study/views';
  import Modal from '../ui/controls/Modal.svelte';
  import { shortcutOf } from '../ui/shortcuts';
  import { GRAPH_VIEWS } from '../../shared/graph/views';
  import { viewNames } from '../../shared/core/view-listing';

  const keysOf = (...commands: Command[]): string[][] =>
    commands.map((command) => [COMMANDS[command].label, shortcutOf(command) ?? '']);

  const GROUPS = {
    Files: keysOf(
      'new',
      'open',
      'save',
      'saveAs',
      'export',
      'report',
      'exercises',
      'print',
      'copyImage',
      'notation',
    ),
    'The window': keysOf(
      'palette',
      'learn',
      ...WORKSPACES,
      'library',
      'rulesPanel',
      'positionPanel',
      'glossary',
      'shortcuts',
    ),
    Views: keysOf(...viewNames(GRAPH_VIEWS), 'zoomIn', 'zoomOut', 'fit'),
    Positions: keysOf('find', 'ask', 'bookmark', 'undo', 'redo', 'back', 'forward', 'start'),
    'In a graph': [
      ['Step back, or on', '← →'],
      ['Try another last move', '↑ ↓'],
      ['Fold or unfold a branch', 'Enter'],
      ['Pan', 'Shift+arrows'],
      ['Zoom a tree', 'Ctrl+wheel'],
    ],
  };

  const { onclose }: { onclose: () => void } = $props();
</script>

<Modal title="Keyboard shortcuts" width={860} {onclose}>
  <div>
    {#each Object.entries(GROUPS) as [title, rows] (title)}
      <section aria-label={title}>
        <h3>{title}</h3>
        <dl>
          {#each rows as [name, keys] (name)}
            <dt>{name}</dt>
            <dd class="muted">{keys}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Modal>

<style>
  div {
    columns: 230px;
    column-gap: 36px;
  }

  section {
    padding-bottom: 12px;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    row-gap: 2px;
  }

  dd {
    text-align: right;
  }
</style>
