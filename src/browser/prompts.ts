import type { Dialog, Page } from 'playwright-core';
import type { Prompts } from './reaction.js';

const MOST_NOTED = 20;
/** A question that does not say what it is about could be about anything, so only known harmless ones get an OK. */
const HARMLESS =
  /\b(?:continue|proceed|save|send|submit|open|show|load|export|download|print|apply|add|create|name|enter)\b/i;
const HARMFUL =
  /\b(?:delet|remov|destroy|eras|purg|wip|clear|reset|discard|cancel|revok|deactivat|disabl|terminat|overwrit|archiv|unsubscrib|los[est]|permanent|irreversib|undo|(?:log|sign)\w{0,3} ?(?:out|off))/i;

/** Answers what a page asks of the browser, so that nothing waits for a person, and notes it. */
export class PromptDesk {
  #noted = nothing();
  #isActing = false;

  constructor(page: Page) {
    page.on('dialog', (dialog) => void this.#answer(dialog).catch(() => {}));
    page.on('popup', (popup) => {
      this.#noted.popups++;
      popup.close().catch(() => {});
    });
    page.on('download', (download) => {
      if (this.#noted.downloads.length < MOST_NOTED) this.#noted.downloads.push(download.suggestedFilename());
      download.cancel().catch(() => {});
    });
    // With a listener no chooser opens, and the page sees one that was left without a choice.
    page.on('filechooser', () => this.#noted.fileChoosers++);
  }

  /** Starts a new record, which fills as the page goes on. A page that asks while it loads gets no OK. */
  begin(occasion: 'load' | 'action'): Prompts {
    this.#isActing = occasion === 'action';
    return (this.#noted = nothing());
  }

  #answer(dialog: Dialog): Promise<void> {
    const [type, message] = [dialog.type(), dialog.message().slice(0, 500)];
    if (type === 'beforeunload') return dialog.accept();
    const isSafe = this.#isActing && (type === 'prompt' || HARMLESS.test(message)) && !HARMFUL.test(message);
    const accepted = type === 'alert' || isSafe;
    if (this.#noted.dialogs.length < MOST_NOTED) this.#noted.dialogs.push({ type, message, accepted });
    return accepted ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
  }
}

function nothing(): Prompts {
  return { dialogs: [], popups: 0, downloads: [], fileChoosers: 0 };
}
