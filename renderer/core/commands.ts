import type { Command } from '../../shared/protocol/commands';

type Handlers = Partial<Record<Command, () => void>>;

/**
 * Carries out what the menu, the keyboard and buttons ask for. A command does something only while
 * a part of the window offers it, so one that belongs to a hidden workspace does nothing.
 */
export class Commands {
  private offers: Handlers[] = [];

  /** Offers commands until the returned function is called. A later offer outranks an earlier one. */
  offer(handlers: Handlers): () => void {
    this.offers = [handlers, ...this.offers];
    return () => {
      this.offers = this.offers.filter((each) => each !== handlers);
    };
  }

  run(command: Command): void {
    const offer = this.offers.find((handlers) => handlers[command] !== undefined);
    offer?.[command]?.();
  }
}
